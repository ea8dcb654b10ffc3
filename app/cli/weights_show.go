package cli

import (
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/engine/weights"
)

func newWeightsShowCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "show [WEIGHTS]",
		Short: "Print what a disc is worth on each edge square",
		Long: "Print the table for people: what a stable, semi-stable and unstable disc is worth on\n" +
			"each kind of square. An edge reads corner, C, A, B, B, A, C, corner, and an X-square\n" +
			"is diagonal to a corner.\n\n" + weightsHelp,
		Example: "  edgewise weights show\n  edgewise weights show iago",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			w, err := openWeights(cmd, append(args, "fitted")[0])
			if err != nil {
				return err
			}
			if asJSON {
				return printWeightsJSON(cmd, w)
			}
			var text strings.Builder
			if grid, ok := w.Grid(); ok {
				writeSquareWeights(&text, grid)
			} else if w == weights.Iago() {
				writeIagoTable(&text, w.SmallTable(0))
			} else {
				writeSmallTable(&text, w)
			}
			return printf(cmd, "%s", text.String())
		},
	}
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func writeSquareWeights(out io.Writer, grid [64]int) {
	fmt.Fprint(out, "What a disc is worth on each square, stable or not.\n\n     a    b    c    d    e    f    g    h\n")
	for row := range 8 {
		fmt.Fprint(out, row+1)
		for _, weight := range grid[8*row:][:8] {
			fmt.Fprintf(out, "%5d", weight)
		}
		fmt.Fprintln(out)
	}
}

func writeIagoTable(out io.Writer, rows []weights.Worth) {
	fmt.Fprint(out, "What a disc is worth on each edge that it touches, in Iago's points.\n\nsquare  class        value\n")
	for _, row := range rows {
		fmt.Fprintf(out, "%-7s %-11v %6.0f\n", row.Square, row.Class, row.Value)
	}
}

func writeSmallTable(out io.Writer, w *weights.Weights) {
	fmt.Fprint(out, "What a disc is worth, in final discs, with its 95% confidence interval.\n\n")
	fmt.Fprintf(out, "%-12s %6s", "square  class", "moves")
	for stage := range weights.Stages {
		fmt.Fprintf(out, "%12s", weights.StageName(stage))
	}
	fmt.Fprintln(out)
	unknown := false
	for i, row := range w.SmallTable(0) {
		fmt.Fprintf(out, "%-7s %-12v", row.Square, row.Class)
		for stage := range weights.Stages {
			cell := "?"
			if worth := w.SmallTable(stage)[i]; worth.Margin > 0 {
				cell = fmt.Sprintf("%+.1f ±%.1f", worth.Value, max(0.1, worth.Margin))
			}
			unknown = unknown || cell == "?"
			fmt.Fprintf(out, " %11s", cell)
		}
		fmt.Fprintln(out)
	}
	fmt.Fprintln(out)
	if unknown {
		fmt.Fprintln(out, "? means that too few games had such a disc.")
	}
	fmt.Fprintf(out, "Fitted to %s.\n", describeOrigin(w))
}

// printWeightsJSON prints an object for each row of each stage, or else the grid.
func printWeightsJSON(cmd *cobra.Command, w *weights.Weights) error {
	if grid, ok := w.Grid(); ok {
		return printJSON(cmd, map[string][64]int{"squares": grid})
	}
	type result struct {
		Moves    string    `json:"moves"`
		Square   string    `json:"square"`
		Class    string    `json:"class"`
		Value    float64   `json:"value"`
		Interval []float64 `json:"interval"`
	}
	for stage := range weights.Stages {
		for _, row := range w.SmallTable(stage) {
			line := result{weights.StageName(stage), row.Square, row.Class.String(), row.Value, nil}
			if row.Margin > 0 {
				line.Interval = []float64{hundredths(row.Value - row.Margin), hundredths(row.Value + row.Margin)}
			}
			if err := printJSON(cmd, line); err != nil {
				return err
			}
		}
	}
	return nil
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }
