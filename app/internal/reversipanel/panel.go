// Package reversipanel is the Reversi half of the window.
//
// Every act of the user changes the panel's state through [Panel.apply]. Each
// part that computes something then follows the new state, in a background job
// where it takes time, and the whole panel is drawn from the state.
package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/model"
	"edgewise/engine/reversi"
	"edgewise/widgets"
)

// Panel implements host.Panel.
type Panel struct {
	host    *host.Host
	actions actions

	doc         document
	library     *library // the file that the game came from, or nil
	options     options
	settingUp   bool
	notice      notice
	typedColumn reversi.Squares // the first half of a square's name

	query    query
	survey   survey
	replay   replay
	opponent opponent
	hints    hints
	motion   motion[reversi.Board]

	loading, saving, exporting *model.Task

	content     *fyne.Container
	arrangement arrangement
	toolbar     *toolbar
	message     *widget.Label
	board       *widgets.Board
	sidebar     *sidebar
	inspector   *inspector
	gamePage    *gamePage
}

// New returns the panel, with a sample on its board.
func New(h *host.Host) *Panel {
	p := &Panel{host: h, options: loadOptions(h.Prefs), loading: h.NewTask(), saving: h.NewTask(), exporting: h.NewTask()}
	slot := h.Runner.NewSlot
	p.query = query{panel: p, slot: slot(), disc: noDisc}
	p.survey = survey{panel: p, slot: slot()}
	p.replay = replay{panel: p, clock: slot()}
	p.opponent = opponent{panel: p, slot: slot()}
	p.hints = hints{panel: p, slot: slot()}
	p.motion = motion[reversi.Board]{clock: slot(), redraw: p.drawBoard}
	p.actions = newActions(p)
	p.build()
	p.apply(func() { p.loadSample(samples[0]) })
	return p
}

func (p *Panel) build() {
	p.board = widgets.NewBoard()
	p.board.OnRailTapped, p.board.OnSquareTapped, p.board.OnSquareTappedSecondary = p.tapRail, p.tapSquare, p.clearSquare
	p.message = look.NewLine(look.Normal)
	p.toolbar, p.sidebar, p.inspector, p.gamePage = newToolbar(p), newSidebar(p), newInspector(p), newGamePage(p)
	p.arrangement = arrangement{
		toolbar: p.toolbar.content, message: p.message, board: p.board, sidebar: p.sidebar.content,
		header: p.inspector.header, edgePage: p.inspector.page, rule: widget.NewSeparator(), gamePage: p.gamePage.content,
		onWideChanged: p.update,
	}
	p.content = p.arrangement.container()
}

// Toolbar implements host.Panel.
func (p *Panel) Toolbar() fyne.CanvasObject { return container.NewHBox() }

// SetAlone implements host.Panel.
func (p *Panel) SetAlone(bool) {}

// Content implements host.Panel.
func (p *Panel) Content() fyne.CanvasObject { return p.content }

// position returns the position on the board. In play, a forced pass is made.
func (p *Panel) position() reversi.Position {
	position := p.doc.position()
	if !p.settingUp {
		return position.Settled()
	}
	if position.Turn == reversi.Empty {
		position.Turn = reversi.Black
	}
	return position
}

// do applies a change that the user made with the mouse.
func (p *Panel) do(change func()) {
	p.host.Touch(p)
	p.apply(change)
}

// apply makes a change, which ends any replay and any notice.
func (p *Panel) apply(change func()) {
	p.replay.stop()
	p.notice, p.survey.asked = notice{}, 0
	change()
	p.options.save(p.host.Prefs)
	p.update()
}

func (p *Panel) update() {
	p.query.follow()
	p.survey.follow()
	p.opponent.follow()
	p.hints.follow()
	p.inspector.scanner.follow()
	p.inspector.value.follow()
	p.gamePage.trend.follow()
	p.draw()
}

func (p *Panel) draw() {
	p.drawBoard()
	p.drawMessage()
	p.toolbar.draw()
	p.sidebar.draw()
	p.inspector.draw()
	p.gamePage.draw()
	p.host.Changed()
}

// animated reports whether changes should be animated: not before the panel is on show.
func (p *Panel) animated() bool { return p.options.animate && !p.content.Size().IsZero() }

// failed shows a job's error, if it has one.
func (p *Panel) failed(title string, err error) bool {
	if err != nil {
		p.host.ShowError(title, err)
	}
	return err != nil
}
