package reversimodel

import (
	"cmp"

	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
	"edgewise/internal/undo"
)

// A Game is the document: the game on the board, with its history of changes.
type Game struct {
	*shared
	SettingUp *Option[bool] // a click places any disc, and plays no move

	history  *undo.History[Moment] // a new one for each game that is loaded
	loads    int
	computer reversi.Colour // Empty if it plays neither
	exercise *Moment        // on the board in front of the game, or nil; no edit reads it
}

// load starts afresh at the end of a game, to be looked at and not played on by the computer.
func (g *Game) load(tree gametree.Tree) {
	g.history, g.computer, g.exercise = &undo.History[Moment]{Now: endOf(tree)}, reversi.Empty, nil
	g.loads++
	g.SettingUp.Set(false)
}

// Now returns the line that is on the board, and the place in it.
func (g *Game) Now() Moment { return *g.shown() }

func (g *Game) shown() *Moment { return cmp.Or(g.exercise, &g.history.Now) }

// Position returns the position on the board. In play, a forced pass is made.
func (g *Game) Position() reversi.Position {
	position := g.Now().given()
	if !g.SettingUp.Get() {
		return position.Settled()
	}
	position.Turn = cmp.Or(position.Turn, reversi.Black)
	return position
}

// Computer returns the colour that the computer plays, or Empty.
func (g *Game) Computer() reversi.Colour { return g.computer }

// CanPlay reports whether there is a move to make in the user's game.
func (g *Game) CanPlay() bool {
	return g.exercise == nil && !g.SettingUp.Get() && g.Position().Turn != reversi.Empty
}

// WaitsForComputer reports whether the next move is the computer's.
func (g *Game) WaitsForComputer() bool {
	return g.CanPlay() && g.Now().atEnd() && g.Position().Turn == g.computer
}

// GoTo shows the game after a move.
func (g *Game) GoTo(ply int) {
	defer g.act()()
	g.shown().Ply = min(max(ply, 0), len(g.Now().Moves))
}

// SetBoard replaces the game with a lone position that has these discs.
func (g *Game) SetBoard(board reversi.Board) { g.setUp(board, g.Position().Turn) }

// SetTurn replaces the game with a lone position that has this side to move.
func (g *Game) SetTurn(turn reversi.Colour) { g.setUp(g.Position().Board, turn) }

func (g *Game) setUp(board reversi.Board, turn reversi.Colour) {
	defer g.act()()
	position := reversi.Position{Board: board, Turn: turn}
	if position == g.Position() {
		return
	}
	now, tree := g.history.Now, gametree.New(reversi.Game{Start: position})
	if len(now.Moves) > 0 {
		g.Status.Say("The game is now a lone position. Undo brings its moves back.")
	} else {
		tree = now.tree // with its note and names
		tree.Start, tree.Result = position, ""
	}
	g.edit(endOf(tree))
}

func (g *Game) edit(edited Moment) {
	g.history.Checkpoint()
	g.history.Now = edited
	g.history.MarkEdited()
}

// transform turns or mirrors the whole game, which is no reason to save it.
func (g *Game) transform(by reversi.Symmetry) {
	now := g.history.Now
	tree := now.tree
	tree.Start = tree.Start.Transformed(by)
	g.history.Checkpoint()
	g.history.Now = momentOf(tree, now.line.Transformed(by), now.Ply)
}

// CanUndo reports whether there is a change to take back.
func (g *Game) CanUndo() bool { return g.exercise == nil && g.history.CanUndo() }

// CanRedo reports whether there is a change to make again.
func (g *Game) CanRedo() bool { return g.exercise == nil && g.history.CanRedo() }

// Undo takes back a change, and the computer's replies to it.
func (g *Game) Undo() { g.travel(g.history.Undo, g.CanUndo) }

// Redo reverses an Undo.
func (g *Game) Redo() { g.travel(g.history.Redo, g.CanRedo) }

func (g *Game) travel(step func(), canStep func() bool) {
	defer g.act()()
	for step(); g.WaitsForComputer() && canStep(); {
		step()
	}
}
