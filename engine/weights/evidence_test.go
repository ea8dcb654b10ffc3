package weights_test

import (
	"fmt"
	"math"
	"os"
	"testing"

	"edgewise/engine/gamefile"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/corpus"
)

// A mean gathers samples, and prints with its 95% confidence interval.
type mean struct{ count, sum, squares float64 }

func (m *mean) add(sample float64) {
	m.count, m.sum, m.squares = m.count+1, m.sum+sample, m.squares+sample*sample
}

func (m mean) value() float64 { return m.sum / m.count }

func (m mean) String() string {
	return fmt.Sprintf("%+.1f ±%.1f in %.0f", m.value(), 1.96*math.Sqrt((m.squares/m.count-m.value()*m.value())/m.count), m.count)
}

// TestWhatBalanceIsWorth makes the evidence in docs/weights.md. It takes
// tournament positions with an unbalanced edge, and solves each as it is and
// with the sixth disc added, for both sides to move so that parity cancels.
func TestWhatBalanceIsWorth(t *testing.T) {
	if os.Getenv("EDGEWISE_FULL") != "1" {
		t.Skip("skipped: slow (make test-full)")
	}
	const ply, sixth = 45, reversi.Square(6)
	var all, free, barred mean
	for _, b := range unbalancedOnTop(t, ply) {
		gain := solved(t, b.With(sixth.Set(), reversi.Black)) - solved(t, b)
		all.add(gain)
		if reversi.Moves(b.Black, b.White).Has(sixth) {
			free.add(gain)
		} else {
			barred.add(gain)
		}
	}
	t.Logf("all: %v; where the owner can play the sixth square: %v; where not: %v", all, free, barred)
	if all.value() <= 0 || free.value() >= 0 {
		t.Error("balance should be worth something, but less than a free move")
	}
}

// unbalancedOnTop returns the boards of a year that have -xxxxx-- and no disc on its X-squares, turned to have it on top.
func unbalancedOnTop(t *testing.T, ply int) (boards []reversi.Board) {
	const edge, withXSquares = 0x3e, 0x42ff
	file, err := gamefile.Load(t.Context(), corpus.Path(t, "reversi/wthor/WTH_2023.wtb"), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range file.Games {
		positions, _ := game.Positions()
		for by := reversi.Symmetry(0); by < 8 && ply < len(positions); by++ {
			b := positions[ply].Board.Transformed(by)
			if stability.Top.Edge(b).Of(reversi.Black) == 0 {
				b.Black, b.White = b.White, b.Black
			}
			if b.Black&withXSquares == edge && b.White&withXSquares == 0 {
				boards = append(boards, b)
				break
			}
		}
	}
	return boards
}

// solved returns Black's margin: the mean of that with each side to move.
func solved(t *testing.T, b reversi.Board) float64 {
	black, _ := player.Solve(t.Context(), reversi.Position{Board: b, Turn: reversi.Black}, nil)
	white, _ := player.Solve(t.Context(), reversi.Position{Board: b, Turn: reversi.White}, nil)
	return (black.Score - white.Score) / 2
}
