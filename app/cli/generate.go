package cli

import (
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
)

type generateFlags struct {
	size, style, output string
	seed                int64
	asJSON              bool
}

func newGenerateCommand() *cobra.Command {
	var flags generateFlags
	cmd := &cobra.Command{
		Use:   "generate --size WxH -o FILE",
		Short: "Make a maze that has a solution",
		Long: "Generate makes a solvable maze of exactly W×H characters or pixels. The styles are:\n\n" +
			"  backtracker  long, winding corridors\n" +
			"  prim         many short dead ends\n" +
			"  wilson       every perfect maze is equally likely\n" +
			"  rooms        rooms joined by doors\n" +
			"  terrain      a height map with cliffs",
		Example: "  edgewise generate --size 41x21 -o maze.txt\n" +
			"  edgewise generate --size 401x401 --style wilson --seed 7 -o maze.png",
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
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "the .txt or .png `FILE` to write, or - for standard output")
	addJSONFlag(cmd, &flags.asJSON)
	return cmd
}

func (f generateFlags) generate(cmd *cobra.Command) error {
	width, height, err := parseMazeSize(f.size)
	switch {
	case err != nil:
		return err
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
		return printJSON(cmd, generated{f.output, f.style, width, height, f.seed})
	}
	return printf(cmd, "Wrote %s: %d×%d, %s, seed %d\n", f.output, width, height, f.style, f.seed)
}

type generated struct {
	File   string `json:"file"`
	Style  string `json:"style"`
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
