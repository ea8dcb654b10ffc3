package stability

import (
	"math/rand/v2"
	"strings"
	"testing"

	"edgewise/engine/reversi"
)

func TestEdgesReadBack(t *testing.T) {
	index := 0
	for e := range Edges() {
		if e.Index() != index || mustEdge(t, e.Marked(e.Stable())) != e || EdgeOf(e.Of(reversi.Black), e.Discs()) != e {
			t.Fatalf("%v, at index %d, does not read back", e, index)
		}
		if e.Reversed().Stable() != e.Stable().reversed() || e.Swapped().Stable() != e.Stable() {
			t.Fatalf("%v has another verdict when reversed or swapped", e)
		}
		index++
	}
	if got := mustEdge(t, "ox------").Index(); index != EdgeCount || got != 2+1*3 {
		t.Errorf("got %d edges, and %d for ox------", index, got)
	}
}

func TestBadEdges(t *testing.T) {
	for text, want := range map[string]string{"": "has 0", "xxox-xx": "has 7", "xxox-xxoo": "has 9", "xxoé-xxo": "'é' is not x, o or -"} {
		if _, err := ParseEdge(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestSides(t *testing.T) {
	ends := map[Side]string{Top: "a1h1", Right: "h1h8", Bottom: "a8h8", Left: "a1a8"}
	e := mustEdge(t, "xxo--ox-")
	for _, side := range Sides() {
		if got := side.Square(0).String() + side.Square(7).String(); got != ends[side] {
			t.Errorf("the %v side runs %s", side, got)
		}
		board := side.WithEdge(reversi.Board{White: ^reversi.Squares(0)}, e)
		if side.Edge(board) != e || board.At(side.Square(6)) != reversi.Black || board.White.Count() != 56+2 {
			t.Errorf("the %v side gives %v", side, board)
		}
	}
}

func TestLinesGatherTheirOwnSquares(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, l := range boardLines {
		for range 100 {
			if set := reversi.Squares(random.Uint64()); l.scatter(l.gather(set)) != set&l.squares {
				t.Fatalf("%+v gathers %08b from %064b", l, l.gather(set), set)
			}
		}
	}
}

func TestExplanations(t *testing.T) {
	for _, test := range []struct {
		edge string
		side Side
		i    int
		want string
	}{
		{"xxox-xxo", Top, 4, "e1 is empty."},
		{"xxox-xxo", Right, 7, "h8 is a corner, and a corner can never be outflanked."},
		{"--oxxooo", Bottom, 5, "f8 is stable: White's discs run unbroken from it to the corner h8, so Black can never get behind it."},
		{"xoxoxoxo", Left, 2, "a3 is stable: the edge is full, so no move is left that could flip it."},
		{"xxox-xxo", Top, 2, "c1 is stable, wedged between Black's b1 and d1: there is no empty square towards a1, " +
			"and if White turns d1, Black has no attack left on that side."},
		{"-xoxxxx-", Top, 2, "c1 is stable, wedged between Black's b1 and d1: if White turns either of them, Black has no attack left on that side."},
		{"-xoxoxx-", Top, 3, "d1 is stable, wedged between White's c1 and e1: no move towards a1 gets past c1, and no move towards h1 gets past e1."},
		{"xxox-xxo", Right, 3, "h4 falls if White plays h5."},
		{"--xox---", Top, 3, "d1 is safe for now, but falls in two moves: White plays b1, then Black plays a1."},
	} {
		if got := Explain(mustEdge(t, test.edge), test.side, test.i); got != test.want {
			t.Errorf("got  %s\nwant %s", got, test.want)
		}
	}
}

func TestEveryExplanationMatchesItsVerdict(t *testing.T) {
	for e := range Edges() {
		for i := range e.Discs().All() {
			sentence := Explain(e, Top, i)
			if strings.Contains(sentence, "falls") == e.Stable().Has(i) || strings.Contains(sentence, "Empty") || strings.Contains(sentence, "in  moves") {
				t.Fatalf("%v: %s", e, sentence)
			}
		}
	}
}
