package search_test

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// agreesWithTextbook returns an error unless a solver that keeps a record differs
// from the textbook, given the same estimate, only in ties.
func agreesWithTextbook(t *testing.T, tuned *search.Solver, m maze.Maze) error {
	got := solveWith(t, tuned, m)
	want := solveBy(t, prepare(t, m, search.Options{Record: true}), m, tuned.BuiltInEstimate(m.Goals))
	if got.Found != want.Found || !near(got.Cost, want.Cost) {
		return errors.New("the costs differ")
	}
	if got.Found {
		if err := checkPath(m, got); err != nil {
			return err
		}
	}
	return cmp.Or(settlesTheSame(want, got), settlesTheSame(got, want))
}

func TestTheRoadSearchOnSmallGraphs(t *testing.T) {
	for seed := range seeds(60) {
		random := rand.New(rand.NewPCG(seed, 13))
		m := randomGraph(random)
		for _, o := range everyChoice(m) {
			if o.Record = true; o.Algorithm != search.AStar && o.Algorithm != search.Dijkstra {
				continue
			}
			solver := prepare(t, m, o)
			solver.TuneRoads()
			for range 2 {
				m = withRandomEnds(random, m)
				result := solveWith(t, solver, m)
				if err := cmp.Or(checkResult(m, o, result, shortest(m, byCost)), checkRecord(m, o, result, false)); err != nil {
					t.Fatalf("seed %d, %+v: %v", seed, o, err)
				}
			}
		}
	}
}

// hub returns a graph in which one place has a road to every other, and the costs span many powers of ten.
func hub(random *rand.Rand, places int) maze.Maze {
	var arcs []maze.Arc
	for n := range maze.Node(places) {
		arcs = append(arcs, maze.Arc{To: n, Cost: oneOf(random, 1e6, 5, 1e-3) * random.Float64()},
			maze.Arc{From: n, To: maze.Node(random.IntN(places) / oneOf(random, 1, 1, places)), Cost: float64(random.IntN(3))})
	}
	return graphMaze(maze.Places{Count: places}, arcs)
}

// These are large enough for the open lists to grow, and for a goal to be further than any climb.
func TestTunedSearchesAgreeWithTheTextbookOnLargerMazes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 14))
	withDiagonals := func(m maze.Maze) maze.Maze {
		m.Moves = maze.EightMoves
		return m
	}
	for i, m := range []maze.Maze{
		terraces(104), withDiagonals(terraces(104)), digits(90), withDiagonals(digits(60)), town(45), hub(random, 1500),
		randomGrid(random, 70, 70, maze.Heights), randomGrid(random, 70, 70, maze.Costs),
	} {
		for _, algorithm := range []search.Algorithm{search.AStar, search.Dijkstra} {
			solver := prepare(t, m, search.Options{Algorithm: algorithm, Record: true})
			for query, m := range []maze.Maze{m, withRandomEnds(random, m), withRandomEnds(random, m)} {
				if m.Grid != nil && m.Grid.Tiles()[m.Goals[0]].Blocked() {
					continue
				}
				if err := agreesWithTextbook(t, solver, m); err != nil {
					t.Fatalf("maze %d, %v, query %d: %v", i, algorithm, query, err)
				}
			}
		}
	}
}

func TestShortLabelsStartAgainWhenTheyRunOut(t *testing.T) {
	m := digits(20)
	solver, random := prepare(t, m, search.Options{}), rand.New(rand.NewPCG(1, 15))
	solver.UseUpShortLabels(3)
	for query := range 8 {
		m.Starts[0], m.Goals[0] = maze.Node(random.IntN(m.Len())), maze.Node(random.IntN(m.Len()))
		if used, fresh := solveWith(t, solver, m), solve(t, m, search.Options{}); !sameSearch(used, fresh) {
			t.Fatalf("query %d: a used solver gave %+v, a new one %+v", query, used, fresh)
		}
	}
}

func TestRetimingChangesOnlyTheTime(t *testing.T) {
	for seed := range seeds(40) {
		random := rand.New(rand.NewPCG(seed, 18))
		m, o := withRandomEnds(random, randomMaze(random)), search.Options{Record: true, Retime: true}
		got, err := search.Solve(t.Context(), m, o, nil)
		if err != nil || !sameSearch(got, solve(t, m, search.Options{})) || checkRecord(m, o, got, false) != nil {
			t.Fatalf("seed %d: got %+v and %v", seed, got, err)
		}
	}
}

func TestTheSearchForHugeGridsOfCosts(t *testing.T) {
	for seed := range seeds(60) {
		random := rand.New(rand.NewPCG(seed, 20))
		m := withRandomEnds(random, randomGrid(random, 14, 14, maze.Costs))
		o := search.Options{Algorithm: oneOf(random, search.AStar, search.Dijkstra)}
		if got, err := prepare(t, m, o).CostAsIfHuge(t.Context(), m.Starts, m.Goals); err != nil || got != solve(t, m, o).Cost {
			t.Fatalf("seed %d: got %v and %v", seed, got, err)
		}
	}
}

// Without a record, the tuned searches take short cuts that must change nothing.
func TestARecordChangesNoLargerSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 21))
	for i, m := range []maze.Maze{terraces(156), digits(100), town(60), hub(random, 1500), randomGrid(random, 90, 90, maze.Heights)} {
		for _, o := range []search.Options{{}, {Algorithm: search.Dijkstra}, {Weight: 2}, byLandmarks} {
			for query := 0; query < 4 && o.Check(m) == nil; query++ {
				m = withRandomEnds(random, m)
				recording := o
				recording.Record = true
				if plain, recorded := solve(t, m, o), solve(t, m, recording); !sameSearch(plain, recorded) {
					t.Fatalf("maze %d, %+v: %d expanded with a record, and %d without", i, o, recorded.Expanded, plain.Expanded)
				}
			}
		}
	}
}
