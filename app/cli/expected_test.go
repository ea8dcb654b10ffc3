package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"edgewise/internal/corpus"
)

func TestTypedFilesGiveTheirAnswers(t *testing.T) {
	checkExpected(t, filepath.Join("testdata", "typed"))
}

func TestWildFilesGiveTheirAnswers(t *testing.T) { checkExpected(t, corpus.Path(t, "wild")) }

// checkExpected runs each row of a folder's expected.tsv. Where a question is
// allowed, one of its answers must lead to the right result.
func checkExpected(t *testing.T, folder string) {
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range corpus.Rows(table) {
		args := append([]string{row["command"], filepath.Join(folder, row["file"]), "--json"}, strings.Fields(row["flags"])...)
		got := run(t, "", args...)
		if strings.Contains(got.stderr, "Edgewise does not read") && row["may_ask"] == "yes" {
			continue
		}
		if _, offered, asks := strings.Cut(got.stderr, " Give "); asks && row["may_ask"] == "yes" {
			for answer := range strings.SplitSeq(strings.ReplaceAll(offered, "'", ""), " or ") {
				if got = run(t, "", append(args, strings.Fields(answer)...)...); isAnswer(got, row["want"]) {
					break
				}
			}
		}
		if !isAnswer(got, row["want"]) {
			t.Errorf("%s %s: want %s, got %+v", row["file"], row["flags"], row["want"], got)
		}
	}
}

func isAnswer(got outcome, want string) bool {
	lines := strings.Split(strings.TrimSpace(got.stdout), "\n")
	var last struct {
		Cost        float64
		Board, Turn string
	}
	switch cost, err := strconv.ParseFloat(want, 64); {
	case want == "refuse":
		return got.code == exitBadInput && regexp.MustCompile(`:\d+: `).MatchString(got.stderr)
	case want == "none":
		return got.code == exitNo
	case got.code != 0 || json.Unmarshal([]byte(lines[len(lines)-1]), &last) != nil:
		return false
	case err == nil:
		return math.Abs(last.Cost-cost) < 1e-3
	}
	return want == fmt.Sprintf("%d:%s:%s", len(lines), last.Board, last.Turn)
}

func TestFaultsNameTheFlagsThatSettleThem(t *testing.T) {
	for _, c := range []struct{ stdin, flags, want string }{
		{"101\n111\n001", "", "are the walls 1 or 0? Give --wall='1' or --wall='0'\n"},
		{"A,B,1,2\nB,C,3,5", "", "is the cost? Give --cost='3' or --cost='4'\n"},
		{"S..", "", "the maze has no goal; choose the ends with --from and --to\n"},
		{"S#E", "--from 1,0", ":1: --from: 1,0 is on a wall\n"},
		{"S#E", "--to 1,0", ":1: --to: 1,0 is on a wall\n"},
		{"1,3,1\n1,5,1\n4,2,1", "", "Give --format costs, or choose the ends with --from and --to\n"},
		{"S.E", "--cost km", "--cost applies to roads that have columns or attributes, and this file has none\n"},
		{"from,to,km\nA,B,1", "--cost time", `nothing here is named "time", to be the cost; there are "from", "to", "km"` + "\n"},
	} {
		got := run(t, c.stdin, append([]string{"solve", "-"}, strings.Fields(c.flags)...)...)
		if got.code != exitBadInput || !strings.HasSuffix(got.stderr, c.want) {
			t.Errorf("%q %s gave %+v", c.stdin, c.flags, got)
		}
	}
}

func TestNotesAreInTheLineAndInTheJSON(t *testing.T) {
	for _, c := range []struct{ command, stdin, note string }{
		{"solve", "My maze\nS.E", `skipped line 1 as a title: "My maze"`},
		{"compare", "My maze\nS.E", `skipped line 1 as a title: "My maze"`},
		{"board", "My game\nf5d6", `skipped line 1 as a title: "My game"`},
	} {
		var result struct{ Notes []string }
		err := json.NewDecoder(strings.NewReader(run(t, c.stdin, c.command, "-", "--json").stdout)).Decode(&result)
		plain := run(t, c.stdin, c.command, "-")
		if err != nil || len(result.Notes) != 1 || result.Notes[0] != c.note || !strings.Contains(plain.stdout+plain.stderr, c.note) {
			t.Errorf("%s gave %q, %v and %+v", c.command, result.Notes, err, plain)
		}
	}
}

func TestScenAllowsForLengthsOfFewDecimals(t *testing.T) {
	mapPath := filepath.Join(t.TempDir(), "a.map")
	if err := os.WriteFile(mapPath, []byte("type octile\nheight 3\nwidth 3\nmap\n...\n...\n...\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	// The true lengths are 1.41421 and 2.82843.
	for lengths, wrong := range map[string]int{"1.41 2.83": 0, "1.4 2.8": 0, "1.414 2.828": 0, "1.42 2.83": 1, "1.41 2.82843": 1, "1 3": 2} {
		first, second, _ := strings.Cut(lengths, " ")
		if r, _ := runScen(t, "0 a 3 3 0 0 1 1 "+first+"\n0 a 3 3 0 0 2 2 "+second, "-", "--map", mapPath); r.Wrong != wrong {
			t.Errorf("%s has %d wrong, want %d", lengths, r.Wrong, wrong)
		}
	}
}
