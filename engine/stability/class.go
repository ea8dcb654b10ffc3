package stability

// A Class is how safe a disc on an edge is.
type Class uint8

// The classes.
const (
	NoDisc     Class = iota // the square is empty
	Unstable                // one move flips it
	SemiStable              // it takes two or three moves to flip it
	Stable                  // nothing flips it
)

// String returns "empty", "unstable", "semi-stable" or "stable".
func (c Class) String() string { return [...]string{"empty", "unstable", "semi-stable", "stable"}[c] }

// Class returns the class of the disc on square i.
func (e Edge) Class(i int) Class {
	switch {
	case !e.Discs().Has(i):
		return NoDisc
	case e.Stable().Has(i):
		return Stable
	case e.Unstable().Has(i):
		return Unstable
	}
	return SemiStable
}

// FlipLine returns a shortest line of moves whose last one flips the disc on
// square i. It returns nil for a stable disc or an empty square.
func (e Edge) FlipLine(i int) []EdgeMove {
	if !e.Discs().Has(i) || e.Stable().Has(i) {
		return nil
	}
	for length := 1; ; length++ {
		if moves := e.flipWithin(i, length); moves != nil {
			return moves
		}
	}
}

func (e Edge) flipWithin(i, length int) []EdgeMove {
	if length == 0 || e.Stable().Has(i) {
		return nil
	}
	for move := range e.Moves() {
		next, flipped := e.Play(move)
		if flipped.Has(i) {
			return []EdgeMove{move}
		}
		if rest := next.flipWithin(i, length-1); rest != nil {
			return append([]EdgeMove{move}, rest...)
		}
	}
	return nil
}
