package textfile

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"edgewise/internal/inputfile"
)

func TestDecode(t *testing.T) {
	long := strings.Repeat("A,B,1\n", 50_000)
	for name, c := range map[string]struct{ data, want string }{
		"clean":            {"a\né\n", "a\né\n"},
		"CRLF":             {"a\r\n\r\nb\r\n", "a\n\nb\n"},
		"CR":               {"a\r\rb", "a\n\nb"},
		"converted twice":  {"a\r\r\nb\r\r\n", "a\nb\n"},
		"UTF-8 mark":       {"\uFEFFa", "a"},
		"UTF-16 LE":        {"\xff\xfea\x00\xe9\x00\r\x00\n\x00", "aé\n"},
		"UTF-16 BE":        {"\xfe\xff\x00a\x25\x88", "a█"},
		"UTF-16, unmarked": {strings.Repeat("#\x00", 8), "########"},
		"UTF-16 BE, too":   {strings.Repeat("\x00#", 8), "########"},
		"Windows-1252":     {"Z\xfcrich", "Zürich"},
		"DOS end of file":  {"a\r\n\x1a", "a\n"},
		"UTF-8, late":      {long + "é", long + "é"},
		"Windows, late":    {long + "\xe9", long + "é"},
		"Windows, short":   {"\xe9,B,1", "é,B,1"},
	} {
		if got, err := Decode([]byte(c.data)); err != nil || string(got) != c.want {
			t.Errorf("%s: got %.20q, %v", name, got, err)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for data, want := range map[string]string{
		"":              "line 1: the file is empty",
		"\uFEFF \r\n\t": "line 1: the file is empty",
		"a\r\nb\x00":    "line 2: this is binary data, not text",
	} {
		if _, err := Decode([]byte(data)); err == nil || err.Error() != want {
			t.Errorf("%q gave %v, want %s", data, err, want)
		}
	}
}

func TestDecodeStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := DecodeContext(ctx, []byte("a\r\nb")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func numbered(s Span) (lines []string) {
	for number, line := range s.Lines() {
		lines = append(lines, fmt.Sprintf("%d:%s", number, line))
	}
	return lines
}

func TestSpansKeepTheirLineNumbers(t *testing.T) {
	isNote := func(line []byte) bool { return string(line) == "note" }
	for text, want := range map[string][]string{
		"a \n\n b\t":                     {"1:a", "2:", "3: b"},
		"\nnote\na\nnote\nb\n\nnote\n\n": {"3:a", "4:note", "5:b"},
		"See:\n  ```go\na\n```\nb\n":     {"3:a"},
		"```\na\n":                       {"2:a"},
		"a\n```\n":                       {"1:a"},
		"a ``` b\n":                      {"1:a ``` b"},
		"`a\nb`\n":                       {"1:a", "2:b"},
		"See:\n `a`\n `b`\n":             {"1:See:", "2: a", "3: b"},
		"```#.#\n#.#```":                 {"1:#.#", "2:#.#"},
		"```1163\n1381\n```":             {"1:1163", "2:1381"},
		"```\na\n```\n```\nb\n```":       {"2:a"},
		"#`#\n#`#":                       {"1:#`#", "2:#`#"},
		"note\n":                         nil,
	} {
		if got := numbered(Whole([]byte(text)).Unfence(new(inputfile.Notes)).Trim(isNote)); !slices.Equal(got, want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestWhatIsCutAwayIsNoted(t *testing.T) {
	var notes inputfile.Notes
	text := Whole([]byte("Look:\n```text\nnote 1\nnote 2\n[\na\n]\nnote 3\n```\nBye")).Unfence(&notes)
	text.Keep(text.Trim(func(line []byte) bool { return string(line) != "a" }), &notes)
	want := []string{`skipped line 1 as outside the code fence: "Look:" (and 1 more)`,
		`skipped line 3 as a title: "note 1" (and 1 more)`, `skipped line 8 as a remark: "note 3"`}
	if got := notes.List(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
