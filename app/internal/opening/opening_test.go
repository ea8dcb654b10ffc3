package opening

import (
	"math"
	"testing"

	"edgewise/engine/player"
	"edgewise/engine/weights"
)

func TestOpeningsAreLegalVariedAndEven(t *testing.T) {
	const seeds, plies = 3, 8
	seen := map[string]bool{}
	for seed := range uint64(seeds) {
		game := Balanced(seed)
		seen[game.Transcript()] = true
		positions, err := game.Positions()
		if err != nil || len(game.Moves) != plies {
			t.Fatalf("seed %d gives %s: %v", seed, game.Transcript(), err)
		}
		// A deeper search than any that chose it still finds it close.
		thought, _ := player.AlphaBeta(weights.Fitted(), 9).Think(t.Context(), positions[plies], nil)
		if math.Abs(thought.Score) > 2*tolerance {
			t.Errorf("%s is worth %+.1f", game.Transcript(), thought.Score)
		}
	}
	if len(seen) != seeds || !seen[Balanced(0).Transcript()] {
		t.Errorf("each seed should have one opening of its own: %v", seen)
	}
}

func BenchmarkBalanced(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		Balanced(seed)
	}
}
