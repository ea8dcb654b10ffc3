package search_test

import (
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/search"
	"edgewise/internal/corpus"
)

// BenchmarkRace runs A* beside Dijkstra as the window does, on each sample, between
// its own ends and seeded ones. Of the races where A* expands under half as many
// nodes, it reports how many it lost, and the worst and mean share of Dijkstra's time.
func BenchmarkRace(b *testing.B) {
	samples := os.DirFS(corpus.ProjectRoot(b) + "/assets/samples")
	names, err := fs.Glob(samples, "*")
	if err != nil {
		b.Fatal(err)
	}
	mazes := map[string]maze.Maze{"terraces": terraces(208), "digits": digits(200), "town": town(100)}
	for _, name := range names {
		data, _ := fs.ReadFile(samples, name)
		if file, err := mazefile.Read(b.Context(), name, data, mazefile.Options{}, nil); err == nil { // some are games
			mazes[name] = file.Maze
		}
	}
	for _, name := range slices.Sorted(maps.Keys(mazes)) {
		m := mazes[name]
		b.Run(name, func(b *testing.B) { benchmarkRaces(b, m, search.Options{}) })
		if m.Graph != nil {
			b.Run(name+"/landmarks", func(b *testing.B) { benchmarkRaces(b, m, byLandmarks) })
		} else if m.Moves != maze.EightMoves {
			m.Moves = maze.EightMoves
			b.Run(name+"/8-moves", func(b *testing.B) { benchmarkRaces(b, m, search.Options{}) })
		}
		b.Run(name+"/weight", func(b *testing.B) { benchmarkRaces(b, m, search.Options{Weight: 1.5}) })
	}
}

func benchmarkRaces(b *testing.B, m maze.Maze, o search.Options) {
	shown := func(o search.Options) search.Result {
		o.Record, o.Retime = true, true
		result, err := search.Solve(b.Context(), m, o, nil)
		if err != nil {
			b.Fatal(err)
		}
		return result
	}
	var races, lost, worst, sum float64
	for random := rand.New(rand.NewPCG(1, 19)); b.Loop(); {
		for range 20 {
			if len(m.Starts) > 0 && len(m.Goals) > 0 {
				if ours, rival := shown(o), shown(search.Options{Algorithm: search.Dijkstra}); 2*ours.Expanded < rival.Expanded {
					share := ours.Time.Seconds() / rival.Time.Seconds()
					if races, worst, sum = races+1, max(worst, share), sum+share; share >= 1 {
						lost++
					}
				}
			}
			m = withRandomEnds(random, m)
			m.Starts, m.Goals = m.Starts[:1], m.Goals[:1]
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(races, "races")
	b.ReportMetric(lost, "lost")
	b.ReportMetric(worst, "worst-share")
	b.ReportMetric(sum/max(races, 1), "mean-share")
}
