package stability

import (
	"strings"
	"testing"

	"edgewise/engine/reversi"
)

func mustEdge(t testing.TB, text string) Edge {
	t.Helper()
	e, err := ParseEdge(text)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// playText is the oracle's move: it works on text, and shares nothing with Edge.
func playText(edge string, at int, colour byte) string {
	next := []byte(edge)
	next[at] = colour
	for _, step := range []int{-1, 1} {
		end := at + step
		for end >= 0 && end < 8 && edge[end] != '-' && edge[end] != colour {
			end += step
		}
		if end >= 0 && end < 8 && edge[end] == colour {
			for i := at; i != end; i += step {
				next[i] = colour
			}
		}
	}
	return string(next)
}

const never = 99

// movesToFlip is the oracle: the fewest moves that flip a disc, by plain recursion.
// Known holds the answers so far for that disc.
func movesToFlip(edge string, disc int, known map[string]int) int {
	if fewest, ok := known[edge]; ok {
		return fewest
	}
	fewest := never
	for at := range edge {
		if edge[at] != '-' {
			continue
		}
		for _, colour := range []byte("xo") {
			next := playText(edge, at, colour)
			if next[disc] != edge[disc] {
				return 1
			}
			if fewest > 2 {
				fewest = min(fewest, 1+movesToFlip(next, disc, known))
			}
		}
	}
	known[edge] = fewest
	return fewest
}

func TestEveryEdgeMatchesTheOracle(t *testing.T) {
	known := [8]map[string]int{{}, {}, {}, {}, {}, {}, {}, {}}
	for e := range Edges() {
		for i := range e.Discs().All() {
			fewest := movesToFlip(e.String(), i, known[i])
			want := map[int]Class{1: Unstable, 2: SemiStable, 3: SemiStable, never: Stable}[fewest]
			if e.Class(i) != want || e.Stable().Has(i) != (want == Stable) || e.SemiStable().Has(i) != (want == SemiStable) {
				t.Fatalf("%v: disc %d is %v, want %v", e, i, e.Class(i), want)
			}
			line := e.FlipLine(i)
			if len(line) != fewest%never {
				t.Fatalf("%v: disc %d has the line %v, want %d moves", e, i, line, fewest)
			}
			text := e.String()
			for _, move := range line {
				if text[move.Index] != '-' {
					t.Fatalf("%v: the line %v plays on a disc", e, line)
				}
				text = playText(text, move.Index, move.String()[0])
			}
			if flipped := text[i] != e.String()[i]; flipped != (want != Stable) {
				t.Fatalf("%v: the line %v does not flip disc %d", e, line, i)
			}
		}
	}
}

func TestKnownEdges(t *testing.T) {
	for exact, rules := range map[string]string{
		"XXXXXXXX": "XXXXXXXX",
		"XXOx-xxO": "XXox-xxO",
		"XX-xxxx-": "XX-xxxx-",
		"X-oxxxx-": "X-oxxxx-",
		"--oxxOOO": "--oxxOOO",
		"-xOxxxx-": "-xoxxxx-",
		"-x-xxxx-": "-x-xxxx-",
	} {
		e := mustEdge(t, strings.ToLower(exact))
		if got := e.Marked(e.Stable()); got != exact {
			t.Errorf("exact: got %s, want %s", got, exact)
		}
		if got := e.Marked(e.StableByRules()); got != rules {
			t.Errorf("rules: got %s, want %s", got, rules)
		}
	}
}

func TestTotals(t *testing.T) {
	var exact, rules, differing int
	var byLength [4]int
	for e := range Edges() {
		exact += e.Stable().Count()
		rules += e.StableByRules().Count()
		if e.Stable() != e.StableByRules() {
			differing++
		}
		if e.StableByRules()&^e.Stable() != 0 || e.Stable()&e.Of(reversi.Empty) != 0 {
			t.Fatalf("%v: a disc is wrongly called stable", e)
		}
		for i := range e.Discs().All() {
			byLength[len(e.FlipLine(i))]++
		}
	}
	if exact != 17276 || rules != 14148 || differing != 1476 || byLength != [4]int{17276, 10944, 6676, 96} {
		t.Errorf("exact %d, rules %d, differing on %d edges, by length of line %v", exact, rules, differing, byLength)
	}
}

func BenchmarkEdgeTable(b *testing.B) {
	for b.Loop() {
		computeTable()
	}
}

func BenchmarkEdgeLookUp(b *testing.B) {
	var edges [4096]Edge
	for i := range edges {
		edges[i] = EdgeAt(i * 2027 % EdgeCount)
	}
	exactTable()
	for i := 0; b.Loop(); i++ {
		edges[i%len(edges)].Stable()
	}
}
