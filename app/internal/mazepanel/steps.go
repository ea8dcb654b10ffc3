package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/engine/maze"
)

const stepsWidth = 340

// steps is the drawer that follows each search a step at a time.
func steps(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	rival := v.When(m.Solver.IsRace, func(v *host.View) fyne.CanvasObject {
		return container.NewBorder(widget.NewSeparator(), nil, nil, nil, stepsOf(v, m, m.Pane(1)))
	})
	legend := v.When(func() bool { return !m.Solver.IsRace() && m.Playback.Step() == 0 }, func(v *host.View) fyne.CanvasObject {
		return look.Snug(v.Text(look.NewParagraph(look.Small), func() string {
			return m.Pane(0).Algorithm().Summary() + " g is the cost so far, h the estimate of the rest, and f = g + h."
		}))
	})
	searches := container.NewGridWithColumns(1, stepsOf(v, m, m.Pane(0)), rival)
	return look.Sized(stepsWidth, 0, container.NewBorder(nil, look.Column(0, legend, quiz(v, m, a)), nil, nil, searches))
}

func quiz(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	verdict := v.When(m.Quiz.IsOn, func(v *host.View) fyne.CanvasObject {
		label := look.NewParagraph(look.Normal)
		label.TextStyle.Bold = true
		v.OnDraw(func() {
			now, importance := m.Quiz.Verdict(), widget.MediumImportance
			if now.IsRight {
				importance = widget.SuccessImportance
			} else if now.IsWrong {
				importance = widget.DangerImportance
			}
			label.Importance = importance // which never changes without the text
			look.SetText(label, now.Text)
		})
		return look.Snug(look.Sized(0, 50, label))
	})
	score := v.Text(look.NewLine(look.Normal), m.Quiz.Score)
	score.Alignment = fyne.TextAlignTrailing
	return look.Column(0, look.Padded(6, 0, widget.NewSeparator()), container.NewBorder(nil, nil, v.Check(a.guess, "Guess the next"), nil, score), verdict)
}

func stepsOf(v *host.View, m *mazemodel.Model, l mazemodel.Pane) fyne.CanvasObject {
	title := v.Text(look.NewHeading(""), func() string { return l.Algorithm().Title() })
	counts := v.Text(look.NewCounter(look.Small), l.Counts)
	counts.Alignment = fyne.TextAlignTrailing
	// Spare room keeps the list still from one step to the next.
	sentence := look.Sized(0, 66, v.Text(look.NewParagraph(look.Normal), l.StepSentence))
	headings := newOpenRow(look.Small)
	headings.show(mazemodel.OpenRow{Name: "Open list", G: "g", H: "h", F: "f"}, true)
	top := look.Column(0, look.Snug(container.NewBorder(nil, nil, title, nil, counts)), sentence, headings, widget.NewSeparator())
	return container.NewBorder(top, nil, nil, nil, openList(v, m, l))
}

// openList makes widgets only for the rows in sight, so it may be of any length.
func openList(v *host.View, m *mazemodel.Model, l mazemodel.Pane) fyne.CanvasObject {
	var shown *mazemodel.OpenList
	list := widget.NewList(func() int { return shown.Len() }, func() fyne.CanvasObject { return newOpenRow(look.Normal) },
		func(i widget.ListItemID, row fyne.CanvasObject) {
			if i < shown.Len() {
				row.(*openRow).show(shown.Row(i), shown.Row(i).Rank == "1")
			}
		})
	list.HideSeparators = true
	list.OnSelected = func(i widget.ListItemID) {
		node := maze.NoNode
		if i < shown.Len() {
			node = shown.Row(i).Node
		}
		list.UnselectAll()
		if v.Touch(); m.Quiz.IsOn() {
			m.Quiz.Guess(node)
		} else {
			m.Display.Hover(node)
		}
	}
	v.OnDraw(func() {
		if now := l.OpenList(); now != shown {
			shown = now
			list.ScrollToOffset(0) // ScrollToTop panics on a list that has yet to be drawn
			list.Refresh()
		}
	})
	v.OnHide(func() { shown = nil })
	return list
}

// An openRow is a line of the open list.
type openRow struct {
	widget.BaseWidget
	rank, name, change, g, h, f *widget.Label
}

func newOpenRow(size fyne.ThemeSizeName) *openRow {
	figure := func() *widget.Label { return &widget.Label{SizeName: size, Alignment: fyne.TextAlignTrailing} }
	r := &openRow{rank: figure(), name: look.NewLine(size), change: figure(), g: figure(), h: figure(), f: figure()}
	r.change.TextStyle.Italic = true
	r.ExtendBaseWidget(r)
	return r
}

func (r *openRow) CreateRenderer() fyne.WidgetRenderer {
	const figureWidth, overlap = 58, -10 // neighbours share their padding, which leaves the name more room
	figures := container.New(layout.NewCustomPaddedHBoxLayout(overlap),
		r.change, look.Sized(figureWidth, 0, r.g), look.Sized(figureWidth, 0, r.h), look.Sized(figureWidth, 0, r.f), look.Gap(12))
	name := container.New(layout.NewCustomPaddedLayout(0, 0, overlap/2, overlap), r.name)
	return widget.NewSimpleRenderer(look.Snug(container.NewBorder(nil, nil, look.Sized(26, 0, r.rank), figures, name)))
}

func (r *openRow) show(row mazemodel.OpenRow, isBold bool) {
	r.rank.Text, r.name.Text, r.change.Text, r.g.Text, r.h.Text, r.f.Text = row.Rank, row.Name, row.Change, row.G, row.H, row.F
	for _, label := range []*widget.Label{r.rank, r.name, r.g, r.h, r.f} {
		label.TextStyle.Bold = isBold
	}
	if r.change.Importance = widget.SuccessImportance; row.IsReopened {
		r.change.Importance = widget.WarningImportance
	}
	r.Refresh()
}
