package fit

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	"edgewise/engine/gamefile"
	"edgewise/engine/internal/pattern"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/engine/weights"
	"edgewise/internal/corpus"
)

func TestAccuracyOfOneShortGame(t *testing.T) {
	file, err := gamefile.Parse(t.Context(), "games", []byte("f5f4c3c6c5d6f3c4c7\nf5d6\n"), nil)
	if err != nil {
		t.Fatal(err)
	}
	games := []reversi.Game{file.Games[0].Game, file.Games[1].Game}
	positions, _ := games[0].Positions()
	for _, w := range []*weights.Weights{weights.Discs(), weights.Iago()} {
		rmseAt := func(scale float64) float64 {
			sum := 0.0
			for _, p := range positions[:9] {
				sum += math.Pow(scale*w.Value(p)-64, 2)
			}
			return math.Sqrt(sum / 9)
		}
		want := rmseAt(1)
		for scale := -0.01; scale < 0.01 && !w.InDiscs(); scale += 1e-6 {
			want = min(want, rmseAt(scale))
		}
		got, err := Test(t.Context(), w, games, nil)
		if err != nil || got.Games != 1 || got.Positions != 9 || got.Stages[0] != got.Accuracy || math.Abs(got.RMSE-want) > 0.001 {
			t.Errorf("%s: got %+v, %v, want an error of %v", w.Name(), got, err, want)
		}
	}
	if _, err := Test(t.Context(), weights.Discs(), games[1:], nil); err == nil {
		t.Error("an unfinished game was tested on")
	}
}

// tournamentGames returns the games of the WTHOR files that match a pattern.
func tournamentGames(t *testing.T, years string) (games []reversi.Game) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(corpus.Path(t, "reversi/wthor"), "WTH_"+years+".wtb"))
	for _, path := range paths {
		file, err := gamefile.Load(t.Context(), path, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range file.Games {
			games = append(games, entry.Game)
		}
	}
	return games
}

func TestFittedPredictsTournamentsBetterThanIagoAtEveryStage(t *testing.T) {
	checkFittedBeatsIago(t, tournamentGames(t, "202[01]"), 0)
}

// Fitted predicts good play, so these games are played well, and by its rival's weights.
func TestFittedPredictsIagosOwnGamesBetterThanIago(t *testing.T) {
	games, iago := randomGames(9, 60, 50), player.AlphaBeta(weights.Iago(), 4)
	for i := range games {
		positions, _ := games[i].Positions()
		for p := positions[len(positions)-1]; !p.Over(); {
			think := iago.Think
			if p.Of(reversi.Empty).Count() <= perfectEmpties {
				think = player.Solve
			}
			thought, err := think(t.Context(), p, nil)
			if err != nil {
				t.Fatal(err)
			}
			games[i].Moves = append(games[i].Moves, thought.Move)
			p, _ = p.Play(thought.Move)
		}
	}
	checkFittedBeatsIago(t, games, 1) // the moves of stage 0 were random
}

func checkFittedBeatsIago(t *testing.T, games []reversi.Game, firstStage int) {
	t.Helper()
	fitted, err := Test(t.Context(), weights.Fitted(), games, nil)
	if err != nil {
		t.Fatal(err)
	}
	iago, _ := Test(t.Context(), weights.Iago(), games, nil)
	for stage, got := range fitted.Stages {
		if got.Positions == 0 || stage >= firstStage && got.RMSE >= iago.Stages[stage].RMSE {
			t.Errorf("moves %s: fitted has %+v, iago %+v", weights.StageName(stage), got, iago.Stages[stage])
		}
	}
}

// classByRules takes a disc that the three rules miss for semi-stable: no one move flips it.
func classByRules(e stability.Edge, i int) stability.Class {
	if (e.Stable() &^ e.StableByRules()).Has(i) {
		return stability.SemiStable
	}
	return e.Class(i)
}

// TestWhatExactStabilityAdds fits the small table to the same self-play with
// exact classes and with the three rules, and logs how each predicts tournaments.
func TestWhatExactStabilityAdds(t *testing.T) {
	if os.Getenv("EDGEWISE_FULL") != "1" {
		t.Skip("skipped: slow (make test-full)")
	}
	tournaments := tournamentGames(t, "*")
	played, err := selfPlay(t.Context(), weights.Fitted(), 2, 0, 20_000, uncounted(t))
	if err != nil {
		t.Fatal(err)
	}
	tallies := [2][]pattern.Tally{pattern.Tallies(stability.Edge.Class), pattern.Tallies(classByRules)}
	var models [pattern.Stages][2]smallModel
	for stage := range models {
		for method := range tallies {
			if models[stage][method], err = fitSmall(t.Context(), distinct(t.Context(), played), stage, tallies[method]); err != nil {
				t.Fatal(err)
			}
		}
	}

	var sums [pattern.Stages][2]errorSums
	var differing [pattern.Stages]int
	predict := func(p reversi.Position, margin int) {
		own, opposing := p.Sides()
		stage := weights.StageOf(p.Board)
		x := [2]terms{termsOf(own, opposing, tallies[0]), termsOf(own, opposing, tallies[1])}
		for method := range x {
			sums[stage][method].add(models[stage][method].predict(&x[method]), float64(margin*pattern.Sign(p.Turn)))
		}
		if x[0] != x[1] {
			differing[stage]++
		}
	}
	for _, game := range tournaments {
		if _, err := visitOutcomes(game, predict); err != nil {
			t.Fatal(err)
		}
	}
	for stage, both := range sums {
		count := float64(both[0].count)
		exact, rules := math.Sqrt(both[0].squaredError(false)/count), math.Sqrt(both[1].squaredError(false)/count)
		t.Logf("moves %s: the methods differ in %.1f%% of positions; the error is %.2f exact, %.2f by the rules",
			weights.StageName(stage), 100*float64(differing[stage])/count, exact, rules)
		if stage == pattern.Stages-1 && (differing[stage] == 0 || exact == rules) {
			t.Error("the two methods are not being told apart")
		}
	}
}
