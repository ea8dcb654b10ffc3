package review

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"edgewise/engine/gamefile"
	"edgewise/engine/internal/reversitest"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
	"edgewise/internal/corpus"
)

var quick = Options{ExactFrom: 8, Depth: 2}

func randomGame(seed uint64, empties int) reversi.Game {
	game, _ := reversitest.RandomGame(rand.New(rand.NewPCG(seed, 14)), empties)
	return game
}

func reviewed(tb testing.TB, game reversi.Game, options Options) Review {
	tb.Helper()
	verdicts, err := Game(tb.Context(), game, options, nil)
	if err != nil || len(verdicts) != len(game.Moves) {
		tb.Fatalf("%d verdicts on %s: %v", len(verdicts), game.Transcript(), err)
	}
	return verdicts
}

// plainMargin is minimax with no pruning and no table.
func plainMargin(p reversi.Position, c reversi.Colour) int {
	if p.Over() {
		black, white := p.Score()
		return map[reversi.Colour]int{reversi.Black: black - white, reversi.White: white - black}[c]
	}
	var margins []int
	for move := range p.Moves().All() {
		next, _ := p.Play(move)
		margins = append(margins, plainMargin(next, c))
	}
	if p.Turn == c {
		return slices.Max(margins)
	}
	return slices.Min(margins)
}

// after plays a line, which must be legal.
func after(t *testing.T, p reversi.Position, line ...reversi.Square) reversi.Position {
	t.Helper()
	positions, err := reversi.Game{Start: p, Moves: line}.Positions()
	if err != nil {
		t.Fatalf("%v from %v: %v", line, p, err)
	}
	return positions[len(line)]
}

func TestExactLossesAgreeWithPlainSolver(t *testing.T) {
	for seed := range uint64(24) {
		game := randomGame(seed, int(seed%4)) // most are unfinished
		for i, v := range reviewed(t, game, quick) {
			if v.Ply != i+1 || v.Move != game.Moves[i] || v.Before != after(t, game.Start, game.Moves[:i]...) || v.Exact != (60-i <= quick.ExactFrom) {
				t.Fatalf("seed %d, move %d: %+v", seed, i+1, v)
			}
			if !v.Exact {
				continue
			}
			margin := func(line ...reversi.Square) float64 {
				return float64(plainMargin(after(t, v.Before, line...), v.Before.Turn))
			}
			if v.Score != margin() || v.Score != margin(v.Best) || v.Score-v.Loss != margin(v.Move) {
				t.Errorf("seed %d: %+v, but the margins are %v and %v", seed, v, margin(), margin(v.Move))
			}
			if v.Loss > 0 && (margin(v.Better...) != v.Score || margin(v.Played...) != v.Score-v.Loss ||
				!after(t, v.Before, v.Better...).Over() || !after(t, v.Before, v.Played...).Over()) {
				t.Errorf("seed %d: the lines of %+v do not end as it says", seed, v)
			}
		}
	}
}

func TestEstimatesAreThoseOfASearch(t *testing.T) {
	const depth = 3
	for _, v := range reviewed(t, randomGame(1, 20), Options{Depth: depth}) {
		hints, _ := player.Hints(t.Context(), v.Before, depth, nil)
		value := func(move reversi.Square) float64 {
			return hints[slices.IndexFunc(hints, func(h player.Thought) bool { return h.Move == move })].Score
		}
		const rounding = 0.051
		if v.Exact || math.Abs(v.Score-hints[0].Score) > rounding || math.Abs(v.Score-value(v.Best)) > 2*rounding ||
			math.Abs(v.Loss-hints[0].Score+value(v.Move)) > rounding {
			t.Errorf("%+v, but the moves are worth %+v", v, hints)
		}
		if lost := v.Loss > 0; lost != (v.Best != v.Move) || lost && (v.Better[0] != v.Best || v.Played[0] != v.Move) {
			t.Errorf("%+v does not agree with itself", v)
		}
	}
}

func TestKnownLosses(t *testing.T) {
	file, err := gamefile.Load(t.Context(), corpus.Path(t, "reversi/pgn/playok_normal.pgn"), nil)
	if err != nil {
		t.Fatal(err)
	}
	verdicts := reviewed(t, file.Games[0].Game, Options{ExactFrom: 17})
	for _, want := range []struct {
		ply  int
		move string
		loss float64
	}{{44, "d8", 8}, {50, "b2", 18}} {
		if v := verdicts[want.ply-1]; v.Move.String() != want.move || v.Loss != want.loss || !v.Exact {
			t.Errorf("got %+v, want %+v", v, want)
		}
	}
}

func TestReviewIsTheSameOnAnyCores(t *testing.T) {
	game, options := randomGame(3, 0), Options{ExactFrom: 15, Depth: 3}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := reviewed(t, game, options)
	runtime.GOMAXPROCS(4)
	if shared := reviewed(t, game, options); !reflect.DeepEqual(alone, shared) {
		t.Errorf("one core gives %+v\nfour give %+v", alone, shared)
	}
}

func TestReportsGrowBackwardsAndCancellingKeepsThem(t *testing.T) {
	game := randomGame(5, 0)
	whole := reviewed(t, game, quick)
	for _, stopAt := range []int{1, quick.ExactFrom, 30} {
		ctx, cancel := context.WithCancel(t.Context())
		var latest Review
		done, err := Game(ctx, game, quick, func(r Review) {
			if len(r) != len(latest)+1 || !reflect.DeepEqual(r, whole[len(whole)-len(r):]) {
				t.Errorf("after %d verdicts came %+v", len(latest), r)
			}
			if latest = r; len(r) == stopAt {
				cancel()
			}
		})
		cancel()
		// Other cores may have been ahead, though not with the moves that are solved in turn.
		if !reflect.DeepEqual(done, latest) || len(done) < stopAt || stopAt <= quick.ExactFrom && len(done) != stopAt {
			t.Errorf("stopped at %d, it keeps %d of %d: %v", stopAt, len(done), len(latest), err)
		}
		if whole := len(done) > 0 && done[0].Ply == 1; !whole && !errors.Is(err, context.Canceled) {
			t.Errorf("stopped at %d, the error is %v", stopAt, err)
		}
	}
}

func TestCancellingStopsAnEndlessSearch(t *testing.T) {
	for _, options := range []Options{{ExactFrom: 60}, {Depth: 60}} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		if done, err := Game(ctx, randomGame(1, 50), options, nil); len(done) != 0 || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%+v gives %d verdicts: %v", options, len(done), err)
		}
		cancel()
	}
}

func TestUnusualGames(t *testing.T) {
	whole := randomGame(2, 0)
	want := reviewed(t, whole, quick)

	setUp := reversi.Game{Start: want[45].Before, Moves: whole.Moves[45:]}
	for i, v := range reviewed(t, setUp, quick) {
		if v.Ply += 45; !reflect.DeepEqual(v, want[45+i]) {
			t.Errorf("set up, it gives %+v, want %+v", v, want[45+i])
		}
	}

	damaged := reversi.Game{Start: whole.Start, Moves: append(slices.Clone(whole.Moves[:55]), whole.Moves[0], reversi.Pass)}
	if got, err := Game(t.Context(), damaged, quick, nil); err == nil || !strings.Contains(err.Error(), "move 56") || !reflect.DeepEqual(got, want[:55]) {
		t.Errorf("damaged, it gives %d verdicts: %v", len(got), err)
	}

	mustPass := reversitest.After(t, "f5f6d3g5h5h4f7h6")
	mustPass.Turn = reversi.Black
	if v := reviewed(t, reversi.Game{Start: mustPass, Moves: []reversi.Square{reversi.SquareAt(2, 4)}}, quick)[0]; v.Before.Turn != reversi.White {
		t.Errorf("after a pass it gives %+v", v)
	}

	wipeOut := reversi.Game{Start: reversitest.After(t, "f5f4c3c6c5d6f3c4"), Moves: []reversi.Square{reversi.SquareAt(2, 6)}}
	if v := reviewed(t, wipeOut, quick)[0]; v.Score != 64 || v.Loss != 0 {
		t.Errorf("a wipe-out gives %+v", v)
	}

	if len(reviewed(t, reversi.Game{Start: reversi.Start()}, quick)) > 0 {
		t.Error("a position has a verdict")
	}
}

func TestMistakesComeWorstFirst(t *testing.T) {
	var plies []int
	for _, v := range (Review{{Ply: 1, Loss: 1.9}, {Ply: 2, Loss: 2}, {Ply: 3, Loss: 8}, {Ply: 4}, {Ply: 5, Loss: 2}}).Mistakes() {
		plies = append(plies, v.Ply)
	}
	if !slices.Equal(plies, []int{3, 2, 5}) {
		t.Errorf("got plies %v", plies)
	}
}

// BenchmarkGame reviews a game in every hundred of a year.
func BenchmarkGame(b *testing.B) {
	file, err := gamefile.Load(b.Context(), corpus.Path(b, "reversi/wthor/WTH_2023.wtb"), nil)
	if err != nil {
		b.Fatal(err)
	}
	weights.Fitted()
	var seconds []float64
	for b.Loop() {
		for i := 0; i < len(file.Games); i += 100 {
			began := time.Now()
			reviewed(b, file.Games[i].Game, DefaultOptions())
			seconds = append(seconds, time.Since(began).Seconds())
		}
	}
	slices.Sort(seconds)
	b.ReportMetric(seconds[len(seconds)/2], "median-s/game")
	b.ReportMetric(slices.Max(seconds), "slowest-s/game")
}
