package search

import (
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// A roadLayout is a graph as roadAStar wants it in memory. Its places are numbered
// afresh, so that neighbours mostly lie together, and each fills one cache line.
type roadLayout struct {
	junctions []junction  // by number
	places    []maze.Node // by number
	numbers   []number    // by place
	usualCost float64
}

// A number stands for a place in a roadLayout.
type number uint32

// A junction holds the first four roads from a place. Where there are fewer, the
// rest are loops, which never help.
type junction struct {
	costs [4]float64
	to    [4]number
	at    maze.Point
}

// A junction whose place has more roads than it can hold has this first cost.
const crowded = -1

func newRoadLayout(graph *maze.Graph, t progress.Tracker) (*roadLayout, error) {
	l := &roadLayout{
		junctions: allocate[junction](t, graph.Len()), places: allocate[maze.Node](t, graph.Len()),
		numbers: allocate[number](t, graph.Len()), usualCost: usualCost(graph),
	}
	// A depth-first walk numbers each place as it finds it. A place that has 0 but is
	// not the first has not been found.
	var waiting []number
	found := number(1)
	numberOf := func(place maze.Node) number {
		if l.numbers[place] == 0 && place != 0 {
			l.numbers[place], l.places[found] = found, place
			waiting = append(waiting, found)
			found++
		}
		return l.numbers[place]
	}
	waiting = append(waiting, 0)
	root, points := maze.Node(0), graph.Points()
	return l, t.Stretches(preparing, graph.Len(), func(from, to int) {
		for range to - from {
			for ; len(waiting) == 0; root++ {
				numberOf(root)
			}
			n := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			j, arcs := &l.junctions[n], graph.From(l.places[n])
			j.to = [4]number{n, n, n, n}
			for i, arc := range arcs[:min(len(arcs), len(j.to))] {
				j.costs[i], j.to[i] = arc.Cost, numberOf(arc.To)
			}
			if len(arcs) > len(j.to) {
				j.costs[0] = crowded
			}
			if points != nil {
				j.at = points[l.places[n]]
			}
		}
	})
}

// usualCost returns the median cost of a sample of the roads that are not free.
func usualCost(graph *maze.Graph) float64 {
	const samples, scatter = 31, 2654435761
	arcs, costs := graph.Arcs(), make([]float64, 0, samples)
	for i := range uint64(min(samples, len(arcs))) {
		if cost := arcs[i*scatter%uint64(len(arcs))].Cost; cost > 0 {
			costs = append(costs, cost)
		}
	}
	if len(costs) == 0 {
		return 1
	}
	slices.Sort(costs)
	return costs[len(costs)/2]
}
