package mazeimage

import (
	"image/png"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// halved is a room with a wall down the middle, between its ends.
func halved() maze.Maze {
	return gridMaze(11, 7, maze.Flat, func(x, _ int) maze.Tile { return map[int]maze.Tile{5: maze.Wall}[x] })
}

func TestNoPathShowsTheAreaReachedAndTheClosestCell(t *testing.T) {
	m, colours := halved(), Light.palette()
	d := must(Prepare(t.Context(), m, nil))
	for _, algorithm := range []search.Algorithm{search.AStar, search.JumpPoint} {
		trace := must(d.Trace(t.Context(), m, must(search.Solve(t.Context(), m, search.Options{Algorithm: algorithm}, nil))))
		frame := Frame{View: View{Scale: 20}, Trace: trace, Path: true}
		picture := drawn(d, frame, 220, 140)
		if colourAt(picture, pt(50, 50)) != colours.tints[search.Closed] || colourAt(picture, pt(170, 50)) != colours.floor ||
			colourAt(picture, pt(90, 130)) != colours.closest || d.Legend(frame)[2].Name != "Reached" {
			t.Errorf("%v does not show the left half as reached, with a cross on 4,6", algorithm)
		}
		if frame.Path = false; count(drawn(d, frame, 220, 140), colours.closest, 8) > 0 {
			t.Errorf("%v shows the cross before the search is over", algorithm)
		}
	}
}

func TestExportsSayWhereThereIsNoPath(t *testing.T) {
	m := halved()
	entries := raced(t, m, search.AStar)
	if svg := exported(t, m, entries, ExportOptions{Format: SVG}).String(); !strings.Contains(svg, "No path: the search reached 35 cells") || !strings.Contains(svg, "4,6") {
		t.Error("the drawing lacks the sentence")
	}
	picture := toRGBA(must(png.Decode(exported(t, m, entries, ExportOptions{Format: PNG}))))
	if colours := Light.palette(); count(picture, colours.closest, 0) == 0 || count(picture, colours.tints[search.Closed], 0) < len(picture.Pix)/4/5 {
		t.Error("the plain export lacks the area or the cross")
	}
}
