package mazemodel

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/words"
)

const mostPanes = 2

// A Pane is one search of the maze, as a picture and in words, at the playback's moment.
type Pane struct {
	m     *Model
	index int
}

// Pane returns that of the algorithm (0) or of its rival (1).
func (m *Model) Pane(index int) Pane { return Pane{m, index} }

// Algorithm returns what the pane runs.
func (l Pane) Algorithm() search.Algorithm { return l.m.Settings.searches()[l.index].Algorithm }

// run returns the pane's search, or nil, and whether the playback has reached its end.
func (l Pane) run() (r *run, isOver bool) {
	if runs := l.m.Solver.scene.runs; l.index < len(runs) {
		return &runs[l.index], runs[l.index].isOverAt(l.m.Playback.Step())
	}
	return nil, false
}

// Frame returns what to draw. The drawing is nil until a maze has loaded.
func (l Pane) Frame() (*mazeimage.Drawing, mazeimage.Frame) {
	now, display := l.m.Document.history.Now, l.m.Display
	frame := mazeimage.Frame{
		View: display.View, Starts: now.marked(Start), Goals: now.marked(Goal),
		Step: l.m.Playback.Step(), Explored: l.m.Settings.ShowExplored, Walls: display.ShowWalls || display.NeedsWalls(),
	}
	if r, isOver := l.run(); r != nil {
		frame.Trace, frame.Path = r.trace, isOver
	} else if earlier := l.m.Solver.standIn(); earlier != nil {
		frame.Trace, frame.Path, frame.Step = earlier, true, math.MaxInt32
	}
	if frame.Walls {
		frame.Crop = cmp.Or(l.m.Editor.outline, l.m.Document.Reading.Crop)
	}
	if display.Hovered != maze.NoNode {
		frame.Highlights = []maze.Node{display.Hovered}
	}
	frame.Ranked = l.ranked()
	l.m.Graph.mark(&frame)
	return l.m.Solver.scene.drawing, frame
}

// Tap takes a click on the maze: a guess, or else whatever the editor makes of it.
func (l Pane) Tap(at Point, secondary bool) {
	if l.m.Quiz.IsOn() {
		l.m.Quiz.Guess(at.Node)
	} else {
		l.m.Editor.Tap(at, secondary)
	}
}

// Sentence says in plain words how the search stands, or what to do next.
func (l Pane) Sentence() string {
	r, isOver := l.run()
	switch doc := l.m.Document; {
	case !doc.HasMaze():
		return ""
	case l.m.checker.task.Busy():
		return "Tracing the maze between the ends…"
	case l.m.Solver.solving.Busy(), l.m.Solver.standIn() != nil:
		return "Searching…"
	case doc.Doubt() != "" && r == nil:
		return "Not sure of the walls, so no path is shown."
	case !doc.HasEnds() && l.m.Graph.IsOpen():
		return "Select a place, and make it the " + doc.MissingEnd().String() + "."
	case !doc.HasEnds() && !doc.history.Now.isUnchecked:
		return "Click to place the " + doc.MissingEnd().String() + "."
	case r == nil:
		return "Press Solve to find the way from the ring to the star."
	}
	m, node, step := l.m.Solver.scene.maze, "cell", "step"
	if m.Graph != nil {
		node, step = "place", "road"
	} else if m.Picture != nil {
		node = "pixel"
	}
	explored, steps := words.Counted(r.Result.Expanded, node)+" explored", len(r.Result.Path)-1
	switch {
	case !isOver:
		return words.Counted(l.m.Playback.Step(), node) + " explored so far"
	case r.Result.GaveUp:
		return "Gave up, though there may be a path; " + explored
	case m.Streets() != nil:
		return routeSentence(m, r, explored)
	case r.Result.Walk != nil:
		return walkSentence(r, explored)
	case r.Result.Reach != nil:
		return fmt.Sprintf("No path: closest at %v (%s from the goal)", r.Result.Reach.Closest, r.Result.Reach.Gap())
	case !r.Result.Found:
		return "No path: the goal cannot be reached; " + explored
	case r.Result.Cost == float64(steps):
		return words.Counted(steps, step) + ", " + explored
	}
	return "Cost " + amount(r.Result.Cost) + " in " + words.Counted(steps, step) + ", " + explored
}

// Row returns the pane's cells of the table of results, which fill in when its search is over.
func (l Pane) Row() []string {
	if r, isOver := l.run(); isOver {
		return race.Table([]race.Entry{r.Entry})[1]
	}
	return []string{race.Entry{Options: l.m.Settings.searches()[l.index]}.Title(), "–", "–", "–", "–", "–"}
}

// Detail tells of the node under the pointer.
func (l Pane) Detail() string {
	m, node := l.m.Solver.scene.maze, l.m.Display.Hovered
	if node == maze.NoNode {
		return ""
	}
	parts := []string{describeNode(m, node)}
	if r, _ := l.run(); r != nil && r.Result.Record != nil {
		parts = append(parts, describeVisit(m, r.Result.Record, node, l.m.Playback.Step())...)
	}
	return strings.Join(parts, " · ")
}

// amount writes a cost briefly enough for several to share a line.
func amount(cost float64) string { return race.Cost(math.Round(cost*100) / 100) }

func scores(visit search.Visit) string {
	return fmt.Sprintf("g %s  h %s  f %s", amount(visit.G), amount(visit.H), amount(visit.F))
}

func describeNode(m maze.Maze, node maze.Node) string {
	name := m.Name(node)
	if s := m.Streets(); s != nil {
		return words.Clauses(s.StreetAt(node), name)
	} else if m.Grid == nil {
		return name
	}
	switch tile := m.Grid.Tiles()[node]; {
	case m.Grid.IsVoid(node):
		return name + ", void"
	case tile == maze.Wall:
		return name + ", wall"
	case tile == maze.Outside:
		return name + ", outside the maze"
	case m.Grid.Terrain() == maze.Heights:
		return fmt.Sprintf("%s, height %c", name, 'a'+tile)
	case m.HasElevations():
		return name + " at " + words.Metres(float64(m.Grid.Elevations()[node]))
	case m.Grid.Terrain() == maze.Costs:
		return name + ", cost " + race.Cost(m.Grid.Cost(node))
	}
	return name
}

func describeVisit(m maze.Maze, record *search.Record, node maze.Node, step int) []string {
	visit := record.Visit(node, step)
	if visit.State == search.Unseen {
		return nil
	}
	parts := []string{scores(visit)}
	if visit.Parent != maze.NoNode {
		parts = append(parts, "parent "+m.Name(visit.Parent))
	}
	switch {
	case visit.Reopened:
		return append(parts, "reopened after step "+words.Count(record.ExpandedAt(node))+" closed it")
	case visit.State == search.Closed:
		return append(parts, "explored at step "+words.Count(record.ExpandedAt(node)))
	case visit.State == search.Dropped:
		return append(parts, "dropped")
	}
	return append(parts, "open since step "+words.Count(record.OpenedAt(node)))
}
