package search

import "edgewise/engine/maze"

// Greedy best-first search is A* that forgets the cost so far.
var greedy = method{
	name:    "greedy",
	title:   "Greedy best-first",
	summary: "Expands the node that looks nearest to the goal, whatever it cost to get there: often quick, but easily led astray.",

	ranksByEstimate: true, revises: true,
	usesEstimate: true,
	newList:      newHeap,
	warning: func(m maze.Maze, _ Options) string {
		return "Greedy search ignores the cost so far, so the path may not be the shortest." + blindness(m)
	},
}

// blindness returns a further warning for a search that has only the estimate
// to go by, if the maze gives it none.
func blindness(m maze.Maze) string {
	if m.Graph != nil && m.Graph.Points() == nil {
		return " These places have no positions to guide it."
	}
	return ""
}
