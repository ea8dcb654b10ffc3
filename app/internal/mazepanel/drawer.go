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

const drawerWidth = 260

// drawers shows the one that is open, beside the maze.
func drawers(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	return v.When(func() bool { return m.Display.Drawer != mazemodel.NoDrawer }, func(v *host.View) fyne.CanvasObject {
		page := func(drawer mazemodel.Drawer, build func(*host.View, *mazemodel.Model, *actions) fyne.CanvasObject) fyne.CanvasObject {
			return v.When(func() bool { return m.Display.Drawer == drawer }, func(v *host.View) fyne.CanvasObject { return build(v, m, a) })
		}
		pages := container.NewStack(page(mazemodel.StepsDrawer, steps), page(mazemodel.EditDrawer, editor), page(mazemodel.OptionsDrawer, options))
		scroll := container.NewVScroll(container.New(layout.NewCustomPaddedLayout(8, 8, 6, 10), pages))
		return container.New(layout.NewCustomPaddedLayout(0, 4, 4, 0), look.Sized(drawerWidth, 0, container.NewStack(look.NewCard(), scroll)))
	})
}

func steps(v *host.View, m *mazemodel.Model, _ *actions) fyne.CanvasObject {
	ofPane := func(v *host.View, l mazemodel.Pane) fyne.CanvasObject {
		return container.NewVBox(widget.NewSeparator(),
			look.Snug(v.Text(look.NewHeading(""), func() string { return l.Algorithm().Title() })),
			look.Snug(v.Text(look.NewParagraph(look.Small), func() string { return l.Algorithm().Summary() })),
			look.Snug(look.Sized(0, 90, v.Text(look.NewCounter(look.Normal), l.Lists))))
	}
	return container.NewVBox(
		note("A cell is open while it waits to be explored, and then closed. g is its cost from the start, h the estimate of the rest, "+
			"and f = g + h. Left and Right step; while paused, the best open cells are numbered."),
		ofPane(v, m.Pane(0)), v.When(m.Solver.IsRace, func(v *host.View) fyne.CanvasObject { return ofPane(v, m.Pane(1)) }))
}

func note(text string) fyne.CanvasObject {
	label := look.NewParagraph(look.Small)
	label.Text = text
	return look.Snug(label)
}

func labelled(label *widget.Label, control fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, nil, look.Sized(88, 0, label), nil, control)
}
