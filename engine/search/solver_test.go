package search_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

var thorough = os.Getenv("EDGEWISE_FULL") == "1"

// seeds returns how many random cases to try.
func seeds(usual uint64) uint64 {
	if thorough {
		return 30 * usual
	}
	return usual
}

// everyChoice returns each algorithm with each of its options that suit a maze.
func everyChoice(m maze.Maze) []search.Options {
	var choices []search.Options
	for _, algorithm := range search.Algorithms() {
		for _, estimate := range search.Estimates() {
			if estimate == search.Automatic || algorithm.UsesEstimate() {
				choices = append(choices, search.Options{Algorithm: algorithm, Estimate: estimate})
			}
		}
	}
	choices = append(choices, search.Options{Weight: 0.5}, search.Options{Weight: 1.5}, search.Options{Weight: search.MaxWeight},
		search.Options{Algorithm: search.Beam, BeamWidth: 1}, search.Options{Algorithm: search.Beam, BeamWidth: 3})
	return slices.DeleteFunc(choices, func(o search.Options) bool { return o.Check(m) != nil })
}

func prepare(tb testing.TB, m maze.Maze, o search.Options) *search.Solver {
	tb.Helper()
	solver, err := search.Prepare(tb.Context(), m, o, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return solver
}

func solveWith(tb testing.TB, solver *search.Solver, m maze.Maze) search.Result {
	result, err := solver.Solve(tb.Context(), m.Starts, m.Goals, nil)
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
	return result
}

func solve(tb testing.TB, m maze.Maze, o search.Options) search.Result {
	tb.Helper()
	return solveWith(tb, prepare(tb, m, o), m)
}

// checkPath returns an error unless a path is legal and costs what it claims.
func checkPath(m maze.Maze, r search.Result) error {
	if !slices.Contains(m.Starts, r.Path[0]) || !slices.Contains(m.Goals, r.Path[len(r.Path)-1]) {
		return fmt.Errorf("the path %v does not join a start to a goal", r.Path)
	}
	var sum float64
	for i, node := range r.Path[1:] {
		sum += moveCost(m, r.Path[i], node)
	}
	if math.Abs(sum-r.Cost) > 1e-11*max(1, r.Cost) {
		return fmt.Errorf("the path %v costs %v, not %v", r.Path, sum, r.Cost)
	}
	return nil
}

// checkResult returns an error unless a result keeps its options' promises.
func checkResult(m maze.Maze, o search.Options, r search.Result, best float64) error {
	exists := !math.IsInf(best, 0)
	switch {
	case r.GaveUp && (o.Algorithm != search.Beam || r.Found):
		return fmt.Errorf("it claims to have given up: %+v", r)
	case r.Found != exists && !r.GaveUp, r.Found != (r.Path != nil):
		return fmt.Errorf("it gave %+v, and the shortest path costs %v", r, best)
	case !r.Found:
		return nil
	case o.Warning(m) == "" && !near(r.Cost, best):
		return fmt.Errorf("without a warning, it found a path of %v, not %v", r.Cost, best)
	case o.Weight > 1 && r.Cost > o.Weight*best+1e-9:
		return fmt.Errorf("%v is more than the weight allows over %v", r.Cost, best)
	case o.Algorithm == search.BreadthFirst && float64(len(r.Path)-1) != shortest(m, byMoves):
		return fmt.Errorf("the path %v has not the fewest moves", r.Path)
	}
	return checkPath(m, r)
}

func TestEveryAlgorithmAgreesWithTheOracle(t *testing.T) {
	for seed := range seeds(600) {
		random := rand.New(rand.NewPCG(seed, 1))
		m := randomMaze(random)
		choices := everyChoice(m)
		var solvers []*search.Solver
		for _, o := range choices {
			solvers = append(solvers, prepare(t, m, o))
		}
		for query := range 4 {
			m = withRandomEnds(random, m)
			best := shortest(m, byCost)
			for i, o := range choices {
				if err := checkResult(m, o, solveWith(t, solvers[i], m), best); err != nil {
					t.Fatalf("seed %d, query %d, %+v: %v", seed, query, o, err)
				}
			}
		}
	}
}

func TestJumpPointsAroundWordBoundaries(t *testing.T) {
	o := search.Options{Algorithm: search.JumpPoint}
	for seed := range seeds(200) {
		random := rand.New(rand.NewPCG(seed, 2))
		sides := []int{oneOf(random, 62, 63, 64, 65, 66, 127, 128, 129, 200), oneOf(random, 1, 2, 3, 9, 20, 64)}
		m := randomGrid(random, sides[seed%2], sides[1-seed%2], maze.Flat)
		solver := prepare(t, m, o)
		for query := range 3 {
			m = withRandomEnds(random, m)
			if err := checkResult(m, o, solveWith(t, solver, m), shortest(m, byCost)); err != nil {
				t.Fatalf("seed %d, query %d: %v", seed, query, err)
			}
		}
	}
}

// Enough queries to run through every generation of marks several times.
func TestAUsedSolverAnswersLikeANewOne(t *testing.T) {
	for seed := range seeds(10) {
		random := rand.New(rand.NewPCG(seed, 3))
		m := randomMaze(random)
		for _, o := range everyChoice(m) {
			solver := prepare(t, m, o)
			for query := range 50 {
				m = withRandomEnds(random, m)
				used, fresh := solveWith(t, solver, m), solve(t, m, o)
				if !sameSearch(used, fresh) {
					t.Fatalf("seed %d, query %d, %+v: a used solver gave %+v, a new one %+v", seed, query, o, used, fresh)
				}
			}
		}
	}
}

func sameSearch(a, b search.Result) bool {
	return a.Cost == b.Cost && slices.Equal(a.Path, b.Path) && a.Expanded == b.Expanded && a.LargestOpen == b.LargestOpen && a.GaveUp == b.GaveUp
}

// Open lists of thousands outgrow the room that they start with.
func TestLargeOpenLists(t *testing.T) {
	for seed := range seeds(6) {
		random := rand.New(rand.NewPCG(seed, 4))
		m := randomGrid(random, 300, 300, []maze.Terrain{maze.Flat, maze.Costs, maze.Flat, maze.Boxes}[seed%4])
		for range 3 {
			m = withRandomEnds(random, m)
			want := solve(t, m, search.Options{Estimate: search.Euclidean})
			for _, algorithm := range []search.Algorithm{search.AStar, search.Dijkstra, search.JumpPoint} {
				o := search.Options{Algorithm: algorithm}
				if o.Check(m) != nil {
					continue
				}
				if got := solve(t, m, o); got.Found != want.Found || got.Cost != want.Cost {
					t.Fatalf("seed %d: %v found a path of %v, not %v", seed, algorithm, got.Cost, want.Cost)
				}
			}
		}
	}
}
