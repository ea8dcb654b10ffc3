package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/fit"
	"edgewise/engine/weights"
	"edgewise/internal/safefile"
)

// defaultSelfPlay is how many games are played when there are no others to learn from.
const defaultSelfPlay = 10_000

func newWeightsFitCommand() *cobra.Command {
	var options fit.Options
	var output string
	cmd := &cobra.Command{
		Use:   "fit [GAMES…] -o FILE.json",
		Short: "Learn weights from self-play, from your games, or from both",
		Long: "Learn weights on all cores. The same games and seed always give the same file.\n" +
			"Play with it as FILE.json:DEPTH.\n\n" + gamesHelp,
		Example: "  edgewise weights fit --self-play 20000 -o mine.json\n  edgewise weights fit WTH_2020.wtb WTH_2021.wtb -o human.json",
		RunE: func(cmd *cobra.Command, sources []string) (err error) {
			if output == "" {
				return errors.New("name the file to write with -o FILE.json")
			}
			if len(sources) == 0 && !cmd.Flags().Changed("self-play") {
				options.SelfPlay = defaultSelfPlay
			}
			if options.Games, err = loadAllGames(cmd, sources); err != nil {
				return err
			}
			return fitWeights(cmd, options, output)
		},
	}
	cmd.Flags().IntVar(&options.SelfPlay, "self-play", 0, fmt.Sprintf("how many games to play (default %d if there are no GAMES)", defaultSelfPlay))
	cmd.Flags().Uint64Var(&options.Seed, "seed", 1, "the seed of the self-play")
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write")
	return cmd
}

func fitWeights(cmd *cobra.Command, options fit.Options, output string) error {
	var fitted *weights.Weights
	var fitErr error
	// Fitting inside the save finds a bad path before the long work, not after it.
	err := safefile.Write(cmd.Context(), output, func(file io.Writer) error {
		fitted, fitErr = runJob(cmd, func(ctx context.Context, report func(engine.Progress)) (*weights.Weights, error) {
			return fit.Fit(ctx, options, report)
		})
		if fitErr != nil {
			return fitErr
		}
		return fitted.Save(file)
	})
	if err := cmp.Or(fitErr, err); err != nil {
		return err
	}
	if _, others := fitted.Origin(); others < len(options.Games) {
		warnf(cmd, "%d of the %d games stop too early to have a result, and were left out", len(options.Games)-others, len(options.Games))
	}
	return printf(cmd, "Wrote %s, fitted to %s.\n", output, describeOrigin(fitted))
}
