// Package roads reads networks of places: lists of roads and of neighbours,
// tables of distances, DIMACS, GraphML and DOT.
package roads

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/words"
)

var (
	errPastLimit    = errors.New("more than the limit of 50 million places and 200 million arcs")
	errTooManyRoads = fmt.Errorf("the roads are %w", errPastLimit)
	errIncomplete   = errors.New("a road needs two places and a cost")
)

// A network is named places and their roads, as far as they have been read.
type network struct {
	in *reader.Input
	placeNames
	arcs           []maze.Arc
	oneWay, twoWay int          // roads
	points         []maze.Point // of every place, or of none
	clause         string       // on the points, if there is more to say than "with positions"
	estimates      []estimate
}

const somePositionsMissing = "left out the positions, as some places have none"

// A road leads one way or both, and may cost differently each way.
type road struct {
	from, to   maze.Node
	ways       ways
	cost, back float64
}

func (n *network) add(r road) error {
	if len(n.arcs)+2 > maze.MaxArcs || len(n.names) > maze.MaxPlaces {
		return errTooManyRoads
	}
	if n.in.Options.OneWay && r.ways == bothWays {
		r.ways = forward
	}
	if r.ways&forward != 0 {
		n.arcs = append(n.arcs, maze.Arc{From: r.from, To: r.to, Cost: r.cost})
	}
	if r.ways&backward != 0 {
		n.arcs = append(n.arcs, maze.Arc{From: r.to, To: r.from, Cost: r.back})
	}
	switch r.ways {
	case bothWays:
		n.twoWay++
	case closed:
		n.in.Notef("left out the road from %q to %q, which is closed both ways", words.Excerpt(n.names[r.from]), words.Excerpt(n.names[r.to]))
	default:
		n.oneWay++
	}
	return nil
}

func (n *network) result(format string) (*reader.Result, error) {
	roads := words.Counted(n.oneWay+n.twoWay, "road") + " (" + words.Count(n.oneWay) + " one-way)"
	if n.oneWay == 0 {
		roads = words.Counted(n.twoWay, "two-way road")
	} else if n.twoWay == 0 {
		roads = words.Counted(n.oneWay, "one-way road")
	}
	n.noteLookalikes(n.in)
	result, err := graphResult(n.in, format, maze.Places{Count: len(n.names), Names: n.names, Points: n.points}, n.arcs, roads, n.clause)
	if err != nil {
		return nil, err
	}
	return result, addEstimates(n.in, result, n.estimates)
}

func graphResult(in *reader.Input, format string, places maze.Places, arcs []maze.Arc, roads, clause string) (*reader.Result, error) {
	graph, err := maze.BuildGraph(in.Ctx, places, arcs)
	if err != nil {
		return nil, err
	}
	if places.Points != nil {
		clause = cmp.Or(clause, "with positions")
	}
	summary := words.Clauses(reader.Nouns[reader.Roads], words.Counted(places.Count, "place"), roads, clause)
	return &reader.Result{Maze: maze.Maze{Graph: graph}, Format: format, Summary: summary}, nil
}

// likelyRoads returns how many roads to make room for at once, at one a line,
// which spares the pauses of copying an ever longer list. The text may be junk,
// so the room is modest.
func likelyRoads(text []byte) int {
	const shortestLine = len("A,B,1\n")
	return min(bytes.Count(text, []byte("\n"))+1, len(text)/shortestLine+1, 1<<21)
}
