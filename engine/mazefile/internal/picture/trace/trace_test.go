package trace

import (
	"image"
	"image/draw"
	"math"
	"os"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/paint"
	"edgewise/internal/puzzle"
)

func traced(tb testing.TB, picture image.Image, options reader.Options) *reader.Result {
	tb.Helper()
	result, err := Trace(&reader.Input{Ctx: tb.Context(), Options: options}, picture)
	if err != nil {
		tb.Fatal(err)
	}
	return result
}

// shortestPath is a plain breadth-first search. It returns nil if there is no path or no ends.
func shortestPath(m maze.Maze) (path []image.Point) {
	if len(m.Starts) == 0 || len(m.Goals) == 0 {
		return nil
	}
	cameFrom := make([]maze.Node, m.Len()) // from 1
	cameFrom[m.Starts[0]] = m.Starts[0] + 1
	for queue := m.Starts[:1:1]; len(queue) > 0; queue = queue[1:] {
		for _, side := range sides {
			if next := m.Grid.Cell(queue[0]).Add(maze.Cell(side)); !m.Grid.At(next).Blocked() && cameFrom[m.Grid.Node(next)] == 0 {
				cameFrom[m.Grid.Node(next)], queue = queue[0]+1, append(queue, m.Grid.Node(next))
			}
		}
	}
	for n := m.Goals[0]; cameFrom[n] != 0; n = cameFrom[n] - 1 {
		if path = append(path, image.Point(m.Grid.Cell(n))); n == m.Starts[0] {
			break
		}
	}
	return path
}

// A tally counts the pictures that were solved, and those that were solved wrongly.
type tally struct{ right, wrong int }

func (c *tally) judge(t *testing.T, p *photo, how string, r *reader.Result) {
	switch path := shortestPath(r.Maze); {
	case path == nil:
		t.Logf("%s is not solved %s: %s", p.story, how, r.Summary)
	case p.isSolvedBy(path):
		c.right++
	default:
		c.wrong++
		t.Logf("%s gets a wrong path %s: %s", p.story, how, r.Summary)
	}
}

// The flaws pile up at random, and about one photo in fifty gets a wrong path. The
// full run allows for that, and the usual one is too short to allow any.
func TestSpoiledPuzzlesAreSolved(t *testing.T) {
	first, photos := 0, 15
	if testing.Short() {
		photos = 6
	} else if os.Getenv("EDGEWISE_FULL") == "1" {
		first, photos = 1000, 1000
	}
	var unaided, aided tally
	for seed := first; seed < first+photos; seed++ {
		p := randomPhoto(t, uint64(seed))
		result, err := Trace(&reader.Input{Ctx: t.Context()}, p.RGBA)
		if err == nil {
			unaided.judge(t, p, "unaided", result)
		}
		if start, goal := p.ends(); err == nil && result.Between != nil {
			result, err = result.Between(t.Context(), maze.Cell(start), maze.Cell(goal))
		}
		if err != nil {
			t.Logf("%s is refused: %v", p.story, err)
			continue
		}
		aided.judge(t, p, "with its ends", result)
	}
	t.Logf("of %d, unaided %+v, and with their ends %+v", photos, unaided, aided)
	if 100*unaided.right < 88*photos || 100*aided.right < 95*photos || 100*max(unaided.wrong, aided.wrong) > 3*photos {
		t.Error("too few are solved rightly")
	}
}

func TestAPhotographOfNoMazeIsRefused(t *testing.T) {
	p := newPhoto(t, puzzle.Square, 8, 25, 1)
	p.retouch(func(x, y, channel int, _ float64) float64 {
		return 128 + 70*math.Sin(float64(x*(channel+2))/37)*math.Cos(float64(x+3*y)/29) + 25*p.random.NormFloat64()
	})
	if _, err := Trace(&reader.Input{Ctx: t.Context()}, p.RGBA); err == nil || !strings.Contains(err.Error(), "not a maze") {
		t.Errorf("got %v", err)
	}
	// Its owner may know better.
	if result := traced(t, p.RGBA, reader.Options{Threshold: 100}); result.Threshold != 100 {
		t.Errorf("it was read as %s", result.Summary)
	}
}

func TestCropAndPolarityAreHeeded(t *testing.T) {
	small, large := newPhoto(t, puzzle.Square, 7, 20, 1), newPhoto(t, puzzle.Hex, 11, 20, 2)
	small.ink, small.ground = paint.White, paint.Black
	small.print()
	small.addNoise()
	page := image.NewRGBA(image.Rect(0, 0, 600, 360))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(page, small.Rect, small.RGBA, image.Point{}, draw.Src)
	draw.Draw(page, large.Rect.Add(image.Pt(240, 0)), large.RGBA, image.Point{}, draw.Src)

	result := traced(t, page, reader.Options{Crop: small.Rect.Inset(5), Polarity: reader.LightWalls})
	if !small.isSolvedBy(shortestPath(result.Maze)) || result.Maze.Grid.Width() != 600 || result.Polarity != reader.LightWalls {
		t.Errorf("the crop was read as %s", result.Summary)
	}
	if _, err := result.Between(t.Context(), maze.Cell{X: 100, Y: 100}, maze.Cell{X: 400, Y: 100}); err == nil || !strings.Contains(err.Error(), "outside the crop") {
		t.Errorf("an end in the other maze gave %v", err)
	}
	if _, err := Trace(&reader.Input{Ctx: t.Context(), Options: reader.Options{Crop: image.Rect(700, 0, 800, 100)}}, page); err == nil {
		t.Error("a crop beside the picture was read")
	}
}

func TestAPixelACellKeepsItsCostInAnyOutline(t *testing.T) {
	m, err := maze.Generate(t.Context(), maze.Prim, 21, 21, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	for name, ink := range map[string][]image.Rectangle{
		"framed":      {image.Rect(1, 1, 40, 2), image.Rect(1, 39, 40, 40), image.Rect(1, 1, 2, 40), image.Rect(39, 1, 40, 40)},
		"captioned":   {image.Rect(14, 2, 15, 5), image.Rect(16, 2, 17, 5), image.Rect(18, 2, 19, 5)},
		"with a wing": {image.Rect(31, 16, 38, 24)},
	} {
		page := image.NewGray(image.Rect(0, 0, 41, 41))
		draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
		for n, tile := range m.Grid.Tiles() {
			if tile == maze.Wall {
				ink = append(ink, pixel(image.Point(m.Grid.Cell(maze.Node(n))).Add(image.Pt(10, 10))))
			}
		}
		for _, area := range ink {
			draw.Draw(page, area, image.Black, image.Point{}, draw.Src)
		}
		if result := traced(t, page, reader.Options{}); len(shortestPath(result.Maze)) != len(shortestPath(m)) {
			t.Errorf("%s: the path has %d cells, want %d (%s)", name, len(shortestPath(result.Maze)), len(shortestPath(m)), result.Summary)
		}
	}
}
