package mazeimage

import (
	"image"
	"testing"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

var viewport = image.Pt(900, 600)

func TestFitShowsEveryNodeWhereItCanBeClicked(t *testing.T) {
	for name, m := range everyKind() {
		d := must(Prepare(t.Context(), m, nil))
		view := d.Fit(viewport)
		if clamped := d.Clamp(view, viewport); clamped != view {
			t.Errorf("%s: clamping moves the fitted view %v to %v", name, view, clamped)
		}
		for n := range maze.Node(m.Len()) {
			at := d.Locate(view, n)
			if got := d.NodeAt(view, at.Add(pt(1, -1)), 10); got != n || !paint.BoxOf(image.Rectangle{Max: viewport}).Contains(paint.Point(at)) {
				t.Fatalf("%s: node %d is at %v, where a click finds %d", name, n, at, got)
			}
		}
		if got := d.NodeAt(view, view.Origin.Sub(pt(0.5, 0.5)), 10); got != maze.NoNode {
			t.Errorf("%s: a click outside finds node %d", name, got)
		}
	}
}

func TestZoomKeepsThePointAndHasLimits(t *testing.T) {
	d := must(Prepare(t.Context(), corridors(101), nil))
	about, view := pt(400, 250), d.Fit(viewport)
	want := view.inCells(paint.Point(about))
	for range 50 {
		if view = d.Zoom(view, viewport, 1.3, about); view.inCells(paint.Point(about)).Sub(want).Len() > 1e-6 {
			t.Fatalf("the point moved to %v at scale %v", view.inCells(paint.Point(about)), view.Scale)
		}
	}
	if view.Scale < 2*figuresFrom || view.Scale > 600 {
		t.Errorf("the closest scale is %v", view.Scale)
	}
	if out := d.Zoom(view, viewport, 1e-9, about); out.Scale != d.Fit(viewport).Scale/2 {
		t.Errorf("the farthest scale is %v", out.Scale)
	}
}

func TestPanningCannotLoseTheMaze(t *testing.T) {
	d := must(Prepare(t.Context(), corridors(101), nil))
	for _, scale := range []float64{2, 8, 100} {
		for _, offset := range []Point{{X: 1e9, Y: 1e9}, {X: -1e9, Y: -1e9}} {
			view := d.Clamp(View{Scale: scale}.Pan(offset), viewport)
			if shown := view.boxInPixels(paint.Box{Max: d.size}).Pixels().Intersect(image.Rectangle{Max: viewport}); shown.Dx() < 200 || shown.Dy() < 200 {
				t.Errorf("at scale %v only %v shows", scale, shown)
			}
		}
	}
}
