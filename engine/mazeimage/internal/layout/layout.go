// Package layout finds positions for a road network that came without any.
//
// Each connected part is first placed by multidimensional scaling from a few
// pivot nodes (Pivot MDS), then refined so that distances on the page approach
// distances by road (sparse stress majorisation).
package layout

import (
	"cmp"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
	"edgewise/internal/progress"
)

// Positions returns a point for each node, in units of a typical road's
// length. The same graph always gets the same points.
func Positions(work progress.Tracker, graph *maze.Graph) ([]paint.Point, error) {
	whole, err := undirected(work, graph)
	if err != nil {
		return nil, err
	}
	parts, original, err := whole.split(work)
	if err != nil {
		return nil, err
	}
	points := make([]paint.Point, graph.Len())
	placed := make([][]paint.Point, len(parts))
	done := 0
	for i, part := range parts {
		placed[i] = points[done : done+part.len()]
		err := part.place(placed[i], func(share float64) error {
			return work.Report("Laying out", done+int(share*float64(part.len())), len(points))
		})
		if err != nil {
			return nil, err
		}
		done += part.len()
	}
	shelve(placed)
	positions := make([]paint.Point, len(points))
	for i, node := range original {
		positions[node] = points[i]
	}
	return positions, nil
}

// A checkpoint hears what share of some work is done, and stops it with an error.
type checkpoint func(share float64) error

// checkEvery is how many nodes are handled between checkpoints.
const checkEvery = 4096

// place lays out a connected network.
func (n network) place(points []paint.Point, check checkpoint) error {
	if n.len() == 1 {
		return nil
	}
	pivots, err := n.choosePivots(func(share float64) error { return check(share / 2) })
	if err != nil {
		return err
	}
	if err := pivots.project(points, func(float64) error { return check(0.5) }); err != nil {
		return err
	}
	return n.relax(points, pivots, func(share float64) error { return check(0.5 + share/2) })
}

// shelve moves the parts apart, into rows with the tallest first.
func shelve(parts [][]paint.Point) {
	type item struct {
		points []paint.Point
		box    paint.Box
	}
	items := make([]item, len(parts))
	var area, width float64
	for i, points := range parts {
		items[i] = item{points, paint.BoxHolding(points).Grow(0.6)}
		size := items[i].box.Size()
		area, width = area+size.X*size.Y, max(width, size.X)
	}
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(b.box.Size().Y, a.box.Size().Y) })
	width = max(width, math.Sqrt(2.2*area))
	var pen paint.Point
	bottom := 0.0
	for _, it := range items {
		if pen.X > 0 && pen.X+it.box.Size().X > width {
			pen = paint.Pt(0, bottom)
		}
		for i, p := range it.points {
			it.points[i] = p.Sub(it.box.Min).Add(pen)
		}
		pen.X, bottom = pen.X+it.box.Size().X, max(bottom, pen.Y+it.box.Size().Y)
	}
}
