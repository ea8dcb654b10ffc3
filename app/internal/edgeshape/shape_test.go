package edgeshape

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

func TestShapesThatPlayersName(t *testing.T) {
	for text, want := range map[string]string{
		"--------": "Empty edge: Nothing is at stake here yet.",
		"xxooxxxo": "Full edge: No move is left here, so every disc is stable.",
		"-oooooo-": "Balanced edge: There is no square for a wedge, but if Black gets one corner, it can take the other and the whole edge.",
		"--xxxx--": "Balanced edge: If White plays on a C-square, Black can take the corner beside it.",
		"-xxxxx--": "Unbalanced edge: White can offer h8: if Black takes it, White wedges at g8 and then wins a8.",
		"--x--x--": "Pair: If White plays between the two discs, Black fills the gap and flips the intruder.",
		"-xxxxxox": "Corner attack: White can take a8, flipping Black's discs on b8–f8.",
		"xox-xxxx": "Wedge: White's disc on b8, between two of Black's, can never be flipped.",
		"--xox---": "Wedge: White's disc on d8 cannot be flipped while Black holds both neighbours.",
		"-xxxx-x-": "Odd gap: If White can play f8, it wedges between Black's discs.",
		"-ooo----": "Weak edge: If Black plays e8, it threatens to take a8 along the edge.",
		"-----ooo": "Corner: White's discs on f8–h8 can never be flipped.",
		"--xo----": "Open edge: No disc is on a corner or a C-square, so neither corner can be taken along the edge yet.",
	} {
		e, _ := stability.ParseEdge(text)
		if first := Of(e, stability.Bottom)[0]; fmt.Sprintf("%v: %s", first.Kind, first.Danger) != want {
			t.Errorf("%s is %v: %s\nwant %s", text, first.Kind, first.Danger, want)
		}
	}
}

// sorted lists an edge's shapes in full, each changed first.
func sorted(e stability.Edge, change func(string) string) []string {
	var shapes []string
	for _, s := range Of(e, stability.Top) {
		var squares []string
		for square := range stability.Top.Squares(s.Squares).All() {
			squares = append(squares, change(square.String()))
		}
		named := squareName.FindAllString(change(s.Danger), -1)
		slices.Sort(squares)
		slices.Sort(named)
		shapes = append(shapes, fmt.Sprint(s.Kind, change(s.Owner.String()), squares, named, squareName.ReplaceAllString(change(s.Danger), "")))
	}
	slices.Sort(shapes)
	return shapes
}

var squareName = regexp.MustCompile(`\b[a-h]1\b`)

func TestShapesAreSymmetric(t *testing.T) {
	swap := strings.NewReplacer("Black", "White", "White", "Black").Replace
	mirror := strings.NewReplacer("a1", "h1", "b1", "g1", "c1", "f1", "d1", "e1", "e1", "d1", "f1", "c1", "g1", "b1", "h1", "a1").Replace
	for e := range stability.Edges() {
		both := e.Swapped().Reversed()
		if e.Index() > min(e.Swapped().Index(), e.Reversed().Index(), both.Index()) {
			continue // it is an image of an earlier edge
		}
		want := sorted(e, strings.Clone)
		for image, back := range map[stability.Edge]func(string) string{
			e.Swapped(): swap, e.Reversed(): mirror, both: func(text string) string { return swap(mirror(text)) },
		} {
			if got := sorted(image, back); !slices.Equal(got, want) {
				t.Fatalf("%v has %q, but its image %v has %q", e, want, image, got)
			}
		}
	}
}

// TestEverySentenceIsTrue plays out each sentence, on the squares that it names.
func TestEverySentenceIsTrue(t *testing.T) {
	seen := map[Kind]bool{}
	for e := range stability.Edges() {
		for _, s := range Of(e, stability.Top) {
			seen[s.Kind] = true
			var named []int
			for _, name := range squareName.FindAllString(s.Danger, -1) {
				named = append(named, int(name[0]-'a'))
			}
			if !holds(e, s, named) {
				t.Fatalf("%v: %v: %s", e, s.Kind, s.Danger)
			}
		}
	}
	if len(seen) != int(EvenGap)+1 {
		t.Errorf("only these kinds arose: %v", seen)
	}
}

func holds(e stability.Edge, s Shape, named []int) bool {
	owner, opponent := s.Owner, s.Owner.Opponent()
	var span stability.Mask
	if len(named) > 0 {
		for i := named[0]; i <= named[len(named)-1]; i++ {
			span |= 1 << i
		}
	}
	switch s.Kind {
	case Empty, Full:
		return e.Stable() == e.Discs()
	case Open:
		return e.Discs()&0b1100_0011 == 0
	case Balanced:
		if s.Squares.Count() == 6 {
			return after(after(e, opponent, 0), opponent, 7).Of(opponent) == 0xff
		}
		return takes(after(e, opponent, 1), owner, 0) && takes(after(e, opponent, 6), owner, 7)
	case Unbalanced:
		wedged := after(after(e, owner, named[0]), opponent, named[1])
		return wedged.Stable().Has(named[1]) && takes(wedged, opponent, named[2])
	case Pair:
		return !canWedge(e, 0b0001_1000, opponent, opponent)
	case CornerAttack:
		_, flipped := e.Play(stability.EdgeMove{Colour: owner, Index: named[0]})
		return takes(e, owner, named[0]) && s.Squares == 1<<named[0] && flipped.Has(named[1]) && flipped.Has(named[len(named)-1])
	case Wedge:
		forEver := strings.Contains(s.Danger, "never")
		return span == s.Squares && span&^e.Of(owner) == 0 && span&e.Unstable() == 0 && forEver == (span&^e.Stable() == 0) &&
			e.At(named[0]-1) == opponent && e.At(named[len(named)-1]+1) == opponent
	case Weak:
		return e.At(named[0]) == reversi.Empty && takes(after(e, opponent, named[0]), opponent, named[1])
	case Corner:
		return span == s.Squares && span&^(e.Stable()&e.Of(owner)) == 0
	}
	return span == s.Squares && span&e.Discs() == 0 && canWedge(e, span, opponent, opponent) == (s.Kind == OddGap)
}

func after(e stability.Edge, c reversi.Colour, i int) stability.Edge {
	next, _ := e.Play(stability.EdgeMove{Colour: c, Index: i})
	return next
}

// takes reports whether a colour can play on a square by flipping along the edge.
func takes(e stability.Edge, c reversi.Colour, i int) bool {
	_, flipped := e.Play(stability.EdgeMove{Colour: c, Index: i})
	return e.At(i) == reversi.Empty && flipped != 0
}

// canWedge reports whether an intruder is left with a disc in a gap that both fill in turn, playing their best.
func canWedge(e stability.Edge, gap stability.Mask, intruder, turn reversi.Colour) bool {
	if gap&^e.Discs() == 0 {
		return gap&e.Of(intruder) != 0
	}
	for i := range (gap &^ e.Discs()).All() {
		if wedges := canWedge(after(e, turn, i), gap, intruder, turn.Opponent()); wedges == (turn == intruder) {
			return wedges
		}
	}
	return turn != intruder
}
