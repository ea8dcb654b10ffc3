package cli

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// newManPageCommand is for the packages, whose man page is thus never stale.
func newManPageCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "__man",
		Short:   "Print the man page",
		Example: "  edgewise __man | man -l -",
		Hidden:  true,
		Args:    cobra.NoArgs,
		Run:     func(cmd *cobra.Command, _ []string) { writeManPage(cmd.OutOrStdout(), cmd.Root()) },
	}
}

func writeManPage(w io.Writer, root *cobra.Command) {
	root.InitDefaultVersionFlag()
	fmt.Fprintf(w, ".TH EDGEWISE 1 \"\" \"Edgewise %s\"\n.nh\n.ad l\n", root.Version)
	fmt.Fprintf(w, ".SH NAME\nedgewise \\- %s\n", roff(root.Short))
	fmt.Fprintf(w, ".SH SYNOPSIS\n%s\n.br\nedgewise COMMAND [ARGUMENT...]\n.SH DESCRIPTION\n", roff(root.Use))
	writeManEntry(w, root)
	fmt.Fprintln(w, ".SH COMMANDS")
	writeManCommands(w, root)
	fmt.Fprintf(w, ".SH EXIT STATUS\n%d if it answered, %d if the answer is no, %d on bad input or usage, and %d if interrupted.\n",
		exitAnswered, exitNo, exitBadInput, exitInterrupted)
	fmt.Fprintln(w, ".SH SEE ALSO\nThe manual, in share/doc/edgewise under the prefix of the installation.")
}

func writeManCommands(w io.Writer, parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		if cmd.IsAvailableCommand() {
			fmt.Fprintf(w, ".SS\n%s\n", roff(parent.CommandPath()+" "+cmd.Use))
			writeManEntry(w, cmd)
			writeManCommands(w, cmd)
		}
	}
}

func writeManEntry(w io.Writer, cmd *cobra.Command) {
	if cmd.Long == "" {
		fmt.Fprintln(w, roff(cmd.Short+"."))
	} else {
		fmt.Fprintln(w, strings.ReplaceAll(roff(cmd.Long), "\n\n", "\n.PP\n"))
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		names := "--" + flag.Name
		if flag.Shorthand != "" {
			names = "-" + flag.Shorthand + ", " + names
		}
		value, usage := pflag.UnquoteUsage(flag)
		if !zeroDefault.MatchString(flag.DefValue) {
			usage += " (default " + strings.Trim(flag.DefValue, "[]") + ")"
		}
		fmt.Fprintf(w, ".TP\n\\fB%s\\fI %s\\fR\n%s\n", roff(names), roff(value), roff(usage))
	})
	fmt.Fprintf(w, ".PP\nFor example:\n.EX\n%s\n.EE\n", roff(cmd.Example))
}

var (
	zeroDefault = regexp.MustCompile(`^(|0s?|false|\[\])$`)
	roffEscapes = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "`", `\(ga`, "…", "...")
	leadingDot  = regexp.MustCompile(`(?m)^\.`)
)

// roff escapes text, so that it prints as it is typed and no line is a request.
func roff(text string) string {
	return leadingDot.ReplaceAllString(roffEscapes.Replace(text), `\&.`)
}
