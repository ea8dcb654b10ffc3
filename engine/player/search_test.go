package player

import (
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine/internal/reversitest"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

// plainNext plays a legal move or a pass, and makes no pass of its own.
func plainNext(p reversi.Position, move reversi.Square) reversi.Position {
	if move != reversi.Pass {
		next, _ := p.Play(move)
		p.Board = next.Board
	}
	p.Turn = p.Turn.Opponent()
	return p
}

func choices(p reversi.Position) []reversi.Square {
	if p.Moves() == 0 {
		return []reversi.Square{reversi.Pass}
	}
	return slices.Collect(p.Moves().All())
}

func minimax(w *weights.Weights, p reversi.Position, depth int) int {
	if depth == 0 || p.Over() {
		return w.Evaluate(p.Sides())
	}
	best := -weights.MaxValue
	for _, move := range choices(p) {
		best = max(best, -minimax(w, plainNext(p, move), depth-1))
	}
	return best
}

// follow returns the position at the end of a line, which must be legal.
func follow(t *testing.T, p reversi.Position, line []reversi.Square) reversi.Position {
	t.Helper()
	for _, move := range line {
		if !slices.Contains(choices(p), move) {
			t.Fatalf("%v in the line %v is illegal in %v", move, line, p)
		}
		p = plainNext(p, move)
	}
	return p
}

func TestAlphaBetaEqualsMinimaxAtExactlyItsDepth(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, w := range []*weights.Weights{weights.Fitted(), weights.Iago(), weights.Squares(), weights.Discs()} {
		for i := range 60 {
			p, depth := reversitest.RandomPosition(dice, dice.IntN(61)), 1+i%4
			if i%2 == 0 {
				p, depth = reversitest.RandomPosition(dice, dice.IntN(9)), 1+dice.IntN(9)
			}
			got, err := AlphaBeta(w, depth).Think(t.Context(), p, nil)
			want := minimax(w, p, depth)
			if err != nil || got.Scored != w.InDiscs() || got.Scored && got.Score != float64(want)/float64(w.PerDisc()) {
				t.Fatalf("%s:%d in %v gave %+v, %v; want the value %d", w.Name(), depth, p, got, err, want)
			}
			if value := -minimax(w, plainNext(p, got.Move), depth-1); value != want {
				t.Fatalf("%s:%d in %v chose %v, worth %d and not %d", w.Name(), depth, p, got.Move, value, want)
			}
			end := follow(t, p, got.Line)
			if value := w.Evaluate(end.Sides()) * (1 - len(got.Line)%2*2); value != want || len(got.Line) != depth && !end.Over() {
				t.Fatalf("%s:%d in %v gave the line %v, worth %d and not %d", w.Name(), depth, p, got.Line, value, want)
			}
		}
	}
}

func TestHintsValueEveryMove(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for _, empties := range []int{58, 40, 25, 7, 6, 5, 2, 1, 0} {
		p := reversitest.RandomPosition(dice, empties)
		hints, err := Hints(t.Context(), p, 3, nil)
		if err != nil || len(hints) != p.Moves().Count() {
			t.Fatalf("%v: got %+v, %v", p, hints, err)
		}
		for i, hint := range hints {
			depth := 2
			if empties <= PerfectEmpties {
				depth = 2 * empties
			}
			want := float64(-minimax(weights.Fitted(), plainNext(p, hint.Move), depth)) / float64(weights.Fitted().PerDisc())
			if hint.Score != want || hint.Exact != (empties <= PerfectEmpties) || hint.Line[0] != hint.Move || i > 0 && hint.Score > hints[i-1].Score {
				t.Errorf("%v: hint %d is %+v, want a score of %v", p, i, hint, want)
			}
			follow(t, p, hint.Line)
		}
	}
}

func TestMirrorImagesHaveEqualValues(t *testing.T) {
	scores := func(transcript string) []float64 {
		p := reversitest.After(t, transcript)
		thought, _ := AlphaBeta(weights.Fitted(), 6).Think(t.Context(), p, nil)
		all := []float64{thought.Score, Estimate(p)}
		hints, _ := Hints(t.Context(), p, 5, nil)
		for _, hint := range hints {
			all = append(all, hint.Score)
		}
		return all
	}
	want := scores("f5d6c3")
	for _, image := range []string{"e6f4c3", "d3c5f6", "c4e3f6"} {
		if got := scores(image); !slices.Equal(got, want) {
			t.Errorf("%s has the values %v, and f5d6c3 %v", image, got, want)
		}
	}
}

func TestEstimateIsForBlack(t *testing.T) {
	for transcript, want := range map[string]float64{"f5f4c3c6c5d6f3c4c7": 64, "f5f4c3c6c5d6f3c4": 64} {
		if got := Estimate(reversitest.After(t, transcript)); got != want {
			t.Errorf("%s is worth %v, want %v", transcript, got, want)
		}
	}
	dice := rand.New(rand.NewPCG(3, 3))
	for range 20 {
		p := reversitest.RandomPosition(dice, 6)
		want := float64(minimax(weights.Discs(), p, 12))
		if p.Turn == reversi.White {
			want = -want
		}
		if got := Estimate(p); got != want {
			t.Errorf("%v is worth %v, want %v", p, got, want)
		}
	}
}
