package search_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/search"
)

var byLandmarks = search.Options{Estimate: search.Landmarks}

// There is no allowance for rounding here, even where costs differ by many powers of ten.
func TestLandmarksAreExactlyConsistent(t *testing.T) {
	for seed := range seeds(300) {
		random := rand.New(rand.NewPCG(seed, 17))
		m := randomGraph(random)
		arcs, scale := slices.Clone(m.Graph.Arcs()), oneOf(random, 1, 1, 1e-320, 1e-9, 1e250)
		for i := range arcs {
			arcs[i].Cost *= scale * oneOf(random, 1, 1, 1, 1, 1e-17, 1e7, 1e18)
		}
		m = withRandomEnds(random, graphMaze(maze.Places{Count: m.Len()}, arcs))
		h := prepare(t, m, byLandmarks).BuiltInEstimate(m.Goals)
		for _, arc := range arcs {
			if !(h(arc.From)-h(arc.To) <= arc.Cost) {
				t.Fatalf("seed %d: h falls from %v to %v along %+v", seed, h(arc.From), h(arc.To), arc)
			}
		}
		if slices.ContainsFunc(m.Goals, func(goal maze.Node) bool { return h(goal) != 0 }) {
			t.Fatalf("seed %d: h is not 0 at every goal", seed)
		}
	}
}

// saving returns how many times as many places Dijkstra expands as A* with landmarks.
func saving(tb testing.TB, queries []maze.Maze) float64 {
	guided, blind := prepare(tb, queries[0], byLandmarks), prepare(tb, queries[0], search.Options{Algorithm: search.Dijkstra})
	var few, many int
	for _, m := range queries {
		got, want := solveWith(tb, guided, m), solveWith(tb, blind, m)
		if got.Found != want.Found || math.Abs(got.Cost-want.Cost) > 1e-12*want.Cost {
			tb.Fatalf("from %v to %v the path costs %v, not %v", m.Starts, m.Goals, got.Cost, want.Cost)
		}
		few, many = few+got.Expanded, many+want.Expanded
	}
	return float64(many) / float64(few)
}

func TestLandmarksSpareMostOfBremen(t *testing.T) {
	if got := saving(t, trips(t, roadsOf(t, "roads/bremen_dist.gr"))); got < 8 {
		t.Errorf("Dijkstra expands only %.1f times as many places", got)
	}
}

func TestEachIslandGetsLandmarks(t *testing.T) {
	island := town(30)
	size, arcs := maze.Node(island.Len()), slices.Clone(island.Graph.Arcs())
	for _, arc := range island.Graph.Arcs() {
		arcs = append(arcs, maze.Arc{From: arc.From + size, To: arc.To + size, Cost: arc.Cost})
	}
	queries := trips(t, graphMaze(maze.Places{Count: 3 * island.Len()}, arcs)) // a third of the places have no road
	if got := saving(t, queries); got < 4 {
		t.Errorf("Dijkstra expands only %.1f times as many places", got)
	}
	result, shares := solve(t, queries[0], byLandmarks), [3]int{}
	for _, place := range result.Landmarks {
		shares[place/size]++
	}
	if min(shares[0], shares[1]) < 7 || shares[2] > 0 {
		t.Errorf("the islands have %v landmarks", shares)
	}
}

func TestLandmarksAreMeasuredOnceUnlessCancelled(t *testing.T) {
	m := town(20)
	for attempt, wantsReports := range []bool{true, true, false} {
		ctx, cancel := context.WithCancel(t.Context())
		reported := false
		_, err := search.Prepare(ctx, m, byLandmarks, func(p engine.Progress) {
			if reported = true; attempt == 0 && p.Done == 3 {
				cancel()
			}
		})
		if cancel(); reported != wantsReports || errors.Is(err, context.Canceled) != (attempt == 0) {
			t.Errorf("attempt %d ended with %v; it reported: %v", attempt, err, reported)
		}
	}
}

// BenchmarkLandmarks reports the time to prepare a network, and the work that this spares.
func BenchmarkLandmarks(b *testing.B) {
	for _, name := range []string{"rome99", "bremen_dist"} {
		b.Run(name, func(b *testing.B) {
			var m maze.Maze
			seconds := math.Inf(1)
			for b.Loop() {
				for range 3 {
					m = roadsOf(b, "roads/"+name+".gr") // a new graph, which has no landmarks yet
					m.Starts, m.Goals = []maze.Node{0}, []maze.Node{0}
					seconds = min(seconds, solve(b, m, byLandmarks).PrepareTime.Seconds())
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(seconds, "s-prepare")
			b.ReportMetric(saving(b, trips(b, m)), "x-fewer")
		})
	}
}
