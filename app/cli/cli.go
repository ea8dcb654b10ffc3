// Package cli is Edgewise's command line.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

// A Program is what the commands need from their surroundings.
type Program struct {
	Version string
	In      io.Reader
	Out     io.Writer
	Err     io.Writer
	// OpenWindow shows the window with some files open, until it is closed.
	OpenWindow func(files []string) error
}

const (
	exitAnswered    = 0
	exitNo          = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// errNo ends a command that has printed its answer, and the answer is "no".
var errNo = errors.New("the answer is no")

// Run carries out a command line, without the program's name, and returns the
// exit code.
func (p Program) Run(ctx context.Context, args []string) int {
	ctx, stop := protectInputs(ctx, p.In)
	defer stop()
	p.Out, p.Err = &escaper{to: cmp.Or[io.Writer](p.Out, os.Stdout)}, &escaper{to: cmp.Or[io.Writer](p.Err, os.Stderr)}
	root := p.rootCommand()
	root.SetArgs(shieldBoards(root, args))
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil:
		return exitAnswered
	case errors.Is(err, errNo):
		return exitNo
	case ctx.Err() != nil:
		fmt.Fprintln(p.Err, "edgewise: interrupted")
		return exitInterrupted
	}
	fmt.Fprintf(p.Err, "edgewise: %v\n", err)
	return exitBadInput
}

func (p Program) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "edgewise [FILE…]",
		Short: "Stable discs in Reversi, and shortest paths in mazes",
		Long: "Edgewise finds stable discs in Reversi and shortest paths in mazes.\n" +
			"With no command it opens its window, with any mazes or games that you name.",
		Example:       "  edgewise maze.png\n  edgewise edge xxox-xxo\n  edgewise solve maze.png -o solved.png",
		Version:       p.Version,
		Args:          cobra.ArbitraryArgs,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE:          p.openWindow,
	}
	root.SuggestionsMinimumDistance = 2
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetIn(p.In)
	root.SetOut(p.Out)
	root.SetErr(p.Err)
	for _, newCommand := range commands {
		root.AddCommand(newCommand())
	}
	return root
}

// openWindow takes a bare word that is no file for a mistyped command, which a
// script must hear of rather than wait on a window.
func (p Program) openWindow(root *cobra.Command, files []string) error {
	if len(files) > 0 && !strings.ContainsAny(files[0], `./\`) {
		if _, err := os.Stat(files[0]); errors.Is(err, fs.ErrNotExist) {
			advice := "'edgewise --help' lists the commands"
			if near := root.SuggestionsFor(files[0]); len(near) > 0 {
				advice = "did you mean " + strings.Join(near, " or ") + "?"
			}
			return fmt.Errorf("%q is neither a command nor a file; %s", strings.TrimSpace(files[0]), advice)
		}
	}
	return p.OpenWindow(files)
}
