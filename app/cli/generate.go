package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/internal/puzzle"
	"edgewise/internal/words"
)

type generateFlags struct {
	size, style, output string
	seed                int64
	asJSON              bool

	shape    string
	count    int
	solution bool
}

func newGenerateCommand() *cobra.Command {
	var flags generateFlags
	cmd := &cobra.Command{
		Use:   "generate --size WxH -o FILE",
		Short: "Make a maze that has a solution, or puzzles to print",
		Long: "Generate makes a solvable maze of exactly W×H characters or pixels. The styles are:\n\n" +
			"  backtracker  long, winding corridors\n" +
			"  prim         many short dead ends\n" +
			"  wilson       every perfect maze is equally likely; slow if it is long and thin\n" +
			"  rooms        rooms joined by doors\n" +
			"  terrain      a height map with cliffs\n\n" +
			"Walls and corridors alternate, so an even width or height doubles the right or bottom wall.\n\n" +
			fmt.Sprintf("With --shape it makes a thin-walled puzzle to print, of W×H cells, from %d to %d a side.\n", puzzle.FewestCells, puzzle.MostCells) +
			"A round one has W/2 rings and its goal in the centre. Each puzzle of a PDF takes the next seed.",
		Example: "  edgewise generate --size 41x21 -o maze.txt\n" +
			"  edgewise generate --size 401x401 --style wilson --seed 7 -o maze.png\n" +
			"  edgewise generate --shape round --size 24x24 --count 6 --solution -o puzzles.pdf",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("seed") {
				flags.seed = rand.Int64N(1_000_000)
			}
			return flags.generate(cmd)
		},
	}
	cmd.Flags().StringVar(&flags.size, "size", "", "width and height, as `WxH`")
	cmd.Flags().StringVar(&flags.style, "style", string(maze.Backtracker), "the `NAME` of a style")
	cmd.Flags().Int64Var(&flags.seed, "seed", 0, "the same number `N` gives the same maze (default: at random)")
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "the .txt or .png `FILE` to write, or - for standard output; with --shape, .pdf, .svg or .png")
	cmd.Flags().StringVar(&flags.shape, "shape", "", "make a puzzle to print, of this `SHAPE`: "+words.List(puzzle.Shapes()))
	cmd.Flags().IntVar(&flags.count, "count", 1, fmt.Sprintf("put `N` puzzles in a PDF, a page each; at most %d", puzzle.MostPuzzles))
	cmd.Flags().BoolVar(&flags.solution, "solution", false, "draw the puzzle's answer; in a PDF, on pages after the puzzles")
	addJSONFlag(cmd, &flags.asJSON)
	return cmd
}

func (f generateFlags) generate(cmd *cobra.Command) error {
	width, height, err := parseMazeSize(f.size)
	switch err := cmp.Or(checkKind(cmd), err); {
	case err != nil:
		return err
	case cmd.Flags().Changed("shape"):
		return f.generatePuzzles(cmd, width, height)
	case f.output == "" || f.output == "-" && f.asJSON:
		return errors.New("name the file to write with -o, as in -o maze.txt")
	}
	m, err := runJob(cmd, func(ctx context.Context, report func(engine.Progress)) (maze.Maze, error) {
		m, err := maze.Generate(ctx, maze.Style(f.style), width, height, uint64(f.seed), report)
		if err != nil || f.output == "-" {
			return m, err
		}
		report(engine.Progress{Stage: "Saving"})
		return m, mazefile.Save(ctx, f.output, m)
	})
	switch {
	case err != nil:
		return err
	case f.output == "-":
		return mazefile.WriteText(cmd.Context(), cmd.OutOrStdout(), m)
	case f.asJSON:
		return printJSON(cmd, generated{File: f.output, Style: f.style, Width: width, Height: height, Seed: f.seed})
	}
	return printf(cmd, "Wrote %s: %d×%d, %s, seed %d\n", f.output, width, height, f.style, f.seed)
}

type generated struct {
	File   string `json:"file"`
	Style  string `json:"style,omitempty"`
	Shape  string `json:"shape,omitempty"`
	Count  int    `json:"count,omitempty"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Seed   int64  `json:"seed"`
}

func parseMazeSize(size string) (width, height int, err error) {
	across, down, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(size), "x")
	width, errWidth := strconv.Atoi(across)
	height, errHeight := strconv.Atoi(down)
	if errWidth != nil || errHeight != nil {
		return 0, 0, fmt.Errorf("--size must be a width and a height, such as 41x21, not %q", size)
	}
	return width, height, nil
}
