package stability

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgewise/engine/reversi"
	"edgewise/internal/corpus"
)

func TestScannerEqualsExact(t *testing.T) {
	for e := range Edges() {
		trace := Scan(e)
		if last := trace[len(trace)-1]; last.Stable != e.Stable() || last.Flippable != e.Discs()&^e.Stable() {
			t.Fatalf("got %s, want %s", e.Marked(last.Stable), e.Marked(e.Stable()))
		}
		for i, step := range trace {
			if step.Stable&^e.Stable() != 0 || step.Flippable&e.Stable() != 0 {
				t.Fatalf("%v: the verdict is wrong at step %d", e, i)
			}
			if step.Backward != (i >= 8) || step.Index != min(i, 15-i) || step.Read != e.At(step.Index) ||
				step.To != step.From.Next(step.Read) || (step.From == 0) != (i%8 == 0) {
				t.Fatalf("%v: step %d is %+v", e, i, step)
			}
		}
	}
}

// A side is guarded if the disc is stable with nothing but opposing discs beyond it.
func TestCoversMeanWhatTheySay(t *testing.T) {
	for e := range Edges() {
		before := Scan(e)[EdgeLength-1].Before
		for i := range (e.Discs() &^ bit(EdgeLength-1)).All() {
			want := Open
			if e.pastRun(i, -1) < 0 {
				want = Anchored
			} else if e.painted(allSquares<<(i+1), e.At(i).Opponent()).Stable().Has(i) {
				want = Guarded
			}
			if before[i] != want {
				t.Fatalf("%v: disc %d is %v, want %v", e, i, before[i], want)
			}
		}
	}
}

func TestEveryStateHasItsOwnName(t *testing.T) {
	names := map[string]bool{}
	for _, state := range States() {
		if state.String() == "" || state.Meaning() == "" || names[state.String()] {
			t.Errorf("the state of %q is named %q", state.Example(), state)
		}
		names[state.String()] = true
	}
	if len(names) != 23 {
		t.Errorf("got %d states, want 23", len(names))
	}
}

var update = flag.Bool("update", false, "rewrite the generated tables of docs/scanner.md")

func TestScannerPageIsCurrent(t *testing.T) {
	path := filepath.Join(corpus.ProjectRoot(t), "docs", "scanner.md")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(data), "\r\n", "\n")
	want := page
	for name, table := range map[string]string{
		"transitions": transitionTable(),
		"meanings":    meaningTable(),
		"example":     traceTable(mustEdge(t, "xxox-xxo")),
	} {
		start, end := "<!-- generated: "+name+" -->\n", "<!-- end -->"
		head, rest, hasStart := strings.Cut(want, start)
		_, tail, hasEnd := strings.Cut(rest, end)
		if !hasStart || !hasEnd {
			t.Fatalf("the page has no place for %s", name)
		}
		want = head + start + table + end + tail
	}
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if page != want {
		t.Error("docs/scanner.md is stale: run go test ./engine/stability -run ScannerPage -update")
	}
}

func transitionTable() string {
	table := "| state | name | says | on `-` | on `x` | on `o` |\n|--:|---|---|--:|--:|--:|\n"
	for _, s := range States() {
		table += fmt.Sprintf("| %d | %v | %v | %d | %d | %d |\n", s, s, s.Cover(), s.Next(reversi.Empty), s.Next(reversi.Black), s.Next(reversi.White))
	}
	return table
}

func meaningTable() string {
	table := "| name | first reached by | meaning |\n|---|---|---|\n"
	for _, s := range States()[1:] {
		if _, named := stateNames[s.Example()]; named {
			table += fmt.Sprintf("| %v | `%s` | %s |\n", s, s.Example(), s.Meaning())
		}
	}
	return table
}

func traceTable(e Edge) string {
	table := "| square | holds | state from the left | left side | state from the right | right side | stable |\n|---|---|---|---|---|---|---|\n"
	trace := Scan(e)
	for i := range EdgeLength {
		left, right := trace[i].To, trace[len(trace)-1-i].To
		verdict := map[bool]string{true: "yes"}[trace.Stable().Has(i)]
		table += fmt.Sprintf("| %v | `%c` | %d %v | %v | %d %v | %v | %s |\n",
			Top.Square(i), e.String()[i], left, left, left.Cover(), right, right, right.Cover(), verdict)
	}
	return table
}

func BenchmarkScannerDerivation(b *testing.B) {
	for b.Loop() {
		minimise()
	}
}
