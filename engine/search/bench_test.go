package search_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"testing"
	"time"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/search"
)

// run answers every query on a new solver, checking each length, and returns
// their times and the nodes expanded.
func (s scenario) run(b *testing.B, o search.Options) (times []time.Duration, expanded int) {
	solver := prepare(b, s.maze, o)
	for _, q := range s.queries {
		result := solveWith(b, solver, s.with(q))
		checkLength(b, q, result.Cost)
		times, expanded = append(times, result.Time), expanded+result.Expanded
	}
	return times, expanded
}

// A side answers a scenario's queries, and returns the time that each took.
type side func() []time.Duration

func (s scenario) ours(b *testing.B, algorithm search.Algorithm) side {
	return func() []time.Duration {
		times, _ := s.run(b, search.Options{Algorithm: algorithm})
		return times
	}
}

func (s scenario) timeEach(answer func(mazefile.Query)) (times []time.Duration) {
	for _, q := range s.queries {
		began := time.Now()
		answer(q)
		times = append(times, time.Since(began))
	}
	return times
}

// inTurn runs the sides one after another for some rounds. It returns each one's
// total in seconds, counting every query at its quickest, so that whatever
// disturbs the machine favours neither.
func inTurn(rounds int, sides ...side) []float64 {
	quickest, totals := make([][]time.Duration, len(sides)), make([]float64, len(sides))
	for round := range rounds {
		for i, run := range sides {
			runtime.GC() // so that no side pays for another's garbage
			times := run()
			totals[i] = 0
			for query := range times {
				if round > 0 {
					times[query] = min(times[query], quickest[i][query])
				}
				totals[i] += times[query].Seconds()
			}
			quickest[i] = times
		}
	}
	return totals
}

// overMaps runs a comparison on each map, and then reports the geometric mean of
// the ratios that it returns.
func overMaps(b *testing.B, unit string, compare func(b *testing.B, name string) float64) {
	var logs []float64
	for _, name := range benchmarkMaps {
		b.Run(name, func(b *testing.B) {
			var ratio float64
			for b.Loop() {
				ratio = compare(b, name)
			}
			logs = append(logs, math.Log(ratio))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ratio, unit)
		})
	}
	b.Run("mean", func(b *testing.B) {
		if len(logs) == 0 {
			b.Skip("no map was run")
		}
		var sum float64
		for _, log := range logs {
			sum += log
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(math.Exp(sum/float64(len(logs))), unit)
	})
}

// sampleSizes are how many queries of each map the benchmarks run.
var sampleSizes = map[search.Algorithm]int{search.AStar: 100, search.JumpPoint: 500}

func BenchmarkScenario(b *testing.B) {
	for _, algorithm := range []search.Algorithm{search.AStar, search.JumpPoint} {
		for _, name := range benchmarkMaps {
			b.Run(algorithm.String()+"/"+name, func(b *testing.B) {
				s := loadScenario(b, name, sampleSizes[algorithm])
				_, expanded := s.run(b, search.Options{Algorithm: algorithm})
				var seconds float64
				for b.Loop() {
					seconds = inTurn(3, s.ours(b, algorithm))[0]
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(seconds*1e6/float64(len(s.queries)), "µs/query")
				b.ReportMetric(seconds*1e9/float64(expanded), "ns/expansion")
			})
		}
	}
}

func BenchmarkPrepare(b *testing.B) {
	for _, algorithm := range []search.Algorithm{search.AStar, search.JumpPoint} {
		b.Run(algorithm.String()+"/Berlin_0_1024", func(b *testing.B) {
			s := loadScenario(b, "Berlin_0_1024", 1)
			seconds := math.Inf(1)
			for b.Loop() {
				seconds = min(seconds, inTurn(20, func() []time.Duration {
					return s.timeEach(func(mazefile.Query) { prepare(b, s.maze, search.Options{Algorithm: algorithm}) })
				})[0])
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(seconds*1e3, "ms")
		})
	}
}

// BenchmarkRecording compares A* with and without a record: as whole calls of
// Solve, and as the search alone on a solver that is reused.
func BenchmarkRecording(b *testing.B) {
	compare := func(job func(*testing.B, scenario, search.Options) []time.Duration) func(*testing.B) {
		return func(b *testing.B) {
			overMaps(b, "x-plain", func(b *testing.B, name string) float64 {
				s := loadScenario(b, name, 16)
				seconds := inTurn(5,
					func() []time.Duration { return job(b, s, search.Options{Record: true}) },
					func() []time.Duration { return job(b, s, search.Options{}) })
				return seconds[0] / seconds[1]
			})
		}
	}
	b.Run("solve", compare(func(b *testing.B, s scenario, o search.Options) []time.Duration {
		return s.timeEach(func(q mazefile.Query) { solve(b, s.with(q), o) })
	}))
	b.Run("reused", compare(func(b *testing.B, s scenario, o search.Options) []time.Duration {
		solver := prepare(b, s.maze, o)
		return s.timeEach(func(q mazefile.Query) { solveWith(b, solver, s.with(q)) })
	}))
}

// BenchmarkPlayback reads the middle of a long search on a map of 1024×1024.
func BenchmarkPlayback(b *testing.B) {
	s := loadScenario(b, "Berlin_0_1024", 10)
	record := solve(b, s.with(s.queries[9]), search.Options{Algorithm: search.Dijkstra, Record: true}).Record
	step := record.Steps() / 2
	b.Run("every-state", func(b *testing.B) {
		for b.Loop() {
			if countOpen(record, s.maze.Len(), step) != record.OpenCount(step) {
				b.Fatal("the open nodes are miscounted")
			}
		}
	})
	b.Run("visit", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			record.Visit(record.Expanded(1+i%step), step)
		}
	})
	b.Run("best-open", func(b *testing.B) {
		for b.Loop() {
			record.BestOpen(step, 8)
		}
	})
}

func countOpen(record *search.Record, nodes, step int) (open int) {
	for node := range maze.Node(nodes) {
		if record.State(node, step) == search.Open {
			open++
		}
	}
	return open
}

// BenchmarkCancel stops a recorded search of 4096×4096 cells at many moments,
// and reports the longest wait.
func BenchmarkCancel(b *testing.B) {
	m := emptyRoom(4096, maze.EightMoves)
	var longest time.Duration
	for i := 0; b.Loop(); i++ {
		due := time.Now().Add(time.Duration(i%12) * 20 * time.Millisecond)
		ctx, cancel := context.WithDeadline(b.Context(), due)
		_, err := search.Solve(ctx, m, search.Options{Algorithm: search.Dijkstra, Record: true}, nil)
		longest = max(longest, time.Since(due))
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			b.Fatalf("the search ended with %v before it could be stopped", err)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(longest.Seconds()*1e3, "ms-at-worst")
}
