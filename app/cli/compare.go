package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/words"
)

func newCompareCommand() *cobra.Command {
	var algorithms []string
	query := &mazeQuery{search: race.Run, print: printComparison, export: mazeimage.ExportOptions{Explored: true, Caption: true}}
	cmd := &cobra.Command{
		Use:   "compare FILE",
		Short: "Solve a maze with several algorithms, side by side",
		Long: "Compare solves the maze in FILE with each algorithm, and prints a table of how they did.\n" +
			"It exits with 0 if any finds a path, 1 if none does, and 2 on bad input.",
		Example: "  edgewise compare hills.txt -o race.gif\n" +
			"  edgewise compare maze.txt --algo astar,greedy,dfs --json",
		Args: oneMazeFile,
		RunE: func(cmd *cobra.Command, args []string) error { return query.run(cmd, args[0], algorithms, false) },
	}
	cmd.Flags().StringSliceVar(&algorithms, "algo", []string{search.Dijkstra.String(), search.AStar.String()},
		"the algorithms' `names`, with commas: "+words.List(search.Algorithms()))
	query.addFlags(cmd)
	return cmd
}

func printComparison(cmd *cobra.Command, file *mazefile.File, entries []race.Entry) error {
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	for _, row := range race.Table(entries) {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	if s := file.Maze.Streets(); s != nil && s.Credit() != "" {
		fmt.Fprintln(table, s.Credit())
	}
	return table.Flush()
}
