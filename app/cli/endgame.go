package cli

import (
	"time"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
)

// slowEmpties is the number of empty squares from which solving may take hours.
const slowEmpties = 30

func newEndgameCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "endgame SOURCE",
		Short: "Solve a Reversi endgame exactly",
		Long: "Find perfect play in each position, on all cores. The score is the final margin for\n" +
			"the side to move, with empty squares going to the winner. Twenty empty squares take\n" +
			"about a second at most, and each further one two or three times as long.\n\n" + sourceHelp,
		Example: "  edgewise endgame problems.obf --json",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return forEachPosition(cmd, args[0], func(p reversi.Position, place engine.Progress) error {
				return solveEndgame(cmd, p, place, asJSON)
			})
		},
	}
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func solveEndgame(cmd *cobra.Command, p reversi.Position, place engine.Progress, asJSON bool) error {
	if empties := p.Of(reversi.Empty).Count(); empties >= slowEmpties && !p.Over() {
		warnf(cmd, "with %d empty squares this may take hours, or never finish; Ctrl-C stops it, and \"edgewise move\" gives an estimate", empties)
	}
	began := time.Now()
	thought, err := thinkAsJob(cmd, player.Solve, p, place)
	seconds := time.Since(began).Seconds()
	switch {
	case err != nil:
		return err
	case asJSON:
		return printJSON(cmd, struct {
			moveResult
			Seconds float64 `json:"seconds"`
		}{newMoveResult(p, thought), seconds})
	}
	return printf(cmd, "%s (%d nodes, %.2f s)\n", describeThought(p, thought), thought.Nodes, seconds)
}
