package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/reversimodel"
	"edgewise/widgets"
)

// summaryView is all that goes with the board in half a window: one sentence, the
// edge, and the way to the rest.
func summaryView(v *host.View, k *kit) fyne.CanvasObject {
	why := host.InDepth(&host.Action{
		Hint: "Give Reversi the whole window, with the reason for each disc",
		Do:   func() { k.Inspector.Tab.Set(reversimodel.WhyTab) },
	})
	strip := stripView(v, k, func(*kit, *widgets.EdgeView) {})
	return look.Column(0, headline(v, k.Sentence), beside(strip, look.Gap(gap), raised(v.Button(why, "  Why?  "))))
}

// depthView stands beside the board when the panel has the whole window.
func depthView(v *host.View, k *kit) fyne.CanvasObject {
	const inspectorHeight = 268 // suits the tallest tab, so that the graph stays put
	sections := container.NewStack(
		viewWhen(v, k, k.actions.edge.Checked, inspectorView),
		viewWhen(v, k, k.actions.review.Checked, reviewView),
		viewWhen(v, k, k.actions.learn.Checked, learnView))
	notes := v.When(k.inOwnGame, func(v *host.View) fyne.CanvasObject { return look.Column(2, notesView(v, k), widget.NewSeparator()) })
	top := look.Column(2, scoreView(v, k), messageView(v, k), widget.NewSeparator(),
		look.Sized(0, inspectorHeight, sections), widget.NewSeparator(), notes)
	return container.NewBorder(top, nil, nil, nil, gameView(v, k))
}

// toolbarView has the modes, and the buttons of the one that is on.
func toolbarView(v *host.View, k *kit) fyne.CanvasObject {
	a := &k.actions
	playing := v.When(a.play.Checked, func(v *host.View) fyne.CanvasObject {
		return row(v.Button(a.first, ""), v.Button(a.previous, ""), v.Button(a.next, ""), v.Button(a.last, ""), look.Gap(2*gap), v.Button(a.hints, "Hint"))
	})
	settingUp := v.When(a.setUp.Checked, func(v *host.View) fyne.CanvasObject {
		turn := look.Segmented(v.Button(a.blackToMove, "Black"), v.Button(a.whiteToMove, "White"))
		return row(widget.NewLabel("To move"), turn, look.Gap(2*gap), v.Button(a.clear, "Clear"))
	})
	return row(look.Segmented(v.Button(a.play, "Play"), v.Button(a.setUp, "Set up")), look.Gap(2*gap),
		v.Button(a.undo, ""), v.Button(a.redo, ""), look.Gap(2*gap), playing, settingUp, layout.NewSpacer(),
		look.Segmented(v.Button(a.edge, "Edge"), v.Button(a.review, "Review"), v.Button(a.learn, "Learn")), look.Gap(2*gap), raised(v.Button(a.newGame, "New game")))
}

func headline(v *host.View, text func() string) *widget.Label {
	label := look.NewLine(theme.SizeNameSubHeadingText)
	label.TextStyle.Bold = true
	return v.Text(label, text)
}
