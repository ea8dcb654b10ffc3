package trace

import (
	"context"
	"image"
	"image/color"
	"image/draw"

	"edgewise/engine/maze"
	"edgewise/internal/parallel"
)

// A colour is red, green and blue as they look on white paper.
type colour [3]uint8

func onWhite(rgba []uint8) colour {
	paper := 255 - rgba[3]
	return colour{rgba[0] + paper, rgba[1] + paper, rgba[2] + paper}
}

func (c colour) brightness() uint8 { return uint8((77*int(c[0]) + 150*int(c[1]) + 29*int(c[2])) >> 8) }

func (c colour) inverse() colour { return colour{^c[0], ^c[1], ^c[2]} }

// A hue is the family of a strong colour.
type hue uint8

const (
	noHue hue = iota // black, white, grey or nearly so
	redHue
	greenHue
	blueHue
	otherHue
	hueCount
)

func (h hue) isStrong() bool { return h != noHue }

func (c colour) hue() hue {
	r, g, b := int(c[0]), int(c[1]), int(c[2])
	most := max(r, g, b)
	// JPEG smears colour onto the walls nearby, but leaves them dark.
	switch chroma := most - min(r, g, b); {
	case chroma < 60 || most < 128 && g < 90:
		return noHue
	case 3*(r-max(g, b)) >= 2*chroma:
		return redHue
	case 4*(g-max(r, b)) >= chroma:
		return greenHue
	case 3*(b-max(r, g)) >= chroma:
		return blueHue
	}
	return otherHue
}

// rowReader returns a function that gives a row of an area of the picture,
// valid until its next call.
func rowReader(picture image.Image, area image.Rectangle) func(y int) []colour {
	row := make([]colour, area.Dx())
	var palette [256]colour
	lookUp := func(indices []uint8) []colour {
		for x := range row {
			row[x] = palette[indices[x]]
		}
		return row
	}
	switch p := picture.(type) {
	case *image.Gray:
		for i := range palette {
			palette[i] = colour{uint8(i), uint8(i), uint8(i)}
		}
		return func(y int) []colour { return lookUp(p.Pix[p.PixOffset(area.Min.X, y):]) }
	case *image.Paletted:
		for i, c := range p.Palette[:min(len(p.Palette), 256)] {
			rgba := color.RGBAModel.Convert(c).(color.RGBA)
			palette[i] = onWhite([]uint8{rgba.R, rgba.G, rgba.B, rgba.A})
		}
		return func(y int) []colour { return lookUp(p.Pix[p.PixOffset(area.Min.X, y):]) }
	}
	strip := image.NewRGBA(image.Rect(0, 0, area.Dx(), 1))
	return func(y int) []colour {
		draw.Draw(strip, strip.Rect, picture, image.Pt(area.Min.X, y), draw.Src)
		for x := range row {
			row[x] = onWhite(strip.Pix[4*x : 4*x+4])
		}
		return row
	}
}

// A frame places a reduced copy on the picture: each of its pixels is a square of so many.
type frame struct {
	area  image.Rectangle
	scale int
}

func (f frame) bounds() image.Rectangle {
	return image.Rectangle{Max: f.area.Size().Add(image.Pt(f.scale-1, f.scale-1)).Div(f.scale)}
}

func (f frame) reduce(p image.Point) image.Point { return p.Sub(f.area.Min).Div(f.scale) }

// square returns the pixels of the picture that make one of the copy.
func (f frame) square(p image.Point) image.Rectangle {
	return image.Rect(0, 0, f.scale, f.scale).Add(p.Mul(f.scale).Add(f.area.Min)).Intersect(f.area)
}

// cell returns the picture's pixel in the middle of one of the copy's.
func (f frame) cell(p image.Point) maze.Cell { return maze.Cell(centre(f.square(p))) }

// reduced returns the copy, in which each pixel is the mean of its square.
func reduced(ctx context.Context, picture image.Image, f frame) (plane[colour], error) {
	small := newPlane[colour](f.bounds())
	return small, parallel.Do(ctx, small.Dy(), func() parallel.Task {
		readRow, sums := rowReader(picture, f.area), make([][3]int, small.Dx())
		return func(_ context.Context, y int) error {
			clear(sums)
			rows := f.square(image.Pt(0, y))
			for from := rows.Min.Y; from < rows.Max.Y; from++ {
				row := readRow(from)
				for x := range sums {
					for _, c := range row[x*f.scale : min(len(row), (x+1)*f.scale)] {
						sums[x] = [3]int{sums[x][0] + int(c[0]), sums[x][1] + int(c[1]), sums[x][2] + int(c[2])}
					}
				}
			}
			row := small.row(y)
			for x, sum := range sums {
				share := 1 / float64(rows.Dy()*min(f.scale, f.area.Dx()-x*f.scale))
				row[x] = colour{uint8(float64(sum[0])*share + 0.5), uint8(float64(sum[1])*share + 0.5), uint8(float64(sum[2])*share + 0.5)}
			}
			return nil
		}
	})
}
