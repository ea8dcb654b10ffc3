package search_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/search"
	"edgewise/internal/corpus"
)

var benchmarkMaps = []string{"den520d", "brc202d", "Berlin_0_512", "random512-10-0", "maze512-1-0", "Berlin_0_1024"}

// A scenario is a Moving AI map with some of its queries.
type scenario struct {
	mapPath string
	maze    maze.Maze
	queries []mazefile.Query
}

// loadScenario returns a map with up to count of its queries, evenly spaced
// from the shortest to the longest.
func loadScenario(tb testing.TB, name string, count int) scenario {
	tb.Helper()
	s := scenario{mapPath: corpus.Path(tb, "mazes/movingai/"+name+".map")}
	file, err := mazefile.Load(tb.Context(), s.mapPath, mazefile.Options{}, nil)
	if err != nil {
		tb.Fatal(err)
	}
	all, err := mazefile.LoadScenario(tb.Context(), s.mapPath+".scen")
	if err != nil {
		tb.Fatal(err)
	}
	s.maze, count = file.Maze, min(count, len(all))
	for i := range count {
		s.queries = append(s.queries, all[(2*i+1)*len(all)/(2*count)])
	}
	return s
}

func (s scenario) with(q mazefile.Query) maze.Maze {
	s.maze.Starts, s.maze.Goals = []maze.Node{s.maze.Grid.Node(q.Start)}, []maze.Node{s.maze.Grid.Node(q.Goal)}
	return s.maze
}

// checkLength fails unless a cost rounds to the query's published length, of
// which six digits are sure.
func checkLength(tb testing.TB, q mazefile.Query, cost float64) {
	if math.Abs(cost-q.Length) > 1e-5*q.Length {
		tb.Helper()
		tb.Fatalf("%s, line %d: the path costs %v, not %v", q.Map, q.Line, cost, q.Length)
	}
}

func TestPublishedLengths(t *testing.T) {
	count := 16
	if thorough {
		count = math.MaxInt
	}
	for _, name := range append([]string{"arena"}, benchmarkMaps...) {
		t.Run(name, func(t *testing.T) {
			loadScenario(t, name, count).check(t)
		})
	}
}

// The same check needs no corpus on maps of our own, with the oracle's lengths.
func TestGeneratedScenarios(t *testing.T) {
	const side = 71
	random := rand.New(rand.NewPCG(1, 10))
	maps := []maze.Maze{randomGrid(random, side, side, maze.Flat)}
	for _, style := range []maze.Style{maze.Rooms, maze.Wilson} {
		m, err := maze.Generate(t.Context(), style, side, side, 1, nil)
		if err != nil {
			t.Fatal(err)
		}
		maps = append(maps, m)
	}
	for _, m := range maps {
		m.Moves = maze.EightMoves
		s := scenario{maze: m}
		for len(s.queries) < 10 {
			m = withRandomEnds(random, m)
			q := mazefile.Query{Line: len(s.queries), Start: m.Grid.Cell(m.Starts[0]), Goal: m.Grid.Cell(m.Goals[0])}
			if q.Length = shortest(s.with(q), byCost); !math.IsInf(q.Length, 0) {
				s.queries = append(s.queries, q)
			}
		}
		s.check(t)
	}
}

// check answers every query on solvers that it reuses.
func (s scenario) check(t *testing.T) {
	solvers := []*search.Solver{prepare(t, s.maze, search.Options{}), prepare(t, s.maze, search.Options{Algorithm: search.JumpPoint}),
		prepare(t, s.maze, search.Options{Algorithm: search.Dijkstra})}
	for i, q := range s.queries {
		for _, solver := range solvers[:len(solvers)-min(1, i%8)] { // Dijkstra takes every eighth
			result := solveWith(t, solver, s.with(q))
			checkLength(t, q, result.Cost)
			if err := checkPath(s.with(q), result); err != nil {
				t.Fatalf("line %d: %v", q.Line, err)
			}
		}
	}
}
