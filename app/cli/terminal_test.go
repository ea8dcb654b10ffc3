package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func TestControlCharactersAreEscapedHoweverTheTextIsCut(t *testing.T) {
	const text, want = "a\x1b[2J\u009b\x9b\r\x7f\tŁ→😀\xe9 \n", `a\u001b[2J\u009b\u009b\u000d\u007f` + "\tŁ→😀\xe9 \n"
	for size := 1; size <= len(text); size++ {
		var got strings.Builder
		out := &escaper{to: &got}
		for part := range slices.Chunk([]byte(text), size) {
			if n, err := out.Write(part); n != len(part) || err != nil {
				t.Fatal(n, err)
			}
		}
		if got.String() != want {
			t.Errorf("in parts of %d: %q", size, got.String())
		}
	}
}

func TestNoCommandPrintsAControlCharacter(t *testing.T) {
	const name = "A\x1b]0;x\a\u009b2J"
	roads := "from,to,cost\n\"" + name + "\",B,1\n"
	game := "[Black \"" + name + "\"]\n[White \"B\"]\n1. f5 d6 *\n"
	for _, got := range []outcome{
		run(t, roads, "solve", "-", "--from", "B", "--to", name), run(t, game+game, "board", "-"),
		run(t, "", "solve", name+".txt"), run(t, "", "--"+name),
	} {
		text := got.stdout + got.stderr
		if !strings.Contains(text, `A\u001b]0`) || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
			t.Errorf("printed %q", text)
		}
	}
	var answer struct{ Path []string }
	got := run(t, roads, "solve", "-", "--from", "B", "--to", name, "--json")
	if err := json.Unmarshal([]byte(got.stdout), &answer); err != nil || !slices.Equal(answer.Path, []string{"B", name}) || strings.Contains(got.stdout, "\u009b") {
		t.Errorf("the JSON is %q (%v)", got.stdout, err)
	}
}
