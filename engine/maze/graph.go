package maze

import (
	"context"
	"fmt"
	"math"
	"strconv"
)

// The size of the largest graph.
const (
	MaxPlaces = 50_000_000
	MaxArcs   = 200_000_000
)

// A Point is a position on a flat map. X grows eastwards and Y northwards.
type Point struct{ X, Y float64 }

// An Arc is a road that leads one way.
type Arc struct {
	From, To Node
	Cost     float64
}

// Places describes the nodes of a graph.
type Places struct {
	Count   int
	Names   []string // nil if the places are numbered
	FirstID int      // the number of node 0, where Names is nil
	Points  []Point  // nil if the places have no positions

	// Estimates has each place's own guess at the cost from it to the goal: its
	// h, which is finite and not negative. It is nil if the places give none.
	Estimates []float64
}

// A Graph is a network of places joined by arcs.
type Graph struct {
	places Places
	first  []int32 // the arcs out of node n are arcs[first[n]:first[n+1]]
	arcs   []Arc

	streets *Streets // nil unless it is a street map
}

// NewGraph returns a graph of the arcs, which may include loops and parallels.
// It keeps the slices of places, which the caller must not change afterwards.
func NewGraph(places Places, arcs []Arc) (*Graph, error) {
	return BuildGraph(context.Background(), places, arcs)
}

// BuildGraph is [NewGraph] for a graph so large that one may want to cancel.
func BuildGraph(ctx context.Context, places Places, arcs []Arc) (*Graph, error) {
	const checkEvery = 1 << 16
	count := places.Count
	switch {
	case count < 1 || count > MaxPlaces || len(arcs) > MaxArcs:
		return nil, fmt.Errorf("a graph has 1 to %d places and at most %d arcs", MaxPlaces, MaxArcs)
	case places.Names != nil && len(places.Names) != count, places.Points != nil && len(places.Points) != count:
		return nil, fmt.Errorf("the names or points are not those of %d places", count)
	case places.Estimates != nil && len(places.Estimates) != count:
		return nil, fmt.Errorf("the estimates are not those of %d places", count)
	}
	for _, h := range places.Estimates {
		if !(h >= 0) || math.IsInf(h, 0) {
			return nil, fmt.Errorf("a place has an estimate of %v", h)
		}
	}
	g := &Graph{places: places, first: make([]int32, count+2), arcs: make([]Arc, len(arcs))}
	for i, arc := range arcs {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if uint(arc.From) >= uint(count) || uint(arc.To) >= uint(count) {
			return nil, fmt.Errorf("an arc joins nodes %d and %d of only %d", arc.From, arc.To, count)
		}
		if !(arc.Cost >= 0) || math.IsInf(arc.Cost, 0) {
			return nil, fmt.Errorf("an arc costs %v", arc.Cost)
		}
		g.first[arc.From+2]++
	}
	// A counting sort, offset by one so that placing the arcs leaves the starts.
	for n := 2; n < len(g.first); n++ {
		g.first[n] += g.first[n-1]
	}
	for i, arc := range arcs {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		g.arcs[g.first[arc.From+1]] = arc
		g.first[arc.From+1]++
	}
	return g, nil
}

// Len returns the number of places.
func (g *Graph) Len() int { return g.places.Count }

// Arcs returns every arc, ordered by From. The caller must not change them.
func (g *Graph) Arcs() []Arc { return g.arcs }

// From returns the arcs out of a place. The caller must not change them.
func (g *Graph) From(n Node) []Arc { return g.arcs[g.first[n]:g.first[n+1]] }

// Points returns the places' positions, indexed by Node, or nil if they have
// none. The caller must not change them.
func (g *Graph) Points() []Point { return g.places.Points }

// Estimates returns each place's own h, indexed by Node, or nil if the places
// give none. The caller must not change them.
func (g *Graph) Estimates() []float64 { return g.places.Estimates }

// Name returns the name or number of a place, or on streets its position.
func (g *Graph) Name(n Node) string {
	if g.streets != nil {
		return g.streets.Position(n).String()
	}
	if g.places.Names != nil {
		return g.places.Names[n]
	}
	return strconv.Itoa(g.places.FirstID + int(n))
}

// Numbering reports whether the places have numbers in place of names, and the
// number of node 0.
func (g *Graph) Numbering() (firstID int, numbered bool) {
	return g.places.FirstID, g.places.Names == nil
}
