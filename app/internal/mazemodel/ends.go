package mazemodel

import (
	"math"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/internal/words"
)

// An End is the start or the goal.
type End int

// The ends.
const (
	Start End = iota
	Goal
)

func (e End) String() string { return [...]string{"start", "goal"}[e] }

func (e End) of(m *maze.Maze) *[]maze.Node { return [...]*[]maze.Node{&m.Starts, &m.Goals}[e] }

// A Point is where the pointer is on a maze.
type Point struct {
	Node   maze.Node // the cell there, or the nearest place; or NoNode
	Marker maze.Node // the start or goal that is drawn there; or NoNode
	X, Y   float64   // in cells: cell 0,0 spans 0,0 to 1,1
	Slip   float64   // how many cells a hand may miss by at this zoom
}

// EndName returns an end as From and To show it.
func (d *Document) EndName(which End) string {
	switch nodes := d.history.Now.marked(which); len(nodes) {
	case 0:
		return ""
	case 1:
		return d.Maze().Name(nodes[0])
	default:
		return words.Count(len(nodes)) + " cells"
	}
}

// MissingEnd returns the end to ask for, in a maze that lacks one.
func (d *Document) MissingEnd() End {
	if now := d.history.Now; len(now.marked(Start)) > 0 && len(now.Goals) == 0 && (len(now.Starts) > 0 || len(now.marked(Goal)) == 0) {
		return Goal
	}
	return Start
}

// Tap places the start and the goal in turn; the other button places the goal.
func (e *Editor) Tap(at Point, secondary bool) {
	m, which := e.m.Document.Maze(), e.nextEnd
	if secondary {
		which = Goal
	}
	switch {
	case !e.m.Graph.isOnShow():
		return
	case e.m.Graph.IsOpen() && !secondary:
		e.m.Graph.tap(at)
		return
	case at.Node == maze.NoNode:
		return
	}
	if m.Picture != nil {
		if err := e.clickEnd(which, m.Name(at.Node)); err != nil {
			e.m.say(words.Sentence(err.Error()))
			return
		}
	} else if node := openNodeNear(m, at); node != maze.NoNode {
		e.placeEnd(which, []maze.Node{node})
	} else {
		e.m.say(m.Name(at.Node) + " is a wall or outside the maze: click an open cell.")
		return
	}
	if e.m.Graph.IsOpen() {
		return
	}
	if e.m.Document.IsStreets() && which == Goal && e.m.Document.HasEnds() {
		e.m.Solver.Solve() // two clicks on a map ask for a route
	}
	e.m.say("The " + which.String() + " is placed. The next click places the " + e.nextEnd.String() + ".")
}

// TypeEnd places an end at a cell, a letter or a place's name.
func (e *Editor) TypeEnd(which End, text string) {
	failure := "Cannot place the " + which.String()
	if e.m.Document.IsPicture() {
		e.m.env.Failed(failure, e.clickEnd(which, text))
	} else if nodes, err := mazefile.Locate(e.m.Document.Maze(), text); !e.m.env.Failed(failure, err) {
		e.placeEnd(which, nodes)
	}
}

func (e *Editor) placeEnd(which End, nodes []maze.Node) {
	e.history().Checkpoint()
	e.nextEnd = Goal - which
	e.moveEnd(which, nodes)
}

func (e *Editor) moveEnd(which End, nodes []maze.Node) {
	*which.of(&e.history().Now.Maze) = offFragments(e.m.Document.Maze(), which, nodes)
	if e.IsOpen() && !e.m.Document.canCheck() { // two clicks in a picture are no work to save
		e.history().MarkEdited()
	}
	e.m.Solver.update()
}

// openNodeNear returns the node that the pointer means: zoomed out, a click on
// a thin wall is meant for the floor beside it.
func openNodeNear(m maze.Maze, at Point) maze.Node {
	if m.Grid == nil || at.Node == maze.NoNode {
		return at.Node
	}
	if m.Picture != nil {
		if nodes, err := mazefile.Locate(m, m.Name(at.Node)); err == nil {
			return nodes[0]
		}
	}
	node, nearest, reach := maze.NoNode, math.MaxInt, int(at.Slip)
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			cell := m.Grid.Cell(at.Node).Add(maze.Cell{X: x, Y: y})
			if x*x+y*y < nearest && !m.Grid.At(cell).Blocked() {
				node, nearest = m.Grid.Node(cell), x*x+y*y
			}
		}
	}
	return node
}
