package reversipanel

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"edgewise/app/internal/reversimodel"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/widgets"
)

// A page is what one of the inspector's tabs shows.
type page struct {
	annotate func(*widgets.EdgeView) // adds marks and captions to the strip
	text     func() string           // under the strip
	tools    fyne.CanvasObject       // beside the tabs
}

var classCaptions = [...]widgets.Caption{
	stability.Stable:     {Text: "stable", Colour: theme.ColorNameSuccess, Bold: true},
	stability.SemiStable: {Text: "semi-stable", Short: "semi"},
	stability.Unstable:   {Text: "unstable"},
}

// whyPage gives each disc's class, and the reason for one of them.
func whyPage(k *kit) page {
	return page{text: k.Why, tools: k.button(k.actions.replay, "Replay a flip"), annotate: func(view *widgets.EdgeView) {
		v, classes, rules := k.Inspector.Verdict(), widgets.EdgeRow{Title: "Exact"}, widgets.EdgeRow{Title: "3 rules"}
		for i := range v.Edge.Discs().All() {
			classes.Captions[i] = classCaptions[v.Edge.Class(i)]
			switch {
			case v.Missed().Has(i):
				rules.Captions[i] = widgets.Caption{Text: "missed", Colour: theme.ColorNameWarning, Bold: true}
			case v.Flippable().Has(i):
				rules.Captions[i] = widgets.Caption{Text: "–", Colour: theme.ColorNamePlaceHolder}
			default:
				rules.Captions[i] = widgets.Caption{Text: "stable", Colour: theme.ColorNameSuccess}
			}
		}
		view.Rows = []widgets.EdgeRow{classes, rules}
		if focus := k.Inspector.Focus(); focus != reversimodel.NoDisc {
			view.Ringed, view.Line = 1<<focus, v.Edge.FlipLine(focus)
		}
	}}
}

var coverColours = [...]fyne.ThemeColorName{
	stability.Open: theme.ColorNamePlaceHolder, stability.Guarded: theme.ColorNameForeground, stability.Anchored: theme.ColorNameSuccess,
}

// scannerPage steps through the scanner's two passes.
func scannerPage(k *kit) page {
	a := &k.actions
	tools := row(k.button(a.scanBack, "Back"), k.button(a.scanForward, "Step"), k.button(a.scanAll, "Run"))
	return page{text: k.Scanner.Text, tools: tools, annotate: func(view *widgets.EdgeView) {
		step, done := k.Scanner.Step()
		view.Stable, view.Ringed = step.Stable, either[stability.Mask](done > 0, 1<<step.Index, 0)
		view.Rows = []widgets.EdgeRow{{Title: "Pass 1"}, {Title: "Pass 2"}, {Title: "Verdict"}}
		for i := range view.Edge.Discs().All() {
			for pass, cover := range [...]stability.Cover{step.Before[i], step.After[i]} {
				view.Rows[pass].Captions[i] = widgets.Caption{Text: cover.String(), Colour: coverColours[cover]}
			}
			verdict := widgets.Caption{Text: "?", Colour: theme.ColorNamePlaceHolder}
			if step.Stable.Has(i) {
				verdict = classCaptions[stability.Stable]
			} else if step.Flippable.Has(i) {
				verdict = widgets.Caption{Text: "can flip"}
			}
			view.Rows[2].Captions[i] = verdict
		}
	}}
}

// valuePage says what the edge is worth.
func valuePage(k *kit) page {
	text := func() string { return cmp.Or(k.Valuation.Worth().Summary, "Loading the weights…") }
	return page{text: text, tools: k.button(k.actions.exportTable, "Export table…"), annotate: func(view *widgets.EdgeView) {
		for _, worth := range k.Valuation.Worth().Rows {
			values, ofDiscs := widgets.EdgeRow{Title: worth.Title, Disc: worth.Mover}, worth.Mover == reversi.Empty
			for i, value := range worth.Values {
				values.Captions[i] = widgets.Caption{Text: value, Bold: ofDiscs, Colour: either(ofDiscs, "", theme.ColorNamePrimary)}
			}
			view.Rows = append(view.Rows, values)
		}
	}}
}

// gamePage says when the edge was decided.
func gamePage(k *kit) page {
	text := func() string { return k.Game.Now().TellFate(k.Inspector.Side()) }
	return page{text: text, tools: k.button(k.actions.decisive, "Show that move"), annotate: func(view *widgets.EdgeView) {
		view.Rows = []widgets.EdgeRow{{}} // keeps the strip where the other tabs have it
	}}
}
