package reversimodel

import (
	"cmp"
	"fmt"
	"strconv"

	"edgewise/engine/reversi"
)

// A Scene is the board as it should be shown.
type Scene struct {
	reversi.Position
	Stable, Unknown, Ringed       reversi.Squares
	Legal, Best, LastMove, Cursor reversi.Squares
	Notes                         [64]string
}

// Scene returns the game's board, or that of a legal line that is being replayed.
func (m *Model) Scene() Scene {
	scene, r := m.gameScene(), m.Replay
	if !r.onBoard() {
		return scene
	}
	scene = Scene{Stable: scene.Stable, Unknown: scene.Unknown, Ringed: r.target.Set()}
	scene.Board = r.frames[r.at].board
	for i, frame := range r.frames[1 : r.at+1] {
		scene.Notes[frame.square] = strconv.Itoa(i + 1)
	}
	return scene
}

func (m *Model) gameScene() Scene {
	scene := Scene{Position: m.Game.Position(), Ringed: m.notice.square, Cursor: m.typedColumn}
	if v := m.Inspector.Verdict(); !v.Typed {
		scene.Stable = v.Side.Squares(v.Stable())
		scene.Ringed |= v.Side.Squares(m.Inspector.Asked())
	}
	if m.Options.MarkAll.Get() {
		scene.Stable, scene.Unknown = m.Survey.analysis.Stable, m.Survey.analysis.Unknown()
	}
	if m.Game.SettingUp.Get() {
		return scene
	}
	scene.LastMove = m.Game.Now().LastMove().Set()
	if m.Options.LegalMoves.Get() && !m.Game.WaitsForComputer() {
		scene.Legal = scene.Moves()
	}
	for _, hint := range m.Hints.moves {
		scene.Notes[hint.Move] = signed(hint.Score, 0)
		if hint.Score == m.Hints.moves[0].Score {
			scene.Best |= hint.Move.Set()
		}
	}
	return scene
}

// Message returns the line that goes with the board: the answer to the last act,
// or else the state of play.
func (m *Model) Message() Notice {
	switch {
	case m.Replay.Active():
		return Notice{Text: m.Replay.caption()}
	case m.notice.Text != "":
		return m.notice
	}
	return Notice{Text: m.stateOfPlay()}
}

// Sentence returns the one line that half a window has.
func (m *Model) Sentence() string {
	if m.Replay.Active() {
		return m.Replay.caption()
	}
	return m.Inspector.Verdict().Heading()
}

func (m *Model) stateOfPlay() string {
	now, turn, computer := m.Game.Now(), m.Game.Position().Turn, m.Game.computer
	switch news := passOrEnd(now); {
	case m.Survey.Searching():
		progress := m.Survey.analysis.Progress()
		return fmt.Sprintf("Trying all legal play: %d of %d settled. Esc stops.", progress.Done, progress.Total)
	case m.Game.SettingUp.Get():
		return "Click a square for black, again for white. A right click clears it."
	case m.Opponent.slot.Busy():
		return m.Opponent.caption()
	case m.Inspector.typed != nil:
		return "The typed edge is not on the board. Click a rail to go back."
	case m.Drill.Asking():
		return fmt.Sprintf("Your move, as %v. Your own game is kept meanwhile.", turn)
	case news != "":
		return news
	case m.Drill.Active():
		return "Left and Right step through this line."
	case m.Game.WaitsForComputer():
		return "The computer is stopped. Press Enter to let it move."
	case len(m.Hints.moves) > 0:
		return fmt.Sprintf("Best for %v%s", turn, describe(m.Hints.moves[0]))
	case now.atEnd() && now.Ply > 0 && now.Mover(now.Ply) == computer:
		return fmt.Sprintf("The computer played %v. Your move, as %v.", now.LastMove(), turn)
	case now.atEnd() && computer != reversi.Empty:
		return fmt.Sprintf("Your move, as %v.", turn)
	case now.Ply >= now.Fork():
		return fmt.Sprintf("%v to move, in a variation from move %d. The game itself is kept.", turn, now.Fork())
	case m.Options.MarkAll.Get():
		return fmt.Sprintf("%v to move. A diamond is proven stable, a grey ring is not known, and the rest can flip.", turn)
	}
	return fmt.Sprintf("%v to move. Click a rail for its stable discs, or a disc for why.", turn)
}

// passOrEnd tells of a forced pass or the end of the game, and is otherwise "".
func passOrEnd(now Moment) string {
	position := now.given()
	switch black, white := position.Score(); {
	case now.passer() != reversi.Empty:
		return fmt.Sprintf("%v has no move and passes. %v to move.", now.passer(), now.passer().Opponent())
	case !position.Over():
		return ""
	case position.Board == reversi.Board{}:
		return "The board is empty. Place discs in Set up, or start a new game."
	case black > white:
		return fmt.Sprintf("Game over: Black wins %d–%d.", black, white)
	case white > black:
		return fmt.Sprintf("Game over: White wins %d–%d.", white, black)
	}
	return "Game over: a draw, 32–32."
}

// Why explains the disc in focus, and says what the three rules miss.
func (m *Model) Why() string {
	v, focus := m.Inspector.Verdict(), m.Inspector.Focus()
	if focus == NoDisc {
		return "This edge has no discs yet. Click another rail, or type an edge such as xxox-xxo in the field above."
	}
	text := v.reason(focus)
	if square := v.Side.Square(focus); !v.Typed && v.Flippable().Has(focus) && m.Survey.analysis.Stable.Has(square) {
		text += fmt.Sprintf(" In this position, though, no legal play ever flips %v.", square)
	}
	return text + "\n" + v.missedByRules()
}

// Player returns the name of whoever plays a colour.
func (g *Game) Player(colour reversi.Colour) string {
	name := g.Now().Black
	if colour == reversi.White {
		name = g.Now().White
	}
	if colour == g.computer && g.exercise == nil {
		name = "Computer"
	}
	return cmp.Or(oneLine(name), colour.String())
}
