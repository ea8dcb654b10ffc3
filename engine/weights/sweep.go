package weights

import (
	"sync"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// An edgeTable holds what each wide edge is worth to the side to move.
type edgeTable []int32

// sweep builds Iago's probabilistic edge table. It starts from the sum of each
// edge's discs, then in each sweep replaces every entry, fullest edges first, by
// what the side to move can expect from its options there.
func sweep(tallies []pattern.Tally, worth *[pattern.RoleCount]float64, sweeps int) edgeTable {
	table := make(edgeTable, pattern.WideEdges)
	for index := range table {
		table[index] = int32(round(tallies[index].Worth(worth)))
	}
	choices := edgeChoices()
	for range sweeps {
		for discs := pattern.Places - 1; discs >= 1; discs-- {
			for _, choice := range choices[discs] {
				table[choice.index] = table.expected(choice)
			}
		}
	}
	return table
}

// expected takes the options best first, each with its chance times the chance
// that no better one was available. Not moving always is.
func (t edgeTable) expected(choice edgeChoice) int32 {
	type outcome struct{ value, chance float64 }
	var room [pattern.Places + 1]outcome
	outcomes := append(room[:0], outcome{float64(t[choice.index]), 1})
	for _, option := range choice.options {
		outcomes = append(outcomes, outcome{-float64(t[option.reply]), option.chance})
		for i := len(outcomes) - 1; i > 0 && outcomes[i].value > outcomes[i-1].value; i-- {
			outcomes[i], outcomes[i-1] = outcomes[i-1], outcomes[i]
		}
	}
	sum, left := 0.0, 1.0
	for _, o := range outcomes {
		sum += left * o.chance * o.value
		left -= left * o.chance
	}
	return int32(round(sum))
}

// An edgeChoice is a wide edge with the moves that might be made on it.
type edgeChoice struct {
	index   int
	options []edgeOption
}

type edgeOption struct {
	reply  int     // the entry that the opponent then faces
	chance float64 // that the move is legal
}

// edgeChoices returns every wide edge, listed under its number of discs.
var edgeChoices = sync.OnceValue(func() (byDiscs [pattern.Places + 1][]edgeChoice) {
	// A third of all places are empty.
	options := make([]edgeOption, 0, pattern.WideEdges*pattern.Places/3)
	for index := range pattern.WideEdges {
		edge, first := pattern.WideEdgeAt(index), len(options)
		for place := range pattern.Places {
			if edge.At(place) == reversi.Empty {
				next := played(edge, place, reversi.Black)
				options = append(options, edgeOption{next.Swapped().Index(), chanceOfMove(edge, place)})
			}
		}
		discs := pattern.Places - len(options[first:])
		byDiscs[discs] = append(byDiscs[discs], edgeChoice{index, options[first:]})
	}
	return byDiscs
})

// played returns a wide edge after a disc lands on an empty place.
func played(edge pattern.WideEdge, place int, colour reversi.Colour) pattern.WideEdge {
	if place >= pattern.FirstX {
		edge.X[place-pattern.FirstX] = colour
	} else {
		edge.Edge, _ = edge.Edge.Play(stability.EdgeMove{Colour: colour, Index: place})
	}
	return edge
}

// chanceOfMove is Iago's guess at how likely Black is to have a move on an empty place.
func chanceOfMove(edge pattern.WideEdge, place int) float64 {
	flips := func(colour reversi.Colour) bool {
		_, flipped := edge.Edge.Play(stability.EdgeMove{Colour: colour, Index: place})
		return flipped != 0
	}
	switch kind := pattern.KindAt(place); {
	case kind == pattern.X:
		return 0.5
	case flips(reversi.Black):
		return 1
	case kind == pattern.Corner:
		return [...]float64{reversi.White: 0.9, reversi.Empty: 0.1, reversi.Black: 0.001}[edge.X[place/7]]
	}
	neighbours := stability.Mask(0b101) << (place - 1)
	own, opposing := (edge.Edge.Of(reversi.Black) & neighbours).Count(), (edge.Edge.Of(reversi.White) & neighbours).Count()
	chance := [3][3]float64{{0.1, 0.4, 0.7}, {0.05, 0.3}, {0.01}}[own][opposing]
	if flips(reversi.White) {
		return chance / 2
	}
	return chance
}
