package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/gamefile"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/review"
	"edgewise/internal/words"
)

type reviewOptions struct {
	review.Options
	game   int
	asJSON bool
}

func newReviewCommand() *cobra.Command {
	options := reviewOptions{Options: review.DefaultOptions()}
	cmd := &cobra.Command{
		Use:   "review SOURCE",
		Short: "Find what each move of a Reversi game lost, and why",
		Long: "Give the best move and the discs lost for each move of each game: exactly near the end,\n" +
			"and as an estimate before that. Where an edge explains a mistake, say how. A game is\n" +
			"reviewed from its last move back, and Ctrl-C prints what is done.\n\n" + sourceHelp,
		Example: "  edgewise review lost.pgn\n  edgewise review WTH_2023.wtb --game 7 --exact-from 22 --json",
		Args:    oneSource,
		RunE:    options.run,
	}
	cmd.Flags().IntVar(&options.game, "game", 0, "review only game `N`, counted from 1")
	cmd.Flags().IntVar(&options.ExactFrom, "exact-from", options.ExactFrom, "solve the moves made with at most `N` empty squares")
	cmd.Flags().IntVar(&options.Depth, "depth", options.Depth, "estimate the earlier moves by a search of `N` plies")
	addJSONFlag(cmd, &options.asJSON)
	return cmd
}

func (o *reviewOptions) run(cmd *cobra.Command, args []string) error {
	switch {
	case o.ExactFrom < 0 || o.ExactFrom > 64:
		return fmt.Errorf("--exact-from must be from 0 to 64, not %d", o.ExactFrom)
	case o.Depth < 1 || o.Depth > player.MaxDepth:
		return fmt.Errorf("--depth must be from 1 to %d, not %d", player.MaxDepth, o.Depth)
	case o.game < 1 && cmd.Flags().Changed("game"):
		return fmt.Errorf("--game must be 1 or more, not %d", o.game)
	}
	games, err := o.chosenGames(cmd, args[0])
	if err != nil {
		return err
	}
	if slices.ContainsFunc(games, func(g gamefile.Entry) bool { return min(o.ExactFrom, g.Start.Of(reversi.Empty).Count()) >= slowEmpties }) {
		warnf(cmd, "--exact-from %d may take hours, or never finish; Ctrl-C prints what is done", o.ExactFrom)
	}
	for i, game := range games {
		verdicts, stopped := runJob(cmd, func(ctx context.Context, report func(engine.Progress)) (review.Review, error) {
			return review.Game(ctx, game.Game, o.Options, func(done review.Review) {
				report(engine.Progress{Stage: fmt.Sprintf("Reviewing game %d", game.Number), Done: int64(len(done)), Total: int64(len(game.Moves))})
			})
		})
		if o.asJSON {
			err = printVerdicts(cmd, game, verdicts)
		} else if len(verdicts) > 0 {
			err = printf(cmd, "%s%s", boardHeading(games, i), reviewText(game, verdicts))
		}
		if stopped != nil {
			return stopped
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// chosenGames returns the games to review, each of which has a move.
func (o *reviewOptions) chosenGames(cmd *cobra.Command, source string) ([]gamefile.Entry, error) {
	file, err := loadGameFile(cmd, source)
	if err != nil {
		return nil, err
	}
	printNotes(cmd, source, file.Notes)
	games, name := file.Games, sourceName(source)
	if o.game > 0 {
		if count := len(games) + len(file.Skipped); o.game > count {
			return nil, fmt.Errorf("%s: there is no game %d: it holds %s", name, o.game, words.Counted(count, "game"))
		}
		if games = slices.DeleteFunc(games, func(g gamefile.Entry) bool { return g.Number != o.game }); len(games) == 0 {
			return nil, fmt.Errorf("%s: game %d is damaged, so it cannot be reviewed", name, o.game)
		}
	}
	all := len(games)
	switch games = slices.DeleteFunc(games, func(g gamefile.Entry) bool { return len(g.Moves) == 0 }); {
	case len(games) == 0:
		return nil, fmt.Errorf(`%s: a position has no moves to review; "edgewise move" finds its best one`, name)
	case len(games) < all:
		warnf(cmd, "note: %s: left out %s with no moves to review", name, words.Counted(all-len(games), "position"))
	}
	return games, nil
}
