package review

import (
	"math"
	"os"
	"testing"

	"edgewise/engine/gamefile"
	"edgewise/engine/reversi"
	"edgewise/internal/corpus"
)

// TestHowFarEstimatesAreOff estimates moves that it can also solve, for docs/performance.md.
func TestHowFarEstimatesAreOff(t *testing.T) {
	if os.Getenv("EDGEWISE_FULL") != "1" {
		t.Skip("skipped: slow (make test-full)")
	}
	file, err := gamefile.Load(t.Context(), corpus.Path(t, "reversi/wthor/WTH_2023.wtb"), nil)
	if err != nil {
		t.Fatal(err)
	}
	const first, last = 38, 42 // the moves made with 22 to 19 empty squares
	var moves, scoreError, lossError, losses float64
	for i := 0; i < len(file.Games); i += 50 {
		positions, _ := file.Games[i].Positions()
		if len(positions) <= last {
			continue
		}
		part := reversi.Game{Start: positions[first], Moves: file.Games[i].Moves[first:last]}
		exact := reviewed(t, part, Options{ExactFrom: 60})
		for j, v := range reviewed(t, part, Options{Depth: DefaultOptions().Depth}) {
			moves++
			losses += exact[j].Loss
			scoreError += math.Abs(v.Score - exact[j].Score)
			lossError += math.Abs(v.Loss - exact[j].Loss)
		}
	}
	t.Logf("over %.0f moves that lose %.1f on average, a score is off by %.1f and a loss by %.1f", moves, losses/moves, scoreError/moves, lossError/moves)
	if lossError >= losses {
		t.Error("the estimates are no better than calling every move perfect")
	}
}
