package stability

import (
	"math/rand/v2"
	"testing"

	"edgewise/engine/internal/reversitest"
	"edgewise/engine/reversi"
)

// anchored is the rule that Othello programs use: a disc is stable if each of its
// four lines is full, or has the border or a stable disc of its colour next to it.
func anchored(b reversi.Board) (stable reversi.Squares) {
	isOn := func(x, y int) bool { return x >= 0 && x < 8 && y >= 0 && y < 8 }
	look := func(s reversi.Square, dx, dy int) (backed, full bool) {
		x, y := int(s)%8+dx, int(s)/8+dy
		backed = !isOn(x, y) || stable.Has(reversi.SquareAt(x, y)) && b.At(reversi.SquareAt(x, y)) == b.At(s)
		for isOn(x, y) && b.At(reversi.SquareAt(x, y)) != reversi.Empty {
			x, y = x+dx, y+dy
		}
		return backed, !isOn(x, y)
	}
	for before := ^stable; before != stable; {
		before = stable
		for s := range (b.Black | b.White).All() {
			holds := true
			for _, d := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
				backedAhead, fullAhead := look(s, d[0], d[1])
				backedBehind, fullBehind := look(s, -d[0], -d[1])
				holds = holds && (backedAhead || backedBehind || fullAhead && fullBehind)
			}
			if holds {
				stable |= s.Set()
			}
		}
	}
	return stable
}

func TestEndgamesAgreeWithTryingEveryLine(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 16))
	var found, all int
	for round := range 120 {
		_, p := reversitest.RandomGame(random, 3+round%6)
		truth, fewest := p.Black|p.White, map[reversi.Square]int{}
		fewestMoves(p.Board, p, 0, fewest)
		for disc := range fewest {
			truth &^= disc.Set()
		}
		quick := Quick(p.Board)
		if quick&^truth != 0 || anchored(p.Board)&^quick != 0 {
			t.Fatalf("%v: got %064b, which has a wrong disc or lacks an anchored one", p, quick)
		}
		if got, err := Refine(t.Context(), p, nil); err != nil || !got.Exact() || got.Stable != truth {
			t.Fatalf("%v: got %064b, exact %v, %v", p, got.Stable, got.Exact(), err)
		}
		found, all = found+quick.Count(), all+truth.Count()
	}
	t.Logf("the line games find %d of %d stable discs", found, all)
	if found*100 < all*90 {
		t.Error("that is under 90%")
	}
}

func TestEstimatesHoldEveryAnchoredDisc(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 18))
	var found, plain int
	for round := range 120 {
		_, p := reversitest.RandomGame(random, 10+round%25)
		got, want := Estimate(p), anchored(p.Board)
		if want&^got.Stable != 0 || got.Stable&got.Flippable != 0 {
			t.Fatalf("%v: got %064b, which has a disc that flips or lacks an anchored one", p, got.Stable)
		}
		found, plain = found+got.Stable.Count(), plain+want.Count()
	}
	if plain == 0 || found <= plain {
		t.Errorf("the line games find %d stable discs, and the plain rule %d", found, plain)
	}
}
