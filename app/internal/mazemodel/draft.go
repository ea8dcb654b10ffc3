package mazemodel

import (
	"math"
	"slices"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/internal/lists"
)

// A draft is a copy of a graph and its ends, in a form that can be changed.
type draft struct {
	names         []string
	points        []maze.Point
	estimates     []float64 // 0 for a place with no h
	arcs          []maze.Arc
	starts, goals []maze.Node
	selected      selection
}

// A selection is nothing, a place, or the two ends of a road in the order that it leads.
type selection []maze.Node

func draftOf(now state) *draft {
	graph := now.Graph
	d := &draft{points: slices.Clone(graph.Points()), estimates: make([]float64, graph.Len()), arcs: slices.Clone(graph.Arcs()),
		starts: now.Starts, goals: now.Goals, selected: now.selected}
	copy(d.estimates, graph.Estimates())
	for n := range maze.Node(graph.Len()) {
		d.names = append(d.names, graph.Name(n))
	}
	return d
}

func (d *draft) state() (state, error) {
	places := maze.Places{Count: len(d.names), Names: d.names, Points: d.points}
	if slices.Max(d.estimates) > 0 {
		places.Estimates = d.estimates
	}
	graph, err := maze.NewGraph(places, d.arcs)
	return state{Maze: maze.Maze{Graph: graph, Starts: d.starts, Goals: d.goals}, selected: d.selected}, err
}

// addPlace selects a new place, named by the first of A to Z, A2 and so on that is free.
func (d *draft) addPlace(at maze.Point) maze.Node {
	const letters = 26
	name := "A"
	for i := 1; slices.Contains(d.names, name); i++ {
		if name = string(rune('A' + i%letters)); i >= letters {
			name += strconv.Itoa(1 + i/letters)
		}
	}
	d.selected = selection{maze.Node(len(d.names))}
	d.names, d.points, d.estimates = append(d.names, name), append(d.points, at), append(d.estimates, 0)
	return d.selected[0]
}

// deletePlace takes its roads with it. The places after it move up by one.
func (d *draft) deletePlace(gone maze.Node) {
	renumbered := func(n maze.Node) maze.Node {
		if n > gone {
			return n - 1
		}
		return n
	}
	ends := func(nodes []maze.Node) []maze.Node {
		return lists.Map(lists.Without(nodes, func(n maze.Node) bool { return n == gone }), renumbered)
	}
	i := int(gone)
	d.names, d.points, d.estimates = slices.Delete(d.names, i, i+1), slices.Delete(d.points, i, i+1), slices.Delete(d.estimates, i, i+1)
	d.arcs = lists.Map(lists.Without(d.arcs, func(arc maze.Arc) bool { return arc.From == gone || arc.To == gone }),
		func(arc maze.Arc) maze.Arc {
			return maze.Arc{From: renumbered(arc.From), To: renumbered(arc.To), Cost: arc.Cost}
		})
	d.starts, d.goals = ends(d.starts), ends(d.goals)
}

// noWay is the cost of going where no road leads.
var noWay = math.Inf(1)

// costOf returns that of the cheapest arc between two places, which is the one drawn; or noWay.
func costOf(arcs []maze.Arc, from, to maze.Node) float64 {
	cost := noWay
	for _, arc := range arcs {
		if arc.From == from && arc.To == to {
			cost = min(cost, arc.Cost)
		}
	}
	return cost
}

// setCost leaves one arc from a place to another, or none for noWay. It keeps its
// turn among the place's arcs, which settles the ties of a search.
func (d *draft) setCost(from, to maze.Node, cost float64) {
	joins := func(arc maze.Arc) bool { return arc.From == from && arc.To == to }
	at := slices.IndexFunc(d.arcs, joins)
	if d.arcs = slices.DeleteFunc(d.arcs, joins); at < 0 {
		at = len(d.arcs)
	}
	if cost != noWay {
		d.arcs = slices.Insert(d.arcs, at, maze.Arc{From: from, To: to, Cost: cost})
	}
}

// likelyCost returns a round cost for a new road, as dear for its length as the others are.
func (d *draft) likelyCost(from, to maze.Node) float64 {
	length := func(a, b maze.Node) float64 {
		return math.Hypot(d.points[a].X-d.points[b].X, d.points[a].Y-d.points[b].Y)
	}
	cost, costs, lengths := length(from, to), 0.0, 0.0
	for _, arc := range d.arcs {
		costs, lengths = costs+arc.Cost, lengths+length(arc.From, arc.To)
	}
	if lengths > 0 {
		cost *= costs / lengths
	}
	return min(max(math.Round(cost), 1), mostAmount)
}
