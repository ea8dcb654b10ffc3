package mazemodel

import (
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
	"edgewise/internal/lists"
	"edgewise/internal/paint"
)

// inCells is the view whose pixels are cells, as a [Point] has them.
var inCells = mazeimage.View{Scale: 1}

func (p Point) position() paint.Point { return paint.Pt(p.X, p.Y) }

// isOnShow is false for a moment after a place has come or gone, while the
// drawing numbers the places otherwise than the document does.
func (g *GraphEditor) isOnShow() bool {
	shown := g.m.Solver.scene.maze.Graph
	return shown == nil || g.now().Graph == nil || shown.Len() == g.now().Len()
}

func (g *GraphEditor) drawnAt(n maze.Node) paint.Point {
	return paint.Point(g.m.Solver.scene.drawing.Locate(inCells, n))
}

func (g *GraphEditor) drawnPlaces() []paint.Point {
	places := make([]paint.Point, g.m.Solver.scene.maze.Len())
	for n := range places {
		places[n] = g.drawnAt(maze.Node(n))
	}
	return places
}

func (g *GraphEditor) pointAt(at paint.Point) maze.Point {
	return g.m.Solver.scene.drawing.PointAt(inCells, mazeimage.Point(at))
}

// mark adds to a frame the road being drawn, or else what is selected.
func (g *GraphEditor) mark(frame *mazeimage.Frame) {
	if shown := g.m.Solver.scene.maze; !g.isOnShow() {
		frame.Starts, frame.Goals = shown.Starts, shown.Goals
	} else if g.IsOpen() {
		guide := g.guide
		if guide == nil {
			guide = lists.Map(g.now().selected, g.drawnAt)
		}
		frame.Guide = lists.Map(guide, func(p paint.Point) mazeimage.Point { return mazeimage.Point(p) })
	}
}

// tap selects a road, or adds a place. A press on a place is a grab.
func (g *GraphEditor) tap(at Point) {
	road, nearest := selection(nil), 2.5*at.Slip
	for _, arc := range g.now().Graph.Arcs() {
		if distance := (paint.Segment{A: g.drawnAt(arc.From), B: g.drawnAt(arc.To)}).Distance(at.position()); distance < nearest && arc.From != arc.To {
			road, nearest = selection{arc.From, arc.To}, distance
		}
	}
	if road != nil || g.m.Editor.Brush.Tool == MoveTool {
		g.choose(road...)
	} else {
		g.add(PlaceName, func(d *draft) { d.addPlace(g.pointAt(at.position())) })
	}
}

// grab selects the place under a press, and returns what a drag from it does; or nil if there is none.
func (g *GraphEditor) grab(press Point) func(Point) {
	if press.Node == maze.NoNode {
		return nil
	}
	g.choose(press.Node)
	drag, isClick := g.roadDrawer(press.Node), true
	if offset := g.drawnAt(press.Node).Sub(press.position()); g.m.Editor.Brush.Tool == MoveTool {
		drag = func(to Point) { g.move(press.Node, to.position().Add(offset)) }
	}
	return func(to Point) {
		if isClick = isClick && to.position().Sub(press.position()).Len() <= press.Slip; !isClick && g.isOnShow() {
			drag(to)
		}
	}
}

// roadDrawer ends a road at the place where it is let go, which is new if there is none.
func (g *GraphEditor) roadDrawer(from maze.Node) func(Point) {
	return func(to Point) {
		end := to.position()
		switch to.Node {
		case from:
			g.release = nil
		case maze.NoNode:
			g.release = func() { g.add(PlaceName, func(d *draft) { g.addRoad(d, from, d.addPlace(g.pointAt(end))) }) }
		default:
			end, g.release = g.drawnAt(to.Node), func() { g.join(from, to.Node) }
		}
		g.guide = []paint.Point{g.drawnAt(from), end}
		g.m.Display.Hover(to.Node)
	}
}

// move puts a place anywhere but exactly on another.
func (g *GraphEditor) move(n maze.Node, to paint.Point) {
	if point := g.pointAt(to); !slices.Contains(g.now().Graph.Points(), point) {
		g.edit(func(d *draft) { d.points[n] = point })
	}
}

// spacing returns a distance in cells that is plain to see while the whole graph is.
func spacing(places []paint.Point) float64 { return max(paint.BoxHolding(places).Size().Len(), 1) / 8 }

// Nudge moves the selected place a little: X leads right and Y down.
func (g *GraphEditor) Nudge(x, y float64) {
	if n := g.now().selected[0]; g.isOnShow() {
		g.move(n, g.drawnAt(n).Add(paint.Pt(x, y).Mul(spacing(g.drawnPlaces())/4)))
	}
}

// AddPlace adds one at a clear spot near the middle, for those who use no mouse.
func (g *GraphEditor) AddPlace() {
	if !g.isOnShow() {
		return
	}
	places := g.drawnPlaces()
	middle, gap := paint.BoxHolding(places).Centre(), spacing(places)/max(1, math.Sqrt(float64(len(places)))/4)
	at := middle
	for turn := 1.0; slices.ContainsFunc(places, func(p paint.Point) bool { return p.Sub(at).Len() < gap }); turn++ {
		at = middle.Add(paint.Pt(math.Sincos(turn)).Mul(gap * math.Sqrt(turn) / 2))
	}
	g.add(PlaceName, func(d *draft) { d.addPlace(g.pointAt(at)) })
}
