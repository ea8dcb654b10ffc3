// Package edgefind searches games for an edge, and sums up what came of it.
package edgefind

import (
	"context"

	"edgewise/engine"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/bitboard"
	"edgewise/internal/progress"
)

// A Moment is where a pattern first stood in a game.
type Moment struct {
	Game     int            // its index among the games searched
	Ply      int            // it stood after this many discs were played: 1 or more
	Side     stability.Side // the first of several, clockwise from the top
	Owner    reversi.Colour // who held the discs of [Pattern.Owner]
	Next     Move
	Margin   int  // Black's discs less White's on the last board
	Finished bool // the game was played to its end
}

// A Move is the next disc played on an edge or on one of its two X-squares.
type Move struct {
	// Square is where it fell, with the pattern laid along the top from a1 to h1.
	// It is Pass if there was no such disc.
	Square  reversi.Square
	ByOwner bool
}

// By returns who played the move: "owner" or "opponent".
func (m Move) By() string {
	if m.ByOwner {
		return "owner"
	}
	return "opponent"
}

// fromTop takes the top side, square for square, to each side.
var fromTop = [...]reversi.Symmetry{
	stability.Top: 0, stability.Right: reversi.RotateClockwise, stability.Bottom: reversi.MirrorRows, stability.Left: reversi.Transpose,
}

// On returns the move's square with the pattern laid along a side.
func (m Move) On(side stability.Side) reversi.Square { return m.Square.Transformed(fromTop[side]) }

// Search returns a moment for each game in which the pattern stands after some
// move. A game counts as far as it is legal. If ctx ends first, Search returns
// what it has found along with ctx's error.
func Search(ctx context.Context, games []reversi.Game, pattern Pattern, report func(engine.Progress)) ([]Moment, error) {
	const gamesPerReport = 1024
	counter := progress.New(ctx, report).Counter("Searching", len(games), gamesPerReport)
	readings := pattern.readings()
	var moments []Moment
	for i, game := range games {
		if err := counter.Add(1); err != nil {
			return moments, err
		}
		if moment, found := firstMoment(game, readings); found {
			moment.Game = i
			moments = append(moments, moment)
		}
	}
	return moments, nil
}

func firstMoment(game reversi.Game, readings *[stability.EdgeCount]reading) (Moment, bool) {
	positions, _ := game.Positions()
	for ply := 1; ply < len(positions); ply++ {
		if ply > 1 && game.Moves[ply-1].Set()&bitboard.Edges == 0 {
			continue // only a move on an edge changes it
		}
		for _, side := range stability.Sides() {
			if r := readings[side.Edge(positions[ply].Board).Index()]; r.owner != reversi.Empty {
				last := positions[len(positions)-1]
				return Moment{
					Ply: ply, Side: side, Owner: r.owner, Next: r.nextMove(side, positions[ply:]),
					Margin: last.Black.Count() - last.White.Count(), Finished: last.Over(),
				}, true
			}
		}
	}
	return Moment{}, false
}

// nextMove looks through the settled positions that follow a moment.
func (r reading) nextMove(side stability.Side, positions []reversi.Position) Move {
	for i, after := range positions[1:] {
		played := positions[i].Of(reversi.Empty) &^ after.Of(reversi.Empty)
		for square := range reversi.Squares(bitboard.TopWithXSquares).All() {
			if !played.Has(square.Transformed(fromTop[side])) {
				continue
			}
			// An edge that fits both ways has two names for each move, which count as one.
			if mirrored := square.Transformed(reversi.MirrorColumns); !r.forward || r.backward && mirrored < square {
				square = mirrored
			}
			return Move{square, positions[i].Turn == r.owner}
		}
	}
	return Move{Square: reversi.Pass}
}
