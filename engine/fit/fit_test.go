package fit

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"edgewise/engine"
	"edgewise/engine/internal/reversitest"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
	"edgewise/internal/progress"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func randomGames(seed uint64, count, empties int) (games []reversi.Game) {
	dice := rand.New(rand.NewPCG(seed, 0))
	for range count {
		game, _ := reversitest.RandomGame(dice, empties)
		games = append(games, game)
	}
	return games
}

func TestWeightsDependOnTheSeedAndNotOnTheCores(t *testing.T) {
	saved := func(cores int, seed uint64) []byte {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		w, err := Fit(t.Context(), Options{Games: randomGames(1, 5, 0), SelfPlay: 20, Seed: seed}, nil)
		var file bytes.Buffer
		if err != nil || w.Save(&file) != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	want := saved(1, 7)
	if !bytes.Equal(saved(5, 7), want) {
		t.Error("five cores give other weights than one")
	}
	if tables := bytes.Index(want, []byte(`"stages"`)); bytes.Equal(saved(2, 8)[tables:], want[tables:]) {
		t.Error("the seed makes no difference")
	}
}

func TestAFewGamesTeachEnoughToBeatCountingDiscs(t *testing.T) {
	w, err := Fit(t.Context(), Options{SelfPlay: 120, Seed: 1}, nil)
	if err != nil {
		t.Fatal(err)
	}
	result, err := player.Match(t.Context(), player.AlphaBeta(w, 2), player.AlphaBeta(weights.Discs(), 2), 100, 1, nil)
	if err != nil || result.Interval[0] <= 0.8 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestLatePositionsAreLabelledByPerfectPlay(t *testing.T) {
	given, err := labelGames(t.Context(), randomGames(2, 6, 3), uncounted(t))
	if err != nil || len(given) != 6 {
		t.Fatalf("%d games, %v", len(given), err)
	}
	played, err := selfPlay(t.Context(), weights.Fitted(), 1, 0, 6, uncounted(t))
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range append(given, played...) {
		late := 0
		for s := range game.samples() {
			if 64-s.discs() > perfectEmpties {
				continue
			}
			late++
			p := reversi.Position{Board: reversi.Board{Black: s.own, White: s.opposing}, Turn: reversi.Black}
			if want, _ := player.Solve(t.Context(), p, nil); float64(s.outcome) != want.Score || float64(s.expected) != want.Score {
				t.Fatalf("%v is labelled %v and %d, want %v", p, s.expected, s.outcome, want.Score)
			}
		}
		if late == 0 {
			t.Error("a game has no late position")
		}
	}
}

func TestRepeatedGamesCountOnceInTheSmallTable(t *testing.T) {
	games := randomGames(5, 3, 0)
	mirrored := reversi.Game{Start: reversi.Start()}
	for _, move := range games[0].Moves {
		mirrored.Moves = append(mirrored.Moves, move.Transformed(reversi.Transpose))
	}
	given, err := labelGames(t.Context(), append(games, games[1], mirrored), uncounted(t))
	if got := len(distinct(t.Context(), given)); err != nil || got != 3 {
		t.Errorf("%d of the given games are distinct (%v), want 3", got, err)
	}

	played, err := selfPlay(t.Context(), weights.Fitted(), 1, 0, 120, uncounted(t))
	twoMoveOpenings := 0
	for _, game := range distinct(t.Context(), played) {
		if game.earnest == 2 {
			twoMoveOpenings++
		}
	}
	if err != nil || twoMoveOpenings < 1 || twoMoveOpenings > 3 {
		t.Errorf("%d games are left (%v) of the three openings of two moves", twoMoveOpenings, err)
	}
}

func TestGamesThatTeachNothingAreRefused(t *testing.T) {
	for want, options := range map[string]Options{
		"no finished game":   {Games: randomGames(3, 2, 30)},
		"game 1: move 1":     {Games: []reversi.Game{{Start: reversi.Start(), Moves: []reversi.Square{0}}}},
		"must be from 1 to ": {SelfPlay: -1},
		"to 1000000":         {SelfPlay: MaxGames + 1},
	} {
		if _, err := Fit(t.Context(), options, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestFittingStopsInEveryPhase(t *testing.T) {
	for _, phase := range []string{"Solving", "Playing", "Fitting"} {
		ctx, cancel := context.WithCancel(t.Context())
		w, err := Fit(ctx, Options{Games: randomGames(4, 5, 0), SelfPlay: 5}, func(progress engine.Progress) {
			if strings.HasPrefix(progress.Stage, phase) {
				cancel()
			}
		})
		if w != nil || !errors.Is(err, context.Canceled) {
			t.Errorf("stopped while %s, got %v", phase, err)
		}
		cancel()
	}
}

func TestRoundsGrowToTheNumberOfGames(t *testing.T) {
	if got := roundEnds(9000); len(got) != 4 || got[0] != 333 || got[3] != 9000 {
		t.Errorf("got %v", got)
	}
}

func uncounted(t *testing.T) *progress.Counter { return progress.Silent(t.Context()).Counter("", 0, 1) }
