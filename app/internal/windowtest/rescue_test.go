//go:build window && linux

package windowtest

import (
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"

	"edgewise/internal/paint"
	"edgewise/internal/puzzle"
)

var (
	tracedWall    = color.RGBA{0x0e, 0x74, 0x90, 0xff}
	closestColour = color.RGBA{0xd9, 0x60, 0x0b, 0xff}
)

// photograph saves a maze with no way in or out, under a shadow, so that nothing tells its ends.
func (d *desktop) photograph(spec puzzle.Spec) (path string) {
	size := image.Pt(900, 700)
	maze, err := puzzle.New(spec)
	d.check(err)
	maze = maze.Fit(paint.BoxOf(image.Rectangle{Max: size}).Grow(-80))
	least, most := maze.Bounds.Min, maze.Bounds.Max
	maze.Walls = append(maze.Walls, paint.Chain([]paint.Point{least, paint.Pt(most.X, least.Y), most, paint.Pt(least.X, most.Y), least})...)
	photo := maze.Image(size, 10, paint.Hex(0x302820), paint.Hex(0xF4EEE0))
	for i := range photo.Pix {
		if x := i / 4 % size.X; i%4 != 3 {
			photo.Pix[i] = uint8(int(photo.Pix[i]) * (3*size.X - x) / (3 * size.X))
		}
	}
	path = filepath.Join(d.home, "photo.jpg")
	file, err := os.Create(path)
	d.check(err)
	d.check(jpeg.Encode(file, photo, nil))
	d.check(file.Close())
	return path
}

func TestRescueAPhotoWithTwoClicksAndABrush(t *testing.T) {
	t.Parallel()
	const columns, rows = 8, 6
	d := newDesktop(t)
	p := d.launch(d.photograph(puzzle.Spec{Shape: puzzle.Square, Width: columns, Height: rows, Seed: 3}))
	shows := func(colour color.RGBA, pixels int) func() bool {
		return func() bool { screen := p.look(); return countNear(screen, aboveLegend(screen), colour) > pixels }
	}
	p.waitFor("what was taken for wall", shows(tracedWall, 5000))
	screen := p.lookWhenStill()
	var walls image.Rectangle
	for area, y := aboveLegend(screen), 0; y < area.Max.Y; y++ {
		for x := range area.Max.X {
			if y >= area.Min.Y && isNear(screen.RGBAAt(x, y), tracedWall, 4) {
				walls = walls.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	cells := lattice{walls, columns, rows}

	p.click(cells.at(0.5, 0.5))
	p.click(cells.at(columns-0.5, rows-0.5))
	p.waitFor("the path", shows(pathColour, 1000))

	p.press("1")
	p.moveTo(cells.at(0, 2.5))
	p.run("xdotool", "mousedown", "1")
	p.moveTo(cells.at(columns/2, 2.5))
	p.moveTo(cells.at(columns, 2.5))
	p.run("xdotool", "mouseup", "1")
	p.waitFor("the cross, and no path", func() bool { return shows(closestColour, 30)() && !shows(pathColour, 0)() })

	p.press("ctrl+z")
	p.waitFor("the path to come back", shows(pathColour, 1000))
}
