package endgame

import (
	"edgewise/engine/internal/pattern"
	"edgewise/engine/reversi"
	"edgewise/internal/bitboard"
)

var (
	// quarterOf holds the quarter of the board in which each square lies.
	quarterOf [64]reversi.Squares
	// around holds each square's neighbours. A move needs an opposing disc among them.
	around [64]reversi.Squares
)

func init() {
	for s := range reversi.Square(64) {
		quarterOf[s] = 0x0f0f0f0f << (s & 0x24)
		around[s] = pattern.Around(s.Set())
	}
}

// oddQuarters returns the quarters with an odd number of empty squares. Whoever
// plays there first is likely to play there last, which is usually best.
func oddQuarters(empty reversi.Squares) reversi.Squares {
	// Fold each quarter's parity into its first square, then spread it out again.
	empty ^= empty >> 16
	empty ^= empty >> 8
	empty ^= empty >> 2
	empty ^= empty >> 1
	return (empty & 0x0000001100000011) * 0x0f0f0f0f
}

// shallow answers for a few empty squares, where nothing but parity is worth
// the time to order moves by.
func (w *worker) shallow(own, opposing reversi.Squares, alpha, empties int, odd reversi.Squares) int {
	if empties <= 3 {
		return w.lastFew(own, opposing, alpha, odd)
	}
	w.nodes++
	if most := w.ceiling(own, opposing, alpha, empties); most <= alpha {
		return most
	}
	moves := reversi.Moves(own, opposing)
	if moves == 0 {
		if reversi.Moves(opposing, own) == 0 {
			return finalMargin(own, opposing)
		}
		return -w.shallow(opposing, own, -alpha-1, empties, odd)
	}
	best := -maxMargin
	for moves != 0 {
		group := moves
		if group&odd != 0 {
			group &= odd
		}
		if group&bitboard.Corners != 0 {
			group &= bitboard.Corners
		}
		move, played := group.First(), group&-group
		moves ^= played
		flips := reversi.Flips(own, opposing, move)
		best = max(best, -w.shallow(opposing^flips, own|flips|played, -alpha-1, empties-1, odd^quarterOf[move&63]))
		if best > alpha {
			break
		}
	}
	return best
}

// lastFew answers for up to three empty squares.
func (w *worker) lastFew(own, opposing reversi.Squares, alpha int, odd reversi.Squares) int {
	empty := ^(own | opposing)
	first := empty
	if empty&odd != 0 {
		first &= odd
	}
	a := first.First()
	empty &^= first & -first
	b := empty.First()
	empty &= empty - 1
	switch {
	case empty != 0:
		return w.lastThree(own, opposing, alpha, a, b, empty.First())
	case b != reversi.Pass:
		return w.lastTwo(own, opposing, alpha, a, b)
	case a != reversi.Pass:
		return w.lastOne(own, alpha, a)
	}
	return finalMargin(own, opposing)
}

// noMove is the best margin before any legal move has been found.
const noMove = -maxMargin - 1

// flipsAt is reversi.Flips after a cheap test that often rules the move out.
func flipsAt(own, opposing reversi.Squares, s reversi.Square) reversi.Squares {
	if around[s&63]&opposing == 0 {
		return 0
	}
	return reversi.Flips(own, opposing, s)
}

func bit(s reversi.Square) reversi.Squares { return 1 << (s & 63) }

func (w *worker) lastThree(own, opposing reversi.Squares, alpha int, a, b, c reversi.Square) int {
	for sign := 1; sign >= -1; sign -= 2 { // the second time round, after a pass
		w.nodes++
		best := noMove
		if flips := flipsAt(own, opposing, a); flips != 0 {
			if best = -w.lastTwo(opposing^flips, own|flips|bit(a), -alpha-1, b, c); best > alpha {
				return sign * best
			}
		}
		if flips := flipsAt(own, opposing, b); flips != 0 {
			if best = max(best, -w.lastTwo(opposing^flips, own|flips|bit(b), -alpha-1, a, c)); best > alpha {
				return sign * best
			}
		}
		if flips := flipsAt(own, opposing, c); flips != 0 {
			best = max(best, -w.lastTwo(opposing^flips, own|flips|bit(c), -alpha-1, a, b))
		}
		if best != noMove {
			return sign * best
		}
		own, opposing, alpha = opposing, own, -alpha-1
	}
	return finalMargin(own, opposing)
}

func (w *worker) lastTwo(own, opposing reversi.Squares, alpha int, a, b reversi.Square) int {
	for sign := 1; sign >= -1; sign -= 2 {
		w.nodes++
		best := noMove
		if flips := flipsAt(own, opposing, a); flips != 0 {
			if best = -w.lastOne(opposing^flips, -alpha-1, b); best > alpha {
				return sign * best
			}
		}
		if flips := flipsAt(own, opposing, b); flips != 0 {
			best = max(best, -w.lastOne(opposing^flips, -alpha-1, a))
		}
		if best != noMove {
			return sign * best
		}
		own, opposing, alpha = opposing, own, -alpha-1
	}
	return finalMargin(own, opposing)
}

// lastOne answers for a board on which every square but s that is not own is opposing.
func (w *worker) lastOne(own reversi.Squares, alpha int, s reversi.Square) int {
	w.nodes++
	opposing := ^own ^ bit(s)
	lead := 2*own.Count() - 63
	if flips := reversi.Flips(own, opposing, s); flips != 0 {
		return lead + 1 + 2*flips.Count()
	}
	// If neither side can play, the square goes to the leader.
	unplayed := lead + 1
	if lead < 0 {
		unplayed = lead - 1
	}
	if unplayed <= alpha {
		return unplayed // a move by the opponent could only make it worse
	}
	if flips := reversi.Flips(opposing, own, s); flips != 0 {
		return lead - 1 - 2*flips.Count()
	}
	return unplayed
}
