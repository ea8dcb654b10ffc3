package reversimodel

import (
	"cmp"
	"slices"

	"edgewise/engine/reversi"
	"edgewise/internal/undo"
)

// A Game is the document: the game on the board, with its history of changes.
type Game struct {
	*shared
	SettingUp *Option[bool] // a click places any disc, and plays no move

	history  *undo.History[Moment] // a new one for each game that is loaded
	computer reversi.Colour        // Empty if it plays neither
}

// load starts afresh at the end of a game, to be looked at and not played on by the computer.
func (g *Game) load(game reversi.Game) {
	g.history, g.computer = &undo.History[Moment]{Now: endOf(game)}, reversi.Empty
	g.SettingUp.Set(false)
}

// Now returns the game, and the place in it.
func (g *Game) Now() Moment { return g.history.Now }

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

// CanPlay reports whether there is a move to make.
func (g *Game) CanPlay() bool { return !g.SettingUp.Get() && g.Position().Turn != reversi.Empty }

// WaitsForComputer reports whether the next move is the computer's.
func (g *Game) WaitsForComputer() bool {
	return g.CanPlay() && g.Now().atEnd() && g.Position().Turn == g.computer
}

// GoTo shows the game after a move.
func (g *Game) GoTo(ply int) {
	defer g.act()()
	g.history.Now.Ply = min(max(ply, 0), len(g.Now().Moves))
}

// play makes a move in place of the rest of the game. It only follows the game's
// own next move, unless the computer is there to answer that afresh.
func (g *Game) play(square reversi.Square) error {
	now := g.Now()
	if _, err := now.given().Play(square); err != nil {
		return err
	}
	if !now.atEnd() && now.Moves[now.Ply] == square && g.computer == reversi.Empty {
		g.GoTo(now.Ply + 1)
		return nil
	}
	game := now.Game
	game.Moves, game.Result = append(slices.Clip(game.Moves[:now.Ply]), square), ""
	g.edit(game)
	return nil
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
	if len(g.Now().Moves) > 0 {
		g.Status.Say("The game is now a lone position. Undo brings its moves back.")
	}
	g.edit(reversi.Game{Start: position})
}

func (g *Game) edit(game reversi.Game) {
	g.history.Checkpoint()
	g.history.Now = endOf(game)
	g.history.MarkEdited()
}

// transform turns or mirrors the whole game, which is no reason to save it.
func (g *Game) transform(by reversi.Symmetry) {
	game := g.Now().Game
	game.Start, game.Moves = game.Start.Transformed(by), slices.Clone(game.Moves)
	for i, move := range game.Moves {
		game.Moves[i] = move.Transformed(by)
	}
	g.history.Checkpoint()
	g.history.Now.record = newRecord(game)
}

// CanUndo reports whether there is a change to take back.
func (g *Game) CanUndo() bool { return g.history.CanUndo() }

// CanRedo reports whether there is a change to make again.
func (g *Game) CanRedo() bool { return g.history.CanRedo() }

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
