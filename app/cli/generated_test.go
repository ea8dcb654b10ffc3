package cli

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgewise/engine/maze"
)

// distances is Bellman-Ford on a grid of walls: it relaxes every move until none helps.
func distances(grid *maze.Grid, start maze.Cell, diagonals bool) map[maze.Cell]float64 {
	isOpen := func(x, y int) bool { return !grid.At(maze.Cell{X: x, Y: y}).Blocked() }
	best := map[maze.Cell]float64{start: 0}
	for improved := true; improved; {
		improved = false
		for from, cost := range best {
			for i := range 9 {
				dx, dy := i%3-1, i/3-1
				to, step := maze.Cell{X: from.X + dx, Y: from.Y + dy}, math.Hypot(float64(dx), float64(dy))
				isLegal := isOpen(to.X, to.Y) && isOpen(to.X, from.Y) && isOpen(from.X, to.Y) && (diagonals || step == 1)
				if known, ok := best[to]; isLegal && (!ok || cost+step < known-1e-9) {
					best[to], improved = cost+step, true
				}
			}
		}
	}
	return best
}

func TestGeneratedFilesAreSolvedAtThePlainCost(t *testing.T) {
	for _, style := range []maze.Style{maze.Backtracker, maze.Prim, maze.Wilson} {
		m, err := maze.Generate(t.Context(), style, 21, 15, 3, nil)
		if err != nil {
			t.Fatal(err)
		}
		want := distances(m.Grid, m.Grid.Cell(m.Starts[0]), false)[m.Grid.Cell(m.Goals[0])]
		for _, name := range []string{"maze.txt", "maze.png"} {
			path := filepath.Join(t.TempDir(), name)
			run(t, "", "generate", "--style", string(style), "--size", "21x15", "--seed", "3", "-o", path)
			if got := run(t, "", "solve", path, "--json"); !isAnswer(got, fmt.Sprint(want)) {
				t.Errorf("%s as %s: want %v, got %+v", style, name, want, got)
			}
		}
	}
}

func TestScenAndSolveAgreeWithAPlainSearchOnARandomMap(t *testing.T) {
	const width, height = 24, 16
	random := rand.New(rand.NewPCG(1, 2))
	tiles := make([]maze.Tile, width*height)
	text := fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap", height, width)
	for n := range tiles {
		if n%width == 0 {
			text += "\n"
		}
		symbol := "."
		if n > 0 && random.IntN(4) == 0 {
			tiles[n], symbol = maze.Wall, "@"
		}
		text += symbol
	}
	grid, err := maze.NewGrid(width, height, maze.Flat, tiles)
	path := filepath.Join(t.TempDir(), "field.map")
	if err != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
		t.Fatal("the map could not be made: ", err)
	}

	var queries []string
	costs := distances(grid, maze.Cell{}, true)
	for n, tile := range tiles {
		goal := grid.Cell(maze.Node(n))
		want := "none"
		if cost, ok := costs[goal]; ok {
			want = fmt.Sprintf("%.8f", cost)
			queries = append(queries, fmt.Sprint("0 field.map ", width, height, 0, 0, goal.X, goal.Y, " ", want))
		}
		if !tile.Blocked() && (n%7 == 0 || want == "none") {
			if got := run(t, "", "solve", path, "--json", "--from", "0,0", "--to", fmt.Sprint(goal.X, ",", goal.Y)); !isAnswer(got, want) {
				t.Errorf("to %v: want %s, got %+v", goal, want, got)
			}
		}
	}
	for _, algorithm := range []string{"astar", "jps"} {
		r, code := runScen(t, strings.Join(queries, "\n"), "-", "--map", path, "--algo", algorithm)
		if code != 0 || r.Wrong != 0 || r.Queries != len(queries) || len(queries) < len(tiles)/2 {
			t.Errorf("%s: exit %d, with %d wrong of %d queries", algorithm, code, r.Wrong, r.Queries)
		}
	}
}
