package review

import (
	"fmt"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// leastSwing is the least change in an edge's balance of stable discs that is
// worth a sentence: two discs changing hands.
const leastSwing = 4

// reason compares the boards on which the two lines of a verdict end. An edge
// explains the loss if its stable discs account for half of it or more.
func reason(v Verdict) string {
	if v.Loss < leastMistake {
		return ""
	}
	mover, opponent := v.Before.Turn, v.Before.Turn.Opponent()
	played, better := end(v.Before, v.Played), end(v.Before, v.Better)
	var given, missed gain
	for _, side := range stability.Sides() {
		g, m := gainOf(opponent, side, played, better), gainOf(mover, side, better, played)
		if g.extra()+m.extra() > given.extra()+missed.extra() {
			given, missed = g, m
		}
	}
	switch swing := given.extra() + missed.extra(); {
	case swing < leastSwing || float64(2*swing) < v.Loss:
		return ""
	case given.extra() <= 0, given.corners == 0 && missed.corners != 0 && missed.extra() > 0:
		return fmt.Sprintf("%v would give %v; %v leaves %v %s.", v.Best, missed, v.Move, mover, numbers[missed.otherwise])
	}
	return fmt.Sprintf("%v gives %v; %v leaves %v %s.", v.Move, given, v.Best, opponent, numbers[given.otherwise])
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
	const corners stability.Mask = 0b1000_0001
	with, without := side.Edge(reached), side.Edge(avoided)
	return gain{
		colour, side, side.Squares(corners & with.Of(colour) &^ without.Of(colour)),
		(with.Stable() & with.Of(colour)).Count(), (without.Stable() & without.Of(colour)).Count(),
	}
}

func (g gain) extra() int { return g.stable - g.otherwise }

var numbers = [...]string{"none", "one", "two", "three", "four", "five", "six", "seven", "eight"}

// String returns words such as "White a1 and five stable discs on the top edge".
func (g gain) String() string {
	var corners []string
	for corner := range g.corners.All() {
		corners = append(corners, corner.String())
	}
	discs := numbers[g.stable] + " stable discs"
	if g.stable == 1 {
		discs = "one stable disc"
	}
	if len(corners) > 0 {
		discs = strings.Join(corners, ", ") + " and " + discs
	}
	return fmt.Sprintf("%v %s on the %v edge", g.colour, discs, g.side)
}
