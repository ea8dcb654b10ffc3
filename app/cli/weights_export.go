package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/engine/weights"
	"edgewise/internal/safefile"
)

func newWeightsExportCommand() *cobra.Command {
	var format, output string
	formats := strings.Join(weights.ExportFormats(), "|")
	cmd := &cobra.Command{
		Use:   "export WEIGHTS --as " + formats,
		Short: "Write the table of all 6,561 edges for another program",
		Long: "Write every edge with its stable discs and its value at each stage of the game. The\n" +
			"value is for x, who is to move, with both X-squares empty.\n\n" + weightsHelp,
		Example: "  edgewise weights export fitted --as c > edges.h\n  edgewise weights export iago -o iago.csv",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if format == "" {
				if format = strings.TrimPrefix(filepath.Ext(output), "."); format == "h" {
					format = "c"
				}
			}
			if !slices.Contains(weights.ExportFormats(), strings.ToLower(format)) {
				return fmt.Errorf("choose a format with --as %s", formats)
			}
			w, err := openWeights(cmd, args[0])
			if err != nil {
				return err
			}
			export := func(to io.Writer) error { return w.Export(to, format) }
			if output == "" {
				return export(cmd.OutOrStdout())
			}
			return safefile.Write(cmd.Context(), output, export)
		},
	}
	cmd.Flags().StringVar(&format, "as", "", "the `FORMAT`: "+formats+" (default: the extension of -o)")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write a `FILE` instead of standard output")
	return cmd
}
