package search_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/search"
)

func solveBy(t *testing.T, solver *search.Solver, m maze.Maze, estimate func(maze.Node) float64) search.Result {
	t.Helper()
	result, err := solver.SolveWithEstimate(t.Context(), m.Starts, m.Goals, estimate, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// settlesTheSame returns an error unless the second search expanded, with the same
// g, every node that the first had to: those whose f is below the path's cost.
func settlesTheSame(a, b search.Result) error {
	for step := 1; step <= a.Expanded; step++ {
		want := a.Record.Visit(a.Record.Expanded(step), step)
		got := b.Record.Visit(want.Node, b.Expanded)
		if a.Record.ExpandedAt(want.Node) != step {
			return fmt.Errorf("%+v was expanded twice", want)
		}
		if (!a.Found || want.F < a.Cost-1e-6) && (got.State != search.Closed || !near(got.G, want.G)) {
			return fmt.Errorf("one has %+v, and the other %+v", want, got)
		}
	}
	return nil
}

// Given the same estimate, a tuned search may differ from the textbook only in ties.
func TestTunedSearchesAgreeWithTheTextbook(t *testing.T) {
	for seed := range seeds(400) {
		random := rand.New(rand.NewPCG(seed, 6))
		m := withRandomEnds(random, randomMaze(random))
		for _, o := range everyChoice(m) {
			if o.Warning(m) != "" {
				continue
			}
			o.Record = true
			tuned := prepare(t, m, o)
			got := solveWith(t, tuned, m)
			want := solveBy(t, prepare(t, m, search.Options{Weight: o.Weight, Record: true}), m, tuned.BuiltInEstimate(m.Goals))
			if got.Found != want.Found || !near(got.Cost, want.Cost) {
				t.Fatalf("seed %d, %+v: got %+v, and the textbook %+v", seed, o, got, want)
			}
			if err := errors.Join(settlesTheSame(want, got), settlesTheSame(got, want)); err != nil && o.Algorithm != search.JumpPoint {
				t.Fatalf("seed %d, %+v: %v", seed, o, err)
			}
		}
	}
}

// erratic returns an estimate that is far from consistent: for each node, some
// share of its true distance, from below 0 up to most.
func erratic(random *rand.Rand, m maze.Maze, most float64) func(maze.Node) float64 {
	distances := slices.Repeat([]float64{math.Inf(1)}, m.Len())
	for _, goal := range m.Goals {
		distances[goal] = 0
	}
	var arcs []maze.Arc
	for node := range maze.Node(m.Len()) {
		arcs = append(arcs, arcsFrom(m, node)...)
	}
	for changed := true; changed; {
		changed = false
		for _, arc := range arcs {
			if through := arc.Cost + distances[arc.To]; through < distances[arc.From] {
				distances[arc.From], changed = through, true
			}
		}
	}
	for n, distance := range distances {
		distances[n] = oneOf(random, -3, 0, distance*most/2, distance*most)
	}
	return func(node maze.Node) float64 { return distances[node] }
}

func TestAnAdmissibleEstimateFindsTheShortestPath(t *testing.T) {
	reopened := 0
	for seed := range seeds(300) {
		random := rand.New(rand.NewPCG(seed, 7))
		m, o := randomMaze(random), search.Options{Weight: oneOf(random, 1, 1, 0.5, 1.5)}
		solver := prepare(t, m, o)
		for range 3 {
			m = withRandomEnds(random, m)
			best := shortest(m, byCost)
			own, usual := solveBy(t, solver, m, erratic(random, m, 1)), solveWith(t, solver, m)
			if err := errors.Join(checkResult(m, o, own, best), checkResult(m, o, usual, best)); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if own.Expanded > m.Len() {
				reopened++
			}
		}
	}
	if reopened == 0 {
		t.Error("no case had to expand a node twice")
	}
}

func TestAnyEstimateFindsAPathThatCostsWhatItSays(t *testing.T) {
	for seed := range seeds(300) {
		random := rand.New(rand.NewPCG(seed, 8))
		m := withRandomEnds(random, randomMaze(random))
		estimate, exists := erratic(random, m, 3), !math.IsInf(shortest(m, byCost), 0)
		for _, algorithm := range []search.Algorithm{search.AStar, search.Greedy, search.Beam} {
			r := solveBy(t, prepare(t, m, search.Options{Algorithm: algorithm}), m, estimate)
			if r.Found != exists && !r.GaveUp || r.Found && checkPath(m, r) != nil {
				t.Fatalf("seed %d: %v gave %+v", seed, algorithm, r)
			}
		}
	}
}

func TestARecordOfAnEstimateThatReopensNodes(t *testing.T) {
	for seed := range seeds(100) {
		random := rand.New(rand.NewPCG(seed, 9))
		m, o := withRandomEnds(random, randomMaze(random)), search.Options{Record: true}
		estimate := erratic(random, m, 1)
		result := solveBy(t, prepare(t, m, o), m, func(node maze.Node) float64 { return estimate(node) })
		if v := result.Record.Visit(m.Starts[0], 0); v.H != max(0, estimate(v.Node)) {
			t.Fatalf("seed %d: the start is %+v, but its estimate is %v", seed, v, estimate(v.Node))
		}
		estimate = nil // a record that called it now would panic
		if err := checkRecord(m, o, result, true); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestEstimatesThatAreRefused(t *testing.T) {
	m := pillar()
	for _, algorithm := range search.Algorithms() {
		want := "takes no estimate"
		if algorithm.UsesEstimate() {
			want = "the estimate for 1,1 is not a number"
		}
		solver := prepare(t, m, search.Options{Algorithm: algorithm, Record: true})
		estimates := []float64{4: math.NaN(), 8: 0}
		_, err := solver.SolveWithEstimate(t.Context(), m.Starts, m.Goals, func(node maze.Node) float64 { return estimates[node] }, nil)
		if err == nil || !strings.Contains(err.Error(), want) || !solveWith(t, solver, m).Found {
			t.Errorf("%v gave %v, want %q and an unspoilt solver", algorithm, err, want)
		}
	}
}

func TestTheTextbookReportsAndStops(t *testing.T) {
	m, zero := emptyRoom(150, maze.FourMoves), func(maze.Node) float64 { return 0 }
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	solver, late := prepare(t, m, search.Options{}), 0
	_, err := solver.SolveWithEstimate(ctx, m.Starts, m.Goals, zero, func(p engine.Progress) {
		if p.Done > 0 {
			late++
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || late != 1 {
		t.Errorf("it ended with %v after %d reports", err, late)
	}
	if r := solveBy(t, solver, m, zero); r.Cost != 298 || r.Expanded != m.Len() {
		t.Errorf("after a cancel it found a path of %v in %d expansions", r.Cost, r.Expanded)
	}
}

// Enough queries to run through every stamp of the textbook's sets.
func TestAUsedTextbookAnswersLikeANewOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 11))
	m := randomGraph(random)
	solver := prepare(t, m, search.Options{})
	for query := range 600 {
		m = withRandomEnds(random, m)
		if used, fresh := solveWith(t, solver, m), solve(t, m, search.Options{}); !sameSearch(used, fresh) {
			t.Fatalf("query %d: a used solver gave %+v, a new one %+v", query, used, fresh)
		}
	}
}
