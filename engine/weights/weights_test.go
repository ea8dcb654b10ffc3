package weights

import (
	"math"
	"math/rand/v2"
	"testing"

	"edgewise/engine/internal/reversitest"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

func forEachBuiltIn(t *testing.T, test func(*testing.T, *Weights)) {
	t.Helper()
	for _, name := range Names() {
		w, err := Open(name)
		if err != nil || w.Name() != name {
			t.Fatalf("Open(%q) gave %v, %v", name, w, err)
		}
		t.Run(name, func(t *testing.T) { test(t, w) })
	}
}

func TestMirrorImagesAndSwappedColoursAreEqual(t *testing.T) {
	forEachBuiltIn(t, func(t *testing.T, w *Weights) {
		dice := rand.New(rand.NewPCG(1, 1))
		for range 500 {
			p := reversitest.RandomPosition(dice, dice.IntN(61))
			want := w.Value(p)
			for by := range reversi.Symmetry(8) {
				if got := w.Value(p.Transformed(by)); got != want {
					t.Fatalf("%v is worth %v, but %v under symmetry %d", p, want, got, by)
				}
			}
			swapped := reversi.Position{Board: reversi.Board{Black: p.White, White: p.Black}, Turn: p.Turn.Opponent()}
			if got := w.Value(swapped); got != -want {
				t.Fatalf("%v is worth %v, but %v with its colours swapped", p, want, got)
			}
		}
	})
}

func TestAFinishedGameOutweighsAnyOther(t *testing.T) {
	wipeOut := reversitest.After(t, "f5f4c3c6c5d6f3c4c7")
	forEachBuiltIn(t, func(t *testing.T, w *Weights) {
		won := w.Value(wipeOut)
		if w.InDiscs() && won != 64 {
			t.Errorf("13 to 0 is worth %v, want 64", won)
		}
		dice := rand.New(rand.NewPCG(2, 2))
		for range 500 {
			if p := reversitest.RandomPosition(dice, 1+dice.IntN(8)); !p.Over() && math.Abs(w.Value(p)) >= won {
				t.Fatalf("%v is worth %v, and a wipe-out only %v", p, w.Value(p), won)
			}
		}
	})
}

func TestAnyBoardHasAValue(t *testing.T) {
	const checkered = 0x55aa55aa55aa55aa
	forEachBuiltIn(t, func(t *testing.T, w *Weights) {
		for _, b := range []reversi.Board{{}, {Black: checkered, White: ^reversi.Squares(checkered)}, {Black: 1, White: 1 << 63}} {
			if got := w.Evaluate(b.Black, b.White); got != 0 {
				t.Errorf("the draw %v is worth %d", b, got)
			}
		}
		if got := w.Evaluate(1, 2); got <= 0 && w != Discs() {
			t.Errorf("a corner against a C-square is worth %d", got)
		}
	})
}

func TestSquaresAndDiscsAddUp(t *testing.T) {
	// a1, b2 and c3 against b1 and d4.
	own, opposing := reversi.Squares(1|1<<9|1<<18), reversi.Squares(1<<1|1<<27)
	if got := Squares().Evaluate(own, opposing); got != 120-40+15+20-3 {
		t.Errorf("squares gives %d", got)
	}
	if got := Discs().Evaluate(own, opposing); got != 1 {
		t.Errorf("discs gives %d", got)
	}
}

func mustParseEdge(t *testing.T, text string) stability.Edge {
	t.Helper()
	e, err := stability.ParseEdge(text)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestAppraisalGoesDiscByDisc(t *testing.T) {
	for _, side := range stability.Sides() {
		board := side.WithEdge(reversi.Start().Board, mustParseEdge(t, "-xoxxxx-"))
		board = board.With(squareOf(side, 9).Set(), reversi.White)
		p := reversi.Position{Board: board, Turn: reversi.Black}

		// Iago takes the o for semi-stable, though nothing can flip it.
		iago, ours := Iago().Appraise(p, side), Fitted().Appraise(p, side)
		if want := -25.0 - 200 + 50 + 50 + 75 - 25 + 2000; iago.Sum != want || len(iago.Discs) != 7 {
			t.Errorf("%v: Iago gives %+v, want a sum of %v", side, iago, want)
		}
		disc := ours.Discs[1]
		if disc.At != side.Square(2) || disc.Worth != Fitted().SmallTable(0)[4] || disc.Worth.Square != "A" ||
			disc.Worth.Class != stability.Stable || disc.Value != -disc.Worth.Value {
			t.Errorf("%v: the o is %+v", side, disc)
		}

		after := Iago().AppraiseAfter(p, side, stability.EdgeMove{Colour: reversi.White, Index: 7})
		if want := -25.0 - 4*1000 - 1200 - 700; after.Sum != want || after.Value >= iago.Value {
			t.Errorf("%v: after White takes the corner Iago gives %+v, want a sum of %v", side, after, want)
		}
	}
}

func TestAppraisalIsForBlackWhoeverMoves(t *testing.T) {
	forEachBuiltIn(t, func(t *testing.T, w *Weights) {
		board := stability.Left.WithEdge(reversitest.After(t, "f5d6c3d3c4f4f6f3e6e7").Board, mustParseEdge(t, "xxx-----"))
		for _, turn := range []reversi.Colour{reversi.Black, reversi.White} {
			if got := w.Appraise(reversi.Position{Board: board, Turn: turn}, stability.Left); got.Value <= 0 {
				t.Errorf("with %v to move, Black's corner is worth %v", turn, got.Value)
			}
		}
	})
}

func BenchmarkEvaluate(b *testing.B) {
	dice := rand.New(rand.NewPCG(1, 1))
	var positions [256]reversi.Position
	for i := range positions {
		positions[i] = reversitest.RandomPosition(dice, 25)
	}
	for _, name := range Names() {
		b.Run(name, func(b *testing.B) {
			w, _ := Open(name)
			w.Value(positions[0])
			for i := 0; b.Loop(); i++ {
				w.Evaluate(positions[i%len(positions)].Sides())
			}
		})
	}
}
