package player

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"edgewise/engine/internal/endgame"
	"edgewise/engine/internal/reversitest"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func mustParse(tb testing.TB, spec string) Player {
	tb.Helper()
	player, err := Parse(spec, 1)
	if err != nil {
		tb.Fatal(err)
	}
	return player
}

var everyKind = []string{"fitted:3", "stable:2", "discs:1", "montecarlo:1", "montecarlo:200", "random", "beginner", "Master"}

func TestAPlayerWithNoMovePasses(t *testing.T) {
	mustPass := reversitest.After(t, "f5f6d3g5h5h4f7h6")
	mustPass.Turn = reversi.Black
	finished := reversitest.After(t, "f5f4c3c6c5d6f3c4c7")
	for _, spec := range everyKind {
		if got, err := mustParse(t, spec).Think(t.Context(), mustPass, nil); err != nil || got.Move != reversi.Pass {
			t.Errorf("%s must pass, but gave %+v, %v", spec, got, err)
		}
		got, err := mustParse(t, spec).Think(t.Context(), finished, nil)
		if err != nil || got.Move != reversi.Pass || got.Scored && got.Score != 64 || len(got.Line) > 0 {
			t.Errorf("%s gave %+v, %v for a game won 64 to 0", spec, got, err)
		}
	}
}

func TestEveryLevelMovesLegally(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, level := range Levels() {
		for _, empties := range []int{60, 59, 10, 1} {
			p := reversitest.RandomPosition(dice, empties)
			if got, err := level.Think(t.Context(), p, nil); err != nil || !slices.Contains(choices(p), got.Move) {
				t.Errorf("%s in %v gave %+v, %v", level.Name, p, got, err)
			}
		}
	}
}

func TestTimedPlayerMovesWhenTimeRunsOut(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for _, empties := range []int{40, hopefulEmpties, 12} {
		for _, limit := range []time.Duration{0, 30 * time.Millisecond} {
			_, p := reversitest.RandomGame(dice, empties)
			got, err := Timed(limit).Think(t.Context(), p, nil)
			if err != nil || !p.Moves().Has(got.Move) || empties <= PerfectEmpties && !got.Exact {
				t.Errorf("%v in %v gave %+v, %v", limit, p, got, err)
			}
			follow(t, p, got.Line)
		}
	}
}

func TestStoppingGivesTheLastReport(t *testing.T) {
	_, p := reversitest.RandomGame(rand.New(rand.NewPCG(3, 3)), 40)
	for name, think := range map[string]func(context.Context, reversi.Position, func(Thought)) (Thought, error){
		"deep": AlphaBeta(weights.Fitted(), 60).Think, "timed": Timed(time.Hour).Think,
		"montecarlo": MonteCarlo(MaxPlayouts, 1).Think, "solve": Solve,
	} {
		ctx, cancel := context.WithCancel(t.Context())
		var reports []Thought
		got, err := think(ctx, p, func(thought Thought) {
			if reports = append(reports, thought); len(reports) == 3 {
				cancel()
			}
		})
		if !errors.Is(err, context.Canceled) || len(reports) != 3 || !p.Moves().Has(got.Move) || got.Exact {
			t.Errorf("%s gave %+v, %v after %d reports", name, got, err, len(reports))
		} else if got.Scored && (got.Move != reports[2].Move || got.Depth != 3) {
			t.Errorf("%s gave %+v after reporting %+v", name, got, reports[2])
		}
		// Stopped before it starts, a player still has a move.
		if got, err = think(ctx, p, nil); err == nil || !p.Moves().Has(got.Move) {
			t.Errorf("%s gave %+v, %v", name, got, err)
		}
		cancel()
	}
}

func TestTheSolverStopsInMidSearch(t *testing.T) {
	_, p := reversitest.RandomGame(rand.New(rand.NewPCG(4, 4)), 44)
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	got, err := solveFrom(ctx, endgame.New(weights.Fitted(), 18, 3), p, firstThought(p), nil)
	if !errors.Is(err, context.DeadlineExceeded) || got.Exact || !p.Moves().Has(got.Move) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBadSpecsAreExplained(t *testing.T) {
	for spec, want := range map[string]string{
		"": "not a player", "fitted": "WEIGHTS:DEPTH", ":4": "not a player", "fitted:0": "from 1 to 60", "fitted:61": "from 1 to 60",
		"iago:deep": "whole number", "montecarlo:-1": "playouts", "montecarlo:99999999999": "playouts", "fited:4": "built-in weights",
		`C:\weights.json:4`: `C:\weights.json: `,
	} {
		if _, err := Parse(spec, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) gave %v, want %q", spec, err, want)
		}
	}
}
