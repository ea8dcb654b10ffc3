package stability

import (
	"fmt"
	"strings"

	"edgewise/engine/reversi"
)

// Explain says in a sentence why the disc on square i of an edge is stable, or
// how it falls. It names the squares as they lie on a side of the board.
func Explain(e Edge, side Side, i int) string {
	square, colour := side.Square(i), e.At(i)
	switch {
	case colour == reversi.Empty:
		return fmt.Sprintf("%v is empty.", square)
	case !e.Stable().Has(i):
		return explainFall(e, side, i)
	case corners.Has(i):
		return fmt.Sprintf("%v is a corner, and a corner can never be outflanked.", square)
	}
	for _, step := range []int{-1, 1} {
		if beyond := e.pastRun(i, step); beyond < 0 || beyond >= EdgeLength {
			return fmt.Sprintf("%v is stable: %v's discs run unbroken from it to the corner %v, so %v can never get behind it.",
				square, colour, side.Square(beyond-step), colour.Opponent())
		}
	}
	if e.Discs() == allSquares {
		return fmt.Sprintf("%v is stable: the edge is full, so no move is left that could flip it.", square)
	}
	return explainWedge(e, side, i)
}

func explainWedge(e Edge, side Side, i int) string {
	before, after := e.pastRun(i, -1), e.pastRun(i, 1)
	reason := explainGuard(e, side, i, -1) + ", and " + explainGuard(e, side, i, 1)
	if !e.Stable().Has(before) && !e.Stable().Has(after) {
		reason = fmt.Sprintf("if %v turns either of them, %v has no attack left on that side", e.At(i), e.At(before))
	}
	return fmt.Sprintf("%v is stable, wedged between %v's %v and %v: %s.",
		side.Square(i), e.At(before), side.Square(before), side.Square(after), reason)
}

// pastRun returns the first square, going by step from i, that is not of i's colour.
func (e Edge) pastRun(i, step int) int {
	for colour := e.At(i); e.At(i) == colour; {
		i += step
	}
	return i
}

// explainGuard says why no move on one side of a wedged disc can flip it.
func explainGuard(e Edge, side Side, i, step int) string {
	corner, thisSide := 0, bit(i)-1
	if step > 0 {
		corner, thisSide = EdgeLength-1, ^thisSide
	}
	shield := e.pastRun(i, step)
	switch {
	case e.Of(reversi.Empty)&thisSide == 0:
		return fmt.Sprintf("there is no empty square towards %v", side.Square(corner))
	case e.Stable().Has(shield):
		return fmt.Sprintf("no move towards %v gets past %v", side.Square(corner), side.Square(shield))
	}
	return fmt.Sprintf("if %v turns %v, %v has no attack left on that side", e.At(i), side.Square(shield), e.At(shield))
}

func explainFall(e Edge, side Side, i int) string {
	var moves []string
	for _, move := range e.FlipLine(i) {
		moves = append(moves, fmt.Sprintf("%v plays %v", move.Colour, side.Square(move.Index)))
	}
	if len(moves) == 1 {
		return fmt.Sprintf("%v falls if %s.", side.Square(i), moves[0])
	}
	count := map[int]string{2: "two", 3: "three"}[len(moves)]
	return fmt.Sprintf("%v is safe for now, but falls in %s moves: %s.", side.Square(i), count, strings.Join(moves, ", then "))
}
