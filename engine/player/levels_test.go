package player

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/internal/reversitest"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

func TestLevelsSearchAsDeepAsTheyState(t *testing.T) {
	stated := strings.Fields("no one two three four five six seven")
	judges := []*weights.Weights{weights.Discs(), weights.Squares(), weights.Iago(), weights.Fitted(), weights.Fitted()}
	dice := rand.New(rand.NewPCG(6, 14))
	for i, w := range judges {
		level := Levels()[i]
		depth := slices.IndexFunc(stated, func(number string) bool { return strings.Contains(level.Description, number+" move") })
		for _, empties := range []int{60, 59, 58, 57, 10} { // from the first move, where they vary
			_, p := reversitest.RandomGame(dice, empties)
			got, err := level.Think(t.Context(), p, nil)
			if err != nil || got.Depth != depth || len(got.Line) != depth || got.Scored != w.InDiscs() {
				t.Fatalf("%s states %d, and with %d empty squares gives %+v, %v", level.Name, depth, empties, got, err)
			}
			value := func(move reversi.Square) int { return -minimax(w, plainNext(p, move), depth-1) }
			if got.Scored && got.Score != float64(value(got.Move))/float64(w.PerDisc()) {
				t.Errorf("%s gives %+v, but at depth %d the move is worth %d", level.Name, got, depth, value(got.Move))
			}
			if depth > 3 {
				continue // too slow to try the other moves plainly
			}
			better, chosen := 0, value(got.Move)
			for move := range p.Moves().All() {
				if value(move) > chosen+w.PerDisc() {
					better++
				}
			}
			if better > 1 || better == 1 && (w.InDiscs() || empties < 58) {
				t.Errorf("%s chose %v, and %d moves are better by its own search", level.Name, got.Move, better)
			}
		}
	}
}

func TestEveryLevelHasAChoiceOfOpenings(t *testing.T) {
	for _, level := range Levels() {
		good, err := level.Player.(varied).goodMoves(t.Context(), reversitest.After(t, "f5"))
		if err != nil || len(good) < 2 {
			t.Errorf("%s can answer f5 with only %+v, %v", level.Name, good, err)
		}
	}
}

func TestAnUnfinishedProofStatesNoGreaterDepth(t *testing.T) {
	_, p := reversitest.RandomGame(rand.New(rand.NewPCG(1, 1)), 14)
	const depth = 3
	reports := 0
	_, err := solveFrom(t.Context(), newSolver(p), p, Thought{Depth: depth}, func(so Thought) {
		if reports++; !so.Exact && so.Depth != depth {
			t.Errorf("on the way it states %+v", so)
		}
	})
	if err != nil || reports < 2 {
		t.Errorf("%d reports, %v", reports, err)
	}
}
