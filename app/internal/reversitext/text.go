// Package reversitext words moves and verdicts alike for the commands and the window.
package reversitext

import (
	"fmt"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/engine/review"
)

// Moves returns moves as "f5 d6 c3".
func Moves(moves []reversi.Square) string { return strings.Trim(fmt.Sprint(moves), "[]") }

// Discs writes a number of discs: whole if it is exact, and else marked as an estimate.
func Discs(v review.Verdict, discs float64) string { return figure(v, "%.*f", discs) }

// Score is [Discs] for a verdict's score, with its sign.
func Score(v review.Verdict) string { return figure(v, "%+.*f", v.Score) }

func figure(v review.Verdict, format string, discs float64) string {
	if v.Exact {
		return fmt.Sprintf(format, 0, discs)
	}
	return "~" + fmt.Sprintf(format, 1, discs)
}

// Loss says what a move lost, and what was best.
func Loss(v review.Verdict) string {
	switch {
	case v.Loss > 0:
		return fmt.Sprintf("%v's %v loses %s discs; %v was best", v.Before.Turn, v.Move, Discs(v, v.Loss), v.Best)
	case v.Exact:
		return fmt.Sprintf("%v's %v is best", v.Before.Turn, v.Move)
	}
	return fmt.Sprintf("%v's %v seems best", v.Before.Turn, v.Move)
}

// Why gives the edge that explains a loss, or else the better line.
func Why(v review.Verdict) string {
	if v.Reason != "" {
		return v.Reason
	}
	return "Better: " + Moves(v.Better)
}

// Note spells out the mark of an estimate, since a file is read with no legend.
func Note(v review.Verdict) string {
	return strings.TrimSpace(strings.Replace(Loss(v), "~", "an estimated ", 1) + ". " + v.Reason)
}
