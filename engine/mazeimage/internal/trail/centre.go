package trail

import (
	"context"
	"image"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/lists"
	"edgewise/internal/paint"
)

// Place returns the middle of a cell.
func Place(grid *maze.Grid, n maze.Node) paint.Point {
	cell := grid.Cell(n)
	return paint.Pt(float64(cell.X)+0.5, float64(cell.Y)+0.5)
}

// Corners returns the middles of the cells where a path begins, turns and ends.
func Corners(grid *maze.Grid, path []maze.Node) []paint.Point {
	var points []paint.Point
	for i, n := range path {
		if i == 0 || i == len(path)-1 || n-path[i-1] != path[i+1]-n || grid.Width() <= 2 {
			points = append(points, Place(grid, n))
		}
	}
	return points
}

// Centred returns a smooth line down the middle of the corridors that a path
// takes through a picture. The shortest path itself scrapes along the walls.
func Centred(ctx context.Context, m maze.Maze, path []maze.Node, passage int) ([]paint.Point, error) {
	const beadsAcross, mostBeads, rounds = 6, 100_000, 24
	grid, width := m.Grid, float64(passage)
	// Only the part round the path is looked at, as a short one should cost little.
	area := paint.BoxHolding(Corners(grid, path)).Grow(2 * width).Pixels().Intersect(image.Rect(0, 0, grid.Width(), grid.Height()))
	clearance, err := newClearance(ctx, grid, area, passage)
	if err != nil {
		return nil, err
	}
	points := lists.Map(path, func(n maze.Node) paint.Point { return Place(grid, n) })
	points = slices.Concat(middleOf(grid, m.Starts, path[0]), points, middleOf(grid, m.Goals, path[len(path)-1]))
	// Narrow corridors want a bead a pixel, unless that would be very many.
	b := band{grid: grid, clearance: clearance, spacing: max(width/beadsAcross, min(max(float64(len(path))/mostBeads, 1), 2))}
	b.beads = lists.Map(shortcut(ctx, grid, points, max(width/2, 2)), func(p paint.Point) bead { return bead{p, 0.8 * width} })
	b.relax(ctx, min(rounds, 2*passage))
	b.narrowBerths(4 * beadsAcross)
	b.relax(ctx, min(rounds, 2*passage))
	b.slacken(ctx)
	return smooth(ctx, grid, lists.Map(b.beads, func(b bead) paint.Point { return b.Point }), width), ctx.Err()
}

// middleOf returns the middle of the opening or mark that holds an end of a
// path, if that end can see it.
func middleOf(grid *maze.Grid, ends []maze.Node, used maze.Node) []paint.Point {
	middle, end := Place(grid, Middle(grid, opening(grid, ends, used))), Place(grid, used)
	if !onFloor(grid, middle, end) || !onFloor(grid, end, middle) {
		return nil
	}
	return []paint.Point{middle}
}

// shortcut skips from each point to the last that it can see nearby. That rids
// a path of its steps, and of the to and fro of a depth-first search.
func shortcut(ctx context.Context, grid *maze.Grid, points []paint.Point, side float64) []paint.Point {
	squareOf := func(p paint.Point) maze.Cell { return cellAt(p.Mul(1 / side)) }
	lastIn := map[maze.Cell]int{}
	for i, p := range points {
		if i == len(points)-1 || squareOf(points[i+1]) != squareOf(p) {
			lastIn[squareOf(p)] = i
		}
	}
	kept := []paint.Point{points[0]}
	for at := 0; at < len(points)-1 && ctx.Err() == nil; kept = append(kept, points[at]) {
		here := points[at]
		at++
		for i := range 9 {
			if later := lastIn[squareOf(here).Add(maze.Cell{X: i%3 - 1, Y: i/3 - 1})]; later > at && onFloor(grid, here, points[later]) {
				at = later
			}
		}
	}
	return kept
}

// smooth straightens and rounds a line, if that leaves it on the floor.
func smooth(ctx context.Context, grid *maze.Grid, points []paint.Point, passage float64) []paint.Point {
	smoothed := paint.RoundCorners(simplify(ctx, points, max(0.1, passage/500)), passage/4)
	if len(smoothed) > 1 && lists.All(paint.Chain(smoothed), func(s paint.Segment) bool { return onFloor(grid, s.A, s.B) }) {
		return smoothed
	}
	return points
}

var sideSteps = [...]maze.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}

// opening returns the opening or mark that holds an end of the path: those
// ends on the floor that are joined to the one used.
func opening(grid *maze.Grid, ends []maze.Node, used maze.Node) []maze.Node {
	waiting := map[maze.Cell]bool{}
	for _, end := range ends {
		waiting[grid.Cell(end)] = end != used && !grid.Tiles()[end].Blocked()
	}
	joined := []maze.Node{used}
	for i := 0; i < len(joined); i++ {
		for _, step := range sideSteps {
			if cell := grid.Cell(joined[i]).Add(step); waiting[cell] {
				waiting[cell], joined = false, append(joined, grid.Node(cell))
			}
		}
	}
	return joined
}

// Middle returns the one of some cells that is nearest to their mean.
func Middle(grid *maze.Grid, nodes []maze.Node) maze.Node {
	var sum paint.Point
	for _, n := range nodes {
		sum = sum.Add(Place(grid, n))
	}
	mean := sum.Mul(1 / float64(len(nodes)))
	distance := func(n maze.Node) int { return int(16 * Place(grid, n).Sub(mean).Len()) }
	return slices.MinFunc(nodes, func(a, b maze.Node) int { return distance(a) - distance(b) })
}
