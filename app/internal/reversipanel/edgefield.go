package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"edgewise/engine/stability"
)

// An edgeField shows the chosen edge as text, and judges one that is typed over it.
type edgeField struct {
	widget.Entry
	panel   *Panel
	editing bool
	entered bool // the focus is new, and no click has placed the cursor
}

func newEdgeField(p *Panel) *edgeField {
	f := &edgeField{panel: p}
	f.ExtendBaseWidget(f)
	f.TextStyle.Monospace, f.PlaceHolder = true, "xxox-xxo"
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.OnChanged, f.OnSubmitted = f.changed, f.submitted
	return f
}

func (f *edgeField) show(edge stability.Edge) {
	if !f.editing && f.Text != edge.String() {
		f.SetText(edge.String())
	}
}

func (f *edgeField) edit() {
	f.panel.host.Window.Canvas().Focus(f)
	f.selectAll()
}

func (f *edgeField) selectAll() {
	f.entered = false
	f.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// Tapped selects the text at the first click, so that typing replaces it.
func (f *edgeField) Tapped(event *fyne.PointEvent) {
	if f.Entry.Tapped(event); f.entered {
		f.selectAll()
	}
}

func (f *edgeField) changed(text string) {
	if !f.editing {
		return
	}
	p := f.panel
	p.apply(func() {
		if edge, err := stability.ParseEdge(text); err == nil {
			p.query.typed, p.query.disc = &edge, noDisc
			p.notice.text = either(p.settingUp, "Enter puts this on the "+p.query.side.String()+" edge.", "")
		} else {
			p.notice.text = "Type eight of x (black), o (white) and - (empty)."
		}
		if p.options.tab == gameTab {
			p.options.tab = whyTab
		}
	})
}

// submitted leaves the field. In Set Up it also puts the edge on the board.
func (f *edgeField) submitted(text string) {
	p := f.panel
	p.apply(func() {
		edge, err := stability.ParseEdge(text)
		switch {
		case err != nil:
			p.notice = notice{text: err.Error() + ".", warning: true}
		case p.settingUp:
			p.editBoard(p.query.side.WithEdge(p.position().Board, edge))
			p.query.choose(p.query.side)
		default:
			p.host.Window.Canvas().Unfocus()
		}
	})
}

// FocusGained implements fyne.Focusable.
func (f *edgeField) FocusGained() {
	f.editing, f.entered = true, true
	f.panel.host.Touch(f.panel)
	f.Entry.FocusGained()
}

// FocusLost puts back the edge that is judged, in place of one half typed.
func (f *edgeField) FocusLost() {
	f.editing = false
	f.Entry.FocusLost()
	f.show(f.panel.query.subject().edge)
}

// TypedKey lets Esc leave the field.
func (f *edgeField) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		f.panel.apply(f.panel.host.Window.Canvas().Unfocus)
		return
	}
	f.Entry.TypedKey(event)
}
