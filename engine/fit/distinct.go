package fit

import (
	"context"

	"edgewise/engine/reversi"
)

// distinct leaves out each game that repeats an earlier one. Self-play from one
// position, or a mirror image of it, goes much the same way every time, and short
// random openings meet often. To count such games as independent would bend the
// small table towards a few of them, and make its intervals far too narrow.
func distinct(ctx context.Context, games []record) (kept []record) {
	seen := make(map[identity]bool, len(games))
	for i := 0; i < len(games) && ctx.Err() == nil; i++ {
		if id := games[i].identity(); !seen[id] {
			seen[id] = true
			kept = append(kept, games[i])
		}
	}
	return kept
}

// An identity is a position, the side to move being Black, in the first of its eight orientations.
type identity reversi.Board

// identity tells a game of self-play by the position after its last random
// move, and any other by that in which perfect play takes over.
func (r record) identity() identity {
	var board reversi.Board
	for s := range r.samples() {
		board = reversi.Board{Black: s.own, White: s.opposing}
		if r.earnest > 0 && s.earnest || 64-s.discs() <= perfectEmpties {
			break
		}
	}
	first := board
	for by := range reversi.Symmetry(8) {
		if image := board.Transformed(by); image.Black < first.Black || image.Black == first.Black && image.White < first.White {
			first = image
		}
	}
	return identity(first)
}
