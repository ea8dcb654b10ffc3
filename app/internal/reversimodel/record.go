package reversimodel

import (
	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
)

// A record is one line of a game's tree, with its positions. It never changes, so jobs may share it.
type record struct {
	reversi.Game
	tree      gametree.Tree
	line      gametree.Line
	positions []reversi.Position // the start as given, then one after each move
}

// newRecord takes a legal game.
func newRecord(game reversi.Game) *record { return endOf(gametree.New(game)).record }

// Note returns the note on a move, or with 0 that on the start.
func (r *record) Note(number int) string { return r.line[number].Note }

// HasAlternative reports whether the game has another move in place of one.
func (r *record) HasAlternative(number int) bool { return number > 0 && len(r.line[number-1].Next) > 1 }

// Fork returns the number of the first move that is not of the main line, which may be past the last.
func (r *record) Fork() int { return append(r.line.Forks(), len(r.line))[0] }

// Mover returns who made a move, counted from 1.
func (r *record) Mover(number int) reversi.Colour { return r.positions[number-1].Settled().Turn }

// A Moment is a game, and how many of its moves are on the board.
type Moment struct {
	*record
	Ply int
}

// momentOf takes the line's root for the tree's, so the line may be an edited one.
func momentOf(tree gametree.Tree, line gametree.Line, ply int) Moment {
	tree.Root = line[0]
	game := tree.Game(line)
	positions, _ := game.Positions() // a tree holds only legal moves
	return Moment{&record{game, tree, line, positions}, min(ply, len(game.Moves))}
}

func endOf(tree gametree.Tree) Moment {
	line := tree.MainLine()
	return momentOf(tree, line, len(line))
}

func (m Moment) atEnd() bool { return m.Ply == len(m.Moves) }

// LastMove returns the move that led to the board, or Pass.
func (m Moment) LastMove() reversi.Square {
	if m.Ply == 0 {
		return reversi.Pass
	}
	return m.Moves[m.Ply-1]
}

// given returns the position on the board, whose side to move may have to pass.
func (m Moment) given() reversi.Position { return m.positions[m.Ply] }

// passer returns who has to pass in the position on the board, or Empty.
func (m Moment) passer() reversi.Colour {
	due := m.given().Turn
	if m.Ply > 0 {
		due = m.Mover(m.Ply).Opponent()
	}
	if m.given().Settled().Turn == due.Opponent() {
		return due
	}
	return reversi.Empty
}
