package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/fit"
	"edgewise/engine/weights"
)

func newWeightsTestCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "test WEIGHTS GAMES…",
		Short: "Measure how well weights predict the results of games",
		Long: "Compare the value of every position of the finished games with the final margin, and\n" +
			"print the root-mean-square error in discs. Weights that are not in discs are given\n" +
			"the scale that suits these games best, at each stage.\n\n" + weightsHelp + "\n" + gamesHelp,
		Example: "  edgewise weights test fitted WTH_2020.wtb\n  edgewise weights test iago games.pgn --json",
		Args:    cobra.MinimumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			w, err := openWeights(cmd, args[0])
			if err != nil {
				return err
			}
			games, err := loadAllGames(cmd, args[1:])
			if err != nil {
				return err
			}
			result, err := runJob(cmd, func(ctx context.Context, report func(engine.Progress)) (fit.Report, error) {
				return fit.Test(ctx, w, games, report)
			})
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(cmd, newAccuracyResult(result))
			}
			return printAccuracy(cmd, result, len(games))
		},
	}
	addJSONFlag(cmd, &asJSON)
	return cmd
}

type accuracyResult struct {
	Moves     string           `json:"moves,omitempty"`
	Games     int              `json:"games,omitempty"`
	Positions int              `json:"positions"`
	RMSE      float64          `json:"rmse"`
	Stages    []accuracyResult `json:"stages,omitempty"`
}

func newAccuracyResult(report fit.Report) accuracyResult {
	result := accuracyResult{Games: report.Games, Positions: report.Positions, RMSE: report.RMSE}
	for stage, accuracy := range report.Stages {
		if accuracy.Positions > 0 {
			result.Stages = append(result.Stages, accuracyResult{Moves: weights.StageName(stage), Positions: accuracy.Positions, RMSE: accuracy.RMSE})
		}
	}
	return result
}

func printAccuracy(cmd *cobra.Command, report fit.Report, games int) error {
	var text strings.Builder
	text.WriteString("moves  positions    rmse\n")
	for _, row := range newAccuracyResult(report).Stages {
		fmt.Fprintf(&text, "%-5s %10d %7.2f\n", row.Moves, row.Positions, row.RMSE)
	}
	fmt.Fprintf(&text, "%-5s %10d %7.2f\n", "all", report.Positions, report.RMSE)
	if report.Games < games {
		fmt.Fprintf(&text, "Unfinished, and left out: %d of the %d games.\n", games-report.Games, games)
	}
	return printf(cmd, "%s", text.String())
}
