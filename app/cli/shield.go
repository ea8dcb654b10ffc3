package cli

import (
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/engine/reversi"
)

var dashedBoard = regexp.MustCompile(`^-[-xXoO*bBwW0._]{2,}([\s;/]|$)|^-( [-xXoO]){3}`)

// shieldBoards puts a space before each edge or board that starts with a dash,
// so that it is not taken for a flag. Their readers ignore the space.
func shieldBoards(root *cobra.Command, args []string) []string {
	shielded := append([]string{}, args...) // never nil, or cobra reads os.Args
	command, _, _ := root.Find(args)
	for i, arg := range args {
		if isDashedBoard(arg) && (i == 0 || !takesValue(command, args[i-1])) {
			shielded[i] = " " + arg
		}
	}
	return shielded
}

// isDashedBoard allows one slip in the first eight squares, so that a mistyped
// edge gets an edge's error and not a flag's.
func isDashedBoard(arg string) bool {
	const edgeLength = 8
	if len(arg) < edgeLength || arg[0] != '-' {
		return dashedBoard.MatchString(arg)
	}
	slips := 0
	for _, symbol := range arg[:edgeLength] {
		if _, ok := reversi.ColourOf(symbol); !ok {
			slips++
		}
	}
	return slips <= 1 || dashedBoard.MatchString(arg)
}

// takesValue reports whether an argument is a flag whose value comes next.
func takesValue(command *cobra.Command, arg string) bool {
	flag := command.Flags().Lookup(strings.TrimPrefix(arg, "--"))
	if len(arg) == 2 {
		flag = command.Flags().ShorthandLookup(arg[1:])
	}
	return strings.HasPrefix(arg, "-") && flag != nil && flag.NoOptDefVal == ""
}
