package stability

import (
	"cmp"
	"slices"

	"edgewise/engine/reversi"
)

// maxRegionStates keeps a region to a few tens of megabytes.
const maxRegionStates = 1 << 18

// A region proves a disc stable by following only the few squares that matter
// to it, however many others are empty. An outside square may hold anything at
// any moment, and either colour may land on any empty square, so whatever legal
// play can do to the tracked squares, the region can too.
//
// It starts with the disc alone. Each time it finds a way to flip the disc, it
// takes in outside squares on which that way relied, and tries again.
type region struct {
	board    reversi.Board
	disc     reversi.Square
	tracked  reversi.Squares
	hopeless bool // it has grown too large, or the disc flips with no outside help
}

// A regionState is what the tracked squares hold, and how that was first reached.
type regionState struct {
	board reversi.Board
	// relied is the outside squares that had to be just so, for the latest move that needed any.
	relied reversi.Squares
}

func newRegion(a Analysis, disc reversi.Square) *region {
	return &region{board: a.Position.Board, disc: disc, tracked: a.Stable | disc.Set()}
}

// prove reports whether it has shown the disc stable. It asks spend before each
// state, and gives up on a no; a later call goes on with the squares taken in so far.
func (r *region) prove(spend func() bool) bool {
	for !r.hopeless {
		flip, safe := r.explore(spend)
		if flip == nil {
			return safe
		}
		r.tracked |= flip.relied
		r.hopeless = flip.relied == 0
	}
	return false
}

// explore visits the states breadth first, until one has the disc flipped.
func (r *region) explore(spend func() bool) (flip *regionState, safe bool) {
	states := []regionState{{board: r.board.With(^r.tracked, reversi.Empty)}}
	seen := map[reversi.Board]bool{states[0].board: true}
	var outcomes []outcome
	for i := 0; i < len(states); i++ {
		if r.hopeless = len(states) > maxRegionStates; r.hopeless || !spend() {
			return nil, false
		}
		outcomes = r.outcomes(outcomes[:0], states[i].board)
		for _, o := range outcomes {
			next := regionState{states[i].board.With(o.changed, o.colour), cmp.Or(o.relied, states[i].relied)}
			if o.changed.Has(r.disc) {
				return &regionState{next.board, next.relied}, false
			}
			if !seen[next.board] {
				seen[next.board] = true
				states = append(states, next)
			}
		}
	}
	return nil, true
}

// An outcome is one thing that a move may do to the tracked squares.
type outcome struct {
	colour          reversi.Colour
	changed, relied reversi.Squares
}

func (o outcome) with(run outcome) outcome {
	return outcome{o.colour, o.changed | run.changed, o.relied | run.relied}
}

var directions = [8][2]int{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

// outcomes appends every outcome of every move. An outside square that was empty
// at the start may be played again and again.
func (r *region) outcomes(all []outcome, board reversi.Board) []outcome {
	var buffer [EdgeLength]outcome
	for square := range (r.board.Of(reversi.Empty) & board.Of(reversi.Empty)).All() {
		for _, colour := range []reversi.Colour{reversi.Black, reversi.White} {
			first := len(all)
			all = append(all, outcome{colour, square.Set() & r.tracked, square.Set() &^ r.tracked})
			for _, direction := range directions {
				runs := r.runs(buffer[:0], board, square, colour, direction)
				if len(runs) == 1 && runs[0].changed == 0 {
					continue
				}
				for i, before := range all[first:] {
					for _, run := range runs[1:] {
						all = append(all, before.with(run))
					}
					all[first+i] = before.with(runs[0])
				}
			}
		}
	}
	return all
}

// runs appends each set of tracked discs that a move may flip in one direction,
// which may be the empty set.
func (r *region) runs(runs []outcome, board reversi.Board, from reversi.Square, colour reversi.Colour, direction [2]int) []outcome {
	add := func(run outcome) {
		if !slices.ContainsFunc(runs, func(known outcome) bool { return known.changed == run.changed }) {
			runs = append(runs, run)
		}
	}
	var run outcome
	for x, y := from.Column()+direction[0], from.Row()+direction[1]; uint(x|y) < 8; x, y = x+direction[0], y+direction[1] {
		square := reversi.SquareAt(x, y)
		if !r.tracked.Has(square) { // it may close the run, carry it on, or still be empty
			run.relied |= square.Set()
			if add(run); r.board.At(square) == reversi.Empty {
				add(outcome{relied: run.relied})
			}
			continue
		}
		if board.At(square) == colour {
			add(run)
			return runs
		}
		if board.At(square) == reversi.Empty {
			break
		}
		run.changed |= square.Set()
	}
	add(outcome{relied: run.relied})
	return runs
}
