package mazepanel

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/widgets"
)

// An end is the start or the goal.
type end int

const (
	startEnd end = iota
	goalEnd
)

func (e end) String() string { return [...]string{"start", "goal"}[e] }

func (e end) other() end { return 1 - e }

func (e end) of(m *maze.Maze) *[]maze.Node { return [...]*[]maze.Node{&m.Starts, &m.Goals}[e] }

func (p *Panel) askForEnds() {
	p.nextEnd = startEnd
	if len(p.doc.maze.Starts) > 0 {
		p.nextEnd = goalEnd
	}
	p.host.Status.Say(p.doc.name + " has no " + p.nextEnd.String() + " yet: click one, or type it in From and To.")
}

// moveEnd puts an end on some nodes. The caller has made a checkpoint.
func (p *Panel) moveEnd(which end, nodes []maze.Node) {
	*which.of(&p.doc.maze) = nodes
	if p.editor.isOpen {
		p.doc.markEdited()
	}
	p.changed()
}

// tapped places the start and the goal in turn; the other button places the goal.
func (p *Panel) tapped(at widgets.MazePoint, secondary bool) {
	p.releaseFocus()
	node := p.openNodeNear(at)
	if node == maze.NoNode {
		if at.Node != maze.NoNode {
			p.host.Status.Say(p.doc.maze.Name(at.Node) + " is a wall or outside the maze: click an open cell.")
		}
		return
	}
	which := p.nextEnd
	if secondary {
		which = goalEnd
	}
	p.nextEnd = which.other()
	p.doc.checkpoint()
	p.host.Status.Say("The " + which.String() + " is at " + p.doc.maze.Name(node) + ". The next click places the " + p.nextEnd.String() + ".")
	p.moveEnd(which, []maze.Node{node})
}

// openNodeNear returns the node that the pointer means: zoomed out, a click on
// a thin wall is meant for the floor beside it.
func (p *Panel) openNodeNear(at widgets.MazePoint) maze.Node {
	grid := p.doc.maze.Grid
	if grid == nil || at.Node == maze.NoNode {
		return at.Node
	}
	node, nearest, reach := maze.NoNode, math.MaxInt, int(at.Slip)
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			cell := grid.Cell(at.Node).Add(maze.Cell{X: x, Y: y})
			if x*x+y*y < nearest && !grid.At(cell).Blocked() {
				node, nearest = grid.Node(cell), x*x+y*y
			}
		}
	}
	return node
}

// endFields are From and To: the ends as a cell, a letter or a place's name.
type endFields struct {
	panel   *Panel
	content fyne.CanvasObject
	fields  [2]*field
}

func newEndFields(p *Panel) *endFields {
	f := &endFields{panel: p}
	for which := range f.fields {
		f.fields[which] = p.newField(func(text string) { f.submit(end(which), text) })
	}
	f.content = container.NewHBox(
		widget.NewLabel("From"), sized(92, 0, f.fields[startEnd]), widget.NewLabel("To"), sized(92, 0, f.fields[goalEnd]))
	return f
}

func (f *endFields) submit(which end, text string) {
	p := f.panel
	nodes, err := mazefile.Locate(p.doc.maze, text)
	if err != nil {
		p.host.ShowError("Cannot place the "+which.String(), err)
		return
	}
	p.doc.checkpoint()
	p.nextEnd = which.other()
	p.moveEnd(which, nodes)
	if p.hasEnds() {
		p.host.Status.Say("Press Solve.")
	}
}

func (f *endFields) sync() {
	for which, field := range f.fields {
		setEnabled(field, f.panel.hasMaze())
		if !f.panel.hasMaze() {
			continue
		}
		m := f.panel.doc.maze
		switch nodes := *end(which).of(&m); len(nodes) {
		case 0:
			field.show("")
		case 1:
			field.show(m.Name(nodes[0]))
		default:
			field.show(count(len(nodes)) + " cells")
		}
	}
}

func (f *endFields) focus(which end) {
	f.panel.host.Window.Canvas().Focus(f.fields[which])
	f.fields[which].TypedShortcut(&fyne.ShortcutSelectAll{})
}
