package reversipanel

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/engine/stability"
	"edgewise/internal/words"
	"edgewise/widgets"
)

// A whyPage gives each disc's class, and the reason for one of them.
type whyPage struct {
	panel   *Panel
	content fyne.CanvasObject
	text    *widget.Label
}

func newWhyPage(p *Panel) *whyPage {
	w, a := &whyPage{panel: p, text: look.NewParagraph(look.Normal)}, &p.actions
	buttons := row(p.button(a.methods[0], "Exact"), p.button(a.methods[1], "Three rules"), p.button(a.methods[2], "Scanner"),
		layout.NewSpacer(), p.button(a.replay, "Replay a flip"))
	w.content = withButtons(w.text, buttons)
	return w
}

// withButtons puts a row of buttons under a paragraph, which scrolls if it must.
func withButtons(text, buttons fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, look.Padded(0, 4, buttons), nil, nil, container.NewVScroll(look.Padded(-3, -6, text)))
}

var classCaptions = [...]widgets.Caption{
	stability.Stable:     {Text: "stable", Colour: theme.ColorNameSuccess, Bold: true},
	stability.SemiStable: {Text: "semi-stable", Short: "semi"},
	stability.Unstable:   {Text: "unstable"},
}

func (w *whyPage) paint(view *widgets.EdgeView) {
	q, replay := &w.panel.query, &w.panel.replay
	v := &q.verdict
	exact, rules := widgets.EdgeRow{Title: "Exact"}, widgets.EdgeRow{Title: "3 rules"}
	for i := range v.edge.Discs().All() {
		exact.Captions[i] = classCaptions[v.classes[i]]
		switch {
		case v.missed.Has(i):
			rules.Captions[i] = widgets.Caption{Text: "missed", Colour: theme.ColorNameWarning, Bold: true}
		case v.exact.Has(i):
			rules.Captions[i] = widgets.Caption{Text: "stable", Colour: theme.ColorNameSuccess}
		default:
			rules.Captions[i] = widgets.Caption{Text: "–", Colour: theme.ColorNamePlaceHolder}
		}
	}
	view.Rows = []widgets.EdgeRow{exact, rules}
	if focus := q.focus(); focus != noDisc {
		view.Ringed, view.Line = 1<<focus, v.lines[focus]
	}
	if replay.active() && replay.onEdge {
		view.Edge = replay.frames[replay.at].edge
	}
}

func (w *whyPage) draw() {
	p := w.panel
	v, focus := &p.query.verdict, p.query.focus()
	if focus == noDisc {
		look.SetText(w.text, "This edge has no discs yet. Click another rail, or type an edge such as xxox-xxo in the field above.")
		return
	}
	text := v.reasons[focus]
	if class := v.classes[focus]; class != stability.Stable {
		text = words.Capitalised(class.String()) + ": " + text
	}
	if square := v.side.Square(focus); !v.typed && !v.exact.Has(focus) && p.survey.analysis.Stable.Has(square) {
		text += fmt.Sprintf(" In this position, though, no legal play ever flips %v.", square)
	}
	look.SetText(w.text, text+"\n"+missedByRules(v))
}

func missedByRules(v *verdict) string {
	switch {
	case v.missed != 0:
		return fmt.Sprintf("The three rules miss %s: they find %s, not %d.",
			listed(v.names(v.missed)), words.Counted((v.exact&^v.missed).Count(), "stable disc"), v.exact.Count())
	case v.exact == 0:
		return "No disc is stable, so the three rules miss nothing."
	}
	return "The three rules miss nothing on this edge."
}
