package reversi

import "fmt"

// A Position is a board with the side to move, who may have to pass.
type Position struct {
	Board
	Turn Colour
}

// Start returns the position in which a game begins.
func Start() Position {
	return Position{Board{Black: 0x0000000810000000, White: 0x0000001008000000}, Black}
}

// Sides returns the discs of the side to move and of its opponent.
func (p Position) Sides() (own, opposing Squares) {
	if p.Turn == White {
		return p.White, p.Black
	}
	return p.Black, p.White
}

// Moves returns the legal moves of the side to move.
func (p Position) Moves() Squares {
	if p.Turn == Empty {
		return 0
	}
	return Moves(p.Sides())
}

// Over reports whether neither side can move.
func (p Position) Over() bool { return Moves(p.Black, p.White)|Moves(p.White, p.Black) == 0 }

// Settled returns the position with a forced pass made. If the game is over,
// its Turn is Empty.
func (p Position) Settled() Position {
	switch {
	case p.Moves() != 0:
	case p.Over():
		p.Turn = Empty
	default:
		p.Turn = p.Turn.Opponent()
	}
	return p
}

// Play returns the settled position after the side that can really move plays
// on s, or the reason why it may not.
func (p Position) Play(s Square) (Position, error) {
	next := p.Settled()
	switch {
	case s < 0 || s >= Pass:
		return p, fmt.Errorf("square %d is not on the board", s)
	case next.Turn == Empty:
		return p, fmt.Errorf("%v comes after the end of the game", s)
	case next.At(s) != Empty:
		return p, fmt.Errorf("%v is already taken", s)
	}
	own, opposing := next.Sides()
	flips := Flips(own, opposing, s)
	if flips == 0 {
		return p, fmt.Errorf("%v flips nothing for %v", s, next.Turn)
	}
	return Position{next.With(flips|s.Set(), next.Turn), next.Turn.Opponent()}.Settled(), nil
}

// Score returns the final score of a board: empty squares go to the winner,
// and are shared in a draw.
func (b Board) Score() (black, white int) {
	black, white = b.Black.Count(), b.White.Count()
	switch {
	case black > white:
		return 64 - white, white
	case white > black:
		return black, 64 - black
	}
	return 32, 32
}

// String returns the board, a space, and X, O or - for the side to move.
func (p Position) String() string { return p.Board.String() + " " + string("-XO"[p.Turn]) }
