package widgets

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
)

// tenByTen shows cells of 20 units, from the view's top left corner.
var tenByTen = mazeimage.Frame{View: mazeimage.View{Scale: 20}, Starts: []maze.Node{0}, Goals: []maze.Node{99}}

func emptyDrawing(t *testing.T) *mazeimage.Drawing {
	t.Helper()
	grid, err := maze.NewGrid(10, 10, maze.Flat, make([]maze.Tile, 100))
	if err != nil {
		t.Fatal(err)
	}
	drawing, err := mazeimage.Prepare(t.Context(), maze.Maze{Grid: grid}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return drawing
}

func newTestMazeView(t *testing.T) *MazeView {
	t.Helper()
	test.NewTempApp(t)
	view := NewMazeView()
	view.Resize(fyne.NewSquareSize(200))
	view.SetFrame(emptyDrawing(t), tenByTen)
	return view
}

func dragMaze(view *MazeView, from, to fyne.Position) {
	press := &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: from}, Button: desktop.MouseButtonPrimary}
	view.MouseDown(press)
	view.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	view.MouseUp(press)
	view.DragEnd()
}

func TestMazeViewForgivesASlipButPansOnADrag(t *testing.T) {
	view := newTestMazeView(t)
	var tapped []maze.Node
	var origin mazeimage.Point
	view.OnTapped = func(at MazePoint, _ bool) { tapped = append(tapped, at.Node) }
	view.OnViewChanged = func(v mazeimage.View) { origin = v.Origin }

	dragMaze(view, fyne.NewPos(70, 50), fyne.NewPos(73, 52))
	dragMaze(view, fyne.NewPos(70, 50), fyne.NewPos(100, 50))
	if !slices.Equal(tapped, []maze.Node{23}) || origin != (mazeimage.Point{X: 30}) {
		t.Errorf("tapped %v and panned to %v", tapped, origin)
	}
}

func TestMazeViewHandsOverAClaimedDrag(t *testing.T) {
	view := newTestMazeView(t)
	var held, reached maze.Node
	releases := 0
	view.OnGrabbed = func(at MazePoint) bool { held = at.Marker; return true }
	view.OnDragged = func(at MazePoint) { reached = at.Node }
	view.OnReleased = func() { releases++ }
	view.OnViewChanged = func(mazeimage.View) { t.Error("the view moved") }

	dragMaze(view, fyne.NewPos(190, 190), fyne.NewPos(30, 30))
	if held != 99 || reached != 11 || releases != 1 {
		t.Errorf("held %d, reached %d, released %d times", held, reached, releases)
	}
}

func TestMazeViewZoomsAboutThePointer(t *testing.T) {
	view := newTestMazeView(t)
	pointer := fyne.PointEvent{Position: fyne.NewPos(130, 70)}
	view.Scrolled(&fyne.ScrollEvent{PointEvent: pointer, Scrolled: fyne.Delta{DY: 50}})
	if at := view.pointAt(pointer.Position, false); at.Node != 36 || view.view().Scale <= 20 {
		t.Errorf("the pointer is on node %d at scale %v", at.Node, view.view().Scale)
	}
}

func TestMazeViewPaintsWhatTheRendererDraws(t *testing.T) {
	view := newTestMazeView(t)
	frame, want := tenByTen, image.NewRGBA(image.Rect(0, 0, 200, 200))
	frame.Theme = mazeTheme(view)
	view.drawing.Draw(want, frame)
	if got := view.paint(200, 200).(*image.RGBA); !slices.Equal(got.Pix, want.Pix) {
		t.Error("the view differs from the renderer's picture")
	}
}

func TestMazeLegendLeavesOutWhatDoesNotFit(t *testing.T) {
	test.NewTempApp(t)
	legend, drawing := NewMazeLegend(), emptyDrawing(t)
	legend.SetFrame(drawing, tenByTen)
	namesAt := func(width float32) (names []string) {
		legend.Resize(fyne.NewSize(width, 20))
		for _, object := range test.WidgetRenderer(legend).Objects() {
			if text, isText := object.(*canvas.Text); isText && text.Visible() {
				names = append(names, text.Text)
			}
		}
		return names
	}
	all, few := namesAt(1000), namesAt(80)
	if len(all) != len(drawing.Legend(tenByTen)) || len(few) != 1 {
		t.Errorf("a wide legend shows %q and a narrow one %q", all, few)
	}
}

func TestMazeViewTakesANameForItsPlace(t *testing.T) {
	view := newTestMazeView(t)
	graph, err := maze.NewGraph(maze.Places{Count: 2, Names: []string{"Llanfairpwllgwyngyll", "B"}, Points: []maze.Point{{}, {Y: 1}}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	drawing, err := mazeimage.Prepare(t.Context(), maze.Maze{Graph: graph}, nil)
	if err != nil {
		t.Fatal(err)
	}
	view.Resize(fyne.NewSquareSize(400))
	view.SetFrame(drawing, mazeimage.Frame{})
	var held []maze.Node
	view.OnGrabbed = func(at MazePoint) bool { held = append(held, at.Node); return true }
	place := drawing.Locate(view.view(), 0)
	for _, aside := range []float32{50, 150} { // the name is centred above the place
		at := fyne.NewPos(float32(place.X)+aside, float32(place.Y)-24)
		dragMaze(view, at, at)
	}
	if !slices.Equal(held, []maze.Node{0, maze.NoNode}) {
		t.Errorf("on the name and beyond it, a press holds %v", held)
	}
}
