package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"edgewise/app/internal/host"
	"edgewise/app/internal/reversimodel"
	"edgewise/engine/stability"
	"edgewise/widgets"
)

// A page is one of the inspector's tabs.
type page struct {
	name, hint string
	key        fyne.KeyName
	annotate   func(*kit, *widgets.EdgeView)                // adds marks and captions to the strip
	lead       func(*kit) string                            // in bold above the text; may be nil
	text       func(*kit) string                            // under the strip
	tools      func(*host.View, *actions) fyne.CanvasObject // beside the tabs
}

var pages = [...]page{
	reversimodel.WhyTab: {
		name: "Why", hint: "Why each disc is stable, or how it flips", key: fyne.KeyW, annotate: annotateClasses,
		text: func(k *kit) string {
			name, danger := k.Inspector.Verdict().Shape()
			return name + ". " + danger + "\n" + k.Why()
		},
		tools: func(v *host.View, a *actions) fyne.CanvasObject {
			return row(v.Button(a.findEdge, "Find this edge"), v.Button(a.replay, "Replay a flip"))
		},
	},
	reversimodel.ScannerTab: {
		name: "Scanner", hint: "Step through the finite-state scanner", key: fyne.KeyS, annotate: annotateScan,
		text: func(k *kit) string { return k.Scanner.Text() },
		tools: func(v *host.View, a *actions) fyne.CanvasObject {
			return row(v.Button(a.scanBack, "Back"), v.Button(a.scanForward, "Step"), v.Button(a.scanAll, "Run"))
		},
	},
	reversimodel.ValueTab: valuePage,
	reversimodel.GameTab: {
		name: "Game", hint: "When the edge was decided", key: fyne.KeyM,
		annotate: func(_ *kit, view *widgets.EdgeView) { view.Rows = []widgets.EdgeRow{{}} }, // keeps the strip in its place
		text:     func(k *kit) string { return k.Game.Now().TellFate(k.Inspector.Side()) + "\n" + decidedRule },
		tools:    func(v *host.View, a *actions) fyne.CanvasObject { return v.Button(a.decisive, "Show that move") },
	},
}

const decidedRule = "Five stable discs win an edge, and four each share it. The graph flags those moves as T, R, B and L."

var classCaptions = [...]widgets.Caption{
	stability.Stable:     {Text: "stable", Colour: theme.ColorNameSuccess, Bold: true},
	stability.SemiStable: {Text: "semi-stable", Short: "semi"},
	stability.Unstable:   {Text: "unstable"},
}

func annotateClasses(k *kit, view *widgets.EdgeView) {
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
}

var coverColours = [...]fyne.ThemeColorName{
	stability.Open: theme.ColorNamePlaceHolder, stability.Guarded: theme.ColorNameForeground, stability.Anchored: theme.ColorNameSuccess,
}

func annotateScan(k *kit, view *widgets.EdgeView) {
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
}
