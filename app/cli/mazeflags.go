package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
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
	crop     []int
	invert   bool
	options  mazefile.Options
}

func (f *mazeFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.from, "from", "", "the `start`: a cell as X,Y (in a picture, also as 10%,25%), a place, LAT,LON on streets, or a letter of a height map")
	flags.StringVar(&f.to, "to", "", "the `goal`, written as the start is")
	flags.IntVar(&f.moves, "moves", 0, "4, or 8 to allow diagonal steps (default: the format's own)")
	flags.StringVar(&f.format, "format", "", "the `name` of the file's format: "+words.List(mazefile.Formats()))
	flags.StringVar(&f.options.Walls, "wall", "", "the `symbols` that are walls, or the layers of a Tiled map")
	flags.Uint8Var(&f.options.Threshold, "threshold", 0, "a picture's pixels darker than this `grey`, 1 to 255, are walls (default: automatic)")
	flags.BoolVar(&f.invert, "invert", false, "a picture has light walls on a dark ground; --invert=false, dark walls (default: automatic)")
	flags.IntSliceVar(&f.crop, "crop", nil, "read only the part `X,Y,W,H` of a picture, in pixels")
	flags.IntVar(&f.options.Page, "page", 0, "the `number` of the page of a PDF, from 1")
	flags.StringVar(&f.options.Cost, "cost", "", "the `name` or number of the column, or the attribute, that is a road's cost")
	flags.BoolVar(&f.options.OneWay, "one-way", false, "each road of a list leads only from its first place")
	flags.StringVar((*string)(&f.options.Travel), "travel", "", "the `way` to go on streets: car (the default) or foot")
	flags.StringVar((*string)(&f.options.Units), "units", "", "the `name` of the units of an ESRI grid's cells: metres, feet or degrees (default: automatic)")
}

// load returns the file at path, or on standard input, with the flags' ends and moves.
func (f *mazeFlags) load(cmd *cobra.Command, path string) (*mazefile.File, error) {
	moves := maze.Moves(f.moves)
	if cmd.Flags().Changed("moves") && moves != maze.FourMoves && moves != maze.EightMoves {
		return nil, fmt.Errorf("--moves is 4 or 8, not %d", f.moves)
	}
	if err := f.settleOptions(cmd); err != nil {
		return nil, err
	}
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
	read := file
	if file, err = read.Between(cmd.Context(), f.from, f.to); err != nil {
		return nil, f.adviseOnEnds(read, err)
	}
	if moves != 0 {
		file.Maze.Moves = moves
	}
	file.Summary += f.overrides()
	return file, nil
}

func (f *mazeFlags) settleOptions(cmd *cobra.Command) error {
	f.options.Format = mazefile.Format(f.format)
	if cmd.Flags().Changed("invert") {
		f.options.Polarity = map[bool]mazefile.Polarity{false: mazefile.DarkWalls, true: mazefile.LightWalls}[f.invert]
	}
	if cmd.Flags().Changed("page") && f.options.Page < 1 {
		return fmt.Errorf("--page counts from 1, and was given %d", f.options.Page)
	}
	if c := f.crop; cmd.Flags().Changed("crop") {
		if len(c) != 4 || min(c[0], c[1]) < 0 || min(c[2], c[3]) < 1 || slices.Max(c) > maze.MaxCells {
			return errors.New("--crop is X,Y,W,H: a corner in the picture, then a width and a height above 0")
		}
		f.options.Crop = image.Rect(c[0], c[1], c[0]+c[2], c[1]+c[3])
	}
	return nil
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
	case (f.options.Polarity != 0 || f.crop != nil) && file.Format != mazefile.Picture:
		return fmt.Errorf("--invert and --crop apply to pictures, and this file's format is %s", file.Format)
	case f.options.Units != "" && file.Units == "":
		return errors.New("--units applies to an ESRI grid of terrain, and this file is none")
	case f.options.Travel != "" && file.Format != mazefile.Streets:
		return fmt.Errorf("--travel applies to streets, and this file's format is %s", file.Format)
	case f.options.OneWay && (file.Maze.Graph == nil || file.Format == mazefile.Streets):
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
