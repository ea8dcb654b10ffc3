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

func note(text string) fyne.CanvasObject {
	label := look.NewParagraph(look.Small)
	label.Text = text
	return look.Snug(label)
}

func labelled(label *widget.Label, control fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, nil, look.Sized(88, 0, label), nil, control)
}
