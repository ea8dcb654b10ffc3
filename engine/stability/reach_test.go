package stability

import (
	"context"
	"fmt"
	"testing"
	"time"

	"edgewise/engine/gamefile"
	"edgewise/internal/corpus"
)

// BenchmarkBoardReach reports the share of tournament positions, by empty
// squares, that Refine settles within a second.
func BenchmarkBoardReach(b *testing.B) {
	file, err := gamefile.Load(b.Context(), corpus.Path(b, "reversi/wthor/WTH_2023.wtb"), nil)
	if err != nil {
		b.Fatal(err)
	}
	for _, empties := range []int{10, 12, 14, 16, 20, 30} {
		b.Run(fmt.Sprintf("empties=%d", empties), func(b *testing.B) {
			var tried, settled, quick, stable float64
			for i := 0; b.Loop(); i++ {
				positions, _ := file.Games[i%len(file.Games)].Positions()
				p := positions[min(60-empties, len(positions)-1)]
				ctx, cancel := context.WithTimeout(b.Context(), time.Second)
				analysis, err := Refine(ctx, p, nil)
				cancel()
				if tried++; err == nil {
					settled++
				}
				quick, stable = quick+float64(Quick(p.Board).Count()), stable+float64(analysis.Stable.Count())
			}
			b.ReportMetric(100*settled/tried, "%settled")
			b.ReportMetric(quick/tried, "quick/op")
			b.ReportMetric(stable/tried, "stable/op")
		})
	}
}
