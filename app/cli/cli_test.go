package cli

import (
	"slices"
	"strings"
	"testing"
)

// An outcome is what a command line printed and how it ended.
type outcome struct {
	stdout, stderr string
	code           int
}

// run carries out a command line with the given standard input.
func run(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	program := Program{Version: "1.2.3", In: strings.NewReader(stdin), Out: &stdout, Err: &stderr,
		OpenWindow: func([]string) error {
			t.Errorf("%q opened the window", args)
			return nil
		}}
	code := program.Run(t.Context(), args)
	return outcome{stdout.String(), stderr.String(), code}
}

func TestVersion(t *testing.T) {
	if got := run(t, "", "--version"); got.code != 0 || !strings.Contains(got.stdout, "1.2.3") {
		t.Errorf("--version gave %+v", got)
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	commands := Program{}.rootCommand().Commands()
	for len(commands) > 0 {
		command := commands[0]
		commands = slices.Concat(commands[1:], command.Commands())
		got := run(t, "", append(strings.Fields(command.CommandPath())[1:], "--help")...)
		if got.code != 0 || !strings.Contains(got.stdout, "Examples:\n  "+"edgewise ") {
			t.Errorf("%s --help has no example:\n%s", command.CommandPath(), got.stdout)
		}
	}
}

func TestUnknownFlagIsBadUsage(t *testing.T) {
	got := run(t, "", "--frobnicate")
	if got.code != exitBadInput || !strings.HasPrefix(got.stderr, "edgewise: ") || got.stdout != "" {
		t.Errorf("got %+v", got)
	}
}

func TestMistypedCommandOpensNoWindow(t *testing.T) {
	if got := run(t, "", "slove", "maze.txt"); got.code != exitBadInput || !strings.Contains(got.stderr, "solve?") {
		t.Errorf("got %+v", got)
	}
}
