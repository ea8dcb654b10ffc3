package mazefile

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/bmp"
	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"

	"edgewise/engine/maze"
)

var (
	green = color.RGBA{20, 180, 40, 255}
	red   = color.RGBA{220, 20, 20, 255}
)

// A page is a maze drawn with thin walls and wide corridors.
type page struct {
	*image.RGBA
	m      maze.Maze
	margin int
}

const wallPixels, corridorPixels = 3, 15

func (p page) area(c maze.Cell) image.Rectangle {
	at := func(n int) int { return p.margin + n/2*(wallPixels+corridorPixels) + n%2*wallPixels }
	return image.Rect(at(c.X), at(c.Y), at(c.X+1), at(c.Y+1))
}

func (p page) paint(area image.Rectangle, c color.Color) {
	draw.Draw(p, area, image.NewUniform(c), image.Point{}, draw.Src)
}

func newPage(m maze.Maze, margin int, ink, paper color.Color) page {
	p := page{m: m, margin: margin}
	corner := p.area(maze.Cell{X: m.Grid.Width() - 1, Y: m.Grid.Height() - 1}).Max
	p.RGBA = image.NewRGBA(image.Rect(0, 0, corner.X+margin, corner.Y+margin))
	p.paint(p.Rect, paper)
	for n, tile := range m.Grid.Tiles() {
		if tile == maze.Wall {
			p.paint(p.area(m.Grid.Cell(maze.Node(n))), ink)
		}
	}
	return p
}

func (p page) write(text string, x, y int) {
	(&font.Drawer{Dst: p, Src: image.Black, Face: basicfont.Face7x13, Dot: fixed.P(x, y)}).DrawString(text)
}

func (p page) rotate(degrees float64, behind color.Color) {
	old := &image.RGBA{Pix: slices.Clone(p.Pix), Stride: p.Stride, Rect: p.Rect}
	p.paint(p.Rect, behind)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	x, y := float64(p.Rect.Dx())/2, float64(p.Rect.Dy())/2
	xdraw.ApproxBiLinear.Transform(p.RGBA, f64.Aff3{cos, -sin, x - cos*x + sin*y, sin, cos, y - sin*x - cos*y}, old, old.Rect, draw.Over, nil)
}

// retouch changes the brightness of every pixel.
func (p page) retouch(change func(x int, shade float64) float64) {
	for i := 0; i < len(p.Pix); i += 4 {
		shade := uint8(max(0, min(255, change(i%p.Stride/4, float64(p.Pix[i])))))
		p.Pix[i], p.Pix[i+1], p.Pix[i+2] = shade, shade, shade
	}
}

type encoder func(io.Writer, image.Image) error

func asJPEG(w io.Writer, picture image.Image) error {
	return jpeg.Encode(w, picture, &jpeg.Options{Quality: 60})
}

func asGIF(w io.Writer, picture image.Image) error {
	return gif.Encode(w, picture, &gif.Options{NumColors: 256, Drawer: draw.Src})
}

func encoded(tb testing.TB, encode encoder, picture image.Image) []byte {
	tb.Helper()
	var data bytes.Buffer
	if err := encode(&data, picture); err != nil {
		tb.Fatal(err)
	}
	return data.Bytes()
}

func TestScansHaveTheAnswerOfTheCleanDrawing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	scans := []struct {
		name       string
		ink, paper color.Color
		encode     encoder
		spoil      func(page)
	}{
		{"JPEG", color.Black, color.White, asJPEG, func(page) {}},
		{"BMP", color.Black, color.White, bmp.Encode, func(page) {}},
		{"grey walls", color.Gray{190}, color.Gray{245}, asJPEG, func(page) {}},
		{"blue on yellow", color.RGBA{20, 60, 200, 255}, color.RGBA{255, 240, 150, 255}, asJPEG, func(page) {}},
		{"dark green walls", color.RGBA{40, 100, 40, 255}, color.White, asJPEG, func(page) {}},
		{"rounded corners", color.Black, color.White, png.Encode, func(p page) {
			inner := p.Rect.Inset(p.margin)
			p.Set(inner.Max.X-1, inner.Min.Y, color.White)
			p.Set(inner.Min.X, inner.Max.Y-1, color.White)
		}},
		{"red walls", red, color.White, png.Encode, func(page) {}},
		{"transparent", color.Black, color.Transparent, png.Encode, func(page) {}},
		{"barely turned", color.Black, color.White, png.Encode, func(p page) { p.rotate(0.3, color.White) }},
		{"turned", color.Black, color.White, asJPEG, func(p page) { p.rotate(-4, color.White) }},
		{"on a dark table", color.Black, color.White, asJPEG, func(p page) { p.rotate(3, color.Gray{40}) }},
		{"grey with captions", color.Gray{140}, color.White, png.Encode, func(p page) {
			p.write("Maze number 12", 60, 22)
			p.write("START", 36, 36)
			p.write("Find the way out", 80, p.Rect.Dy()-12)
		}},
		{"framed", color.Black, color.White, png.Encode, func(p page) {
			inner := &image.RGBA{Pix: slices.Clone(p.Pix), Stride: p.Stride, Rect: p.Rect}
			p.paint(p.Rect.Inset(4), color.Black)
			draw.Draw(p, p.Rect.Inset(7), inner, image.Pt(7, 7), draw.Src)
		}},
		{"arrow in the opening", color.Black, color.White, png.Encode, func(p page) {
			p.paint(image.Rect(50, 20, 52, 48), color.Black)
		}},
		{"grainy and shadowed", color.Gray{40}, color.Gray{240}, asJPEG, func(p page) {
			p.rotate(1, color.Gray{240})
			p.retouch(func(x int, shade float64) float64 {
				return shade*(1-0.6*float64(x)/float64(p.Rect.Dx())) + 9*random.NormFloat64()
			})
		}},
		{"speckled", color.Black, color.White, png.Encode, func(p page) {
			p.retouch(func(_ int, shade float64) float64 {
				if random.IntN(100) == 0 {
					return 255 - shade
				}
				return shade
			})
		}},
	}
	for seed := range uint64(2) {
		m := generate(t, maze.Styles()[2*seed], 25, 21, seed)
		want := shortest(read(t, encoded(t, png.Encode, newPage(m, 0, color.Black, color.White))).Maze)
		for _, scan := range scans {
			t.Run(fmt.Sprint(scan.name, seed), func(t *testing.T) {
				p := newPage(m, 40, scan.ink, scan.paper)
				scan.spoil(p)
				file := read(t, encoded(t, scan.encode, p))
				if got := shortest(file.Maze); math.Abs(got-want) > want/9 {
					t.Errorf("cost %v, want about %v (%s)", got, want, file.Summary)
				}
				if file.Maze.Grid.At(maze.Cell{X: 25, Y: 120}) != maze.Outside {
					t.Errorf("the margin is open (%s)", file.Summary)
				}
			})
		}
	}
}

func TestADrawnSolutionIsFloorAndNoMark(t *testing.T) {
	m := generate(t, maze.Backtracker, 21, 21, 1)
	p := newPage(m, 20, color.Black, color.White)
	want := shortest(read(t, encoded(t, png.Encode, p)).Maze)
	for _, ink := range []color.Color{red, green, color.RGBA{0, 0, 255, 255}} {
		for n, tile := range m.Grid.Tiles() {
			if tile == maze.Floor {
				p.paint(p.area(m.Grid.Cell(maze.Node(n))), ink)
			}
		}
		if file := read(t, encoded(t, png.Encode, p)); shortest(file.Maze) != want {
			t.Errorf("in %v the cost is %v, want %v (%s)", ink, shortest(file.Maze), want, file.Summary)
		}
	}
}

func TestMarksOutsideTheOpeningsAreReachedThroughTheMaze(t *testing.T) {
	m := generate(t, maze.Backtracker, 21, 21, 2)
	p := newPage(m, 40, color.Black, color.White)
	through := shortest(read(t, encoded(t, png.Encode, p)).Maze)
	p.paint(p.area(maze.Cell{X: 1, Y: 1}).Sub(image.Pt(0, 18)).Inset(3), red)
	p.paint(p.area(maze.Cell{X: 19, Y: 21}).Inset(3), green)
	got := read(t, encoded(t, png.Encode, p)).Maze
	if cost := shortest(got); cost <= through || cost > through+2*corridorPixels {
		t.Errorf("cost %v, want a little more than %v", cost, through)
	}
	if start := got.Grid.Cell(got.Starts[0]); p.RGBAAt(start.X, start.Y) != green {
		t.Errorf("the start %v is not on the green mark", start)
	}
}

func TestWithMarksAndNoOutlineAllLightIsFloor(t *testing.T) {
	const block = 8
	for seed := range uint64(80) {
		random := rand.New(rand.NewPCG(seed, 3))
		size := 10 + random.IntN(12)
		p := page{RGBA: image.NewRGBA(image.Rect(0, 0, size*block, size*block))}
		cells, density := random.Perm(size*size), 20+random.IntN(40)
		for i, n := range cells {
			shade := []color.Color{green, red, color.White}[min(i, 2)]
			if i >= 2 && random.IntN(100) < density {
				shade = color.Black
			}
			p.paint(image.Rect(0, 0, block, block).Add(image.Pt(n%size, n/size).Mul(block)), shade)
		}
		file := read(t, encoded(t, []encoder{png.Encode, asJPEG}[seed%2], p))
		for i, ends := range [][]maze.Node{file.Maze.Starts, file.Maze.Goals} {
			if len(ends) != 1 || int(ends[0])%p.Rect.Dx()/block+int(ends[0])/p.Rect.Dx()/block*size != cells[i] {
				t.Errorf("seed %d: an end is off its mark (%s)", seed, file.Summary)
			}
		}
		if slices.Contains(file.Maze.Grid.Tiles(), maze.Outside) {
			t.Errorf("seed %d: some floor is barred", seed)
		}
	}
}

func TestARoomInAFieldIsNoOutline(t *testing.T) {
	for _, fence := range []color.Color{color.White, color.Black} {
		p := page{RGBA: image.NewRGBA(image.Rect(0, 0, 200, 200))}
		room := image.Rect(50, 50, 150, 150)
		p.paint(p.Rect, fence)
		p.paint(p.Rect.Inset(3), color.White)
		p.paint(room, color.Black)
		p.paint(room.Inset(3), color.White)
		p.paint(image.Rect(90, 50, 110, 53), color.White)
		p.paint(image.Rect(98, 98, 103, 103), green)
		p.paint(image.Rect(113, 38, 118, 43), red)
		if file := read(t, encoded(t, png.Encode, p)); shortest(file.Maze) != 15+60 {
			t.Errorf("cost %v, want 75 (%s)", shortest(file.Maze), file.Summary)
		}
	}
}

func TestThresholdCanBeChosen(t *testing.T) {
	picture := &image.Gray{Pix: []uint8{0, 100, 200, 255}, Stride: 4, Rect: image.Rect(0, 0, 4, 1)}
	for threshold, walls := range map[uint8]int{1: 1, 100: 1, 101: 2, 255: 3} {
		file, err := Read(t.Context(), "grey.png", encoded(t, png.Encode, picture), Options{Threshold: threshold}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := slices.Index(file.Maze.Grid.Tiles(), maze.Floor); got != walls || file.Threshold != threshold {
			t.Errorf("threshold %d gave %d walls and was reported as %d", threshold, got, file.Threshold)
		}
	}
}

func TestEXIFTurnsThePicture(t *testing.T) {
	p := page{RGBA: image.NewRGBA(image.Rect(0, 0, 48, 32))}
	p.paint(p.Rect, color.White)
	p.paint(image.Rect(0, 0, 16, 16), color.Black)
	stored := encoded(t, asJPEG, p)
	// Where the stored picture's top left corner is to be seen.
	for code, corner := range []maze.Cell{1: {}, {X: 47}, {X: 47, Y: 31}, {Y: 31}, {}, {X: 31}, {X: 31, Y: 47}, {Y: 47}} {
		if code == 0 {
			continue
		}
		exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" +
			string(rune(code)) + "\x00\x00\x00\x00\x00\x00"
		m := read(t, slices.Concat(stored[:2], []byte(exif), stored[2:])).Maze
		if m.Grid.At(corner) != maze.Wall || (m.Grid.Width() == 32) != (code >= 5) || m.Picture.Bounds().Dx() != m.Grid.Width() {
			t.Errorf("orientation %d: the grid is %d wide, with %d at %v", code, m.Grid.Width(), m.Grid.At(corner), corner)
		}
	}
}
