package mazemodel

import (
	"context"
	"fmt"
	"slices"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/internal/lists"
	"edgewise/internal/paint"
	"edgewise/internal/words"
)

// Every step of undo keeps a whole graph, so one that can be edited has at most these.
const (
	mostEditedPlaces = 1000
	mostEditedArcs   = 10_000
)

// A GraphEditor changes the places and roads of a graph, while the editor is open.
type GraphEditor struct {
	// OnAdded offers to type over a value that was made up. It may be nil.
	OnAdded func(Value)

	m       *Model
	guide   []paint.Point // of the road being drawn
	release func()        // ends a drag; or nil
}

// CanEditGraph reports whether the maze is a graph that is small enough to edit.
func (d *Document) CanEditGraph() bool { return isEditable(d.Maze().Graph) }

func isEditable(graph *maze.Graph) bool {
	return graph != nil && graph.Streets() == nil && graph.Len() <= mostEditedPlaces && len(graph.Arcs()) <= mostEditedArcs
}

// CreateGraph opens the editor on a graph that has only its two ends.
func (f *Files) CreateGraph() {
	f.ConfirmDiscard(func() {
		f.replaceDocument(request{then: func() { f.m.Editor.Use(TwoWayTool) }}, func(context.Context, func(engine.Progress)) (*Document, error) {
			graph, err := maze.NewGraph(maze.Places{Count: 2, Names: []string{"S", "G"}, Points: []maze.Point{{}, {X: 20}}}, nil)
			if err != nil {
				return nil, err
			}
			return newDocument("New graph", maze.Maze{Graph: graph, Starts: []maze.Node{0}, Goals: []maze.Node{1}}), nil
		})
	})
}

func (g *GraphEditor) now() *state { return &g.m.Document.history.Now }

// IsOpen reports whether a graph is being edited.
func (g *GraphEditor) IsOpen() bool { return g.m.Editor.IsOpen() && g.m.Document.CanEditGraph() }

// HasPlace reports whether a place is selected.
func (g *GraphEditor) HasPlace() bool { return g.IsOpen() && len(g.now().selected) == 1 }

// HasRoad reports whether a road is selected.
func (g *GraphEditor) HasRoad() bool { return g.IsOpen() && len(g.now().selected) == 2 }

// IsOneWay reports whether a one-way road is selected.
func (g *GraphEditor) IsOneWay() bool {
	if !g.HasRoad() {
		return false
	}
	_, _, _, back := g.road()
	return back == noWay
}

// road returns the selected one.
func (g *GraphEditor) road() (from, to maze.Node, cost, back float64) {
	graph, from, to := g.now().Graph, g.now().selected[0], g.now().selected[1]
	return from, to, costOf(graph.From(from), from, to), costOf(graph.From(to), to, from)
}

// RoadName returns that of the selected road.
func (g *GraphEditor) RoadName() string {
	from, to, _, _ := g.road()
	return words.Excerpt(g.now().Name(from)) + " to " + words.Excerpt(g.now().Name(to))
}

func (g *GraphEditor) choose(nodes ...maze.Node) {
	if graph := g.now().Graph; len(nodes) == 2 && costOf(graph.From(nodes[0]), nodes[0], nodes[1]) == noWay {
		nodes = selection{nodes[1], nodes[0]}
	}
	g.now().selected = nodes
	g.m.redraw()
}

// SelectNext selects the place after the selected one.
func (g *GraphEditor) SelectNext() {
	next := 0
	if selected := g.now().selected; len(selected) > 0 {
		next = (int(selected[0]) + 1) % g.now().Len()
	}
	g.choose(maze.Node(next))
}

// edit makes a change as one step of undo, or as part of a drag's, and reports whether it could.
func (g *GraphEditor) edit(change func(*draft)) bool {
	d, editor := draftOf(*g.now()), g.m.Editor
	if len(d.points) == 0 || len(d.points) > 1 && lists.All(d.points, func(p maze.Point) bool { return p == d.points[0] }) {
		if !g.isOnShow() {
			return false
		}
		d.points = lists.Map(g.drawnPlaces(), g.pointAt) // or each change would lay it out anew
	}
	change(d)
	edited, err := d.state()
	if err == nil && !isEditable(edited.Graph) {
		err = fmt.Errorf("a graph that is edited has at most %s places and %s two-way roads",
			words.Count(mostEditedPlaces), words.Count(mostEditedArcs/2))
	}
	if err != nil {
		g.refuse(err)
		return false
	}
	if editor.isDragging() {
		editor.beforeDragChange()
	} else {
		editor.history().Checkpoint()
	}
	*g.now(), g.m.Display.Hovered = edited, maze.NoNode
	editor.history().MarkEdited()
	g.m.Solver.update()
	return true
}

func (g *GraphEditor) refuse(err error) { g.m.say(words.Sentence(err.Error())) }

// add is edit for something new, whose value the user is offered once it is on show.
func (g *GraphEditor) add(value Value, change func(*draft)) {
	if g.edit(change) && g.OnAdded != nil {
		g.m.Solver.next = func() { g.OnAdded(value) }
	}
}

// join selects the road from one place to another, and first adds it, or that way of it, if need be.
func (g *GraphEditor) join(from, to maze.Node) {
	arcs := g.now().Graph.Arcs()
	switch back := costOf(arcs, to, from); {
	case costOf(arcs, from, to) != noWay:
		g.choose(from, to)
	case back != noWay:
		g.add(CostBack, func(d *draft) {
			d.setCost(from, to, back)
			d.selected = selection{to, from}
		})
	default:
		g.add(RoadCost, func(d *draft) {
			g.addRoad(d, from, to)
			d.selected = selection{from, to}
		})
	}
}

func (g *GraphEditor) addRoad(d *draft, from, to maze.Node) {
	cost := d.likelyCost(from, to)
	if d.setCost(from, to, cost); g.m.Editor.Brush.Tool != OneWayTool {
		d.setCost(to, from, cost)
	}
}

// ToggleOneWay closes the selected road's way back, or opens it.
func (g *GraphEditor) ToggleOneWay() {
	from, to, cost, back := g.road()
	if back != noWay {
		cost = noWay
	}
	g.edit(func(d *draft) { d.setCost(to, from, cost) })
}

// Reverse turns the selected one-way road round.
func (g *GraphEditor) Reverse() {
	from, to, cost, _ := g.road()
	g.edit(func(d *draft) {
		d.setCost(from, to, noWay)
		d.setCost(to, from, cost)
		d.selected = selection{to, from}
	})
}

// CanDelete reports whether a road is selected, or a place that is not the last.
func (g *GraphEditor) CanDelete() bool { return g.HasRoad() || g.HasPlace() && g.now().Len() > 1 }

// Delete deletes the selected road, or the selected place with its roads.
func (g *GraphEditor) Delete() {
	g.m.Editor.reset() // a drag may hold the place
	g.edit(func(d *draft) {
		if gone := d.selected; len(gone) == 1 {
			d.deletePlace(gone[0])
		} else {
			d.setCost(gone[0], gone[1], noWay)
			d.setCost(gone[1], gone[0], noWay)
		}
		d.selected = nil
	})
}

// IsEnd reports whether the selected place is the start, or the goal.
func (g *GraphEditor) IsEnd(which End) bool {
	return g.HasPlace() && slices.Contains(g.now().marked(which), g.now().selected[0])
}

// MakeEnd makes it so.
func (g *GraphEditor) MakeEnd(which End) { g.m.Editor.placeEnd(which, g.now().selected) }
