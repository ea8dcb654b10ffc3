package mazeimage

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"strings"
	"testing"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

// margin is the paper round a small maze.
const margin = 12

func TestPNGHoldsTheMazeAndItsPath(t *testing.T) {
	m := corridors(81) // tall enough for several bands
	entries := raced(t, m, search.AStar)
	d, frame, result := solved(t, m)
	m.Starts, m.Goals, frame.Starts, frame.Goals = nil, nil, nil, nil // their marks are larger on paper
	picture := toRGBA(must(png.Decode(exported(t, m, entries, ExportOptions{Format: PNG, Scale: 11}))))
	frame.View, frame.Explored = View{11, pt(float64(picture.Rect.Dx()-81*11)/2, float64(picture.Rect.Dy()-81*11)/2)}, false
	for _, n := range result.Path {
		if got := colourAt(picture, d.Locate(frame.View, n)); got != light.path {
			t.Fatalf("the path is %x at %s", got, m.Name(n))
		}
	}
	inside := frame.View.boxInPixels(paint.Box{Max: d.size}).Pixels().Inset(3)
	screen := drawn(d, frame, picture.Rect.Dx(), picture.Rect.Dy())
	if !bytes.Equal(toRGBA(picture.SubImage(inside)).Pix, toRGBA(screen.SubImage(inside)).Pix) {
		t.Error("the export differs from the screen")
	}
}

func TestAPicturesPathIsClearOfItsWalls(t *testing.T) {
	tiny := corridors(41)
	tiny.Picture = image.NewGray(image.Rect(0, 0, 41, 41))
	for _, m := range []maze.Maze{scanned(), tiny} {
		entries := raced(t, m, search.AStar)
		m.Starts, m.Goals = nil, nil // their marks may cover walls
		for _, scale := range []int{1, 2, 7} {
			options := ExportOptions{Format: PNG, Scale: float64(scale)}
			picture := toRGBA(must(png.Decode(exported(t, m, entries, options))))
			bare := toRGBA(must(png.Decode(exported(t, m, []race.Entry{{}}, options))))
			if picture.Rect.Size() != sizeOf(m.Grid).Mul(scale) {
				t.Fatalf("at scale %d the picture is %v", scale, picture.Rect)
			}
			for at := range picture.Rect.Dx() * picture.Rect.Dy() {
				x, y := at%picture.Rect.Dx(), at/picture.Rect.Dx()
				if m.Grid.At(maze.Cell{X: x / scale, Y: y / scale}) == maze.Wall && picture.RGBAAt(x, y) != bare.RGBAAt(x, y) {
					t.Fatalf("at scale %d the path touches the wall at %d,%d", scale, x, y)
				}
			}
			if got := count(picture, light.path, 30); got < len(entries[0].Result.Path)*scale*9/10 {
				t.Errorf("at scale %d the path has only %d pixels", scale, got)
			}
		}
	}
}

func TestJPEGLooksLikeThePNG(t *testing.T) {
	for name, m := range everyKind() {
		entries := raced(t, m, search.AStar)
		options := ExportOptions{Format: PNG, Scale: smallScale(m), Explored: true, Caption: true}
		want := toRGBA(must(png.Decode(exported(t, m, entries, options))))
		options.Format = JPEG
		if d := meanDifference(toRGBA(must(jpeg.Decode(exported(t, m, entries, options)))), want); d > 5 {
			t.Errorf("%s: they differ by %.1f", name, d)
		}
	}
}

// smallScale keeps a picture to about 150 pixels.
func smallScale(m maze.Maze) float64 { return math.Ceil(130 / math.Sqrt(float64(m.Len()))) }

func meanDifference(a, b *image.RGBA) float64 {
	if a.Rect != b.Rect {
		return math.Inf(1)
	}
	sum := 0
	for i := range a.Pix {
		sum += int(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return float64(sum) / float64(len(a.Pix))
}

// play yields each frame of a GIF as it is seen.
func play(film *gif.GIF) func(yield func(int, *image.RGBA) bool) {
	return func(yield func(int, *image.RGBA) bool) {
		screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
		for i, patch := range film.Image {
			draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
			if !yield(i, screen) {
				return
			}
		}
	}
}

func TestGIFEndsOnTheSolvedPicture(t *testing.T) {
	for name, m := range everyKind() {
		entries := raced(t, m, search.AStar)
		options := ExportOptions{Format: PNG, Scale: smallScale(m), Explored: true, Caption: true, Theme: Dark}
		want := toRGBA(must(png.Decode(exported(t, m, entries, options))))
		options.Format = GIF
		film := must(gif.DecodeAll(exported(t, m, entries, options)))
		for i, frame := range play(film) {
			if d := meanDifference(frame, want); i == len(film.Image)-1 && d > 0.5 || i == 0 && d < 0.5 {
				t.Errorf("%s: frame %d of %d differs from the end by %.2f", name, i, len(film.Image), d)
			}
		}
	}
}

func TestGIFRacesOnOneClock(t *testing.T) {
	m := gridMaze(20, 20, maze.Flat, func(_, _ int) maze.Tile { return maze.Floor })
	entries := raced(t, m, search.Dijkstra, search.AStar)
	film := must(gif.DecodeAll(exported(t, m, entries, ExportOptions{Format: GIF, Scale: 8})))
	var finished [2]int
	for i, frame := range play(film) {
		for side := range finished {
			half := image.Rect(side*frame.Rect.Dx()/2, 0, (side+1)*frame.Rect.Dx()/2, frame.Rect.Dy())
			if count(frame.SubImage(half).(*image.RGBA), light.path, 10) == 0 {
				finished[side] = i + 1
			}
		}
	}
	want := float64(entries[1].Result.Expanded) / float64(entries[0].Result.Expanded) * float64(finished[0])
	if finished[0] != len(film.Image)-1 || math.Abs(float64(finished[1])-want) > 1 || want > 20 {
		t.Errorf("of %d frames, the paths appear in %v; want A*'s in %.0f", len(film.Image), finished, want)
	}
}

func TestExploredCellsAndCaptionAreChoices(t *testing.T) {
	m := corridors(21)
	for _, options := range []ExportOptions{{}, {Explored: true}, {Caption: true}} {
		options.Format, options.Scale = PNG, 10
		picture := toRGBA(must(png.Decode(exported(t, m, raced(t, m, search.AStar), options))))
		explored, captioned := count(picture, light.tints[search.Closed], 0) > 0, picture.Rect.Dy() > 210+2*margin
		if explored != options.Explored || captioned != options.Caption {
			t.Errorf("%+v: explored is %v and captioned %v", options, explored, captioned)
		}
	}
}

func TestAutomaticScale(t *testing.T) {
	for _, c := range []struct {
		format        Format
		width, height int
		want          float64
	}{
		{PNG, 8, 5, largestCell}, {PNG, 41, 41, 29}, {PNG, 512, 512, 2}, {PNG, 4001, 4001, 1}, {PNG, 16384, 16384, 1},
		{JPEG, 16384, 16384, 0.25}, {GIF, 512, 512, 2}, {GIF, 4001, 4001, 0.25}, {PNG, 100_000, 1, 0.5},
	} {
		d := &Drawing{maze: corridors(1), size: paint.Pt(float64(c.width), float64(c.height))}
		if got := c.format.exporter().chooseScale(d, 1); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestRefusalsSayWhyAndWriteNothing(t *testing.T) {
	for _, c := range []struct {
		maze    maze.Maze
		options ExportOptions
		want    string
	}{
		{corridors(21), ExportOptions{Format: "tiff"}, "none of .png, .jpg"},
		{corridors(21), ExportOptions{Format: PNG, Scale: 1000}, "21000×21000 pixels"},
		{corridors(21), ExportOptions{Format: SVG, Scale: math.Inf(1)}, "smaller scale"},
		{corridors(21), ExportOptions{Format: PNG, Scale: math.NaN()}, "above 0"},
		{streets(4, false), ExportOptions{Format: JPEG, Scale: 1e5}, "smaller scale"},
		{corridors(21), ExportOptions{Format: GIF}, "not recorded"},
	} {
		var out bytes.Buffer
		err := Export(t.Context(), &out, c.maze, []race.Entry{{}}, c.options, nil)
		if err == nil || !strings.Contains(err.Error(), c.want) || out.Len() > 0 {
			t.Errorf("%+v: got %v and %d bytes, want %q", c.options, err, out.Len(), c.want)
		}
	}
}

func TestFormatOf(t *testing.T) {
	for name, want := range map[string]Format{"a.PNG": PNG, "b.c/d.jpeg": JPEG, "e.txt": Text, "png": "", "f.bmp": ""} {
		if got, err := FormatOf(name); got != want || (err == nil) != (want != "") {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

var errFull = errors.New("no space left")

// A smallDisk fails once it has taken its fill.
type smallDisk struct{ room int }

func (d *smallDisk) Write(data []byte) (int, error) {
	if d.room -= len(data); d.room < 0 {
		return 0, errFull
	}
	return len(data), nil
}

func TestEveryFormatStopsOnFailureOrCancel(t *testing.T) {
	m := corridors(21)
	entries := raced(t, m, search.AStar)
	for _, format := range Formats() {
		options := ExportOptions{Format: format, Scale: 4}
		size := exported(t, m, entries, options).Len()
		for _, room := range []int{0, size / 2, size - 1} {
			if err := Export(t.Context(), &smallDisk{room}, m, entries, options, nil); !errors.Is(err, errFull) {
				t.Errorf("%s, with room for %d of %d bytes: got %v", format, room, size, err)
			}
		}
		ctx, cancel := context.WithCancel(t.Context())
		if err := Export(ctx, io.Discard, m, entries, options, func(engine.Progress) { cancel() }); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: got %v", format, err)
		}
		cancel()
	}
}
