package maze

import (
	"math"
	"slices"
)

// A link says how a place is joined to the rest of a street map.
type link uint8

const (
	onRoad      link = 1 << iota // it is on a way that may be travelled
	toNetwork                    // a large network can be reached from it
	fromNetwork                  // it can be reached from one
)

const (
	// largeNetwork is how many places, all within reach of each other, are no
	// mere fragment. The largest such group is a network however small.
	largeNetwork = 1000
	// fragmentDetour is how much further, in metres, an end is moved to be off a fragment.
	fragmentDetour = 200
)

// Nearest returns the place nearest to a position on any road that may be
// travelled, or NoNode if there is no such road.
func (s *Streets) Nearest(p LatLon) Node {
	n, _ := s.nearest(s.projection.flatten(p.vector()), onRoad)
	return n
}

// Snap returns the place for a start or a goal at a position. It is the nearest
// one, unless that is cut off and a road that is not lies within 200 m more.
// Extracts are full of such fragments: a car park behind a private gate, or a
// one-way street that leaves the map.
func (s *Streets) Snap(p LatLon, isGoal bool) Node {
	at := s.projection.flatten(p.vector())
	nearest, least := s.nearest(at, onRoad)
	if nearest != NoNode && s.isCutOff(nearest, isGoal) {
		if joined, distance := s.nearest(at, linkFor(isGoal)); distance <= least+fragmentDetour {
			return joined
		}
	}
	return nearest
}

// WhyNoRoute gives the cause, as a clause, where a search between two places finds none.
func (s *Streets) WhyNoRoute(start, goal Node) string {
	switch {
	case s.isCutOff(start, false):
		return "no road leads from the start to the rest of the map"
	case s.isCutOff(goal, true):
		return "no road leads to the goal from the rest of the map"
	}
	return "the ends are in parts of the map that no road joins"
}

func (s *Streets) isCutOff(n Node, isGoal bool) bool { return s.links[n]&linkFor(isGoal) == 0 }

func linkFor(isGoal bool) link {
	if isGoal {
		return fromNetwork
	}
	return toNetwork
}

// nearest looks at every place, which even for a million is quick enough to follow a drag.
func (s *Streets) nearest(at Point, wanted link) (best Node, distance float64) {
	best, least := NoNode, math.Inf(1)
	for n, p := range s.graph.Points() {
		if dx, dy := p.X-at.X, p.Y-at.Y; dx*dx+dy*dy < least && s.links[n]&wanted != 0 {
			best, least = Node(n), dx*dx+dy*dy
		}
	}
	return best, math.Sqrt(least)
}

func linksOf(g *Graph) []link {
	links := make([]link, g.Len())
	for _, arc := range g.arcs {
		links[arc.From], links[arc.To] = onRoad, onRoad
	}
	forward, backward := g.neighbours(false), g.neighbours(true)
	components := strongComponents(forward, backward)
	largest := 2
	for _, component := range components {
		largest = max(largest, len(component))
	}
	var to, from []Node
	isTo, isFrom := make([]bool, g.Len()), make([]bool, g.Len())
	for _, component := range components {
		if len(component) >= min(largest, largeNetwork) {
			to, from = backward.flood(to, component[0], isTo), forward.flood(from, component[0], isFrom)
		}
	}
	for _, n := range to {
		links[n] |= toNetwork
	}
	for _, n := range from {
		links[n] |= fromNetwork
	}
	return links
}

// An adjacency lists the neighbours of place n at nodes[first[n]:first[n+1]].
type adjacency struct {
	first []int32
	nodes []Node
}

func (g *Graph) neighbours(backward bool) adjacency {
	ends := func(arc Arc) (from, to Node) {
		if backward {
			return arc.To, arc.From
		}
		return arc.From, arc.To
	}
	a := adjacency{make([]int32, g.Len()+1), make([]Node, len(g.arcs))}
	for _, arc := range g.arcs {
		from, _ := ends(arc)
		a.first[from]++
	}
	for n := range g.Len() {
		a.first[n+1] += a.first[n]
	}
	for _, arc := range g.arcs {
		from, to := ends(arc)
		a.first[from]--
		a.nodes[a.first[from]] = to
	}
	return a
}

// flood appends the places that can be reached from one, through those not yet seen.
func (a adjacency) flood(reached []Node, from Node, seen []bool) []Node {
	if seen[from] {
		return reached
	}
	seen[from], reached = true, append(reached, from)
	for i := len(reached) - 1; i < len(reached); i++ {
		for _, n := range a.nodes[a.first[reached[i]]:a.first[reached[i]+1]] {
			if !seen[n] {
				seen[n], reached = true, append(reached, n)
			}
		}
	}
	return reached
}

// strongComponents returns the groups of two or more places that can all be
// reached from each other, by Kosaraju's method.
func strongComponents(forward, backward adjacency) (components [][]Node) {
	count := len(forward.first) - 1
	next, seen := slices.Clone(forward.first), make([]bool, count)
	finished, stack := make([]Node, 0, count), []Node{}
	for root := range Node(count) {
		if !seen[root] {
			seen[root], stack = true, append(stack, root)
		}
		for len(stack) > 0 {
			n := stack[len(stack)-1]
			if next[n] == forward.first[n+1] {
				finished, stack = append(finished, n), stack[:len(stack)-1]
				continue
			}
			if neighbour := forward.nodes[next[n]]; !seen[neighbour] {
				seen[neighbour], stack = true, append(stack, neighbour)
			}
			next[n]++
		}
	}
	clear(seen)
	grouped := make([]Node, 0, count)
	for _, n := range slices.Backward(finished) {
		before := len(grouped)
		if grouped = backward.flood(grouped, n, seen); len(grouped) > before+1 {
			components = append(components, grouped[before:])
		}
	}
	return components
}
