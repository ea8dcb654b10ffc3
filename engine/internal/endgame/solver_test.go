package endgame

import (
	"math/rand/v2"
	"testing"

	"go.uber.org/goleak"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/internal/reversitest"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// everyLine tries every continuation. It returns the margin, and the own discs that never flip.
func everyLine(own, opposing reversi.Squares) (margin int, unflipped reversi.Squares) {
	moves := reversi.Moves(own, opposing)
	if moves == 0 {
		if reversi.Moves(opposing, own) == 0 {
			return finalMargin(own, opposing), own | opposing
		}
		margin, unflipped = everyLine(opposing, own)
		return -margin, unflipped
	}
	margin, unflipped = -maxMargin, own|opposing
	for move := range moves.All() {
		reply, kept := everyLine(alphabeta.After(own, opposing, move))
		margin, unflipped = max(margin, -reply), unflipped&kept&^reversi.Flips(own, opposing, move)
	}
	return margin, unflipped
}

// lopsided gives most discs to one side, which brings passes, wipe-outs and stability cut-offs.
func lopsided(dice *rand.Rand, empties int) (own, opposing reversi.Squares) {
	share := dice.Float64()
	for _, s := range dice.Perm(64)[empties:] {
		if dice.Float64() < share {
			own |= 1 << s
		} else {
			opposing |= 1 << s
		}
	}
	return own, opposing
}

func TestSolverEqualsTryingEveryLine(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	solver := New(weights.Discs(), 10, 1)
	for i := range 1200 {
		own, opposing := reversitest.RandomPosition(dice, i/2%9).Sides()
		if i%2 == 0 {
			own, opposing = lopsided(dice, i/2%9)
		}
		board := reversi.Board{Black: own, White: opposing}
		want, unflipped := everyLine(own, opposing)
		got, err := solver.Solve(t.Context(), own, opposing, dice.IntN(141)-70, nil)
		if err != nil || got.Low != want || got.High != want {
			t.Fatalf("%v: got %+v, %v, want %d", board, got, err, want)
		}
		if reply, _ := everyLine(alphabeta.After(own, opposing, got.Move)); -reply != want {
			t.Fatalf("%v: %v gets %d, not %d", board, got.Move, -reply, want)
		}
		if wrong := stableEdges().stableDiscs(own, opposing) &^ (unflipped & own); wrong != 0 {
			t.Fatalf("%v: %v is called stable", board, wrong.First())
		}
		checkLine(t, solver, own, opposing, want)
	}
}

func checkLine(t *testing.T, solver *Solver, own, opposing reversi.Squares, margin int) {
	t.Helper()
	line, err := solver.Line(t.Context(), own, opposing, margin)
	for _, move := range line {
		if moves := reversi.Moves(own, opposing); !moves.Has(move) && (move != reversi.Pass || moves != 0) {
			t.Fatalf("%v in %v is illegal", move, line)
		}
		own, opposing = alphabeta.After(own, opposing, move)
		margin = -margin
	}
	if end := (reversi.Board{Black: own, White: opposing}); err != nil || finalMargin(own, opposing) != margin || reversi.Moves(own, opposing) != 0 {
		t.Fatalf("%v (%v) ends in %v, not with a margin of %d", line, err, end, margin)
	}
}

func TestManyCoresAgreeWithOne(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for range 6 {
		own, opposing := reversitest.RandomPosition(dice, splitEmpties+2).Sides()
		want, _ := New(weights.Discs(), 16, 1).Solve(t.Context(), own, opposing, 0, nil)
		// A table that is far too small makes the cores overwrite each other's entries.
		crowd := New(weights.Discs(), 0, 5)
		got, err := crowd.Solve(t.Context(), own, opposing, want.Low, nil)
		if err != nil || got.Low != want.Low {
			t.Fatalf("%v: got %+v, %v, want %+v", reversi.Board{Black: own, White: opposing}, got, err, want)
		}
		if idle := crowd.idleCores.Load(); idle != 4 {
			t.Fatalf("%d cores are idle afterwards, want 4", idle)
		}
	}
}

func TestFullLines(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		own, opposing := lopsided(dice, dice.IntN(12))
		want := [4]reversi.Squares{}
		for s := range reversi.Square(64) {
			var open [4]bool
			for gap := range (^(own | opposing)).All() {
				across, down := gap.Column()-s.Column(), gap.Row()-s.Row()
				open = [4]bool{open[0] || down == 0, open[1] || across == 0, open[2] || across == -down, open[3] || across == down}
			}
			for line := range open {
				if !open[line] {
					want[line] |= s.Set()
				}
			}
		}
		var got [4]reversi.Squares
		if got[0], got[1], got[2], got[3] = fullLines(own | opposing); got != want {
			t.Fatalf("%#x: got %#x, want %#x", own|opposing, got, want)
		}
	}
}
