package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
)

// A toolbar has the modes, and the buttons of the one that is on.
type toolbar struct {
	panel              *Panel
	content            *fyne.Container
	playing, settingUp fyne.CanvasObject
}

func newToolbar(p *Panel) *toolbar {
	a := &p.actions
	t := &toolbar{
		panel: p,
		playing: row(p.button(a.first, ""), p.button(a.previous, ""), p.button(a.next, ""), p.button(a.last, ""),
			p.button(a.hints, "Hint"), p.flatButton(a.newGame, "New")),
		settingUp: row(widget.NewLabel("To move"), p.button(a.blackToMove, "Black"), p.button(a.whiteToMove, "White"), p.button(a.clear, "")),
	}
	t.content = row(p.button(a.play, "Play"), p.button(a.setUp, "Set up"), widget.NewSeparator(),
		p.button(a.undo, ""), p.button(a.redo, ""), layout.NewSpacer(), t.playing, t.settingUp)
	return t
}

func (t *toolbar) draw() {
	setVisible(t.content, t.playing, !t.panel.settingUp)
	setVisible(t.content, t.settingUp, t.panel.settingUp)
}
