package trail

import (
	"context"
	"image"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

// Corners returns the middles of the cells where a path begins, turns and ends.
func Corners(grid *maze.Grid, path []maze.Node) []paint.Point {
	var points []paint.Point
	for i, n := range path {
		if i == 0 || i == len(path)-1 || n-path[i-1] != path[i+1]-n || grid.Width() <= 2 {
			cell := grid.Cell(n)
			points = append(points, paint.Pt(float64(cell.X)+0.5, float64(cell.Y)+0.5))
		}
	}
	return points
}

// Centred returns a smooth line down the middle of the corridors that a path
// takes through a picture. The shortest path itself scrapes along the walls,
// so a second search, kept near the first, pays more the closer it comes to one.
func Centred(ctx context.Context, m maze.Maze, path []maze.Node, passage int) ([]paint.Point, error) {
	w := newWindow(m.Grid, path, 2*passage)
	clearance, err := w.clearance(ctx)
	if err != nil {
		return nil, err
	}
	tolls, err := w.tolls(ctx, path, clearance, passage)
	if err != nil {
		return nil, err
	}
	start, goal := w.middleOf(m.Starts, path[0], tolls), w.middleOf(m.Goals, path[len(path)-1], tolls)
	band := maze.Maze{Grid: tolls, Moves: maze.EightMoves, Starts: []maze.Node{start}, Goals: []maze.Node{goal}}
	result, err := search.Solve(ctx, band, search.Options{}, nil)
	if err != nil || !result.Found {
		return Corners(m.Grid, path), err
	}
	points := smooth(ctx, Corners(tolls, result.Path), float64(passage), func(p paint.Point) bool {
		return !tolls.At(maze.Cell{X: int(p.X), Y: int(p.Y)}).Blocked()
	})
	for i := range points {
		points[i] = points[i].Add(paint.BoxOf(w.area).Min)
	}
	return points, ctx.Err()
}

// smooth straightens and rounds a line as much as leaves all of it on the floor.
func smooth(ctx context.Context, points []paint.Point, passage float64, onFloor func(paint.Point) bool) []paint.Point {
	for _, slack := range []float64{max(0.75, passage/10), 0.6, 0.3} {
		smoothed := roundCorners(simplify(ctx, points, slack), 4*slack)
		if !strays(smoothed, onFloor) {
			return smoothed
		}
	}
	return points
}

func strays(points []paint.Point, onFloor func(paint.Point) bool) bool {
	for i, to := range points[1:] {
		segment := paint.Segment{A: points[i], B: to}
		steps := int(4*segment.Len()) + 1
		for step := range steps {
			if !onFloor(segment.At(float64(step) / float64(steps))) {
				return true
			}
		}
	}
	return false
}

// A window is the part of a grid round a path. Its cells are numbered afresh.
type window struct {
	grid *maze.Grid
	area image.Rectangle
}

func newWindow(grid *maze.Grid, path []maze.Node, margin int) window {
	area := paint.BoxHolding(Corners(grid, path)).Grow(float64(margin)).Pixels()
	return window{grid, area.Intersect(image.Rect(0, 0, grid.Width(), grid.Height()))}
}

// node returns the window's number for a node of the grid, or maze.NoNode.
func (w window) node(n maze.Node) maze.Node {
	at := image.Point(w.grid.Cell(n))
	if !at.In(w.area) {
		return maze.NoNode
	}
	at = at.Sub(w.area.Min)
	return maze.Node(at.Y*w.area.Dx() + at.X)
}

func (w window) row(y int) []maze.Tile {
	return w.grid.Tiles()[(w.area.Min.Y+y)*w.grid.Width()+w.area.Min.X:][:w.area.Dx()]
}

// clearance returns each cell's distance from a wall or the edge, in moves of a chess
// king: by that measure the middle of a square-cornered corridor has square corners.
func (w window) clearance(ctx context.Context) ([]uint8, error) {
	const far = 254
	width, height := w.area.Dx(), w.area.Dy()
	distances := make([]uint8, width*height)
	for y := range height {
		for x, tile := range w.row(y) {
			if tile != maze.Wall {
				distances[y*width+x] = uint8(min(far, x+1, y+1, width-x, height-y))
			}
		}
	}
	// One sweep carries distances down and right; a second, on the cells
	// reversed, carries them up and left, and is reversed back.
	for range 2 {
		for y := range height {
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			row, above := distances[y*width:][:width], distances[max(y-1, 0)*width:][:width]
			for x := range row {
				left, right := max(x-1, 0), min(x+1, width-1)
				row[x] = min(row[x], 1+min(row[left], above[left], above[x], above[right]))
			}
		}
		slices.Reverse(distances)
	}
	return distances, nil
}

// tolls returns a grid of the floor within a passage's width of the path, in
// which the middle of a corridor costs 1 and its sides up to maze.MaxCost.
func (w window) tolls(ctx context.Context, path []maze.Node, clearance []uint8, passage int) (*maze.Grid, error) {
	width, middle := w.area.Dx(), (passage+1)/2
	tiles := slices.Repeat([]maze.Tile{maze.Wall}, len(clearance))
	var ring, next []maze.Node
	reach := func(x, y int) {
		n := y*width + x
		if uint(x) < uint(width) && uint(y) < uint(w.area.Dy()) && tiles[n] == maze.Wall && !w.row(y)[x].Blocked() {
			short := max(0, middle-int(clearance[n]))
			tiles[n] = min(maze.MaxCost, maze.Tile(1+(12*short+middle-1)/middle))
			next = append(next, maze.Node(n))
		}
	}
	for _, n := range path {
		at := w.grid.Cell(n)
		reach(at.X-w.area.Min.X, at.Y-w.area.Min.Y)
	}
	for range passage + middle {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		ring, next = next, ring[:0]
		for _, n := range ring {
			x, y := int(n)%width, int(n)/width
			reach(x-1, y)
			reach(x+1, y)
			reach(x, y-1)
			reach(x, y+1)
		}
	}
	return maze.NewGrid(width, w.area.Dy(), maze.Costs, tiles)
}

// middleOf returns the middle of the opening or mark that holds an end of the
// path: of those ends that touch it, the one nearest to their mean.
func (w window) middleOf(ends []maze.Node, used maze.Node, band *maze.Grid) maze.Node {
	waiting := map[maze.Cell]bool{}
	for _, end := range ends {
		if n := w.node(end); n != maze.NoNode && end != used && !band.Tiles()[n].Blocked() {
			waiting[band.Cell(n)] = true
		}
	}
	mark := []maze.Cell{band.Cell(w.node(used))}
	for i := 0; i < len(mark); i++ {
		for _, step := range []maze.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			if cell := mark[i].Add(step); waiting[cell] {
				delete(waiting, cell)
				mark = append(mark, cell)
			}
		}
	}
	var sum paint.Point
	for _, cell := range mark {
		sum = sum.Add(paint.Pt(float64(cell.X), float64(cell.Y)))
	}
	mean := sum.Mul(1 / float64(len(mark)))
	distance := func(c maze.Cell) int { return int(16 * paint.Pt(float64(c.X), float64(c.Y)).Sub(mean).Len()) }
	return band.Node(slices.MinFunc(mark, func(a, b maze.Cell) int { return distance(a) - distance(b) }))
}
