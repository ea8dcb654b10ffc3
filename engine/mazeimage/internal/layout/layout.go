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
	visits := 0
	for _, part := range parts {
		visits += part.len() * (part.pivotCount() + 1 + part.rounds())
	}
	visited, placed := work.Counter("Laying out", visits, checkEvery), make([][]paint.Point, len(parts))
	for i, part := range parts {
		if placed[i], err = part.place(visited); err != nil {
			return nil, err
		}
	}
	shelve(placed)
	positions := make([]paint.Point, graph.Len())
	for i, point := range slices.Concat(placed...) {
		positions[original[i]] = point
	}
	return positions, nil
}

// checkEvery is how many nodes are handled between looks for a cancel.
const checkEvery = 4096

// place lays out a connected network, and counts each visit to a node.
func (n network) place(visited *progress.Counter) ([]paint.Point, error) {
	points := make([]paint.Point, n.len())
	if n.len() == 1 {
		return points, visited.Add(2 + n.rounds())
	}
	pivots, err := n.choosePivots(visited)
	if err != nil {
		return nil, err
	}
	if err := pivots.project(points, visited); err != nil {
		return nil, err
	}
	return points, n.relax(points, pivots, visited)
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
