package search

// Dijkstra's algorithm is A* with an estimate of zero.
var dijkstra = method{
	name:    "dijkstra",
	title:   "Dijkstra",
	summary: "Expands the node that is cheapest to reach, so it spreads evenly in every direction and finds a shortest path.",

	ranksByCost: true, revises: true,
	newList: newHeap,
}
