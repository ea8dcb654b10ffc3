package cli

import (
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	// In the third game h5 is Black's at move 5, White's h4 follows, and Black ends 8 to 4 ahead.
	const games = "f5d6c3\nf5d6a1\nf5f6d3g5h5h4f7h6\n"
	found := func(ply string) string {
		return `{"file":"standard input","game":3,"ply":` + ply + `,"side":"right","margin":4}` + "\n"
	}
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"--edge", "----x---"}, found("5")},
		{[]string{"--edge", "---x----"}, found("5")},
		{[]string{"--edge=--?ox?--"}, found("6")},
		{[]string{"--edge", "--xxx---", "--either-colour"}, found("8")},
		{[]string{"--edge", "--xxx---"}, ""},
	} {
		code := exitAnswered
		if c.want == "" {
			code = exitNo
		}
		if got := run(t, games, append(append([]string{"find"}, c.args...), "-", "--json")...); got.stdout != c.want || got.code != code {
			t.Errorf("%q gave %+v, want %q", c.args, got, c.want)
		}
	}
	got := run(t, games, "find", "-", "f5f6d3g5h5", "--edge", "---x----")
	if !strings.HasPrefix(got.stdout, "---x---- arose in 2 of 3 games") || !strings.Contains(got.stdout, "e1 by the opponent") {
		t.Errorf("got %+v", got)
	}
}
