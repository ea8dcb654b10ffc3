package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

// weightsHelp explains a WEIGHTS argument, for a command's long help.
const weightsHelp = "WEIGHTS is fitted, stable, iago, squares, discs, or a file written by \"weights fit\"."

// gamesHelp explains the GAMES arguments.
const gamesHelp = "GAMES are files of games (transcripts, GGF, PGN, SGF or WTHOR), or - for standard input."

func newWeightsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "weights",
		Short:   "Show, fit, test and export what stable discs are worth",
		Example: "  edgewise weights show\n  edgewise weights export fitted --as c",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newWeightsShowCommand(), newWeightsFitCommand(), newWeightsTestCommand(), newWeightsExportCommand())
	return cmd
}

// openWeights reads a WEIGHTS argument.
func openWeights(cmd *cobra.Command, name string) (*weights.Weights, error) {
	if name == "-" {
		return weights.Read(sourceName(name), cmd.InOrStdin())
	}
	return weights.Open(name)
}

// describeOrigin says what weights were fitted to.
func describeOrigin(w *weights.Weights) string {
	games := func(count int) string {
		if count == 1 {
			return "1 game"
		}
		return fmt.Sprintf("%d games", count)
	}
	var parts []string
	selfPlay, others := w.Origin()
	if selfPlay > 0 || others == 0 {
		parts = append(parts, games(selfPlay)+" of self-play")
	}
	if others > 0 {
		parts = append(parts, games(others)+" from files")
	}
	return strings.Join(parts, " and ")
}

// loadAllGames reads the GAMES arguments.
func loadAllGames(cmd *cobra.Command, sources []string) (games []reversi.Game, err error) {
	for _, source := range sources {
		entries, err := loadGames(cmd, source)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			games = append(games, entry.Game)
		}
	}
	return games, nil
}
