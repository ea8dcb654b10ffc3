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

func toolActions(e *mazemodel.Editor) []*host.Action {
	tool := func(t mazemodel.Tool, label string, key fyne.KeyName, hint string) *host.Action {
		return host.InDepth(&host.Action{Label: label, Key: key, Hint: hint, Do: func() { e.Use(t) },
			Enabled: func() bool { return e.CanUse(t) }, Checked: func() bool { return e.IsOpen() && e.Brush.Tool == t }})
	}
	return []*host.Action{
		tool(mazemodel.WallTool, "Wall", fyne.Key1, "Paint walls"),
		tool(mazemodel.FloorTool, "Floor", fyne.Key2, "Rub out walls, heights and costs"),
		tool(mazemodel.HeightTool, "Height", fyne.Key3, "Paint heights: a step climbs one letter at most"),
		tool(mazemodel.CostTool, "Cost", fyne.Key4, "Paint the cost of entering a cell"),
	}
}

// editor is the drawer of the tools that suit the open grid.
func editor(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	e, tools := m.Editor, container.NewGridWithRows(1)
	for _, tool := range a.tools {
		tools.Add(v.When(tool.IsEnabled, func(v *host.View) fyne.CanvasObject { return v.Button(tool, tool.Label) }))
	}
	sizes := host.Choices([]int{1, 3, 5, 9, 17}, func(size int) string { return fmt.Sprintf("%d×%[1]d", size) },
		func() int { return e.Brush.Size }, e.SetSize)
	size := v.When(func() bool { return m.Document.Maze().Grid.Terrain() != maze.Boxes }, func(v *host.View) fyne.CanvasObject {
		return labelled(widget.NewLabel("Brush"), v.Chooser(func() []*host.Action { return sizes }))
	})
	levelName := func() string { _, _, name := e.Brush.Level(); return name }
	level := v.When(func() bool { return levelName() != "" }, func(v *host.View) fyne.CanvasObject {
		get := func() (float64, float64) { level, most, _ := e.Brush.Level(); return float64(level), float64(most) }
		return labelled(v.Text(widget.NewLabel(""), levelName), v.Slider(0, get, func(level float64) { e.SetLevel(maze.Tile(level)) }))
	})
	return container.NewVBox(look.Snug(look.NewHeading("Paint")), tools, size, level,
		note("Drag to paint, or drag the start or the goal; the path follows. Shift-drag pans."), widget.NewSeparator(),
		container.NewHBox(v.Button(a.undo, ""), v.Button(a.redo, ""), layout.NewSpacer(), v.Button(a.save, "Save")))
}
