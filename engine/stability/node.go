package stability

import "edgewise/engine/reversi"

// A node is a position as the side to move sees it. Whether a disc can be
// flipped does not depend on which colour that is.
type node struct{ own, opposing reversi.Squares }

func nodeOf(p reversi.Position) node {
	own, opposing := p.Sides()
	return node{own, opposing}
}

// settled makes a forced pass, and returns the legal moves: none if the game is over.
func (n node) settled() (node, reversi.Squares) {
	if moves := reversi.Moves(n.own, n.opposing); moves != 0 {
		return n, moves
	}
	return node{n.opposing, n.own}, reversi.Moves(n.opposing, n.own)
}

func (n node) play(move reversi.Square) (next node, flipped reversi.Squares) {
	flipped = reversi.Flips(n.own, n.opposing, move)
	return node{n.opposing &^ flipped, n.own | flipped | move.Set()}, flipped
}

func (n node) empties() int { return 64 - (n.own | n.opposing).Count() }

func (n node) board() reversi.Board { return reversi.Board{Black: n.own, White: n.opposing} }
