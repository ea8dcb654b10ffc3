package mazeimage

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"testing"

	"go.uber.org/goleak"

	"edgewise/engine/maze"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// must fails the whole run on an error that no test is about.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// gridMaze returns a maze from the top left to the bottom right.
func gridMaze(width, height int, terrain maze.Terrain, tile func(x, y int) maze.Tile) maze.Maze {
	tiles := make([]maze.Tile, width*height)
	for n := range tiles {
		tiles[n] = tile(n%width, n/width)
	}
	grid := must(maze.NewGrid(width, height, terrain, tiles))
	return maze.Maze{Grid: grid, Starts: []maze.Node{0}, Goals: []maze.Node{maze.Node(len(tiles) - 1)}}
}

// corridors returns a perfect maze of an odd side, with walls and corridors a cell wide.
func corridors(side int) maze.Maze {
	random := rand.New(rand.NewPCG(1, uint64(side)))
	tiles := slices.Repeat([]maze.Tile{maze.Wall}, side*side)
	tiles[0] = maze.Floor
	for trail := []image.Point{{}}; len(trail) > 0; {
		at := trail[len(trail)-1]
		steps := slices.DeleteFunc([]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}, func(step image.Point) bool {
			to := at.Add(step.Mul(2))
			return !to.In(image.Rect(0, 0, side, side)) || tiles[to.Y*side+to.X] == maze.Floor
		})
		if len(steps) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		step := steps[random.IntN(len(steps))]
		for range 2 {
			at = at.Add(step)
			tiles[at.Y*side+at.X] = maze.Floor
		}
		trail = append(trail, at)
	}
	return gridMaze(side, side, maze.Flat, func(x, y int) maze.Tile { return tiles[y*side+x] })
}

// Colours of the ink and paper of scanned.
var scanInk, scanPaper = color.RGBA{40, 30, 20, 255}, color.RGBA{250, 245, 235, 255}

// scanned returns a picture of corridors 11 pixels wide between walls of 2.
func scanned() maze.Maze {
	plan, pitch := corridors(15).Grid, 13
	onPlan := func(pixel int) int { return pixel/pitch*2 + pixel%pitch/11 }
	m := gridMaze(8*pitch-2, 8*pitch-2, maze.Flat, func(x, y int) maze.Tile { return plan.At(maze.Cell{X: onPlan(x), Y: onPlan(y)}) })
	picture := image.NewRGBA(image.Rectangle{Max: sizeOf(m.Grid)})
	for n, tile := range m.Grid.Tiles() {
		cell := m.Grid.Cell(maze.Node(n))
		picture.SetRGBA(cell.X, cell.Y, map[bool]color.RGBA{true: scanInk, false: scanPaper}[tile == maze.Wall])
	}
	m.Picture = picture
	m.Starts, m.Goals = []maze.Node{m.Grid.Node(maze.Cell{X: 5, Y: 5})}, []maze.Node{m.Grid.Node(maze.Cell{X: 96, Y: 96})}
	return m
}

// boxed returns corridors with thin walls.
func boxed(side int) maze.Maze {
	plan := corridors(2*side - 1).Grid
	sides := map[maze.Tile]maze.Cell{maze.WallNorth: {Y: -1}, maze.WallEast: {X: 1}, maze.WallSouth: {Y: 1}, maze.WallWest: {X: -1}}
	return gridMaze(side, side, maze.Boxes, func(x, y int) (tile maze.Tile) {
		for wall, step := range sides {
			if plan.At(maze.Cell{X: 2 * x, Y: 2 * y}.Add(step)).Blocked() {
				tile |= wall
			}
		}
		return tile
	})
}

func hills(side int) maze.Maze {
	return gridMaze(side, side, maze.Heights, func(x, y int) maze.Tile {
		if x%7 == 3 && y%5 == 2 {
			return maze.MaxHeight
		}
		return maze.Tile((x + y) * 12 / side)
	})
}

// streets returns a square lattice of roads, with or without positions.
func streets(side int, placed bool) maze.Maze {
	random := rand.New(rand.NewPCG(2, 3))
	places := maze.Places{Count: side * side}
	var arcs []maze.Arc
	join := func(a, b int) {
		cost := float64(10 + random.IntN(5))
		arcs = append(arcs, maze.Arc{From: maze.Node(a), To: maze.Node(b), Cost: cost}, maze.Arc{From: maze.Node(b), To: maze.Node(a), Cost: cost})
	}
	for n := range places.Count {
		if placed {
			places.Points = append(places.Points, maze.Point{X: float64(n%side) + random.Float64()/2, Y: float64(n/side) + random.Float64()/2})
		}
		if n%side > 0 {
			join(n, n-1)
		}
		if n >= side {
			join(n, n-side)
		}
	}
	return maze.Maze{Graph: must(maze.NewGraph(places, arcs)), Starts: []maze.Node{0}, Goals: []maze.Node{maze.Node(places.Count - 1)}}
}

// everyKind returns a small solvable maze of each kind.
func everyKind() map[string]maze.Maze {
	return map[string]maze.Maze{
		"walls":    corridors(21),
		"heights":  hills(26),
		"costs":    gridMaze(15, 9, maze.Costs, func(x, y int) maze.Tile { return maze.Tile(1 + (x*x+3*y)%9) }),
		"boxes":    boxed(9),
		"scan":     scanned(),
		"terrain":  island(21),
		"roads":    streets(4, true),
		"laid out": streets(4, false),
	}
}

// solved returns a maze's drawing, and a frame of the end of its search by A*.
func solved(tb testing.TB, m maze.Maze) (*Drawing, Frame, search.Result) {
	tb.Helper()
	result := must(search.Solve(tb.Context(), m, search.Options{Record: true}, nil))
	d := must(Prepare(tb.Context(), m, nil))
	trace := must(d.Trace(tb.Context(), m, result))
	return d, Frame{Starts: m.Starts, Goals: m.Goals, Trace: trace, Step: result.Expanded, Explored: true, Path: true}, result
}

func drawn(d *Drawing, frame Frame, width, height int) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, width, height))
	d.Draw(dst, frame)
	return dst
}

func raced(tb testing.TB, m maze.Maze, algorithms ...search.Algorithm) []race.Entry {
	tb.Helper()
	var options []search.Options
	for _, algorithm := range algorithms {
		options = append(options, search.Options{Algorithm: algorithm, Record: true})
	}
	return must(race.Run(tb.Context(), m, options, nil))
}

func exported(tb testing.TB, m maze.Maze, entries []race.Entry, options ExportOptions) *bytes.Buffer {
	tb.Helper()
	var out bytes.Buffer
	if err := Export(tb.Context(), &out, m, entries, options, nil); err != nil {
		tb.Fatal(err)
	}
	return &out
}

func toRGBA(picture image.Image) *image.RGBA {
	rgba := image.NewRGBA(picture.Bounds())
	draw.Draw(rgba, rgba.Rect, picture, rgba.Rect.Min, draw.Src)
	return rgba
}

func pt(x, y float64) Point { return Point{X: x, Y: y} }

func colourAt(picture *image.RGBA, at Point) paint.Colour {
	c := picture.RGBAAt(int(at.X), int(at.Y))
	return paint.RGB(c.R, c.G, c.B)
}

// near reports whether no channel of two colours differs by more than slack.
func near(a, b paint.Colour, slack int) bool {
	for shift := 0; shift < 24; shift += 8 {
		if difference := int(a>>shift&255) - int(b>>shift&255); max(difference, -difference) > slack {
			return false
		}
	}
	return true
}

// count returns how many pixels are near a colour.
func count(picture *image.RGBA, colour paint.Colour, slack int) (pixels int) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for row := paint.Row(picture, picture.Rect.Min.X, picture.Rect.Max.X, y); len(row) > 0; row = row[4:] {
			if near(paint.Pixel(row), colour, slack) {
				pixels++
			}
		}
	}
	return pixels
}
