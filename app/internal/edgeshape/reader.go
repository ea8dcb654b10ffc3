package edgeshape

import (
	"fmt"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// A reader finds the shapes on an edge that lies along a side.
type reader struct {
	edge stability.Edge
	side stability.Side
}

// whole returns the shape of an edge that players name as a whole.
func (r reader) whole() (Shape, bool) {
	discs := r.edge.Discs()
	switch discs.Count() {
	case 0:
		return Shape{Empty, reversi.Empty, 0, "Nothing is at stake here yet."}, true
	case stability.EdgeLength:
		return Shape{Full, reversi.Empty, discs, "No move is left here, so every disc is stable."}, true
	}
	owner := r.edge.At(2) // each of these shapes has both A-squares
	if owner == reversi.Empty || r.edge.Of(owner) != discs {
		return Shape{}, false
	}
	shape, opponent := Shape{Owner: owner, Squares: discs}, owner.Opponent()
	switch discs {
	case 0b0111_1110:
		shape.Kind, shape.Danger = Balanced, fmt.Sprintf(
			"There is no square for a wedge, but if %v gets one corner, it can take the other and the whole edge.", opponent)
	case 0b0011_1100:
		shape.Kind, shape.Danger = Balanced, fmt.Sprintf(
			"If %v plays on a C-square, %v can take the corner beside it.", opponent, owner)
	case 0b0011_1110:
		shape.Kind, shape.Danger = Unbalanced, r.unbalancedAttack(owner, lastSquare, lastSquare-1, 0)
	case 0b0111_1100:
		shape.Kind, shape.Danger = Unbalanced, r.unbalancedAttack(owner, 0, 1, lastSquare)
	case 0b0010_0100:
		shape.Kind, shape.Danger = Pair, fmt.Sprintf(
			"If %v plays between the two discs, %v fills the gap and flips the intruder.", opponent, owner)
	}
	return shape, shape.Danger != ""
}

func (r reader) unbalancedAttack(owner reversi.Colour, offered, wedge, won int) string {
	return fmt.Sprintf("%v can offer %v: if %v takes it, %[1]v wedges at %[4]v and then wins %v.",
		owner.Opponent(), r.side.Square(offered), owner, r.side.Square(wedge), r.side.Square(won))
}

func (r reader) shapesOf(part run) []Shape {
	if part.colour == reversi.Empty {
		return r.gap(part)
	}
	opponent := part.colour.Opponent()
	switch {
	case part.first == 0 || part.last == lastSquare:
		return []Shape{{Corner, part.colour, part.squares(), r.discs(part) + " can never be flipped."}}
	case r.edge.At(part.first-1) == opponent && r.edge.At(part.last+1) == opponent:
		return []Shape{r.wedge(part)}
	case part.first == 1 && r.edge.At(0) == reversi.Empty:
		return []Shape{r.besideCorner(part, 0, part.last+1)}
	case part.last == lastSquare-1 && r.edge.At(lastSquare) == reversi.Empty:
		return []Shape{r.besideCorner(part, lastSquare, part.first-1)}
	}
	return nil
}

func (r reader) wedge(part run) Shape {
	danger := fmt.Sprintf("%s, between two of %v's, can never be flipped.", r.discs(part), part.colour.Opponent())
	if r.edge.Stable()&part.squares() != part.squares() {
		danger = fmt.Sprintf("%s cannot be flipped while %v holds both neighbours.", r.discs(part), part.colour.Opponent())
	}
	return Shape{Wedge, part.colour, part.squares(), danger}
}

// besideCorner names a run between an empty corner and the square beyond its other end.
func (r reader) besideCorner(part run, corner, beyond int) Shape {
	opponent := part.colour.Opponent()
	if r.edge.At(beyond) == opponent {
		return Shape{CornerAttack, opponent, 1 << corner,
			fmt.Sprintf("%v can take %v, flipping %s.", opponent, r.side.Square(corner), r.discs(part))}
	}
	return Shape{Weak, part.colour, part.squares(),
		fmt.Sprintf("If %v plays %v, it threatens to take %v along the edge.", opponent, r.side.Square(beyond), r.side.Square(corner))}
}

// gap names empty squares between two runs of one colour. If a move there could
// flip either run, the rule of odd and even does not hold, and it has no name.
func (r reader) gap(part run) []Shape {
	owner := r.edge.At(part.first - 1)
	if owner == reversi.Empty || r.edge.At(part.last+1) != owner {
		return nil
	}
	opponent := owner.Opponent()
	if r.edge.At(runAt(r.edge, part.first-1).first-1) == opponent || r.edge.At(runAt(r.edge, part.last+1).last+1) == opponent {
		return nil
	}
	shape := Shape{Kind: OddGap, Owner: owner, Squares: part.squares()}
	switch {
	case part.length() == 1:
		shape.Danger = fmt.Sprintf("If %v can play %s, it wedges between %v's discs.", opponent, r.span(part), owner)
	case part.length()%2 == 1:
		shape.Danger = fmt.Sprintf("If the two fill %s in turn, %v first, then %[2]v plays last and wedges.", r.span(part), opponent)
	default:
		shape.Kind = EvenGap
		shape.Danger = fmt.Sprintf("%v can answer each move in %s, and so keep %v from wedging.", owner, r.span(part), opponent)
	}
	return []Shape{shape}
}

// discs returns words such as "Black's discs on b1–d1".
func (r reader) discs(part run) string {
	if part.length() == 1 {
		return fmt.Sprintf("%v's disc on %s", part.colour, r.span(part))
	}
	return fmt.Sprintf("%v's discs on %s", part.colour, r.span(part))
}

func (r reader) span(part run) string {
	if part.length() == 1 {
		return r.side.Square(part.first).String()
	}
	return fmt.Sprintf("%v–%v", r.side.Square(part.first), r.side.Square(part.last))
}
