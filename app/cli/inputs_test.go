package cli

import (
	"errors"
	"os"
	"strings"
	"testing"
)

func TestNoCommandOverwritesItsInput(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"games.pgn": "f5f4c3c6c5d6f3c4c7\n", "board.svg": "f5d6\n", "maze.txt": "#####\n#S.E#\n#####\n",
		"roads.gr": "p sp 2 1\na 1 2 5\n", "places.json": "v 1 0 0\nv 2 3 4\n",
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(os.Link("maze.txt", "linked.txt"), os.Link("places.json", "roads.co")); err != nil {
		t.Skipf("skipped: %v", err)
	}
	run(t, "", "weights", "fit", "games.pgn", "-o", "w.json")
	for _, line := range []string{
		"weights fit games.pgn -o games.pgn", "weights fit - -o games.pgn < games.pgn",
		"weights export w.json -o w.json", "weights export - -o w.json < w.json", "board board.svg -o board.svg",
		"solve - -o maze.txt < maze.txt", "solve maze.txt -o linked.txt", "compare - -o linked.txt < maze.txt",
		"solve roads.gr --from 1 --to 2 -o places.json",
	} {
		command, redirected, _ := strings.Cut(line, " < ")
		args := strings.Fields(command)
		output := args[len(args)-1]
		before, err := os.ReadFile(output)
		if err != nil {
			t.Fatal(err)
		}
		var stdout, stderr strings.Builder
		stdin, _ := os.Open(redirected)
		code := Program{In: stdin, Out: &stdout, Err: &stderr}.Run(t.Context(), args)
		stdin.Close()
		if after, _ := os.ReadFile(output); code != exitBadInput || string(after) != string(before) || !strings.Contains(stderr.String(), output+": cannot be saved: that would replace") {
			t.Errorf("%s: exit %d, %q, and the file holds %.30q", line, code, stderr.String(), after)
		}
	}
	if got := run(t, "", "solve", "maze.txt", "-o", "w.json"); got.code != exitAnswered {
		t.Errorf("the input of an earlier command was protected: %+v", got)
	}
}
