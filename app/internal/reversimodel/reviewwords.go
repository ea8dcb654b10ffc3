package reversimodel

import (
	"fmt"
	"math"

	"edgewise/app/internal/reversitext"
	"edgewise/engine/reversi"
	"edgewise/engine/review"
	"edgewise/internal/words"
)

// Heading is the verdict on the move on the board.
func (r *Review) Heading() string {
	now := r.game.Now()
	switch v, done := r.onBoard(); {
	case done:
		return fmt.Sprintf("%d. %s", v.Ply, reversitext.Loss(v))
	case now.Ply > 0:
		return fmt.Sprintf("%d. %v's %v is not reviewed yet", now.Ply, now.Mover(now.Ply), now.LastMove())
	case len(now.Moves) > 0:
		return "Before the first move"
	}
	return "No moves to review"
}

// Summary says how far the review of the main line has got.
func (r *Review) Summary() string {
	verdicts, moves := r.ofMainLine(), len(r.main.Moves)
	mistakes := verdicts.Mistakes()
	switch {
	case moves == 0:
		return "Open or paste a game, or play some moves."
	case len(verdicts) < moves && r.stopped:
		return fmt.Sprintf("Stopped with %d of %d moves reviewed.", len(verdicts), moves)
	case len(verdicts) < moves:
		return fmt.Sprintf("Reviewing from the last move back: %d of %d…", len(verdicts), moves)
	case len(mistakes) == 0:
		return "No move lost two discs or more."
	case verdicts[0].Exact:
		return words.Counted(len(mistakes), "mistake") + ", worst first."
	}
	return words.Counted(len(mistakes), "mistake") + ", worst first. ~ marks an estimate."
}

// LossOf returns a short figure for a move of the line on show, or "" if it lost less than a disc.
func (r *Review) LossOf(ply int) string {
	switch v, _ := r.at(r.game.Now().record, ply); {
	case v.Loss < 1 || !r.Shown():
		return ""
	case v.Exact:
		return signed(-v.Loss, 0)
	default:
		return fmt.Sprintf("~%.0f", v.Loss)
	}
}

// margin returns what Black can expect after a move of the line on show.
func (r *Review) margin(ply int) (discs float64, by review.Verdict, done bool) {
	line := r.game.Now().record
	if by, done = r.at(line, min(ply+1, len(line.Moves))); ply == len(line.Moves) {
		by.Score -= by.Loss
	}
	if by.Before.Turn == reversi.White {
		return -by.Score, by, done
	}
	return by.Score, by, done
}

// Bars returns each colour's lead by move, and how many of the first are estimates.
func (r *Review) Bars() (black, white []float32, estimated int) {
	for ply := range len(r.game.Now().Moves) + 1 {
		margin, v, done := r.margin(ply)
		if black, white = append(black, float32(max(margin, 0))), append(white, float32(max(-margin, 0))); done && !v.Exact {
			estimated = ply + 1
		}
	}
	return black, white, estimated
}

// Caption reads the bars of the move on the board.
func (r *Review) Caption() string {
	ply := r.game.Now().Ply
	margin, v, done := r.margin(ply)
	leader, by := reversi.Black, "Estimated lead"
	if margin < 0 {
		leader = reversi.White
	}
	if v.Exact {
		by = "Lead with best play"
	}
	switch {
	case !done:
		return ""
	case math.Abs(margin) < 0.05:
		return fmt.Sprintf("%s after move %d: none", by, ply)
	}
	return fmt.Sprintf("%s after move %d: %v by %s", by, ply, leader, reversitext.Discs(v, math.Abs(margin)))
}
