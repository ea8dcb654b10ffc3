package mazeimage

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

func TestAnEditLeavesTheOtherPlacesWhereTheyWere(t *testing.T) {
	size, corner := image.Pt(900, 400), pt(5, 390)
	for _, placed := range []bool{true, false} {
		m := streets(3, placed)
		before := must(Prepare(t.Context(), m, nil))
		fitted := before.Fit(size)
		places := maze.Places{Count: m.Len() + 1}
		for n := range maze.Node(m.Len()) {
			places.Points = append(places.Points, before.PointAt(fitted, before.Locate(fitted, n)))
		}
		places.Points = append(places.Points, before.PointAt(fitted, corner))
		m.Graph = must(maze.NewGraph(places, m.Graph.Arcs()))
		after := must(before.Edited(t.Context(), m))

		for _, view := range []View{{}, before.Zoom(fitted, size, 3, corner), before.Zoom(fitted, size, 0.6, corner)} {
			was, is := before.Clamp(view, size), after.Clamp(view, size)
			if shift := after.Locate(is, 4).Sub(before.Locate(was, 4)).Len(); is != was || shift > 1 {
				t.Errorf("the view %v became %v, and a place moved by %v", was, is, shift)
			}
		}
		if at := after.Locate(fitted, 9); at.Sub(corner).Len() > 1 || after.NodeAt(fitted, corner, 2) != 9 || len(fmt.Sprint(places.Points[9])) > 17 {
			t.Errorf("the new place is at %v, and is drawn at %v", places.Points[9], at)
		}
		narrow := image.Pt(300, 400)
		if at := after.Locate(after.Fit(narrow), 9); !paint.BoxOf(image.Rectangle{Max: narrow}).Contains(paint.Point(at)) {
			t.Errorf("fitted to %v, the new place is at %v", narrow, at)
		}
		entries := raced(t, m, search.AStar)
		if !bytes.Equal(exported(t, m, entries, ExportOptions{Format: SVG, Drawing: after}).Bytes(), exported(t, m, entries, ExportOptions{Format: SVG}).Bytes()) {
			t.Error("the export is framed as the graph was before the edit")
		}
	}
}
