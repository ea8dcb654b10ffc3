package mazemodel

import (
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"edgewise/app/internal/model"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
)

var graphViewport = image.Pt(1000, 600)

// pixel returns the pointer at a pixel of the picture, as the widget would report it.
func (r *rig) pixel(x, y float64) Point {
	drawing, frame := r.Pane(0).Frame()
	view, at := drawing.Clamp(frame.View, graphViewport), mazeimage.Point{X: x, Y: y}
	cells := at.Sub(view.Origin).Mul(1 / view.Scale)
	return Point{Node: drawing.NodeAt(view, at, 24), Marker: maze.NoNode, X: cells.X, Y: cells.Y, Slip: 5 / view.Scale}
}

func (r *rig) pixelOf(name string) mazeimage.Point {
	r.t.Helper()
	nodes, err := mazefile.Locate(r.Document.Maze(), name)
	if err != nil {
		r.t.Fatal(err)
	}
	drawing, frame := r.Pane(0).Frame()
	return drawing.Locate(drawing.Clamp(frame.View, graphViewport), nodes[0])
}

// between returns the pointer half way between two places.
func (r *rig) between(a, b string) Point {
	at := r.pixelOf(a).Add(r.pixelOf(b)).Mul(0.5)
	return r.pixel(at.X, at.Y)
}

func (r *rig) on(name string) Point { return r.between(name, name) }

// gesture presses at the first point, drags through the others, and lets go.
func (r *rig) gesture(points ...Point) {
	if !r.Editor.Grab(points[0]) {
		r.do(func() { r.Editor.Tap(points[0], false) })
		return
	}
	for _, at := range points[1:] {
		r.Editor.Drag(at)
	}
	r.do(r.Editor.Release)
}

func (r *rig) typeIn(value Value, text string) { r.do(func() { r.Graph.Type(value, text) }) }

func (r *rig) graphText() string {
	var text strings.Builder
	if err := mazefile.WriteText(r.t.Context(), &text, r.Document.Maze()); err != nil {
		r.t.Fatal(err)
	}
	return text.String()
}

func TestAGraphIsDrawnSolvedUndoneSavedAndOpened(t *testing.T) {
	r := newRig(t, "")
	var offered []Value
	r.Graph.OnAdded = func(value Value) { offered = append(offered, value) }
	r.do(r.Files.CreateGraph)
	empty, start := r.graphText(), r.pixelOf("S")

	r.gesture(r.pixel(500, 20))
	r.typeIn(PlaceName, "Iași")
	r.gesture(r.on("S"), r.pixel(300, 200), r.on("Iași"))
	r.typeIn(RoadCost, "4")
	r.gesture(r.on("Iași"), r.on("G"))
	r.typeIn(RoadCost, "2.5")
	r.wantCost(6.5)

	r.Editor.Use(OneWayTool)
	r.gesture(r.on("S"), r.pixel(500, 580)) // which makes a place too
	r.typeIn(RoadTo, "g")
	r.typeIn(RoadCost, "1")
	r.gesture(r.between("S", "A"))
	r.typeIn(RoadCost, "2")
	r.wantCost(3)
	r.do(r.Graph.Reverse)
	r.wantCost(6.5)
	r.gesture(r.on("S"), r.on("A"))
	r.typeIn(CostBack, "3")
	r.wantCost(4)
	r.gesture(r.on("A"))
	r.typeIn(PlaceH, "9")
	r.wantCost(6.5) // the h is used, though it overestimates

	r.Editor.Use(MoveTool)
	r.gesture(r.on("A"), r.pixel(600, 500), r.pixel(990, 590))
	if r.pixelOf("S") != start || r.pixelOf("A").Sub(mazeimage.Point{X: 990, Y: 590}).Len() > 1 {
		t.Errorf("S went from %v to %v, and A to %v", start, r.pixelOf("S"), r.pixelOf("A"))
	}
	if want := []Value{PlaceName, RoadCost, RoadCost, PlaceName, RoadCost, CostBack}; fmt.Sprint(offered) != fmt.Sprint(want) {
		t.Errorf("offered to type %v, want %v", offered, want)
	}
	drawn := r.graphText()
	r.want(drawn, "\nS,Iași,4,no\n", "\nS,A,3,yes\n", "\nA,S,2,yes\n", "\nA,G,1,yes\n", "\nS,0,0,0,start\n", ",9,\n")

	steps := 0
	for ; r.Editor.CanUndo(); steps++ {
		r.do(r.Editor.Undo)
	}
	if r.graphText() != empty || steps != 15 {
		t.Errorf("%d steps of undo leave\n%s", steps, r.graphText())
	}
	for r.Editor.CanRedo() {
		r.do(r.Editor.Redo)
	}
	r.want(r.Document.Title(), "Edited · New graph: road network, 4 places")
	r.Files.Save()
	path := r.pick("lesson.txt")
	r.paste(corridor)
	r.do(func() { r.Files.Open(model.Source{Name: "lesson.txt", Path: path}) })
	if r.graphText() != drawn {
		t.Errorf("drew\n%s\nand opened\n%s", drawn, r.graphText())
	}
}

func TestAGraphWithNoPositionsStaysAsItWasLaidOut(t *testing.T) {
	r := newRig(t, "from,to,km\nA,B,1\nB,C,2\nC,D,3\nD,A,9\nD,A,12\nC,C,1")
	r.do(func() { r.Editor.TypeEnd(Start, "A") }, func() { r.Editor.TypeEnd(Goal, "D") }, func() { r.Display.Toggle(EditDrawer) })
	r.wantCost(6)
	before := r.pixelOf("D")
	r.gesture(r.on("B"))
	r.do(r.Graph.Delete)
	r.wantCost(9)
	r.want(r.graphText(), "places=3 roads=5", "\nA,D,12,no\n", "\nC,C,1,yes\n")
	for _, act := range []func(){func() {}, r.Editor.Undo} {
		if r.do(act); r.pixelOf("D").Sub(before).Len() > 1 {
			t.Errorf("D went from %v to %v", before, r.pixelOf("D"))
		}
	}
	r.gesture(r.on("A"))
	r.do(r.Graph.Delete)
	r.want(r.Sentence(), "Select a place, and make it the start.")
}

func TestABadValueIsRefusedWithItsCause(t *testing.T) {
	r := newRig(t, "")
	r.do(r.Files.CreateGraph, r.Graph.SelectNext)
	refuses := func(value Value, text, cause string) {
		t.Helper()
		before := r.graphText()
		r.typeIn(value, text)
		if r.want(r.Env.Status.Message(), cause); r.graphText() != before {
			t.Errorf("%q changed the graph", text)
		}
	}
	refuses(PlaceName, "", "A place needs a name.")
	refuses(PlaceName, "G", `There is a place called "G" already.`)
	refuses(PlaceH, "NaN", "A place's h is a number from 0")
	refuses(RoadTo, "S", "A road leads to another place.")
	refuses(RoadTo, "Nowhere", `Unknown place "Nowhere"`)
	r.typeIn(RoadTo, "G")
	for _, text := range []string{"", "-1", "1,5", "1e16", "far"} {
		refuses(RoadCost, text, "A cost is a number from 0")
	}
}

func TestAGraphIsEditedOnlyUpToTheLimit(t *testing.T) {
	chain := func(places int) string {
		text := fmt.Sprintf("p sp %d %d\n", places, places-1)
		for n := 1; n < places; n++ {
			text += fmt.Sprintf("a %d %d 1\n", n, n+1)
		}
		return text
	}
	r := newRig(t, chain(mostEditedPlaces+1))
	if r.Document.CanEditGraph() || !r.Document.CanSave() {
		t.Error("a graph past the limit can be edited, or cannot be saved")
	}
	r.paste(chain(mostEditedPlaces))
	r.do(func() { r.Editor.Use(TwoWayTool) }, r.Graph.AddPlace)
	r.want(r.Env.Status.Message()+r.graphText(), "at most 1,000 places and 5,000 two-way roads", "places=1000 ")
}

func TestAStreetMapIsNeitherEditedNorSaved(t *testing.T) {
	r := newRig(t, `{"type": "FeatureCollection", "features": [{"type": "Feature", "properties": {"highway": "residential"},
		"geometry": {"type": "LineString", "coordinates": [[7.42, 43.73], [7.43, 43.74]]}}]}`)
	if doc := r.Document; doc.Maze().Streets() == nil || doc.CanEditGraph() || doc.CanSave() || mazefile.WriteText(t.Context(), io.Discard, doc.Maze()) == nil {
		t.Errorf("%s is taken for a plain graph", doc.Title())
	}
}

// Acts come faster than drawings here, so many meet a picture of the graph as it was.
func TestRandomEditsAreAllUndone(t *testing.T) {
	for seed := range uint64(4) {
		random, r := rand.New(rand.NewPCG(seed, 1)), newRig(t, "from,to,km\nA,B,1\nB,C,2\nC,A,3")
		r.do(func() { r.Editor.Use(TwoWayTool) })
		first, g := r.graphText(), r.Graph
		anywhere := func() Point {
			drawing, frame := r.Pane(0).Frame()
			at := drawing.Locate(drawing.Clamp(frame.View, graphViewport), maze.Node(random.IntN(r.Solver.scene.maze.Len())))
			return r.pixel(at.X+float64(random.IntN(3)-1)*60, at.Y+float64(random.IntN(2))*40)
		}
		when := func(enabled func() bool, act func()) func() {
			return func() {
				if enabled() {
					act()
				}
			}
		}
		acts := []func(){
			func() { r.Editor.Use(TwoWayTool + Tool(random.IntN(3))) },
			func() { r.Editor.Grab(anywhere()); r.Editor.Drag(anywhere()) },
			func() { r.Editor.Drag(anywhere()) },
			func() { r.Editor.Tap(anywhere(), random.IntN(2) == 0) },
			func() { r.Display.Hover(anywhere().Node) },
			func() { g.Type(Value(random.IntN(5)), fmt.Sprint(random.IntN(9))) },
			when(g.CanDelete, g.Delete), when(g.HasRoad, g.ToggleOneWay), when(g.IsOneWay, g.Reverse),
			when(g.HasPlace, func() { g.MakeEnd(Start) }), when(g.HasPlace, func() { g.Nudge(1, 0) }),
			r.Editor.Release, r.Editor.Undo, r.Editor.Redo, g.AddPlace, g.SelectNext, r.Settle, r.Settle,
		}
		for range 300 {
			acts[random.IntN(len(acts))]()
			drawing, frame := r.Pane(0).Frame()
			for _, end := range append(frame.Starts, frame.Goals...) {
				drawing.Locate(inCells, end) // as the widget does
			}
			r.Pane(0).Detail()
		}
		for r.Editor.CanUndo() {
			r.Editor.Undo()
		}
		if r.Settle(); r.graphText() != first || !r.Solver.scene.isOf(r.Document.Maze()) {
			t.Errorf("seed %d: undo leaves\n%s", seed, r.graphText())
		}
	}
}

func TestOnlyAViewThatWasFixedForEditingIsFittedAgain(t *testing.T) {
	r := newRig(t, "")
	r.do(r.Files.CreateGraph)
	fitted, zoomed := mazeimage.View{Scale: 300}, mazeimage.View{Scale: 900}
	r.Display.FixView(func() { r.Display.SetView(fitted) })
	if r.do(func() { r.Display.Toggle(StepsDrawer) }); r.Display.View != (mazeimage.View{}) {
		t.Errorf("beside another drawer the view is %v", r.Display.View)
	}
	r.do(func() { r.Display.Toggle(EditDrawer) })
	r.Display.SetView(zoomed)
	r.Display.FixView(func() { r.Display.SetView(fitted) })
	if r.Display.Refit(); r.Display.View != zoomed {
		t.Errorf("the user's view became %v", r.Display.View)
	}
}
