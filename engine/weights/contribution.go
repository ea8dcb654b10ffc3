package weights

import (
	"math/rand/v2"
	"slices"
	"sync"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/bitboard"
)

// Contribution returns what one side of a board, with its two X-squares, is
// worth to Black at a stage, in final discs by the [Fitted] weights. White is to
// move if the position says so, and otherwise Black.
//
// The edge table holds only part of that worth: the fit shares it with the
// corner patterns, the diagonals and mobility. So the edge is put into the
// typical positions whose own edge is most like it, and the figure is the mean
// of what the whole evaluation gains over the same positions with it empty.
func Contribution(p reversi.Position, side stability.Side, stage int) float64 {
	edge := pattern.WideEdgeOn(p.Board, side)
	if p.Turn == reversi.White {
		return 0 - contribution(edge.Swapped(), stage) // 0-x is never -0
	}
	return contribution(edge, stage)
}

func contribution(edge pattern.WideEdge, stage int) float64 {
	var alone reversi.Board
	for place := range pattern.Places {
		alone = alone.With(squareOf(stability.Top, place).Set(), edge.At(place))
	}
	w, reader := Fitted(), pattern.NewReader()
	// Taking discs away must not change the stage or the parity.
	sum := func(own, opposing reversi.Squares) int {
		tables := &w.tables[stage]
		return reader.Sum(tables, own, opposing, reversi.Moves(own, opposing).Count(), reversi.Moves(opposing, own).Count()) -
			int(tables[pattern.Parity][(own|opposing).Count()&1])
	}
	gain, boards := 0, likest(typicalBoards()[stage], alone)
	for _, b := range boards {
		b = b.With(bitboard.TopWithXSquares, reversi.Empty)
		gain += sum(b.Black|alone.Black, b.White|alone.White) - sum(b.Black, b.White)
	}
	return float64(gain) / float64(len(boards)*w.perDisc)
}

// likest returns the boards, turned every way, whose top differs on the fewest
// squares from that of a model. It takes all that tie, so mirror images agree.
func likest(boards []reversi.Board, model reversi.Board) (nearest []reversi.Board) {
	const enough = 1000
	var byDistance [pattern.Places + 1][]turnedBoard
	farthest, found := pattern.Places, 0
	for by := range reversi.Symmetry(8) {
		// Turning the model back is quicker than turning every board.
		back := inverse(by)
		wanted, squares := model.Transformed(back), reversi.Squares(bitboard.TopWithXSquares).Transformed(back)
		for i, b := range boards {
			distance := (((b.Black ^ wanted.Black) | (b.White ^ wanted.White)) & squares).Count()
			if distance > farthest {
				continue
			}
			byDistance[distance] = append(byDistance[distance], turnedBoard{int32(i), by})
			for found++; found-len(byDistance[farthest]) >= enough; farthest-- {
				found -= len(byDistance[farthest])
			}
		}
	}
	for _, t := range slices.Concat(byDistance[:farthest+1]...) {
		nearest = append(nearest, boards[t.index].Transformed(t.by))
	}
	return nearest
}

type turnedBoard struct {
	index int32
	by    reversi.Symmetry
}

// inverse returns the symmetry that undoes another. All but the quarter turns undo themselves.
func inverse(by reversi.Symmetry) reversi.Symmetry {
	const anticlockwise = reversi.Transpose | reversi.MirrorRows
	switch by {
	case reversi.RotateClockwise:
		return anticlockwise
	case anticlockwise:
		return reversi.RotateClockwise
	}
	return by
}

// typicalBoards holds, by stage, the positions of some quick games that the
// fitted weights play from random openings. Black stands for the side to move.
var typicalBoards = sync.OnceValue(func() (boards [Stages][]reversi.Board) {
	const games, randomMoves = 1500, 6
	dice := rand.New(rand.NewPCG(1, 1))
	for range games {
		for p, played := reversi.Start(), 0; p.Turn != reversi.Empty; played++ {
			own, opposing := p.Sides()
			boards[StageOf(p.Board)] = append(boards[StageOf(p.Board)], reversi.Board{Black: own, White: opposing})
			best, bestValue := reversi.Pass, -MaxValue
			for move := range p.Moves().All() {
				flips := reversi.Flips(own, opposing, move)
				value := -Fitted().Evaluate(opposing^flips, own|flips|move.Set())
				if played < randomMoves {
					value = dice.IntN(MaxValue)
				}
				if value > bestValue {
					best, bestValue = move, value
				}
			}
			p, _ = p.Play(best) // it is legal
		}
	}
	return boards
})
