package mazepanel

import (
	"slices"

	"edgewise/engine/maze"
	"edgewise/widgets"
)

// A drag is a stroke of the brush, or an end being moved. It is one step of undo.
type drag struct {
	move       func(widgets.MazePoint) // nil between drags
	hasChanged bool
}

func (d drag) isActive() bool { return d.move != nil }

func (p *Panel) grabbed(at widgets.MazePoint) bool {
	p.releaseFocus()
	switch {
	case at.Marker != maze.NoNode:
		p.drag = drag{move: p.endMover(at.Marker)}
	case p.editor.isOpen:
		p.drag = drag{move: p.painter(at)}
		p.drag.move(at)
	}
	return p.drag.isActive()
}

func (p *Panel) dragged(at widgets.MazePoint) {
	if p.drag.isActive() {
		p.drag.move(at)
	}
}

func (p *Panel) released() {
	hasChanged := p.drag.hasChanged
	p.drag = drag{}
	if hasChanged {
		p.changed()
	}
}

func (p *Panel) beforeDragChange() {
	if !p.drag.hasChanged {
		p.drag.hasChanged = true
		p.doc.checkpoint()
	}
}

func (p *Panel) endMover(held maze.Node) func(widgets.MazePoint) {
	which := startEnd
	if slices.Contains(p.doc.maze.Goals, held) {
		which = goalEnd
	}
	return func(at widgets.MazePoint) {
		if node := p.openNodeNear(at); node != maze.NoNode && node != held {
			held = node
			p.beforeDragChange()
			p.follower.wantsPath = true
			p.moveEnd(which, []maze.Node{node})
		}
	}
}

func (p *Panel) painter(from widgets.MazePoint) func(widgets.MazePoint) {
	return func(to widgets.MazePoint) {
		painted, changed := p.editor.brush.stroke(p.doc.maze, spot{from.X, from.Y}, spot{to.X, to.Y})
		from = to
		if changed {
			p.beforeDragChange()
			p.doc.maze = painted
			p.doc.markEdited()
			p.changed()
		}
	}
}
