package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/heightprofile"
	"edgewise/internal/words"
)

// The most that is printed of a maze; a larger one must be saved with -o.
const (
	widestPrinted  = 170 // characters
	tallestPrinted = 100 // cells
	longestRoute   = 60  // places
)

func newSolveCommand() *cobra.Command {
	var algorithm string
	query := &mazeQuery{search: solveAlone}
	query.print = func(cmd *cobra.Command, file *mazefile.File, entries []race.Entry) error {
		return printSolution(cmd, file.Maze, entries[0], query)
	}
	cmd := &cobra.Command{
		Use:   "solve FILE",
		Short: "Find a path through a maze, a picture, a road network, a street map or terrain",
		Long: "Solve finds a path through the maze in FILE, or on standard input if FILE is -.\n" +
			"It exits with 0 if it finds one, 1 if it finds none, and 2 on bad input.",
		Example: "  edgewise solve scan.jpg -o solved.png\n" +
			"  edgewise solve hills.txt --from a --json\n" +
			"  edgewise solve romania.csv --from Arad --to Bucharest --trace\n" +
			"  edgewise solve town.osm.pbf --from 43.732,7.417 --to 43.743,7.431 --travel foot -o walk.gpx\n" +
			"  edgewise solve N43E007.hgt.zip --from 505,312 --to 380,40 --caption -o climb.png\n" +
			"  edgewise solve city.map --from 1,7 --to 47,46 --algo jps -o search.gif",
		Args: oneMazeFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			return query.run(cmd, args[0], []string{algorithm}, query.export.Explored && !query.asJSON)
		},
	}
	cmd.Flags().StringVar(&algorithm, "algo", search.AStar.String(), "the algorithm's `name`: "+words.List(search.Algorithms()))
	query.addFlags(cmd)
	return cmd
}

func solveAlone(ctx context.Context, m maze.Maze, options []search.Options, report func(engine.Progress)) ([]race.Entry, error) {
	result, err := search.Solve(ctx, m, options[0], report)
	return []race.Entry{{Options: options[0], Result: result, Unit: m.Unit()}}, err
}

func printSolution(cmd *cobra.Command, m maze.Maze, entry race.Entry, query *mazeQuery) error {
	out := cmd.OutOrStdout()
	fits := fitsTerminal(m, entry.Result)
	if fits {
		options := mazeimage.ExportOptions{Format: mazeimage.Text, Explored: query.export.Explored, Caption: true}
		if err := mazeimage.Export(cmd.Context(), out, m, []race.Entry{entry}, options, nil); err != nil {
			return err
		}
	} else {
		fmt.Fprintln(out, entry.Outcome())
		if walk := entry.Result.Walk; walk != nil {
			fmt.Fprint(out, heightprofile.Of(walk.Profile).Text())
		}
	}
	for _, note := range reachNotes(m, []race.Entry{entry}) {
		fmt.Fprintln(out, words.Sentence(strings.TrimPrefix(note, "no path: ")))
	}
	switch {
	case entry.Result.GaveUp:
		fmt.Fprintln(out, "Beam search dropped some nodes; try a larger --beam-width, or another --algo.")
	case fits || query.output != "":
	case entry.Result.Found:
		fmt.Fprintln(out, "To see the path, add -o solved.png")
	default:
		fmt.Fprintln(out, "To see where, add -o reached.png")
	}
	return nil
}

func fitsTerminal(m maze.Maze, result search.Result) bool {
	if m.Grid == nil {
		return m.Streets() != nil || len(result.Path) <= longestRoute
	}
	width := m.Grid.Width()
	if m.Grid.Terrain() == maze.Boxes {
		width *= 4
	}
	return m.Picture == nil && width <= widestPrinted && m.Grid.Height() <= tallestPrinted
}
