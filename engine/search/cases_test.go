package search_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/search"
)

func drawn(tb testing.TB, rows ...string) maze.Maze {
	tb.Helper()
	file, err := mazefile.Read(tb.Context(), "test", []byte(strings.Join(rows, "\n")), mazefile.Options{}, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return file.Maze
}

func hill(tb testing.TB) maze.Maze {
	return drawn(tb, "Sabqponm", "abcryxxl", "accszExk", "acctuvwj", "abdefghi")
}

func emptyRoom(side int, moves maze.Moves) maze.Maze {
	return gridMaze(side, side, maze.Flat, moves, make([]maze.Tile, side*side))
}

func TestHeightMap(t *testing.T) {
	m := hill(t)
	for _, algorithm := range []search.Algorithm{search.AStar, search.Dijkstra, search.BreadthFirst} {
		if r := solve(t, m, search.Options{Algorithm: algorithm}); r.Cost != 31 || len(r.Path) != 32 || r.Expanded != 40 {
			t.Errorf("%v gave %+v, want 31 steps with all 40 cells expanded", algorithm, r)
		}
	}
	m.Starts = []maze.Node{0, 1, 8, 16, 24, 32}
	if r := solve(t, m, search.Options{}); r.Cost != 29 || r.Path[0] != 32 {
		t.Errorf("from every a: %+v, want 29 steps from the bottom left", r)
	}
}

// A leap from the top of a height map to the bottom adds the most to f.
func TestACliffDoesNotJumpTheQueue(t *testing.T) {
	m := drawn(t, "Sazzzzzzzz", "zzzzzzzzzE")
	m.Starts, m.Goals = []maze.Node{2}, []maze.Node{10}
	record := solve(t, m, search.Options{Record: true}).Record
	if foot := record.Visit(1, 1); foot.F != 26 || record.ExpandedAt(1) != search.Never {
		t.Errorf("the foot of the cliff is %+v, and was expanded at step %d", foot, record.ExpandedAt(1))
	}
}

func TestStartIsGoal(t *testing.T) {
	for _, m := range []maze.Maze{emptyRoom(1, maze.FourMoves), emptyRoom(5, maze.EightMoves), graphMaze(maze.Places{Count: 1}, nil)} {
		m.Goals = m.Starts
		for _, o := range everyChoice(m) {
			if r := solve(t, m, o); !r.Found || r.Cost != 0 || !slices.Equal(r.Path, m.Starts) || r.Expanded != 1 || r.LargestOpen != 1 {
				t.Errorf("%+v gave %+v", o, r)
			}
		}
	}
}

func TestTiesBreakTowardsTheGoal(t *testing.T) {
	for _, moves := range []maze.Moves{maze.FourMoves, maze.EightMoves} {
		m := emptyRoom(50, moves)
		for _, goals := range [][]maze.Node{{20*50 + 49}, {20*50 + 49, 30*50 + 49}} {
			m.Goals = goals
			if r := solve(t, m, search.Options{}); r.Expanded != len(r.Path) {
				t.Errorf("%d moves, goals %v: %d nodes expanded for a path of %d", moves, goals, r.Expanded, len(r.Path))
			}
		}
	}
}

func TestADiagonalIsExactlyRootTwo(t *testing.T) {
	if r := solve(t, emptyRoom(2, maze.EightMoves), search.Options{}); r.Cost != math.Sqrt2 {
		t.Errorf("one diagonal costs %v", r.Cost)
	}
}

// One route costs 13,860√2 and the other 19,601, which is 0.000026 more. The
// usual 13,860 : 19,601 for a straight and a diagonal move would make them tie.
func TestRoutesThatDifferByAHair(t *testing.T) {
	const last = 13860 / 9
	const side = last + 1
	tiles := slices.Repeat([]maze.Tile{maze.Wall}, side*side)
	for i := range last {
		tiles[i*side+i], tiles[i*side+i+1], tiles[(i+1)*side+i] = 9, 9, 9
	}
	tiles[len(tiles)-1] = 9
	var rim []int // along the top and down the right, but for three cells of 9
	for i := 2; i < 2*last-1; i++ {
		rim = append(rim, min(i, last)+max(0, i-last)*side)
	}
	toShare := 19601 - 3*9
	for i, n := range rim {
		tiles[n] = maze.Tile((toShare + i) / len(rim))
	}
	m := gridMaze(side, side, maze.Costs, maze.EightMoves, tiles)
	for _, algorithm := range []search.Algorithm{search.AStar, search.Dijkstra} {
		if r := solve(t, m, search.Options{Algorithm: algorithm}); !near(r.Cost, 13860*math.Sqrt2) {
			t.Errorf("%v found a path of %v", algorithm, r.Cost)
		}
	}
	m.Grid = m.Grid.Edit(func(tiles []maze.Tile) { tiles[last/2*side+last/2] = maze.Wall })
	if r := solve(t, m, search.Options{}); r.Cost != 19601 {
		t.Errorf("with the diagonal blocked the path costs %v, want 19601", r.Cost)
	}
}

func TestAPathOfHalfAMillionSteps(t *testing.T) {
	const length = 500_000
	m := gridMaze(length+1, 1, maze.Flat, maze.EightMoves, make([]maze.Tile, length+1))
	for _, algorithm := range search.Algorithms() {
		if r := solve(t, m, search.Options{Algorithm: algorithm}); r.Cost != length || len(r.Path) != length+1 {
			t.Errorf("%v found a path of %v through %d cells", algorithm, r.Cost, len(r.Path))
		}
	}
}

func TestBeamSaysWhenItGivesUp(t *testing.T) {
	m := drawn(t,
		"#########",
		"#   S #E#",
		"# ##### #",
		"#       #",
		"#########")
	if r := solve(t, m, search.Options{Algorithm: search.Beam, BeamWidth: 1}); r.Found || !r.GaveUp {
		t.Errorf("a narrow beam gave %+v", r)
	}
	if r := solve(t, m, search.Options{Algorithm: search.Beam, BeamWidth: 2}); r.Cost != 13 {
		t.Errorf("a wider beam gave %+v", r)
	}
	if r := solve(t, drawn(t, "#######", "# S #E#", "#######"), search.Options{Algorithm: search.Beam}); r.Found || r.GaveUp {
		t.Errorf("a beam that dropped nothing gave %+v", r)
	}
}

func TestACostTooLargeIsAnError(t *testing.T) {
	m := graphMaze(maze.Places{Count: 3}, []maze.Arc{{From: 0, To: 1, Cost: math.MaxFloat64}, {From: 1, To: 2, Cost: math.MaxFloat64}})
	if r, err := search.Solve(t.Context(), m, search.Options{}, nil); err == nil {
		t.Errorf("got %+v", r)
	}
}

func TestBadEndsAreRefused(t *testing.T) {
	solver := prepare(t, pillar(), search.Options{})
	for want, ends := range map[string][2][]maze.Node{
		search.ErrNoEnds.Error():                 {{0}, nil},
		"the start 1,0 is on a wall":             {{0, 1}, {8}},
		"the goal, node 9, is not in the maze":   {{0}, {9}},
		"the start, node -1, is not in the maze": {{maze.NoNode}, {8}},
	} {
		if _, err := solver.Solve(t.Context(), ends[0], ends[1], nil); err == nil || err.Error() != want {
			t.Errorf("%v gave %v, want %q", ends, err, want)
		}
	}
}

func TestCancelStopsAtTheNextReportAndSpoilsNothing(t *testing.T) {
	const side = 300
	tiles := make([]maze.Tile, side*side)
	for n := range tiles { // a lattice of pillars, and no way into the last cell
		if n%side%2 == 1 && n/side%2 == 1 || n == len(tiles)-2 || n == len(tiles)-1-side {
			tiles[n] = maze.Wall
		}
	}
	tiles[len(tiles)-1] = maze.Floor
	m := gridMaze(side, side, maze.Flat, maze.EightMoves, tiles)
	for _, algorithm := range search.Algorithms() {
		o := search.Options{Algorithm: algorithm}
		ctx, cancel := context.WithCancel(t.Context())
		solver, late := prepare(t, m, o), 0
		_, err := solver.Solve(ctx, m.Starts, m.Goals, func(p engine.Progress) {
			if p.Done > 0 {
				late++
				cancel()
			}
		})
		if !errors.Is(err, context.Canceled) || late != 1 {
			t.Errorf("%v ended with %v, %d reports after the cancel", algorithm, err, late-1)
		}
		if _, err := search.Prepare(ctx, m, o, nil); !errors.Is(err, context.Canceled) {
			t.Errorf("preparing %v ended with %v", algorithm, err)
		}
		if again, fresh := solveWith(t, solver, m), solve(t, m, o); !sameSearch(again, fresh) {
			t.Errorf("after a cancel %v gave %+v, not %+v", algorithm, again, fresh)
		}
		cancel()
	}
}
