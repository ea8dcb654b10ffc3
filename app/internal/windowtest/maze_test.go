//go:build window && linux

package windowtest

import (
	"bytes"
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"testing"

	"edgewise/engine/mazefile"
	"edgewise/engine/search"
	"edgewise/internal/corpus"
)

func sample(t *testing.T, name string) string {
	return filepath.Join(corpus.ProjectRoot(t), "assets", "samples", name)
}

func TestClickAnEdgeThenOpenSolveAndExportAMaze(t *testing.T) {
	for name, path := range map[string]func(*testing.T) string{
		"sample": func(t *testing.T) string { return sample(t, "labyrinth.txt") },
		"corpus": func(t *testing.T) string { return corpus.Path(t, "mazes/text/pacman-bigMaze.lay") },
	} {
		t.Run(name, func(t *testing.T) {
			maze := path(t)
			p := newDesktop(t).launch()
			p.clickAnEdge()

			p.press("ctrl+o")
			p.findWindow("Open File")
			p.findWindow("Edgewise")
			p.press("ctrl+o", "ctrl+e") // a second dialog would crash GTK
			p.answerFileDialog("Open File", maze)
			p.waitFor("the maze", func() bool { screen := p.look(); return countNear(screen, rightHalf(screen), wallColour) > 20_000 })
			p.press("ctrl+r")
			p.waitFor("the path", func() bool { return boundsOf(p.look(), pathColour).Dy() > 50 })

			p.press("ctrl+e")
			p.findPath(maze, p.save("solved.png"))
		})
	}
}

func rightHalf(picture *image.RGBA) image.Rectangle {
	return image.Rect(picture.Rect.Dx()*2/5, 0, picture.Rect.Dx(), picture.Rect.Dy())
}

// findPath checks that a picture shows a maze's shortest path and no other.
func (p *program) findPath(mazePath, picturePath string) {
	file, err := mazefile.Load(p.t.Context(), mazePath, mazefile.Options{}, nil)
	p.check(err)
	result, err := search.Solve(p.t.Context(), file.Maze, search.Options{}, nil)
	p.check(err)
	exported, err := os.Open(picturePath)
	p.check(err)
	defer exported.Close()
	picture, grid := p.decode(exported), file.Maze.Grid
	cells := lattice{boundsOf(picture, wallColour), grid.Width(), grid.Height()}

	drawn := 0
	for y := range grid.Height() {
		for x := range grid.Width() {
			if isNear(cells.colourAt(picture, float64(x)+0.5, float64(y)+0.5), pathColour, 40) {
				drawn++
			}
		}
	}
	const underMarkers = 2
	for _, node := range result.Path[underMarkers : len(result.Path)-underMarkers] {
		cell := grid.Cell(node)
		if colour := cells.colourAt(picture, float64(cell.X)+0.5, float64(cell.Y)+0.5); !isNear(colour, pathColour, 40) {
			p.t.Fatalf("cell %v of the path is %v", cell, colour)
		}
	}
	if drawn > len(result.Path) {
		p.t.Errorf("%d cells are drawn for a path of %d", drawn, len(result.Path))
	}
}

func TestRunARaceAndExportIt(t *testing.T) {
	d := newDesktop(t)
	d.prefer("maze.export", `{"format": "gif", "caption": true}`)
	p := d.launch()
	p.press("ctrl+2", "ctrl+r")
	p.waitFor("both paths", func() bool {
		screen := p.look()
		width, height := screen.Rect.Dx(), screen.Rect.Dy()*2/3 // above the legend
		return countNear(screen, image.Rect(0, 0, width/2, height), pathColour) > 200 &&
			countNear(screen, image.Rect(width/2, 0, width, height), pathColour) > 200
	})

	p.press("Home", "Right", "Right")
	second := p.lookWhenStill()
	p.press("Right", "Right", "Right")
	fifth := p.lookWhenStill()
	p.press("Left", "Left", "Left")
	if again := p.lookWhenStill(); string(again.Pix) != string(second.Pix) || string(fifth.Pix) == string(second.Pix) {
		t.Error("stepping on and back did not change the window and restore it")
	}

	p.press("ctrl+shift+e", "Return")
	exported, err := os.Open(p.save("race.gif"))
	p.check(err)
	defer exported.Close()
	animation, err := gif.DecodeAll(exported)
	p.check(err)
	if size := animation.Config; len(animation.Image) < 20 || size.Width < 2*size.Height {
		t.Errorf("the animation is %d×%d with %d frames", size.Width, size.Height, len(animation.Image))
	}
}

func TestDamagedPreferencesAndAFileArgument(t *testing.T) {
	d := newDesktop(t)
	d.writePreferences(`{"window.size": [12`)
	p := d.launch(sample(t, "labyrinth.txt"))
	p.waitFor("the file to be among the recent ones", func() bool {
		saved, _ := os.ReadFile(d.preferencesPath())
		return bytes.Contains(saved, []byte("labyrinth.txt"))
	})
	p.press("ctrl+q")
	p.waitFor("the window to close", func() bool {
		_, err := p.try("xwininfo", "-id", p.window)
		return err != nil
	})
}
