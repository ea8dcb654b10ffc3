package search_test

import (
	"context"
	"errors"
	"math"
	"testing"
	"time"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// run answers every query on a new solver, checking each length, and returns
// the time spent searching and the nodes expanded.
func (s scenario) run(b *testing.B, o search.Options) (total time.Duration, expanded int) {
	solver := prepare(b, s.maze, o)
	for _, q := range s.queries {
		result := solveWith(b, solver, s.with(q))
		checkLength(b, q, result.Cost)
		total, expanded = total+result.Time, expanded+result.Expanded
	}
	return total, expanded
}

// inTurn runs some timed jobs one after another, again and again, and returns
// the least time of each. Whatever disturbs the machine then favours none.
func inTurn(rounds int, jobs ...func() time.Duration) []float64 {
	seconds := make([]float64, len(jobs))
	for round := range rounds {
		for i, job := range jobs {
			if took := job().Seconds(); round == 0 || took < seconds[i] {
				seconds[i] = took
			}
		}
	}
	return seconds
}

func timed(job func()) func() time.Duration {
	return func() time.Duration {
		began := time.Now()
		job()
		return time.Since(began)
	}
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
var sampleSizes = map[search.Algorithm]int{search.AStar: 200, search.JumpPoint: 800}

func BenchmarkScenario(b *testing.B) {
	for _, algorithm := range []search.Algorithm{search.AStar, search.JumpPoint} {
		for _, name := range benchmarkMaps {
			b.Run(algorithm.String()+"/"+name, func(b *testing.B) {
				s := loadScenario(b, name, sampleSizes[algorithm])
				var total time.Duration
				var expanded int
				for b.Loop() {
					took, nodes := s.run(b, search.Options{Algorithm: algorithm})
					total, expanded = total+took, expanded+nodes
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(total.Seconds()*1e6/float64(b.N*len(s.queries)), "µs/query")
				b.ReportMetric(float64(total)/float64(expanded), "ns/expansion")
			})
		}
	}
}

func BenchmarkPrepare(b *testing.B) {
	for _, algorithm := range []search.Algorithm{search.AStar, search.JumpPoint} {
		b.Run(algorithm.String()+"/Berlin_0_1024", func(b *testing.B) {
			m := loadScenario(b, "Berlin_0_1024", 0).maze
			for b.Loop() {
				prepare(b, m, search.Options{Algorithm: algorithm})
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(b.Elapsed().Seconds()*1e3/float64(b.N), "ms")
		})
	}
}

// BenchmarkRecording compares A* with and without a record: as whole calls of
// Solve, and as the search alone on a solver that is reused.
func BenchmarkRecording(b *testing.B) {
	compare := func(job func(*testing.B, scenario, search.Options) time.Duration) func(*testing.B) {
		return func(b *testing.B) {
			overMaps(b, "x-plain", func(b *testing.B, name string) float64 {
				s := loadScenario(b, name, 16)
				seconds := inTurn(5,
					func() time.Duration { return job(b, s, search.Options{Record: true}) },
					func() time.Duration { return job(b, s, search.Options{}) })
				return seconds[0] / seconds[1]
			})
		}
	}
	b.Run("solve", compare(func(b *testing.B, s scenario, o search.Options) time.Duration {
		began := time.Now()
		for _, q := range s.queries {
			solve(b, s.with(q), o)
		}
		return time.Since(began)
	}))
	b.Run("reused", compare(func(b *testing.B, s scenario, o search.Options) time.Duration {
		solver, began := prepare(b, s.maze, o), time.Now()
		for _, q := range s.queries {
			solveWith(b, solver, s.with(q))
		}
		return time.Since(began)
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
