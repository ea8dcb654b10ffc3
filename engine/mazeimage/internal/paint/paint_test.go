package paint

import (
	"image"
	"math"
	"math/rand/v2"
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
		MixRows(row, upper, lower, weight)
		if got := Mix(a, b, weight); got != want || Pixel(row[at:]) != want {
			t.Fatalf("%x to %x by %d gave %x and %x, want %x", a, b, weight, got, Pixel(row[at:]), want)
		}
	}
}

// inked draws in white on black, and returns the picture and the area covered.
func inked(draw func(*Raster)) (picture *image.RGBA, area float64) {
	picture = image.NewRGBA(image.Rect(-10, -10, 50, 50))
	Clear(picture, Black)
	var raster Raster
	raster.Reset(picture)
	draw(&raster)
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
		"box":      {func(r *Raster) { r.Fill([]Box{{Pt(1.25, 2.5), Pt(11.75, 6)}}, White) }, 10.5 * 3.5},
		"sliver":   {func(r *Raster) { r.Fill([]Box{{Pt(1.25, 0), Pt(1.75, 20)}}, White) }, 10},
		"disc":     {func(r *Raster) { r.Disc(Pt(20.3, 20), 9, White) }, math.Pi * 81},
		"cut disc": {func(r *Raster) { r.Disc(Pt(50, -10), 9, White) }, math.Pi * 81 / 4},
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
			r.Fill([]Box{style.Box(at, "Iași").Grow(3)}, Black)
		})
		if all < 40 || outside > 0 {
			t.Errorf("alignment %d: %.1f of %.1f pixels are outside", align, outside, all)
		}
	}
}
