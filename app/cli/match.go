package cli

import (
	"context"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/player"
)

func newMatchCommand() *cobra.Command {
	var games int
	var seed uint64
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "match SPEC SPEC",
		Short: "Play two Reversi players against each other",
		Long: "Play a match on all cores, from varied and roughly even openings. Each opening is\n" +
			"played with both colours. The result is the first player's.\n\n" + specHelp,
		Example: "  edgewise match fitted:4 iago:4 --games 400\n  edgewise match montecarlo:1000 squares:2 --json",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, specs []string) error {
			var players [2]player.Player
			for i, spec := range specs {
				var err error
				if players[i], err = player.Parse(spec, 2*seed+uint64(i)); err != nil {
					return err
				}
			}
			if games > 0 && games < player.MaxGames && games%2 != 0 {
				games++
				warnf(cmd, "playing %d games, so that each opening has both colours", games)
			}
			result, err := runJob(cmd, func(ctx context.Context, report func(engine.Progress)) (player.Result, error) {
				return player.Match(ctx, players[0], players[1], games, seed, report)
			})
			if err != nil {
				return err
			}
			return printMatch(cmd, specs, result, asJSON)
		},
	}
	cmd.Flags().IntVar(&games, "games", 100, "how many games to play")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "the seed of the openings, and of players that use chance")
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func printMatch(cmd *cobra.Command, specs []string, r player.Result, asJSON bool) error {
	if asJSON {
		return printJSON(cmd, struct {
			Wins     int        `json:"wins"`
			Draws    int        `json:"draws"`
			Losses   int        `json:"losses"`
			Share    float64    `json:"share"`
			Interval [2]float64 `json:"interval"`
			Margin   float64    `json:"margin"`
		}(r))
	}
	return printf(cmd,
		"%s against %s: %d won, %d drawn, %d lost\n%.1f%% of the points (95%% interval %.1f%% to %.1f%%), %+.1f discs a game\n",
		specs[0], specs[1], r.Wins, r.Draws, r.Losses, 100*r.Share, 100*r.Interval[0], 100*r.Interval[1], r.Margin)
}
