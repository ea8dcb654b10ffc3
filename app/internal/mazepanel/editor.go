package mazepanel

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/engine/maze"
)

var brushSizes = []int{1, 3, 5, 9, 17}

func toolAction(e *mazemodel.Editor, t mazemodel.Tool, label string, key fyne.KeyName, hint string) *host.Action {
	return host.InDepth(&host.Action{Label: label, Key: key, Hint: hint, Do: func() { e.Use(t) },
		Enabled: func() bool { return e.CanUse(t) }, Checked: func() bool { return e.IsOpen() && e.Brush.Tool == t }})
}

// toolActions returns the tools that paint, by mazemodel.Tool.
func toolActions(e *mazemodel.Editor) []*host.Action {
	return []*host.Action{
		toolAction(e, mazemodel.WallTool, "Wall", fyne.Key1, "Paint walls"),
		toolAction(e, mazemodel.FloorTool, "Floor", fyne.Key2, "Rub out walls, heights and costs"),
		toolAction(e, mazemodel.HeightTool, "Height", fyne.Key3, "Paint heights: a step climbs one letter at most"),
		toolAction(e, mazemodel.CostTool, "Cost", fyne.Key4, "Paint the cost of entering a cell"),
	}
}

// editor is the drawer of the tools that suit the open maze.
func editor(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	return container.NewVBox(
		v.When(func() bool { return m.Document.IsPicture() }, func(v *host.View) fyne.CanvasObject { return pictureTools(v, m, a) }),
		v.When(m.Graph.IsOpen, func(v *host.View) fyne.CanvasObject { return graphTools(v, m.Editor, a.graph) }),
		v.When(func() bool { return m.Document.HasGrid() && !m.Document.IsPicture() }, func(v *host.View) fyne.CanvasObject { return gridTools(v, m, a) }),
		widget.NewSeparator(), container.NewHBox(v.Button(a.undo, ""), v.Button(a.redo, ""), layout.NewSpacer(), v.Button(a.save, "Save")),
		selection(v, m.Graph, a.graph), doubt(v, m)) // below Undo, which must not move between two clicks
}

func toolRow(v *host.View, tools ...*host.Action) fyne.CanvasObject {
	row := container.NewGridWithRows(1)
	for _, tool := range tools {
		row.Add(v.When(tool.IsEnabled, func(v *host.View) fyne.CanvasObject { return v.Button(tool, tool.Label) }))
	}
	return row
}

func brushSize(v *host.View, e *mazemodel.Editor, applies func() bool, name func(size int) string) fyne.CanvasObject {
	sizes := host.Choices(brushSizes, name, func() int { return e.Brush.Size }, e.SetSize)
	return v.When(applies, func(v *host.View) fyne.CanvasObject {
		return labelled(widget.NewLabel("Brush"), v.Chooser(func() []*host.Action { return sizes }))
	})
}

func gridTools(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	e := m.Editor
	size := brushSize(v, e, func() bool { return m.Document.Maze().Grid.Terrain() != maze.Boxes },
		func(size int) string { return fmt.Sprintf("%d×%[1]d", size) })
	levelName := func() string { _, _, name := e.Brush.Level(); return name }
	level := v.When(func() bool { return levelName() != "" }, func(v *host.View) fyne.CanvasObject {
		get := func() (float64, float64) { level, most, _ := e.Brush.Level(); return float64(level), float64(most) }
		return labelled(v.Text(widget.NewLabel(""), levelName), v.Slider(0, get, func(level float64) { e.SetLevel(maze.Tile(level)) }))
	})
	return container.NewVBox(look.Snug(look.NewHeading("Paint")), toolRow(v, a.tools...), size, level,
		note("Drag to paint, or drag the start or the goal; the path follows. Shift-drag pans."))
}
