package shell

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/hosttest"
	"edgewise/engine/stability"
	"edgewise/internal/corpus"
	"edgewise/widgets"
)

// These benchmarks time the window's thread up to the pixels handed to OpenGL.

func rigWith(b *testing.B, file string) rig {
	r := newRig(b)
	r.Open([]string{corpus.Path(b, file)})
	r.Settle()
	return r
}

func (r rig) solveAtOnce() {
	r.run("Solve")
	r.Until(r.Status.IsIdle)
	r.choose("Go to the End")
}

func paint(root fyne.CanvasObject) {
	for _, raster := range hosttest.Find[*canvas.Raster](root) {
		raster.Generator(int(raster.Size().Width), int(raster.Size().Height))
	}
}

func BenchmarkRaceFrame1024(b *testing.B) {
	r := rigWith(b, "mazes/movingai/Berlin_0_1024.map")
	for i, field := range []string{"Type the Start", "Type the Goal"} {
		r.run(field)
		test.Type(r.Window.Canvas().Focused(), []string{"19,3", "1005,1002"}[i])
		r.Window.Canvas().Unfocus()
	}
	r.choose("Compare")
	r.solveAtOnce()
	scrubber := hosttest.Find[*widget.Slider](r.maze.Content)[0]
	for frame := 0; b.Loop(); frame++ {
		scrubber.OnChanged(scrubber.Max * float64(frame%240) / 240)
		paint(r.maze.Content)
	}
}

func BenchmarkPanAndZoomFrame4096(b *testing.B) {
	r := rigWith(b, "mazes/pictures/perfect4k.png")
	r.choose("Compare")
	r.solveAtOnce()
	view := hosttest.Find[*widgets.MazeView](r.maze.Content)[0]
	for frame := 0; b.Loop(); frame++ {
		// In from the whole maze to 13 pixels a cell, and out again.
		view.Zoom([]float64{1.1, 1 / 1.1}[frame/50%2])
		view.Pan(fyne.NewDelta([]float32{9, -9}[frame/20%2], 0))
		paint(r.maze.Content)
	}
}

func BenchmarkEdgeClickDuringASearch(b *testing.B) {
	r := rigWith(b, "mazes/pictures/perfect4k.png")
	r.choose("Both Panels")
	board := hosttest.Find[*widgets.Board](r.reversi.Content)[0]
	for click := 1; b.Loop(); click++ {
		if r.Status.IsIdle() {
			r.run("Solve")
		}
		side := stability.Sides()[click%4]
		board.OnRailTapped(side)
		r.Until(func() bool {
			return strings.Contains(strings.ToLower(hosttest.Text(r.reversi.Content)), side.String()+" edge: ")
		})
		paint(r.reversi.Content)
	}
}
