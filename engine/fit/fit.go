// Package fit learns weights from games: its own, the caller's, or both.
//
// Every game is finished by perfect play from its last few empty squares. Each
// stage of the game is then fitted by regularised least squares, twice: the
// small table, with confidence intervals, and the full tables of patterns.
package fit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"edgewise/engine"
	"edgewise/engine/internal/pattern"
	"edgewise/engine/internal/weightfile"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/engine/weights"
	"edgewise/internal/parallel"
	"edgewise/internal/progress"
)

// MaxGames is the most games that can be fitted at once. Each takes 1 KB of memory,
// and 2 KB more for each core up to six.
const MaxGames = 1_000_000

// Options say what to learn from.
type Options struct {
	// Games are left out if they stop with more than 12 squares empty, unfinished.
	Games    []reversi.Game
	SelfPlay int // how many games to play
	Seed     uint64
}

// Fit learns weights, on all cores. The same options give the same weights,
// however many cores there are.
func Fit(ctx context.Context, options Options, report func(engine.Progress)) (*weights.Weights, error) {
	if options.SelfPlay < 0 || options.SelfPlay > MaxGames-len(options.Games) {
		return nil, fmt.Errorf("the number of games must be from 1 to %d", MaxGames)
	}
	tracker := progress.New(ctx, report)
	given, err := labelGames(ctx, options.Games, tracker.Counter("Solving endings", len(options.Games), 1))
	if err != nil {
		return nil, err
	}
	if len(given)+options.SelfPlay == 0 {
		return nil, errors.New("there is no finished game to learn from")
	}
	origin := weightfile.Origin{SelfPlayGames: options.SelfPlay, OtherGames: len(given), Seed: options.Seed}

	// Each round is played with the weights fitted to all the games before it.
	learnt, played := weights.Iago(), []record(nil)
	rounds := roundEnds(options.SelfPlay)
	for round, end := range rounds {
		label := func(doing string) string { return fmt.Sprintf("%s (round %d of %d)", doing, round+1, len(rounds)) }
		more, err := selfPlay(ctx, learnt, options.Seed, len(played), end, tracker.Counter(label("Playing"), end-len(played), 1))
		if err != nil {
			return nil, err
		}
		played = append(played, more...)
		learnt, err = fitStages(ctx, slices.Concat(given, played), origin, tracker.Counter(label("Fitting"), pattern.Stages*iterations, 1))
		if err != nil {
			return nil, err
		}
	}
	return learnt, nil
}

// roundEnds returns how many games have been played by the end of each round.
// Rounds grow, so that most games are played with good weights.
func roundEnds(games int) []int {
	const smallestRound, growth = 300, 3
	ends := []int{games}
	for ends[0]/growth >= smallestRound {
		ends = slices.Insert(ends, 0, ends[0]/growth)
	}
	return ends
}

func fitStages(ctx context.Context, games []record, origin weightfile.Origin, counter *progress.Counter) (*weights.Weights, error) {
	tallies, independent := pattern.Tallies(stability.Edge.Class), distinct(ctx, games)
	file := weightfile.File{Origin: origin, Stages: make([]weightfile.Stage, pattern.Stages)}
	err := parallel.Each(ctx, pattern.Stages, func(ctx context.Context, stage int) error {
		small, err := fitSmall(ctx, independent, stage, tallies)
		if err != nil {
			return err
		}
		// The full tables claim no intervals, so they and their starting point use every game.
		start, err := fitSmall(ctx, games, stage, tallies)
		if err != nil {
			return err
		}
		tables, err := fitTables(ctx, games, stage, start.asTables(stage, tallies), counter)
		file.Stages[stage] = weightfile.Stage{Small: small.forFile(), Tables: tables}
		return err
	})
	if err != nil {
		return nil, err
	}
	// Going through the text means that what plays is exactly what is saved.
	text, err := file.Encode()
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	return weights.Parse("fit", text)
}
