package reversi

import "math/bits"

// innerColumns keeps a shifted run of discs from wrapping round the board.
const innerColumns Squares = 0x7e7e7e7e7e7e7e7e

// Moves returns the squares on which the owner of own may play.
func Moves(own, opposing Squares) Squares { return moves(own, opposing) }

// Flips returns the discs that the owner of own flips by playing on an empty square.
func Flips(own, opposing Squares, s Square) Squares { return flips(own, opposing, s) }

// portableMoves is Moves for every processor.
func portableMoves(own, opposing Squares) Squares {
	inner := opposing & innerColumns
	ends := runEnds(own, inner, 1) | runEnds(own, opposing, 8) | runEnds(own, inner, 7) | runEnds(own, inner, 9)
	return ends &^ (own | opposing)
}

// runEnds returns the squares just past each run of opposing discs that starts
// beside an own disc, in both directions of one line.
func runEnds(own, opposing Squares, step uint) Squares {
	up, down := opposing&(own<<step), opposing&(own>>step)
	for range 5 {
		up |= opposing & (up << step)
		down |= opposing & (down >> step)
	}
	return up<<step | down>>step
}

// rays holds the squares seen from each square: four directions towards h8,
// then four towards a1. Each four step 1, 7, 8 and 9 bits.
var rays = func() (rays [64][8]Squares) {
	steps := [8][2]int{{1, 0}, {-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, -1}, {0, -1}, {-1, -1}}
	for s := range Square(64) {
		for i, step := range steps {
			for x, y := s.Column()+step[0], s.Row()+step[1]; uint(x) < 8 && uint(y) < 8; x, y = x+step[0], y+step[1] {
				rays[s][i] |= SquareAt(x, y).Set()
			}
		}
	}
	return rays
}()

// portableFlips is Flips for every processor.
func portableFlips(own, opposing Squares, s Square) (flips Squares) {
	from := &rays[s&63]
	for _, ray := range from[:4] {
		stops := ray &^ opposing
		if stop := stops & -stops; stop&own != 0 {
			flips |= ray & (stop - 1)
		}
	}
	for _, ray := range from[4:] {
		if stop := Squares(1<<63) >> bits.LeadingZeros64(uint64(ray&^opposing)); stop&own != 0 {
			flips |= ray & -(stop << 1)
		}
	}
	return flips
}
