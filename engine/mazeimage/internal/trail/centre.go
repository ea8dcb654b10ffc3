package trail

import (
	"context"
	"image"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/search"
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
// takes through a picture. The shortest path itself scrapes along the walls,
// so a second search, kept near the first, pays more the closer it comes to one.
func Centred(ctx context.Context, m maze.Maze, path []maze.Node, passage int) ([]paint.Point, error) {
	// Only the part round the path is looked at, as a short one should cost little.
	area := paint.BoxHolding(Corners(m.Grid, path)).Grow(float64(2 * passage)).Pixels().Intersect(image.Rect(0, 0, m.Grid.Width(), m.Grid.Height()))
	tiles := make([]maze.Tile, 0, area.Dx()*area.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		tiles = append(tiles, m.Grid.Tiles()[y*m.Grid.Width():][area.Min.X:area.Max.X]...)
	}
	part, err := maze.NewGrid(area.Dx(), area.Dy(), m.Grid.Terrain(), tiles)
	if err != nil {
		return nil, err
	}
	inPart := func(nodes []maze.Node) (renumbered []maze.Node) {
		for _, n := range nodes {
			if at := image.Point(m.Grid.Cell(n)); at.In(area) {
				renumbered = append(renumbered, part.Node(maze.Cell(at.Sub(area.Min))))
			}
		}
		return renumbered
	}
	points, err := centre(ctx, maze.Maze{Grid: part, Starts: inPart(m.Starts), Goals: inPart(m.Goals)}, inPart(path), passage)
	return lists.Map(points, paint.BoxOf(area).Min.Add), err
}

func centre(ctx context.Context, m maze.Maze, path []maze.Node, passage int) ([]paint.Point, error) {
	clearance, err := clearanceOf(ctx, m.Grid)
	if err != nil {
		return nil, err
	}
	tolls, err := tollsAlong(ctx, m.Grid, path, clearance, passage)
	if err != nil {
		return nil, err
	}
	start, goal := Middle(tolls, opening(tolls, m.Starts, path[0])), Middle(tolls, opening(tolls, m.Goals, path[len(path)-1]))
	band := maze.Maze{Grid: tolls, Moves: maze.EightMoves, Starts: []maze.Node{start}, Goals: []maze.Node{goal}}
	result, err := search.Solve(ctx, band, search.Options{}, nil)
	if err != nil || !result.Found {
		return Corners(m.Grid, path), err
	}
	return smooth(ctx, Corners(tolls, result.Path), float64(passage), tolls), ctx.Err()
}

// smooth straightens and rounds a line as much as leaves all of it on the floor.
func smooth(ctx context.Context, points []paint.Point, passage float64, grid *maze.Grid) []paint.Point {
	onFloor := func(p paint.Point) bool { return !grid.At(maze.Cell{X: int(p.X), Y: int(p.Y)}).Blocked() }
	for _, slack := range []float64{max(0.75, passage/10), 0.6, 0.3} {
		if smoothed := roundCorners(simplify(ctx, points, slack), 4*slack); !strays(smoothed, onFloor) {
			return smoothed
		}
	}
	return points
}

func strays(points []paint.Point, onFloor func(paint.Point) bool) bool {
	for _, segment := range paint.Chain(points) {
		steps := int(4*segment.Len()) + 1
		for step := range steps {
			if !onFloor(segment.At(float64(step) / float64(steps))) {
				return true
			}
		}
	}
	return false
}

// clearanceOf returns each cell's distance from a wall or the edge, in moves of a chess
// king: by that measure the middle of a square-cornered corridor has square corners.
func clearanceOf(ctx context.Context, grid *maze.Grid) ([]uint8, error) {
	const far = 254
	width, height := grid.Width(), grid.Height()
	distances := make([]uint8, width*height)
	for y := range height {
		for x, tile := range grid.Tiles()[y*width:][:width] {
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

// tollsAlong returns a grid of the floor within a passage's width of the path, in
// which the middle of a corridor costs 1 and its sides up to maze.MaxCost.
func tollsAlong(ctx context.Context, grid *maze.Grid, path []maze.Node, clearance []uint8, passage int) (*maze.Grid, error) {
	middle := (passage + 1) / 2
	tiles := slices.Repeat([]maze.Tile{maze.Wall}, len(clearance))
	var ring, next []maze.Cell
	reach := func(cell maze.Cell) {
		if n := grid.Node(cell); !grid.At(cell).Blocked() && tiles[n] == maze.Wall {
			short := max(0, middle-int(clearance[n]))
			tiles[n] = min(maze.MaxCost, maze.Tile(1+(12*short+middle-1)/middle))
			next = append(next, cell)
		}
	}
	for _, n := range path {
		reach(grid.Cell(n))
	}
	for range passage + middle {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		ring, next = next, ring[:0]
		for _, cell := range ring {
			for _, step := range sideSteps {
				reach(cell.Add(step))
			}
		}
	}
	return maze.NewGrid(grid.Width(), grid.Height(), maze.Costs, tiles)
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
