package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/internal/puzzle"
	"edgewise/internal/words"
)

// checkKind refuses the flags that belong to the other kind of maze.
func checkKind(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	if given("shape") && given("style") {
		return errors.New("--style does not apply to a puzzle; leave out --style or --shape")
	}
	for _, flag := range []string{"count", "solution"} {
		if given(flag) && !given("shape") {
			return fmt.Errorf("--%s applies only to a puzzle; add --shape with one of %s", flag, words.List(puzzle.Shapes()))
		}
	}
	return nil
}

func (f generateFlags) generatePuzzles(cmd *cobra.Command, width, height int) error {
	if f.output == "" || f.output == "-" {
		return errors.New("name the .pdf, .svg or .png file to write with -o, as in -o puzzle.pdf")
	}
	spec := puzzle.Spec{Shape: puzzle.Shape(f.shape), Width: width, Height: height, Seed: uint64(f.seed)}
	booklet := puzzle.Booklet{Spec: spec, Count: f.count, Answers: f.solution}
	_, err := runJob(cmd, func(ctx context.Context, report func(engine.Progress)) (struct{}, error) {
		return struct{}{}, booklet.Save(ctx, f.output, report)
	})
	switch {
	case err != nil:
		return err
	case f.asJSON:
		return printJSON(cmd, generated{File: f.output, Shape: f.shape, Count: f.count, Width: width, Height: height, Seed: f.seed})
	}
	what := words.Counted(f.count, "puzzle")
	if f.solution {
		what += " and " + words.Counted(f.count, "answer")
	}
	return printf(cmd, "Wrote %s: %s, %s, seed %d\n", f.output, what, spec.Describe(), f.seed)
}
