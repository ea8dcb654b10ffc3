package player

import (
	"math/rand/v2"
	"testing"

	"edgewise/engine/internal/reversitest"
	"edgewise/engine/reversi"
)

// marginFor returns by how much a side has won a finished game.
func marginFor(side reversi.Colour, end reversi.Position) int {
	black, white := end.Score()
	if side == reversi.White {
		return white - black
	}
	return black - white
}

// perfectMargin is the textbook's alpha-beta, to the end of the game.
func perfectMargin(p reversi.Position, alpha, beta int) int {
	if p.Over() {
		return marginFor(p.Turn, p)
	}
	for _, move := range choices(p) {
		if alpha = max(alpha, -perfectMargin(plainNext(p, move), -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

func TestEndgamesGetTheScoresOfAPlainSearch(t *testing.T) {
	dice := rand.New(rand.NewPCG(4, 4))
	for round := range 26 {
		p := reversitest.RandomPosition(dice, round/2)
		scoreOf := func(move reversi.Square) float64 { return float64(-perfectMargin(plainNext(p, move), -64, 64)) }
		want := perfectMargin(p, -64, 64)
		got, err := Solve(t.Context(), p, nil)
		if err != nil || !got.Exact || got.Score != float64(want) || scoreOf(got.Move) != got.Score {
			t.Fatalf("%v: got %+v, %v, want %d", p, got, err, want)
		}
		if end := follow(t, p, got.Line); !end.Over() || marginFor(p.Turn, end) != want {
			t.Errorf("%v: the line %v ends in %v, want a margin of %d", p, got.Line, end, want)
		}
		hints, err := Hints(t.Context(), p, 2, nil)
		if err != nil || len(hints) != p.Moves().Count() {
			t.Fatalf("%v: %d hints, %v", p, len(hints), err)
		}
		for _, hint := range hints {
			if want := scoreOf(hint.Move); !hint.Exact || hint.Score != want {
				t.Errorf("%v: got the hint %+v, want %v", p, hint, want)
			}
		}
	}
}
