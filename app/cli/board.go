package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/boardimage"
	"edgewise/engine/gamefile"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

type boardOptions struct {
	ply                  int
	quick, exact, asJSON bool
	timeout              time.Duration
	output               string
}

func newBoardCommand() *cobra.Command {
	var options boardOptions
	cmd := &cobra.Command{
		Use:   "board SOURCE",
		Short: "Find the stable discs of whole Reversi boards",
		Long: "Find the discs that no legal play can flip, in each position or at the end of each\n" +
			"game. The answer is exact up to 10 empty squares, and beyond with --exact.\n\n" + sourceHelp,
		Example: "  edgewise board f5d6c3d3c4\n  edgewise board games.pgn --ply 50 --json\n" +
			"  edgewise board position.obf --exact --timeout 10s -o board.png",
		Args: oneSource,
		RunE: options.run,
	}
	flags := cmd.Flags()
	flags.IntVar(&options.ply, "ply", 0, "take each game after `N` discs were played, not at its end")
	flags.BoolVar(&options.quick, "quick", false, "give the instant estimate alone")
	flags.BoolVar(&options.exact, "exact", false, "settle every disc, however many squares are empty")
	flags.DurationVar(&options.timeout, "timeout", 30*time.Second, "the most that --exact spends on one position")
	flags.StringVarP(&options.output, "output", "o", "", "also draw the marked board in a .png or .svg `FILE`")
	addJSONFlag(cmd, &options.asJSON)
	return cmd
}

func oneSource(_ *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("expected one SOURCE (a file, or a position or transcript in quotes) and got %d", len(args))
	}
	return nil
}

func (o *boardOptions) check() error {
	switch {
	case o.quick && o.exact:
		return errors.New("give either --quick or --exact, not both")
	case o.ply < 0:
		return fmt.Errorf("--ply must be 0 or more, not %d", o.ply)
	case o.timeout <= 0:
		return fmt.Errorf("--timeout must be more than 0, not %v", o.timeout)
	}
	return nil
}

func (o *boardOptions) run(cmd *cobra.Command, args []string) error {
	if err := o.check(); err != nil {
		return err
	}
	file, err := loadGameFile(cmd, args[0])
	if err != nil {
		return err
	}
	games := file.Games
	if !o.asJSON {
		printNotes(cmd, args[0], file.Notes)
	}
	if cmd.Flags().Changed("ply") {
		cutGames(cmd, args[0], games, o.ply)
	}
	if o.output != "" && len(games) > 1 {
		return fmt.Errorf("%s: -o draws one board, and this holds %d", sourceName(args[0]), len(games))
	}
	for i, game := range games {
		analysis, err := o.analyse(cmd, lastPosition(game))
		if err == nil && o.output != "" {
			err = boardimage.Save(cmd.Context(), o.output, pictureOf(game.Game, analysis))
		}
		if err != nil {
			return err
		}
		if o.asJSON {
			err = printJSON(cmd, boardResultOf(game, analysis, file.Notes))
		} else {
			err = printf(cmd, "%s%s", boardHeading(games, i), boardText(game, analysis))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// cutGames ends each game after so many moves, and says which are too short for that.
func cutGames(cmd *cobra.Command, source string, games []gamefile.Entry, ply int) {
	for i, game := range games {
		if played := len(game.Moves); played >= ply {
			games[i].Moves = game.Moves[:ply]
		} else if played > 0 {
			warnf(cmd, "%s: game %d ends at move %d, before --ply %d, so its final position is taken",
				sourceName(source), game.Number, played, ply)
		}
	}
}

func (o *boardOptions) analyse(cmd *cobra.Command, p reversi.Position) (stability.Analysis, error) {
	late := p.Of(reversi.Empty).Count() <= stability.AlwaysExactEmpties
	if o.quick || !o.exact && !late {
		return stability.Estimate(p), cmd.Context().Err()
	}
	return runJob(cmd, func(ctx context.Context, report func(engine.Progress)) (stability.Analysis, error) {
		limited := ctx
		if !late {
			var cancel context.CancelFunc
			limited, cancel = context.WithTimeout(ctx, o.timeout)
			defer cancel()
		}
		// Running out of time is no failure: the analysis says what is proven.
		analysis, _ := stability.Refine(limited, p, func(a stability.Analysis) { report(a.Progress()) })
		return analysis, ctx.Err()
	})
}

func pictureOf(game reversi.Game, analysis stability.Analysis) boardimage.Picture {
	picture := boardimage.Picture{Board: analysis.Position.Board, Stable: analysis.Stable, Unknown: analysis.Unknown(), Caption: gameTitle(game)}
	if len(game.Moves) > 0 {
		picture.LastMove = game.Moves[len(game.Moves)-1].Set()
	}
	return picture
}
