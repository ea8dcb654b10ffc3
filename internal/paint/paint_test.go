package paint

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"os/exec"
	"testing"
)

func TestMixingMatchesArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	upper, lower, row := make([]byte, 12), make([]byte, 12), make([]byte, 12)
	for range 20_000 {
		a, b, weight := Black|Colour(random.Uint32()), Black|Colour(random.Uint32()), random.Uint32N(Whole+1)
		want := Black
		for shift := 0; shift < 24; shift += 8 {
			want |= (a>>shift&255*Colour(Whole-weight) + b>>shift&255*Colour(weight)) / Whole << shift
		}
		at := 4 * random.IntN(3)
		SetPixel(upper[at:], a)
		SetPixel(lower[at:], b)
		mixRows(row, upper, lower, weight)
		if got := Mix(a, b, weight); got != want || Pixel(row[at:]) != want {
			t.Fatalf("%x to %x by %d gave %x and %x, want %x", a, b, weight, got, Pixel(row[at:]), want)
		}
	}
}

// inked draws in white on black, and returns the picture and the area covered.
func inked(draw func(*Raster)) (picture *image.RGBA, area float64) {
	picture = image.NewRGBA(image.Rect(-10, -10, 50, 50))
	raster := new(Raster).On(picture)
	raster.Fill(Black, raster.Bounds())
	draw(raster)
	for at := 0; at < len(picture.Pix); at += 4 {
		area += float64(picture.Pix[at]) / 255
	}
	return picture, area
}

func TestShapesCoverTheirArea(t *testing.T) {
	for name, c := range map[string]struct {
		draw func(*Raster)
		want float64
	}{
		"box":      {func(r *Raster) { r.Fill(White, Box{Pt(1.25, 2.5), Pt(11.75, 6)}) }, 10.5 * 3.5},
		"sliver":   {func(r *Raster) { r.Fill(White, Box{Pt(1.25, 0), Pt(1.75, 20)}) }, 10},
		"disc":     {func(r *Raster) { Disc(r, Pt(20.3, 20), 9, White) }, math.Pi * 81},
		"cut disc": {func(r *Raster) { Disc(r, Pt(50, -10), 9, White) }, math.Pi * 81 / 4},
		"triangle": {func(r *Raster) { r.Polygon([]Point{{0, 0}, {20, 0}, {5, 10}}, White) }, 100},
		"hairline": {func(r *Raster) { r.Stroke([]Segment{{Pt(-500, 3), Pt(500, 9)}}, 1, White) }, 60},
	} {
		if _, got := inked(c.draw); math.Abs(got-c.want) > 0.02*c.want {
			t.Errorf("%s covers %.1f, want %.1f", name, got, c.want)
		}
	}
}

func TestAStrokeIsThePixelsNearItsSegments(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	point := func() Point { return Pt(100*random.Float64()-30, 100*random.Float64()-30) }
	for range 200 {
		a, b, width := Segment{point(), point()}, Segment{point(), point()}, 1.5+8*random.Float64()
		picture, _ := inked(func(r *Raster) { r.Stroke([]Segment{a, b}, width, White) })
		for i := range 60 * 60 {
			x, y := i%60-10, i/60-10
			centre := Pt(float64(x)+0.5, float64(y)+0.5)
			want := 255 * clamp(width/2+0.5-min(a.Distance(centre), b.Distance(centre)), 0, 1)
			if got := picture.RGBAAt(x, y).R; math.Abs(float64(got)-want) > 2 {
				t.Fatalf("%v and %v, %v wide: %d,%d is %d, want %.0f", a, b, width, x, y, got, want)
			}
		}
	}
}

func TestTextStaysInItsBox(t *testing.T) {
	for align, at := range map[Align]Point{Left: {-5, 20}, Centre: {20, 20}, Right: {45, 20}} {
		style := TextStyle{Size: 14, Align: align, Colour: White}
		_, all := inked(func(r *Raster) { r.Text(at, "Iași", style) })
		_, outside := inked(func(r *Raster) {
			r.Text(at, "Iași", style)
			r.Fill(Black, align.Box(at, Pt(style.Width("Iași"), style.Size)).Grow(3))
		})
		if all < 40 || outside > 0 {
			t.Errorf("alignment %d: %.1f of %.1f pixels are outside", align, outside, all)
		}
	}
}

func TestARoundedBoxIsThePixelsWithinItsOutline(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 500 {
		box := Rect(70*random.Float64()-30, 70*random.Float64()-30, 1+60*random.Float64(), 1+60*random.Float64())
		radius := min(box.Size().X, box.Size().Y) / 4 * float64(random.IntN(3))
		rim := float64(random.IntN(2)) * (1 + 5*random.Float64())
		picture, _ := inked(func(r *Raster) { r.Rounded(box, radius, rim, White) })
		core := box.Grow(-radius)
		for i := range 60 * 60 {
			x, y := i%60-10, i/60-10
			p := Pt(float64(x)+0.5, float64(y)+0.5)
			within := max(0, min(p.X-core.Min.X, core.Max.X-p.X, p.Y-core.Min.Y, core.Max.Y-p.Y))
			depth := radius + 0.5 + within - p.Sub(core.Nearest(p)).Len()
			want := clamp(depth, 0, 1)
			if rim > 0 {
				want -= clamp(depth-rim, 0, 1)
			}
			if got := picture.RGBAAt(x, y).R; math.Abs(float64(got)-255*want) > 2 {
				t.Fatalf("%v, radius %v, rim %v: %d,%d is %d, want %.0f", box, radius, rim, x, y, got, 255*want)
			}
		}
	}
}

func TestAClearImageStaysClearAroundWhatIsDrawn(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 3, 1))
	new(Raster).On(picture).Fill(Hex(0xFF0000), Rect(0, 0, 1.5, 1))
	if want := []byte{255, 0, 0, 255, 127, 0, 0, 127, 0, 0, 0, 0}; !bytes.Equal(picture.Pix, want) {
		t.Errorf("got %v, want %v", picture.Pix, want)
	}
}

// everyShape calls each method of a canvas that is 60 square.
func everyShape(c Canvas) {
	c.Fill(White, c.Bounds())
	c.Grid(Grid{Size: image.Pt(4, 2), Origin: Pt(2, 2), Scale: 6, Usual: White, Rows: func(int) RowReader {
		return func(dst []Colour, x, y int) {
			for i := range dst {
				dst[i] = []Colour{Black, White, Hex(0xFF8000)}[(x+i+y)%3]
			}
		}
	}})
	c.Fill(Hex(0x0000FF).Faded(0.5), Rect(20, 8, 20, 10))
	c.Rounded(Rect(4, 24, 24, 16), 6, 3, Hex(0x008000))
	Disc(c, Pt(46, 30), 9, Black)
	c.Polygon(Corners(Pt(12, 50), Pt(8, 6), 4), Hex(0xFF0000))
	c.Stroke([]Segment{{Pt(26, 46), Pt(54, 54)}}, 4, Hex(0x800080))
}

func TestEveryBackEndDrawsTheSameScene(t *testing.T) {
	picture := Picture{Size: image.Pt(600, 600), Draw: func(c Canvas) { everyShape(Scaled(c, 10)) }}
	want := image.NewRGBA(image.Rectangle{Max: picture.Size})
	picture.Draw(new(Raster).On(want))
	differing := func(data []byte, slack float64) (pixels int) {
		got := must(png.Decode(bytes.NewReader(data)))
		for i := range 600 * 600 {
			a, b := color.RGBAModel.Convert(got.At(i%600, i/600)).(color.RGBA), want.RGBAAt(i%600, i/600)
			if math.Abs(float64(a.R)-float64(b.R))+math.Abs(float64(a.G)-float64(b.G))+math.Abs(float64(a.B)-float64(b.B)) > slack {
				pixels++
			}
		}
		return pixels
	}
	var file bytes.Buffer
	if err := picture.WritePNG(&file); err != nil || differing(file.Bytes(), 0) > 0 {
		t.Errorf("the PNG differs from the screen; %v", err)
	}
	if _, err := exec.LookPath("rsvg-convert"); err != nil {
		t.Skip("skipped: rsvg-convert is not installed")
	}
	file.Reset()
	err, command := picture.WriteSVG(&file), exec.CommandContext(t.Context(), "rsvg-convert")
	command.Stdin = &file
	if pixels := differing(must(command.Output()), 150); err != nil || pixels > 0 {
		t.Errorf("the SVG differs in %d pixels; %v", pixels, err)
	}
}

func TestProgressStopsEveryFormat(t *testing.T) {
	picture := Picture{Size: image.Pt(60, 60), Draw: everyShape, Progress: func(_, _ int) error { return context.Canceled }}
	for _, write := range []func(io.Writer) error{picture.WritePNG, picture.WriteSVG} {
		if err := write(io.Discard); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}
