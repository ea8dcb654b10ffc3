package cli

import "github.com/spf13/cobra"

// commands lists every command; each has a file of its own.
var commands = []func() *cobra.Command{
	// Reversi edges and boards.
	newEdgeCommand,
	newBoardCommand,
	newScannerCommand,

	// Reversi players and weights.
	newMoveCommand,
	newEndgameCommand,
	newMatchCommand,
	newWeightsCommand,
	newReviewCommand,
	newFindCommand,

	// Mazes.
	newSolveCommand,
	newCompareCommand,

	// Maze benchmarks.
	newScenCommand,

	// Maze generators.
	newGenerateCommand,

	// For shells and packages.
	newCompletionCommand,
	newManPageCommand,
}
