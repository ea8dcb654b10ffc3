package mazemodel

import (
	"image"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/undo"
)

// An Editor makes every change to the open maze: its ends, its moves and its cells.
type Editor struct {
	Brush Brush

	m       *Model
	nextEnd End // that a click places

	// A drag is a stroke of the brush, or an end being moved. It is one step of undo.
	drag           func(Point) // nil between drags
	dragHasChanged bool
	outline        image.Rectangle // of the crop being dragged
}

func (e *Editor) history() *undo.History[state] { return &e.m.Document.history }

// IsOpen reports whether a drag uses the tool.
func (e *Editor) IsOpen() bool { return e.m.Display.Drawer == EditDrawer }

// CanUse reports whether a tool applies to the open maze.
func (e *Editor) CanUse(tool Tool) bool {
	switch tool {
	case EndsTool:
		return e.m.Document.IsPicture()
	case CropTool:
		return e.m.Document.CanRetrace()
	case TwoWayTool, OneWayTool, MoveTool:
		return e.m.Document.CanEditGraph()
	}
	return e.m.Document.HasGrid() && tool.suits(e.m.Document.Maze().Grid.Terrain())
}

// Use takes up a tool, and opens the editor.
func (e *Editor) Use(tool Tool) {
	e.Brush.Tool = tool
	e.m.Display.open(EditDrawer)
}

// SetSize sets the side of the brush, in cells.
func (e *Editor) SetSize(size int) {
	e.Brush.Size = size
	e.m.redraw()
}

// SetLevel sets the height or the cost that the brush paints.
func (e *Editor) SetLevel(level maze.Tile) {
	if e.Brush.Tool == CostTool {
		e.Brush.cost = level
	} else {
		e.Brush.height = level
	}
	e.m.redraw()
}

// ToggleDiagonals switches between 4 and 8 moves.
func (e *Editor) ToggleDiagonals() {
	e.history().Checkpoint()
	if m := &e.history().Now; m.Moves == maze.EightMoves {
		m.Moves = maze.FourMoves
	} else {
		m.Moves = maze.EightMoves
	}
	e.m.Solver.update()
}

// CanUndo reports whether there is a change to undo.
func (e *Editor) CanUndo() bool {
	return e.history().CanUndo() || e.m.Document.hasEarlierReading()
}

// CanRedo reports whether there is one to redo.
func (e *Editor) CanRedo() bool { return e.history().CanRedo() }

// Undo takes back a change.
func (e *Editor) Undo() {
	if !e.history().CanUndo() && e.m.Document.hasEarlierReading() {
		e.m.Files.undoReading()
		return
	}
	e.history().Undo()
	e.followHistory()
}

// Redo makes it again.
func (e *Editor) Redo() {
	e.history().Redo()
	e.followHistory()
}

func (e *Editor) followHistory() {
	if e.reset(); !e.m.Document.HasEnds() {
		e.nextEnd = e.m.Document.MissingEnd()
	}
	e.m.Solver.update()
}

// reset ends any drag, and drops a tool that does not suit another maze.
func (e *Editor) reset() {
	e.drag, e.dragHasChanged, e.outline = nil, false, image.Rectangle{}
	e.m.Graph.guide, e.m.Graph.release = nil, nil
	switch {
	case e.CanUse(e.Brush.Tool):
	case e.CanUse(TwoWayTool):
		e.Brush.Tool = TwoWayTool
	default:
		e.Brush.Tool = WallTool
	}
}

func (e *Editor) isDragging() bool { return e.drag != nil }

// Grab reports whether a press begins to crop, to move an end or a place, to draw a road, or to paint.
func (e *Editor) Grab(at Point) bool {
	switch e.reset(); {
	case !e.m.Graph.isOnShow():
	case e.m.Graph.IsOpen():
		e.drag = e.m.Graph.grab(at)
	case e.IsOpen() && e.Brush.Tool == CropTool:
		e.drag, e.m.Display.Hovered = e.cropper(at), maze.NoNode
	case at.Marker != maze.NoNode:
		e.drag = e.endMover(at.Marker)
	case e.IsOpen() && e.Brush.Tool != EndsTool:
		e.drag, e.m.Display.Hovered = e.painter(at), maze.NoNode
		e.drag(at)
	}
	return e.isDragging()
}

// Drag goes on with what Grab began.
func (e *Editor) Drag(to Point) {
	if e.isDragging() {
		e.drag(to)
	}
}

// Release ends it.
func (e *Editor) Release() {
	outline, release := e.outline, e.m.Graph.release
	switch e.reset(); {
	case release != nil:
		release()
	case !outline.Empty():
		e.m.Files.crop(outline)
	case e.history().Now.isUnchecked:
		e.m.Solver.update()
	}
}

func (e *Editor) beforeDragChange() {
	if !e.dragHasChanged {
		e.dragHasChanged = true
		e.history().Checkpoint()
	}
}

func (e *Editor) endMover(held maze.Node) func(Point) {
	which := Start
	if slices.Contains(e.history().Now.marked(Goal), held) {
		which = Goal
	}
	return func(at Point) {
		if node := openNodeNear(e.m.Document.Maze(), at); node != maze.NoNode && node != held {
			held = node
			if e.beforeDragChange(); e.m.Document.IsPicture() {
				e.m.Document.dragClick(which, node)
			}
			e.m.Solver.wantsPath = true
			e.moveEnd(which, []maze.Node{node})
		}
	}
}

func (e *Editor) painter(from Point) func(Point) {
	return func(to Point) {
		painted, changed := e.Brush.stroke(e.m.Document.Maze(), from, to)
		if from = to; changed {
			e.beforeDragChange()
			e.history().Now.paint(painted)
			e.history().MarkEdited()
			e.m.Solver.update()
		}
	}
}
