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
	t.Parallel()
	maze := sample(t, "labyrinth.txt")
	p := newDesktop(t).launch()
	p.clickAnEdge()

	p.press("ctrl+o")
	p.findWindow("Open File")
	p.findWindow("Edgewise")
	p.press("ctrl+o", "ctrl+e") // a second dialog would crash GTK
	p.answerFileDialog("Open File", maze)
	p.waitForMaze()
	p.press("ctrl+r")
	p.waitFor("the path", func() bool { return boundsOf(p.look(), pathColour).Dy() > 150 })

	p.press("ctrl+e")
	p.findPath(maze, p.save("solved.png"))
}

func TestTheBoardAndTheMazeFillHalfTheScreen(t *testing.T) {
	t.Parallel()
	p := newDesktop(t).launch()
	screen := p.lookWhenStill()
	board := findBoard(screen)
	maze := 0
	for y := board.Min.Y; y < board.Max.Y; y++ {
		for x := board.Max.X + board.Dx()/8; x < screen.Rect.Max.X; x++ {
			if c := screen.RGBAAt(x, y); c.G > c.B+12 { // terrain, but for its snow and its cliffs
				maze++
			}
		}
	}
	if frame := boundsOf(screen, boardFrame); frame.Dx()*frame.Dx()+maze < 1366*768/2 {
		t.Errorf("the board is %d pixels a side, and the maze covers %d", frame.Dx(), maze)
	}
}

func TestAnswerAQuestionThenPaintAndSave(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	path := filepath.Join(d.home, "doubtful.txt")
	d.check(os.WriteFile(path, []byte("#####\n#S~~#\n#...#\n#..E#\n#####\n"), 0o600))
	p := d.launch(path)
	showsWalls := func(pixels int) func() bool {
		return func() bool { screen := p.look(); return countNear(screen, screen.Rect, wallColour) > pixels }
	}
	p.waitFor("the previews", showsWalls(25_000))
	p.press("Return") // the first reading, in which only # is wall
	p.waitFor("the maze", showsWalls(80_000))
	p.press("1")
	screen := p.lookWhenStill()
	p.click(lattice{boundsOf(screen.SubImage(aboveLegend(screen)).(*image.RGBA), wallColour), 5, 5}.at(2.5, 2.5))
	p.press("ctrl+s")
	saved, err := os.ReadFile(p.save("painted.txt"))
	if want := "#####\n#S..#\n#.#.#\n#..E#\n#####\n"; string(saved) != want {
		t.Errorf("saved %q, %v; want %q", saved, err, want)
	}
}

// aboveLegend is the part of the window that has only the maze in it, while a drawer is open.
func aboveLegend(screen *image.RGBA) image.Rectangle {
	return image.Rect(0, screen.Rect.Dy()/5, screen.Rect.Dx()*3/4, screen.Rect.Dy()*5/6)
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
	t.Parallel()
	d := newDesktop(t)
	d.prefer("maze.export", `{"format": "gif", "caption": true}`)
	p := d.launch()
	p.press("ctrl+k")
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
	t.Parallel()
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
