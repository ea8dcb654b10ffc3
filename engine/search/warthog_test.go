package search_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"edgewise/engine/search"
)

// BenchmarkWarthog reports how many times as fast as Warthog's programs we are,
// given their paths. Each side starts cold and times its searches alone.
func BenchmarkWarthog(b *testing.B) {
	for _, peer := range []struct {
		variable, algorithm string
		ours                search.Algorithm
	}{
		{"EDGEWISE_WARTHOG", "astar", search.AStar},
		{"EDGEWISE_WARTHOG_JPS", "jps", search.JumpPoint},
		{"EDGEWISE_WARTHOG_JPS", "jps2", search.JumpPoint},
	} {
		b.Run(peer.algorithm, func(b *testing.B) {
			program := os.Getenv(peer.variable)
			if program == "" {
				b.Skipf("set %s to the path of Warthog's program", peer.variable)
			}
			overMaps(b, "x-warthog", func(b *testing.B, name string) float64 {
				s := loadScenario(b, name, sampleSizes[peer.ours])
				seconds := inTurn(4, func() []time.Duration { return s.runWarthog(b, program, peer.algorithm) }, s.ours(b, peer.ours))
				b.ReportMetric(seconds[0]*1e6/float64(len(s.queries)), "µs/query-theirs")
				b.ReportMetric(seconds[1]*1e6/float64(len(s.queries)), "µs/query-ours")
				return seconds[0] / seconds[1]
			})
		})
	}
}

// runWarthog has a peer answer every query, checks its lengths, and returns the
// times that it reports.
func (s scenario) runWarthog(b *testing.B, program, algorithm string) (times []time.Duration) {
	text := []byte("version 1\n")
	for _, q := range s.queries {
		text = fmt.Appendf(text, "0\tmap\t%d\t%d\t%d\t%d\t%d\t%d\t%f\n", q.Width, q.Height, q.Start.X, q.Start.Y, q.Goal.X, q.Goal.Y, q.Length)
	}
	path := filepath.Join(b.TempDir(), "sample.scen")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		b.Fatal(err)
	}
	output, err := exec.CommandContext(b.Context(), program, "--alg", algorithm, "--scen", path, "--map", s.mapPath).Output()
	rows := strings.Split(strings.TrimSpace(string(output)), "\n")
	if err != nil || len(rows) != 1+len(s.queries) {
		b.Fatalf("%s printed %d lines for %d queries, and ended with %v", program, len(rows), len(s.queries), err)
	}
	column := func(row, name string) float64 {
		value, err := strconv.ParseFloat(strings.Fields(row)[slices.Index(strings.Fields(rows[0]), name)], 64)
		if err != nil {
			b.Fatal(err)
		}
		return value
	}
	for i, row := range rows[1:] {
		checkLength(b, s.queries[i], column(row, "pcost"))
		times = append(times, time.Duration(column(row, "nanos")))
	}
	return times
}
