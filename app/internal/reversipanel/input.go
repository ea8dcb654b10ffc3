package reversipanel

import (
	"fyne.io/fyne/v2"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// TypedKey implements host.Panel. Typing a square's name is the same as clicking it.
func (p *Panel) TypedKey(event *fyne.KeyEvent) {
	const columnA reversi.Squares = 0x0101010101010101
	key, column := string(event.Name), p.typedColumn
	p.typedColumn = 0
	if top, err := reversi.ParseSquare(key + "1"); err == nil {
		p.typedColumn = columnA << top
	} else if left, err := reversi.ParseSquare("a" + key); err == nil && column != 0 {
		p.tapSquare(column.First() + left)
	}
	p.drawBoard()
}

func (p *Panel) tapRail(side stability.Side) { p.do(func() { p.query.choose(side) }) }

func (p *Panel) tapSquare(square reversi.Square) {
	// The board of a replay is not the game's, so a click only leaves it.
	leavingReplay := p.replay.active() && !p.replay.typed
	p.do(func() {
		position := p.position()
		switch held := position.At(square); {
		case leavingReplay:
		case p.settingUp:
			next := [...]reversi.Colour{reversi.Empty: reversi.Black, reversi.Black: reversi.White, reversi.White: reversi.Empty}[held]
			p.editBoard(position.With(square.Set(), next))
		case held != reversi.Empty:
			p.askAbout(square)
		case p.opponent.slot.Busy():
			p.notice = notice{text: "The computer is thinking. Enter makes it move now.", warning: true}
		default:
			if err := p.play(square); err != nil {
				p.notice = notice{text: err.Error() + ". Use Set up to place discs freely.", warning: true}
			}
		}
	})
}

// play follows the game's own next move, unless the computer is there to answer it afresh.
func (p *Panel) play(square reversi.Square) error {
	if p.doc.isNext(square) && p.opponent.colour == reversi.Empty {
		p.doc.goTo(p.doc.ply + 1)
		return nil
	}
	return p.doc.play(square)
}

func (p *Panel) clearSquare(square reversi.Square) {
	p.do(func() {
		if p.settingUp {
			p.editBoard(p.position().With(square.Set(), reversi.Empty))
		}
	})
}

// askAbout explains a disc: on its edge if it has one, and else on the whole board.
func (p *Panel) askAbout(disc reversi.Square) {
	for _, side := range [...]stability.Side{p.query.side, stability.Top, stability.Bottom, stability.Left, stability.Right} {
		if i := firstOf(side.Mask(disc.Set())); i != noDisc {
			p.query.choose(side)
			p.query.disc, p.options.tab = i, whyTab
			// With the whole board marked, the answer is one that legal play bears out.
			if p.query.replayWanted = !p.options.overlay; p.query.replayWanted {
				return
			}
			break
		}
	}
	p.survey.explain(disc)
}

func (p *Panel) editBoard(board reversi.Board) {
	p.setUp(reversi.Position{Board: board, Turn: p.position().Turn})
}

func (p *Panel) setUp(position reversi.Position) {
	if position == p.position() {
		return
	}
	if len(p.doc.Moves) > 0 {
		p.host.Status.Say("The game is now a lone position. Undo brings its moves back.")
	}
	p.doc.setUp(position)
}

// transform turns or mirrors the game, and the chosen edge with it.
func (p *Panel) transform(by reversi.Symmetry) {
	p.doc.transform(by)
	moved := p.query.side.Square(1).Transformed(by).Set()
	for _, side := range stability.Sides() {
		if side.Mask(moved) != 0 {
			p.query.side, p.query.disc = side, noDisc
		}
	}
}

// goTo shows the game after a move, or a frame of the replay if there is one.
func (p *Panel) goTo(place int) {
	if p.replay.active() {
		p.replay.goTo(place)
		p.draw()
		return
	}
	p.showMove(place)
}

func (p *Panel) showMove(number int) { p.do(func() { p.doc.goTo(number) }) }

// place returns where goTo is, and how far it can go.
func (p *Panel) place() (at, last int) {
	if p.replay.active() {
		return p.replay.at, len(p.replay.frames) - 1
	}
	return p.doc.ply, len(p.doc.Moves)
}

// undo goes back past the computer's replies, to the user's own turn.
func (p *Panel) undo() {
	for p.doc.undo(); p.opponent.toMove() && p.doc.canUndo(); {
		p.doc.undo()
	}
}

func (p *Panel) redo() {
	for p.doc.redo(); p.opponent.toMove() && p.doc.canRedo(); {
		p.doc.redo()
	}
}

func (p *Panel) busy() bool {
	return p.replay.active() || p.survey.searching() || p.opponent.slot.Busy() || p.hints.slot.Busy()
}

// stop leaves a replay, or else stops whatever is thinking.
func (p *Panel) stop() {
	thinking := !p.replay.active()
	p.replay.stop()
	if thinking {
		p.notice = notice{}
		p.survey.stop()
		p.opponent.stop()
		p.hints.slot.Cancel()
	}
	p.draw()
}
