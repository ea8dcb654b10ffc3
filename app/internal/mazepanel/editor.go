package mazepanel

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/engine/maze"
)

var brushSizes = []int{1, 3, 5, 9, 17}

// The editor is the row of painting tools.
type editor struct {
	panel   *Panel
	content fyne.CanvasObject
	isOpen  bool
	brush   brush
	tools   []*host.Action

	size       *chooser
	level      *widget.Slider
	levelLabel *widget.Label
}

func newEditor(p *Panel) *editor {
	e := &editor{panel: p, brush: brush{size: 1, height: 1, cost: 5}, levelLabel: widget.NewLabel("")}
	e.tools = []*host.Action{
		e.toolAction(wallTool, "Wall", fyne.Key1, "Paint walls"),
		e.toolAction(floorTool, "Floor", fyne.Key2, "Rub out walls, heights and costs"),
		e.toolAction(heightTool, "Height", fyne.Key3, "Paint heights, on a height map or flat ground: a step climbs one letter at most"),
		e.toolAction(costTool, "Cost", fyne.Key4, "Paint the cost of entering a cell, on a cost grid or flat ground"),
	}
	row := container.NewHBox()
	for _, action := range e.tools {
		row.Add(p.host.Button(p, action, action.Label))
	}

	var sizes []choice
	for _, size := range brushSizes {
		sizes = append(sizes, choice{
			label:    fmt.Sprintf("%d×%d", size, size),
			isChosen: func() bool { return e.brush.size == size },
			choose:   func() { e.brush.size = size; p.refresh() },
		})
	}
	e.size = p.newChooser(sizes)
	e.level = widget.NewSlider(0, float64(maze.MaxHeight))
	e.level.OnChanged = func(value float64) { *e.levelInUse() = maze.Tile(value); p.refresh() }
	e.level.OnChangeEnded = func(float64) { p.releaseFocus() }

	row.Objects = append(row.Objects, e.size, sized(90, 0, e.level), sized(24, 0, e.levelLabel), layout.NewSpacer(),
		p.host.Button(p, p.actions.undo, ""), p.host.Button(p, p.actions.redo, ""), p.host.Button(p, p.actions.save, ""))
	e.content = container.NewStack(look.NewCard(), container.NewPadded(row))
	return e
}

func (e *editor) toolAction(t tool, label string, key fyne.KeyName, hint string) *host.Action {
	p := e.panel
	return &host.Action{
		Label: label, Key: key, Hint: hint,
		Enabled: func() bool { return p.hasGrid() && t.suits(p.doc.maze.Grid.Terrain()) },
		Checked: func() bool { return e.isOpen && e.brush.tool == t },
		Do:      func() { e.brush.tool = t; e.setOpen(true) },
	}
}

func (e *editor) setOpen(open bool) {
	p := e.panel
	if open && !e.isOpen {
		p.host.Status.Say("Drag to paint, or drag the start or the goal; the path follows. Shift-drag pans.")
		p.follower.wantsPath = true
		e.isOpen = true
		p.changed()
	}
	e.isOpen = open
	p.refresh()
}

func (e *editor) levelInUse() *maze.Tile {
	if e.brush.tool == costTool {
		return &e.brush.cost
	}
	return &e.brush.height
}

func (e *editor) sync() {
	p := e.panel
	e.isOpen = e.isOpen && p.hasGrid()
	p.setVisible(e.content, e.isOpen)
	if !e.isOpen {
		return
	}
	terrain := p.doc.maze.Grid.Terrain()
	if !e.brush.tool.suits(terrain) {
		e.brush.tool = wallTool
	}
	e.size.sync()
	setEnabled(e.size, terrain != maze.Boxes)

	level, highest, name := *e.levelInUse(), maze.MaxHeight, ""
	switch e.brush.tool {
	case heightTool:
		name = string(rune('a' + level))
	case costTool:
		highest, name = maze.MaxCost, count(int(level))
	}
	e.level.Max = float64(highest)
	setSlider(e.level, float64(level))
	p.setVisible(e.level, name != "")
	look.SetText(e.levelLabel, name)
}
