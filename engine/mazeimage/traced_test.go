package mazeimage

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

func TestPaintingShowsOnAScan(t *testing.T) {
	m := scanned()
	original, traced := must(Prepare(t.Context(), m, nil)), m.Grid
	shut, opened, barred := maze.Cell{X: 5, Y: 5}, maze.Cell{X: 11, Y: 11}, maze.Cell{X: 18, Y: 5}
	m.Grid = traced.Edit(func(tiles []maze.Tile) {
		tiles[traced.Node(shut)], tiles[traced.Node(opened)], tiles[traced.Node(barred)] = maze.Wall, maze.Floor, maze.Outside
	})
	retouched := must(original.Retouched(t.Context(), m, traced))
	colourOf := func(d *Drawing, walls bool, cell maze.Cell) paint.Colour {
		frame := Frame{View: View{Scale: 1}, Walls: walls}
		return colourAt(drawn(d, frame, 102, 102), pt(float64(cell.X), float64(cell.Y)))
	}
	ink, paper := colourOf(original, false, opened), colourOf(original, false, shut)
	if !retouched.Shows(m) || !near(colourOf(retouched, false, shut), ink, 2) || !near(colourOf(retouched, false, opened), paper, 2) {
		t.Error("the wall painted is not in the picture's ink, or the one rubbed out in its paper")
	}
	if !near(colourOf(retouched, true, shut), tracedWall, 2) || colourOf(retouched, true, barred) == colourOf(original, true, barred) {
		t.Error("the wall or the margin is not marked")
	}

	// Another tracing of the picture is no painting.
	frame := Frame{View: View{Scale: 0.4}}
	if again := must(retouched.Retouched(t.Context(), m, m.Grid)); !slices.Equal(drawn(again, frame, 41, 41).Pix, drawn(original, frame, 41, 41).Pix) {
		t.Error("a new tracing changed the picture")
	}
}

func TestAPhotoShowsThoughItsTracingIsAllSpecks(t *testing.T) {
	m := gridMaze(64, 64, maze.Flat, func(x, y int) maze.Tile { return maze.Wall * maze.Tile((x+y)%2) })
	photo := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for i := range 64 * 64 {
		photo.SetRGBA(i%64, i/64, color.RGBA{uint8(4 * (i % 64)), 90, 30, 255})
	}
	m.Picture = photo
	if got := colourAt(drawn(must(Prepare(t.Context(), m, nil)), Frame{View: View{Scale: 1}}, 64, 64), pt(30, 30)); got != paint.RGB(120, 90, 30) {
		t.Errorf("the photo is drawn as %x", got)
	}
}

func TestACropDimsTheRest(t *testing.T) {
	d, frame := must(Prepare(t.Context(), scanned(), nil)), Frame{View: View{Scale: 1}}
	whole := drawn(d, frame, 102, 102)
	frame.Crop = image.Rect(30, 30, 70, 70)
	cropped := drawn(d, frame, 102, 102)
	for at, isKept := range map[Point]bool{pt(44, 44): true, pt(5, 44): false, pt(44, 5): false, pt(96, 44): false, pt(44, 96): false} {
		if (colourAt(cropped, at) == colourAt(whole, at)) != isKept {
			t.Errorf("%v is kept: %v", at, !isKept)
		}
	}
}
