package review

import (
	"fmt"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/bitboard"
)

// leastSwing is the least change in the balance of stable discs that is worth a
// sentence: two discs changing hands.
const leastSwing = 4

// reason compares the boards on which the two lines of a verdict end, and names
// the edge on which they differ most, if the edges explain the loss.
func reason(v Verdict) string {
	if v.Loss < leastMistake {
		return ""
	}
	mover, opponent := v.Before.Turn, v.Before.Turn.Opponent()
	played, better := end(v.Before, v.Played), end(v.Before, v.Better)
	var worst, all swing
	var given, missed gain
	for _, side := range stability.Sides() {
		g, m := gainOf(opponent, side, played, better), gainOf(mover, side, better, played)
		s := swing{g.extra() + m.extra(), g.corners.Count() + m.corners.Count()}
		all.stable += s.stable
		if s.explains(v) && s.stable > worst.stable {
			worst, given, missed = s, g, m
		}
	}
	// An edge given up for as much on another is an exchange, and explains nothing.
	all.corners = cornerLead(better, mover) - cornerLead(played, mover)
	if worst.stable == 0 || !all.explains(v) {
		return ""
	}
	opening := "With best play"
	if !v.Exact {
		opening = "In the expected line"
	}
	if given.extra() <= 0 || given.corners == 0 && missed.corners != 0 && missed.extra() > 0 {
		return fmt.Sprintf("%s, %v would give %s after %v.", opening, v.Best, missed.words(), v.Move)
	}
	return fmt.Sprintf("%s, %v gives %s after %v.", opening, v.Move, given.words(), v.Best)
}

// A swing is how much worse off the mover is after the move played than after the best.
type swing struct{ stable, corners int }

// explains reports whether stable discs account for half of a loss or more. The
// lines of an estimate stop before a corner has paid, so there a corner is enough.
func (s swing) explains(v Verdict) bool {
	return s.stable >= leastSwing && float64(2*s.stable) >= v.Loss || !v.Exact && s.corners > 0 && s.stable > 0
}

func cornerLead(b reversi.Board, c reversi.Colour) int {
	return (b.Of(c) & bitboard.Corners).Count() - (b.Of(c.Opponent()) & bitboard.Corners).Count()
}

// end returns the board after a legal line.
func end(p reversi.Position, line []reversi.Square) reversi.Board {
	for _, move := range line {
		p, _ = p.Play(move)
	}
	return p.Board
}

// A gain is what a colour has on an edge after one line of play, and not after another.
type gain struct {
	colour            reversi.Colour
	side              stability.Side
	corners           reversi.Squares
	stable, otherwise int
}

func gainOf(colour reversi.Colour, side stability.Side, reached, avoided reversi.Board) gain {
	with, without := side.Edge(reached), side.Edge(avoided)
	return gain{
		colour, side, bitboard.Corners & side.Squares(with.Of(colour)&^without.Of(colour)),
		(with.Stable() & with.Of(colour)).Count(), (without.Stable() & without.Of(colour)).Count(),
	}
}

func (g gain) extra() int { return g.stable - g.otherwise }

var numbers = [...]string{"none", "one", "two", "three", "four", "five", "six", "seven", "eight"}

// words returns, say, "White a1 and five stable discs on the top edge, against two".
func (g gain) words() string {
	var won []string
	for corner := range g.corners.All() {
		won = append(won, corner.String())
	}
	discs := numbers[g.stable] + " stable discs"
	switch {
	case g.stable == 1 && len(won) == 1:
		discs = won[0] + ", one stable disc"
	case g.stable == 1:
		discs = "one stable disc"
	case len(won) > 0:
		discs = strings.Join(won, ", ") + " and " + discs
	}
	return fmt.Sprintf("%v %s on the %v edge, against %s", g.colour, discs, g.side, numbers[g.otherwise])
}
