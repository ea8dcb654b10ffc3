package reversipanel

import (
	"fmt"

	"fyne.io/fyne/v2/widget"

	"edgewise/engine/reversi"
	"edgewise/widgets"
)

// A notice answers the user's last act, above the board, until the next.
type notice struct {
	text    string
	square  reversi.Squares // ringed
	warning bool
}

func (p *Panel) drawBoard() {
	view := widgets.BoardView{Side: p.query.side, SideChosen: p.query.typed == nil}
	view.Stable, view.Unknown = p.marks()
	if p.replay.active() && !p.replay.typed {
		p.replay.paint(&view)
	} else {
		p.paintGame(&view)
	}
	view.Before, view.Remaining = p.motion.show(view.Position.Board, p.animated())
	p.board.SetView(view)
}

// marks returns the discs to mark: the chosen edge's, or the whole board's.
func (p *Panel) marks() (stable, unknown reversi.Squares) {
	switch v := &p.query.verdict; {
	// A line on an edge may flip a disc that legal play cannot.
	case p.options.overlay && (!p.replay.active() || !p.replay.onEdge || p.replay.typed):
		return p.survey.analysis.Stable, p.survey.analysis.Unknown()
	case v.typed:
		return 0, 0
	default:
		return v.side.Squares(v.stable), 0
	}
}

func (p *Panel) paintGame(view *widgets.BoardView) {
	view.Position, view.Ringed, view.Cursor = p.position(), p.notice.square, p.typedColumn
	if q := &p.query; q.typed == nil && q.verdict.edge.Discs().Has(q.disc) {
		view.Ringed |= q.side.Square(q.disc).Set()
	}
	if p.settingUp {
		return
	}
	view.LastMove = p.lastMove().Set()
	if p.options.legalMoves && !p.opponent.toMove() {
		view.Legal = view.Position.Moves()
	}
	p.hints.paint(view)
}

// lastMove returns the move that led to the board, or Pass.
func (p *Panel) lastMove() reversi.Square {
	if p.doc.ply == 0 {
		return reversi.Pass
	}
	return p.doc.Moves[p.doc.ply-1]
}

func (p *Panel) drawMessage() {
	text, importance := p.messageText(), widget.MediumImportance
	switch {
	case p.replay.active():
		importance = widget.HighImportance
	case p.notice.warning:
		importance = widget.WarningImportance
	}
	if text != p.message.Text || importance != p.message.Importance {
		p.message.Importance = importance
		p.message.SetText(text)
	}
}

func (p *Panel) messageText() string {
	position := p.position()
	switch {
	case p.replay.active():
		return p.replay.caption()
	case p.notice.text != "":
		return p.notice.text
	case p.survey.searching():
		progress := p.survey.analysis.Progress()
		return fmt.Sprintf("Trying all legal play: %d of %d settled. Esc stops.", progress.Done, progress.Total)
	case p.settingUp:
		return "Click a square for black, again for white. A right click clears it."
	case p.opponent.slot.Busy():
		return p.opponent.caption()
	case p.query.typed != nil:
		return "The typed edge is not on the board. Click a rail to go back."
	case position.Turn == reversi.Empty:
		return gameOver(position.Board)
	case p.doc.passer() != reversi.Empty:
		return fmt.Sprintf("%v has no move and passes. %v to move.", p.doc.passer(), position.Turn)
	case p.opponent.toMove():
		return "The computer is stopped. Press Enter to let it move."
	case p.hints.shown():
		return p.hints.caption()
	case p.opponent.colour != reversi.Empty && p.doc.atEnd():
		return p.opponent.prompt()
	}
	return fmt.Sprintf("%v to move. Click a rail for its stable discs, or a disc for why.", position.Turn)
}

func gameOver(board reversi.Board) string {
	black, white := board.Score()
	switch {
	case board.Black|board.White == 0:
		return "The board is empty. Place discs in Set up, or start a new game."
	case black > white:
		return fmt.Sprintf("Game over: Black wins %d–%d.", black, white)
	case white > black:
		return fmt.Sprintf("Game over: White wins %d–%d.", white, black)
	}
	return "Game over: a draw, 32–32."
}
