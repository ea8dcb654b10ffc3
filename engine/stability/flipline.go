package stability

import (
	"slices"

	"edgewise/engine/reversi"
)

// shorteningBudget is how many positions Line may try: a few milliseconds' worth.
const shorteningBudget = 100_000

// Line returns legal moves, with passes left out, of which the last flips the
// disc on a square. It is a shortest such line wherever a brief search can find
// one. It is nil unless the disc is in Flippable.
func (a Analysis) Line(disc reversi.Square) []reversi.Square {
	if !a.Flippable.Has(disc) {
		return nil
	}
	var witness []reversi.Square
	for _, move := range []byte(a.witnesses[disc]) {
		witness = append(witness, reversi.Square(move))
	}
	root := nodeOf(a.Position)
	witness = withoutIdleMoves(root, disc, witness)
	search := lineSearch{disc: disc, budget: shorteningBudget}
	for length := 1; length < len(witness) && search.budget > 0; length++ {
		if line := search.within(root, length); line != nil {
			return line
		}
	}
	return witness
}

// withoutIdleMoves drops moves from a line, one or two at a time, for as long
// as the rest stays legal and flips the disc.
func withoutIdleMoves(root node, disc reversi.Square, line []reversi.Square) []reversi.Square {
	shorter := make([]reversi.Square, 0, len(line))
	for first := range line {
		for second := first; second < len(line); second++ {
			shorter = append(shorter[:0], line[:first]...)
			shorter = append(shorter, line[min(first+1, second):second]...)
			shorter = append(shorter, line[second+1:]...)
			if length := movesUntilFlip(root, disc, shorter); length > 0 {
				return withoutIdleMoves(root, disc, shorter[:length])
			}
		}
	}
	return line
}

// movesUntilFlip returns 0 if the line becomes illegal, or ends, before it flips the disc.
func movesUntilFlip(n node, disc reversi.Square, line []reversi.Square) int {
	for i, move := range line {
		settled, moves := n.settled()
		if !moves.Has(move) {
			break
		}
		var flipped reversi.Squares
		if n, flipped = settled.play(move); flipped.Has(disc) {
			return i + 1
		}
	}
	return 0
}

type lineSearch struct {
	disc   reversi.Square
	budget int
}

// within returns a line of at most so many moves that flips the disc, or nil.
func (s *lineSearch) within(n node, length int) []reversi.Square {
	n, moves := n.settled()
	if s.budget--; s.budget < 0 || length == 1 && !n.opposing.Has(s.disc) {
		return nil
	}
	for move := range moves.All() {
		next, flipped := n.play(move)
		if s.budget--; flipped.Has(s.disc) {
			return []reversi.Square{move}
		}
		if length > 1 {
			if rest := s.within(next, length-1); rest != nil {
				return slices.Insert(rest, 0, move)
			}
		}
	}
	return nil
}
