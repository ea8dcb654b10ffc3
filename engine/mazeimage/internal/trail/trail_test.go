package trail

import (
	"math"
	"math/rand/v2"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/lists"
	"edgewise/internal/paint"
)

func gridOf(t *testing.T, side int, floor func(x, y int) bool) *maze.Grid {
	t.Helper()
	tiles := make([]maze.Tile, side*side)
	for n := range tiles {
		if !floor(n%side, n/side) {
			tiles[n] = maze.Wall
		}
	}
	grid, err := maze.NewGrid(side, side, maze.Flat, tiles)
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

func TestPassage(t *testing.T) {
	for corridor, want := range map[int]int{1: 1, 2: 1, 3: 3, 14: 14} {
		grid := gridOf(t, 200, func(x, y int) bool { return x%(corridor+1) > 0 && y%50 > 0 })
		if got := Passage(grid); got != want {
			t.Errorf("corridors of %d are taken for %d", corridor, got)
		}
	}
}

func TestTheLineKeepsToTheMiddleOfARoundCorridor(t *testing.T) {
	const radius, width = 70, 16
	centre := paint.Pt(100, 100)
	grid := gridOf(t, 200, func(x, y int) bool {
		return math.Abs(paint.Pt(float64(x)+0.5, float64(y)+0.5).Sub(centre).Len()-radius) < width/2
	})
	m := maze.Maze{Grid: grid, Starts: []maze.Node{grid.Node(maze.Cell{X: 30, Y: 100})}, Goals: []maze.Node{grid.Node(maze.Cell{X: 169, Y: 95})}}
	result, err := search.Solve(t.Context(), m, search.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	points, err := Centred(t.Context(), m, result.Path, Passage(grid))
	if err != nil || points[0] != paint.Pt(30.5, 100.5) || points[len(points)-1] != paint.Pt(169.5, 95.5) {
		t.Fatalf("got %v, %v", points, err)
	}
	if !lists.All(points, func(p paint.Point) bool { return math.Abs(p.Sub(centre).Len()-radius) < 1.5 }) {
		t.Errorf("the line leaves the middle of the corridor: %v", points)
	}
}

func TestALineIsTrueToAPixelAtAnyScale(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	points := make([]paint.Point, 3000)
	for i := range points[1:] {
		points[i+1] = points[i].Add(paint.Pt(random.NormFloat64(), random.NormFloat64()))
	}
	line, err := NewLine(t.Context(), points)
	if err != nil {
		t.Fatal(err)
	}
	window, most := paint.BoxAround(points[1500], paint.Pt(20, 20)), len(points)
	for _, scale := range []float64{4, 0.5, 0.2} {
		segments := line.AppendVisible(nil, window.Grow(2/scale), scale)
		all := len(line.AppendVisible(nil, paint.BoxHolding(points), scale))
		if all >= most || len(segments) >= all {
			t.Errorf("at scale %v there are still %d segments, and %d in the window", scale, all, len(segments))
		}
		most = all
		for _, p := range points {
			nearest := math.Inf(1)
			for i := 0; window.Contains(p) && i < len(segments); i++ {
				nearest = min(nearest, segments[i].Distance(p))
			}
			if window.Contains(p) && nearest*scale > 2*tolerance {
				t.Fatalf("at scale %v the line misses %v by %v", scale, p, nearest)
			}
		}
	}
}
