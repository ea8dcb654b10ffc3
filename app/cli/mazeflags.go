package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/search"
	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

// mazeFlags say how to read a maze, and between which ends to solve it.
type mazeFlags struct {
	from, to string
	moves    int
	format   string
	options  mazefile.Options
}

func (f *mazeFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.from, "from", "", "the `start`: a cell as X,Y, a place, or a letter of a height map")
	flags.StringVar(&f.to, "to", "", "the `goal`, written as the start is")
	flags.IntVar(&f.moves, "moves", 0, "4, or 8 to allow diagonal steps (default: the format's own)")
	flags.StringVar(&f.format, "format", "", "the `name` of the file's format: "+words.List(mazefile.Formats()))
	flags.StringVar(&f.options.Walls, "wall", "", "the `symbols` that are walls, or the layers of a Tiled map")
	flags.Uint8Var(&f.options.Threshold, "threshold", 0, "a picture's pixels darker than this `grey`, 1 to 255, are walls (default: automatic)")
	flags.StringVar(&f.options.Cost, "cost", "", "the `name` or number of the column, or the attribute, that is a road's cost")
	flags.BoolVar(&f.options.OneWay, "one-way", false, "each road of a list leads only from its first place")
}

// load returns the file at path, or on standard input, with the flags' ends and moves.
func (f *mazeFlags) load(cmd *cobra.Command, path string) (*mazefile.File, error) {
	moves := maze.Moves(f.moves)
	if cmd.Flags().Changed("moves") && moves != maze.FourMoves && moves != maze.EightMoves {
		return nil, fmt.Errorf("--moves is 4 or 8, not %d", f.moves)
	}
	f.options.Format = mazefile.Format(f.format)
	file, err := runJob(cmd, func(ctx context.Context, report func(engine.Progress)) (*mazefile.File, error) {
		if path == "-" {
			return mazefile.ReadStream(ctx, "standard input", cmd.InOrStdin(), f.options, report)
		}
		return mazefile.Load(ctx, path, f.options, report)
	})
	if err != nil {
		return nil, f.advise(err)
	}
	if err := f.checkApplies(file); err != nil {
		return nil, inputfile.Named(file.Name, err)
	}
	if file.Maze, err = file.WithEnds(f.from, f.to); err != nil {
		return nil, f.advise(err)
	}
	if moves != 0 {
		file.Maze.Moves = moves
	}
	file.Summary += f.overrides()
	return file, nil
}

// overrides says what the flags put in place of the file's own choices.
func (f *mazeFlags) overrides() string {
	var text string
	if f.from != "" {
		text += " from " + f.from
	}
	if f.to != "" {
		text += " to " + f.to
	}
	if f.moves != 0 {
		text += fmt.Sprintf(" with %d moves", f.moves)
	}
	if text == "" {
		return ""
	}
	return "; solved" + text
}

func (f *mazeFlags) checkApplies(file *mazefile.File) error {
	switch {
	case f.moves != 0 && file.Maze.Grid == nil:
		return errors.New("--moves applies to grids, and this is a road network")
	case f.options.Threshold != 0 && file.Format != mazefile.Picture:
		return fmt.Errorf("--threshold applies to pictures, and this file's format is %s", file.Format)
	case f.options.OneWay && file.Maze.Graph == nil:
		return fmt.Errorf("--one-way applies to roads, and this file's format is %s", file.Format)
	case f.options.Cost != "" && file.Cost == "":
		return errors.New("--cost applies to roads that have columns or attributes, and this file has none")
	case f.options.Walls != "" && file.Walls == "":
		return fmt.Errorf("--wall applies to mazes of wall symbols, and this file's format is %s", file.Format)
	}
	return nil
}

// searchFlags tune the algorithms.
type searchFlags struct {
	estimate  string
	weight    float64
	beamWidth int
}

func (f *searchFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.estimate, "estimate", search.Automatic.String(), "the `name` of the guess at the cost to come: "+words.List(search.Estimates()))
	flags.Float64Var(&f.weight, "weight", 1, "multiply A*'s estimate by this `factor`; above 1 is quicker, but can miss the shortest path")
	flags.IntVar(&f.beamWidth, "beam-width", search.DefaultBeamWidth, "how many `nodes` beam search keeps at each depth")
}

// options returns the options of each named algorithm. It refuses a flag that
// none of them would heed.
func (f *searchFlags) options(cmd *cobra.Command, names []string, record bool) ([]search.Options, error) {
	estimate, err := search.ParseEstimate(f.estimate)
	switch {
	case err != nil:
		return nil, err
	case len(names) == 0:
		return nil, errors.New("--algo needs at least one of " + words.List(search.Algorithms()))
	case f.weight == 0:
		return nil, errors.New("--weight must be above 0; A* with no estimate is --algo dijkstra")
	case f.beamWidth == 0:
		return nil, errors.New("--beam-width must be at least 1")
	}
	algorithms, options := make([]search.Algorithm, len(names)), make([]search.Options, len(names))
	for i, name := range names {
		if algorithms[i], err = search.ParseAlgorithm(strings.TrimSpace(name)); err != nil {
			return nil, err
		}
		options[i] = search.Options{Algorithm: algorithms[i], Estimate: estimate, Weight: f.weight, BeamWidth: f.beamWidth, Record: record}
	}
	heeded := func(flag string, uses func(search.Algorithm) bool) error {
		if !cmd.Flags().Changed(flag) || slices.ContainsFunc(algorithms, uses) {
			return nil
		}
		users := slices.DeleteFunc(search.Algorithms(), func(a search.Algorithm) bool { return !uses(a) })
		return fmt.Errorf("--%s does not apply to %s, only to %s", flag, words.List(algorithms), words.List(users))
	}
	return options, cmp.Or(
		heeded("estimate", search.Algorithm.UsesEstimate),
		heeded("weight", search.Algorithm.UsesWeight),
		heeded("beam-width", search.Algorithm.UsesBeamWidth))
}
