package player

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"edgewise/engine"
	"edgewise/engine/reversi"
)

func mustMatch(t *testing.T, first, second string, games int) Result {
	t.Helper()
	result, err := Match(t.Context(), mustParse(t, first), mustParse(t, second), games, 1, nil)
	if err != nil || result.Wins+result.Draws+result.Losses != games {
		t.Fatalf("%s against %s gave %+v, %v", first, second, result, err)
	}
	return result
}

func TestAPlayerDrawsAMatchWithItself(t *testing.T) {
	if got := mustMatch(t, "squares:2", "squares:2", 20); got.Share != 0.5 || got.Wins != got.Losses || math.Abs(got.Margin) > 1e-9 {
		t.Errorf("got %+v", got)
	}
}

func TestSwappingThePlayersMirrorsTheResult(t *testing.T) {
	one, other := mustMatch(t, "squares:2", "discs:2", 30), mustMatch(t, "discs:2", "squares:2", 30)
	if one.Wins != other.Losses || one.Draws != other.Draws || one.Margin != -other.Margin {
		t.Errorf("got %+v and %+v", one, other)
	}
}

func TestStrongerPlayersWin(t *testing.T) {
	for _, pair := range [][2]string{{"fitted:2", "iago:2"}, {"iago:2", "squares:2"}, {"montecarlo:60", "random"}} {
		if got := mustMatch(t, pair[0], pair[1], 30); got.Interval[0] <= 0.5 {
			t.Errorf("%s against %s: %+v", pair[0], pair[1], got)
		}
	}
}

func TestOpeningsDiffer(t *testing.T) {
	openings, err := Openings(t.Context(), 300, 1)
	if err != nil || len(openings) != 300 {
		t.Fatalf("%d openings, %v", len(openings), err)
	}
	seen := map[reversi.Board]bool{}
	for _, opening := range openings {
		positions, err := opening.Positions()
		if err != nil || len(opening.Moves) != 8 {
			t.Fatalf("%s: %v", opening.Transcript(), err)
		}
		for by := range reversi.Symmetry(8) {
			if seen[positions[8].Board.Transformed(by)] {
				t.Fatalf("%s repeats an opening", opening.Transcript())
			}
		}
		seen[positions[8].Board] = true
	}
	if others, _ := Openings(t.Context(), 1, 2); slices.Equal(others[0].Moves, openings[0].Moves) {
		t.Error("the seed makes no difference")
	}
}

func TestIntervalCountsLinkedGamesAsFewer(t *testing.T) {
	for _, c := range []struct {
		margins []int
		want    [2]float64 // Wilson's interval, from a table
	}{
		{slices.Repeat([]int{2, -2}, 50), [2]float64{0.4038, 0.5962}},        // 50 of 100
		{slices.Repeat([]int{2, 2, -2, -2}, 25), [2]float64{0.3664, 0.6336}}, // 25 of 50
		{slices.Repeat([]int{2}, 10), [2]float64{0.7225, 1}},                 // 10 of 10
	} {
		if got := tally(c.margins).Interval; math.Abs(got[0]-c.want[0])+math.Abs(got[1]-c.want[1]) > 0.0002 {
			t.Errorf("%v: got %.4f, want %v", c.margins[:4], got, c.want)
		}
	}
}

// playerFunc makes a player of a function.
type playerFunc func() Thought

func (f playerFunc) Think(context.Context, reversi.Position, func(Thought)) (Thought, error) {
	return f(), nil
}

func TestAFaultyPlayerEndsTheMatch(t *testing.T) {
	for want, faulty := range map[string]playerFunc{
		"illegal move": func() Thought { return Thought{Move: 27} },
		"out of discs": func() Thought { panic("out of discs") },
	} {
		if _, err := Match(t.Context(), Random(1), faulty, 4, 1, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAMatchCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Match(ctx, Random(1), Random(2), 200, 1, func(engine.Progress) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
