package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
)

// toolbar offers Compare and Solve, which keep their places, and in depth the
// drawers and the algorithms.
func toolbar(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	depth := v.When(isAlone(m), func(v *host.View) fyne.CanvasObject {
		rival := v.When(m.Solver.IsRace, func(v *host.View) fyne.CanvasObject {
			return container.NewHBox(widget.NewLabel("beside"), v.Chooser(func() []*host.Action { return a.rivals }))
		})
		// In large text two long names would otherwise push the window off the screen.
		return container.NewHScroll(container.NewHBox(
			look.Segmented(v.Button(a.steps, "Steps"), v.Button(a.edit, "Edit"), v.Button(a.options, "Options")), layout.NewSpacer(),
			v.Chooser(func() []*host.Action { return a.algorithms }), rival))
	})
	solve := v.Button(a.solve, "Solve")
	solve.Importance = widget.HighImportance
	return container.NewBorder(nil, nil, nil, container.NewHBox(v.Check(a.compare, "Compare"), solve), depth)
}

// header says what is open and how it was understood, and has the ends as text.
func header(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	ends := container.NewHBox(travel(v, m, a.streets))
	for which, label := range [...]string{mazemodel.Start: "From", mazemodel.Goal: "To"} {
		end := mazemodel.End(which)
		field := v.Field(func() string { return m.Document.EndName(end) }, func(text string) { m.Editor.TypeEnd(end, text) })
		v.OnDraw(func() { look.SetEnabled(field, m.Document.HasMaze()) })
		roomForPosition := v.When(isStreets(m), func(*host.View) fyne.CanvasObject { return look.Sized(190, 0, look.Gap(0)) })
		a.typeEnd[end], ends.Objects = field.Edit, append(ends.Objects, widget.NewLabel(label), container.NewStack(look.Sized(110, 0, field), roomForPosition))
	}
	title := v.Text(look.NewLine(look.Normal), func() string { return m.Document.Title() })
	return look.Padded(2, 2, container.NewBorder(nil, nil, nil, ends, title))
}
