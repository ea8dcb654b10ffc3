package trail

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/lists"
	"edgewise/internal/paint"
	"edgewise/internal/puzzle"
)

// traced returns a puzzle, turned by an angle, and its pixels as a maze.
func traced(tb testing.TB, spec puzzle.Spec, side int, angle float64) (puzzle.Puzzle, maze.Maze) {
	tb.Helper()
	p, err := puzzle.New(spec)
	if err != nil {
		tb.Fatal(err)
	}
	middle, axis := paint.Pt(0.5, 0.5).Mul(float64(side)), paint.Pt(math.Cos(angle), math.Sin(angle))
	p = p.Fit(paint.Around(paint.Point{}, 0.48*float64(side)/(axis.X+axis.Y)))
	turn := func(q paint.Point) paint.Point { return middle.Add(axis.Mul(q.X)).Add(axis.Across().Mul(q.Y)) }
	p.Start, p.Goal, p.Solution = turn(p.Start), turn(p.Goal), lists.Map(p.Solution, turn)
	p.Walls = lists.Map(p.Walls, func(s paint.Segment) paint.Segment { return paint.Segment{A: turn(s.A), B: turn(s.B)} })
	picture := p.Image(image.Pt(side, side), max(2, p.Corridor/10), paint.Black, paint.White)
	tiles := make([]maze.Tile, side*side)
	for n := range tiles {
		if picture.Pix[4*n] < 128 {
			tiles[n] = maze.Wall
		}
	}
	// The margin is barred, from the corners up to the openings.
	for todo := []image.Point{{}, {X: side - 1}, {Y: side - 1}, {X: side - 1, Y: side - 1}}; len(todo) > 0; todo = todo[1:] {
		x, y := todo[0].X, todo[0].Y
		at := paint.Pt(float64(x), float64(y))
		if image.Pt(x, y).In(picture.Rect) && tiles[y*side+x] == maze.Floor &&
			lists.All(p.Openings, func(opening paint.Point) bool { return at.Sub(turn(opening)).Len() > 1.2*p.Corridor }) {
			tiles[y*side+x] = maze.Outside
			todo = append(todo, image.Pt(x+1, y), image.Pt(x-1, y), image.Pt(x, y+1), image.Pt(x, y-1))
		}
	}
	grid, err := maze.NewGrid(side, side, maze.Flat, tiles)
	if err != nil {
		tb.Fatal(err)
	}
	return p, maze.Maze{Grid: grid, Starts: []maze.Node{grid.Node(cellAt(p.Start))}, Goals: []maze.Node{grid.Node(cellAt(p.Goal))}}
}

func distanceTo(segments []paint.Segment, p paint.Point) float64 {
	return slices.Min(lists.Map(segments, func(s paint.Segment) float64 { return s.Distance(p) }))
}

func pathOf(tb testing.TB, m maze.Maze, algorithm search.Algorithm) []maze.Node {
	tb.Helper()
	result, err := search.Solve(tb.Context(), m, search.Options{Algorithm: algorithm}, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return result.Path
}

func TestTheLineIsSmoothAndInTheMiddleOfEveryShape(t *testing.T) {
	// The least distance from the middle of a wall, in corridors. A hexagon's doors allow 0.29.
	berths := map[puzzle.Shape]float64{puzzle.Square: 0.42, puzzle.Round: 0.42, puzzle.Hex: 0.26}
	for _, shape := range puzzle.Shapes() {
		for seed, angle := range []float64{0, 0.3, math.Pi / 4} {
			t.Run(fmt.Sprint(shape, seed), func(t *testing.T) {
				p, m := traced(t, puzzle.Spec{Shape: shape, Width: 8, Height: 8, Seed: uint64(seed)}, 320, angle)
				line, err := Centred(t.Context(), m, pathOf(t, m, []search.Algorithm{search.AStar, search.DepthFirst}[seed%2]), Passage(m.Grid))
				if err != nil {
					t.Fatal(err)
				}
				solution, steps := paint.Chain(p.Solution), paint.Chain(line)
				nearest, farthest, sharpest := math.Inf(1), 0.0, 1.0
				for i, step := range steps {
					nearest, farthest = min(nearest, distanceTo(p.Walls, step.A)), max(farthest, distanceTo(solution, step.A))
					last := steps[max(i-1, 0)]
					sharpest = min(sharpest, step.B.Sub(step.A).Unit().Dot(last.B.Sub(last.A).Unit()))
				}
				nearest, farthest, sharpest = nearest/p.Corridor, farthest/p.Corridor, math.Acos(sharpest)*180/math.Pi
				t.Logf("%d points; %.2f from a wall, %.2f from the solution, %.0f°", len(line), nearest, farthest, sharpest)
				if nearest < berths[shape] || farthest > 0.4 || sharpest > 20 {
					t.Error("the line is too near a wall, too far from the solution, or too sharp")
				}
			})
		}
	}
}

func TestTheLineAndItsPixelsStayOnTheFloorAmongSpecks(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		specks := []float64{0.01, 0.1, 0.25}[seed%3]
		grid := gridOf(t, 60, func(x, y int) bool { return x+y < 4 || x+y > 114 || random.Float64() > specks })
		m := maze.Maze{Grid: grid, Moves: []maze.Moves{maze.FourMoves, maze.EightMoves}[seed%2], Starts: []maze.Node{0}, Goals: []maze.Node{3599}}
		path := pathOf(t, m, search.AStar)
		if len(path) == 0 {
			continue
		}
		line, err := Centred(t.Context(), m, path, 3+random.IntN(30))
		if err != nil {
			t.Fatal(err)
		}
		for _, segment := range paint.Chain(line) {
			for share := 0.0013; share < 1; share += 0.01 {
				if grid.At(cellAt(segment.At(share))).Blocked() {
					t.Fatalf("seed %d: %v crosses a wall", seed, segment)
				}
			}
		}
		pixels := Pixels(grid, line)
		for i, n := range pixels[1:] {
			if step := image.Point(grid.Cell(n)).Sub(image.Point(grid.Cell(pixels[i]))); grid.Tiles()[n].Blocked() || step.X*step.X+step.Y*step.Y != 1 {
				t.Fatalf("seed %d: the step to %v is %v", seed, grid.Cell(n), step)
			}
		}
		if pixels[0] != 0 || pixels[len(pixels)-1] != 3599 {
			t.Errorf("seed %d: the ends moved", seed)
		}
	}
}

func TestAPathOfOnePixelIsALine(t *testing.T) {
	grid := gridOf(t, 60, func(_, _ int) bool { return true })
	m := maze.Maze{Grid: grid, Starts: []maze.Node{70}, Goals: []maze.Node{70}}
	line, err := Centred(t.Context(), m, m.Starts, 7)
	if err != nil || !slices.Equal(Pixels(grid, line), m.Starts) {
		t.Errorf("got %v, %v", line, err)
	}
}

func BenchmarkCentred12Megapixels(b *testing.B) {
	for _, cells := range []int{20, 100} {
		b.Run(fmt.Sprint(cells, "cells"), func(b *testing.B) {
			_, m := traced(b, puzzle.Spec{Shape: puzzle.Round, Width: cells, Height: cells}, 3464, 0)
			path := pathOf(b, m, search.AStar)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Centred(b.Context(), m, path, Passage(m.Grid)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
