package reversipanel

import (
	"slices"

	"edgewise/engine/reversi"
)

const mostUndoSteps = 500

// A record is a game with its positions. It never changes, so jobs may share it.
type record struct {
	reversi.Game
	positions []reversi.Position // the start as given, then one after each move
}

// newRecord keeps the moves up to the first illegal one.
func newRecord(game reversi.Game) *record {
	positions, _ := game.Positions()
	game.Moves = slices.Clip(game.Moves[:len(positions)-1])
	return &record{game, positions}
}

// mover returns who made a move, counted from 1.
func (r *record) mover(number int) reversi.Colour { return r.positions[number-1].Settled().Turn }

// A snapshot is what Undo goes back to.
type snapshot struct {
	*record
	ply     int // how many of the moves are on the board
	edition int // equal in two snapshots if saving one would do for the other
}

// A document is the game on the board, with its history of changes.
type document struct {
	snapshot
	past, future                          []snapshot
	editions, loadedEdition, savedEdition int
}

// load starts afresh, at the end of a game that needs no saving.
func (d *document) load(game reversi.Game) {
	loaded := newRecord(game)
	d.editions++
	d.snapshot, d.past, d.future = snapshot{loaded, len(loaded.Moves), d.editions}, nil, nil
	d.loadedEdition, d.savedEdition = d.editions, d.editions
}

func (d *document) unsaved() bool { return d.edition != d.savedEdition }

// markSaved ignores the save of a game that has since been replaced.
func (d *document) markSaved(edition int) {
	if edition >= d.loadedEdition {
		d.savedEdition = edition
	}
}

func (d *document) atEnd() bool { return d.ply == len(d.Moves) }

// position returns the position on the board, whose side to move may have to pass.
func (d *document) position() reversi.Position { return d.positions[d.ply] }

// passer returns who has to pass in the position on the board, or Empty.
func (d *document) passer() reversi.Colour {
	due := d.position().Turn
	if d.ply > 0 {
		due = d.mover(d.ply).Opponent()
	}
	if d.position().Settled().Turn == due.Opponent() {
		return due
	}
	return reversi.Empty
}

func (d *document) goTo(ply int) { d.ply = min(max(ply, 0), len(d.Moves)) }

// isNext reports whether a move is the game's own next one.
func (d *document) isNext(square reversi.Square) bool { return !d.atEnd() && d.Moves[d.ply] == square }

// play makes a move in place of the rest of the game.
func (d *document) play(square reversi.Square) error {
	if _, err := d.position().Play(square); err != nil {
		return err
	}
	game := d.Game
	game.Moves, game.Result = append(slices.Clip(game.Moves[:d.ply]), square), ""
	d.edit(game)
	return nil
}

// setUp replaces the game with a lone position.
func (d *document) setUp(position reversi.Position) {
	if position != d.position() {
		d.edit(reversi.Game{Start: position})
	}
}

// transform turns or mirrors the whole game, which is no reason to save it.
func (d *document) transform(by reversi.Symmetry) {
	game := d.Game
	game.Start, game.Moves = game.Start.Transformed(by), slices.Clone(game.Moves)
	for i, move := range game.Moves {
		game.Moves[i] = move.Transformed(by)
	}
	d.change(snapshot{newRecord(game), d.ply, d.edition})
}

func (d *document) edit(game reversi.Game) {
	d.editions++
	d.change(snapshot{newRecord(game), len(game.Moves), d.editions})
}

func (d *document) change(next snapshot) {
	d.past = append(d.past[max(0, len(d.past)+1-mostUndoSteps):], d.snapshot)
	d.snapshot, d.future = next, nil
}

func (d *document) canUndo() bool { return len(d.past) > 0 }
func (d *document) canRedo() bool { return len(d.future) > 0 }
func (d *document) undo()         { d.travel(&d.past, &d.future) }
func (d *document) redo()         { d.travel(&d.future, &d.past) }

func (d *document) travel(from, to *[]snapshot) {
	last := len(*from) - 1
	*to = append(*to, d.snapshot)
	d.snapshot, *from = (*from)[last], (*from)[:last]
}
