package cli

import (
	"strings"
	"testing"
)

func TestEdge(t *testing.T) {
	for line, want := range map[string]string{
		"edge xxox-xxo -xoxxxx- --oxxooo":     "xxox-xxo -> XXOx-xxO\n-xoxxxx- -> -xOxxxx-\n--oxxooo -> --oxxOOO\n",
		"edge -------- -oooooo- XXOX-XXO":     "-------- -> --------\n-oooooo- -> -oooooo-\nxxox-xxo -> XXOx-xxO\n",
		"edge -xoxxxx- --method rules":        "-xoxxxx- -> -xoxxxx-\n",
		"edge --method=fsm -- -xoxxxx-":       "-xoxxxx- -> -xOxxxx-\n",
		"edge --json xxox-xxo":                `{"edge":"xxox-xxo","stable":"XXOx-xxO","flips":{"3":["o4"],"5":["o4"],"6":["o4"]}}` + "\n",
		"edge --json -------x":                `{"edge":"-------x","stable":"-------X","flips":{}}` + "\n",
		"edge --json --method rules --oxxooo": `{"edge":"--oxxooo","stable":"--oxxOOO"}` + "\n",
		"edge --why -xo-----":                 "-xo----- -> -xo-----\n  b1 falls if White plays a1.\n  c1 falls if Black plays d1.\n",
	} {
		if got := run(t, "", strings.Fields(line)...); got != (outcome{stdout: want}) {
			t.Errorf("%s: got %+v, want %q", line, got, want)
		}
	}
}

func TestEdgeAll(t *testing.T) {
	for method, want := range map[string]int{"exact": 17276, "fsm": 17276, "rules": 14148} {
		out := run(t, "", "edge", "--all", "--method", method).stdout
		if lines, stable := strings.Count(out, "\n"), strings.Count(out, "X")+strings.Count(out, "O"); lines != 6561 || stable != want {
			t.Errorf("%s: %d edges with %d stable discs", method, lines, stable)
		}
	}
}

func TestEdgeAndBoardRefuseBadInput(t *testing.T) {
	for line, want := range map[string]string{
		"edge":                            "give an edge",
		"edge xxox-xxo xxo":               `"xxo" is not an edge: it needs 8 squares and has 3`,
		"edge -xoxzxx-":                   `'z' is not x, o or -`,
		"edge --all xxox-xxo":             "not both",
		"edge --method guess xxox-xxo":    "choose exact, rules or fsm",
		"edge --why --method rules --all": "does not go with",
		"board":                           "expected one SOURCE",
		"board f5 --quick --exact":        "not both",
		"board f5 --ply -1":               "--ply must be 0 or more",
		"board f5 --timeout 0s":           "--timeout must be more than 0",
		"board f5 -o board.gif":           "saved as .png or .svg",
		"board f5d6a1":                    "argument:1: game 1: move 3 is illegal: a1 flips nothing for Black",
		"board f5d6.pgn":                  "edgewise: f5d6.pgn: ",
		"board nowhere":                   "nowhere: no such file",
		"board -":                         "standard input:1: the file is empty",
		"board -----OX--XO-----":          "the board is 4×4",
	} {
		got := run(t, "", strings.Fields(line)...)
		if got.code != exitBadInput || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %+v, want %q", line, got, want)
		}
	}
}
