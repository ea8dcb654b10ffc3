package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/app/internal/scannersource"
	"edgewise/internal/lists"
	"edgewise/internal/safefile"
)

func newScannerCommand() *cobra.Command {
	var name, output string
	names := strings.Join(lists.Map(scannersource.Languages, func(l scannersource.Language) string { return l.Name }), "|")
	cmd := &cobra.Command{
		Use:   "scanner --as " + names,
		Short: "Write the finite-state edge scanner as source code",
		Long: "Write the machine that finds an edge's stable discs as a short function that needs no\n" +
			"library. It takes 8 of x, o and -, and sets bit i of its result if square i is stable.",
		Example: "  edgewise scanner --as c > scanner.c\n  edgewise scanner -o scanner.py",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			language, ok := scannersource.Find(cmp.Or(name, filepath.Ext(output)))
			switch {
			case !ok:
				return fmt.Errorf("choose a language with --as %s", names)
			case output == "":
				return language.Write(cmd.OutOrStdout())
			}
			return safefile.Write(cmd.Context(), output, language.Write)
		},
	}
	cmd.Flags().StringVar(&name, "as", "", "the `LANGUAGE`: "+names+" (default: the extension of -o)")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write a `FILE` instead of standard output")
	return cmd
}
