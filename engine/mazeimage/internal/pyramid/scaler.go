package pyramid

import (
	"image"
	"math"
	"slices"

	"edgewise/engine/mazeimage/internal/paint"
)

// A Placement says where a level of a grid goes on the screen.
type Placement struct {
	Size   image.Point // of level 0
	Level  int
	Origin paint.Point // the pixel position of the grid's top left corner
	Scale  float64     // pixels to a cell of level 0
	// Ramp is the width in pixels of the blend between two texels: 0 for hard
	// edges, 1 for each pixel's average, and the texel's width for smoothness.
	Ramp float64
}

// Pixels returns the pixels that the grid covers.
func (p Placement) Pixels() image.Rectangle {
	edge := func(origin float64, cells int) int { return int(math.Floor(origin + float64(cells)*p.Scale + 0.5)) }
	return image.Rect(edge(p.Origin.X, 0), edge(p.Origin.Y, 0), edge(p.Origin.X, p.Size.X), edge(p.Origin.Y, p.Size.Y))
}

// A tap makes one pixel of a texel and the next one.
type tap struct{ texel, weight uint32 }

// tap samples one axis. Two texels are enough, as none is much under a pixel wide.
func (p Placement) tap(pixel int, origin float64, texels int) tap {
	width := p.Scale * float64(int(1)<<p.Level)
	at := min(max((float64(pixel)+0.5-origin)/width-0.5, 0), float64(texels-1))
	texel := int(at)
	share := (at-float64(texel)-0.5)*width/min(max(p.Ramp, 1e-6), width) + 0.5
	if share >= 1 {
		return tap{uint32(texel + 1), 0}
	}
	return tap{uint32(texel), uint32(max(share, 0) * paint.Whole)}
}

// A Scaler draws levels of grids. It keeps its working memory between frames.
type Scaler struct {
	columns []tap
	texels  []paint.Colour
	rows    [2]scaledRow // by the parity of y, as neighbours are wanted together
}

// A scaledRow is a row of texels stretched to the width of the screen.
type scaledRow struct {
	y      int
	pixels []byte
}

// Draw paints the part of a grid that falls in dst. It asks read for each
// visible row of texels once.
func (s *Scaler) Draw(dst *image.RGBA, p Placement, read func(dst []paint.Colour, x, y int)) {
	area, size := p.Pixels().Intersect(dst.Rect), sizeAt(p.Size, p.Level)
	if area.Empty() {
		return
	}
	left, count := s.layColumns(p, area, size.X)
	scaled := func(y int) []byte {
		row := &s.rows[y&1]
		if row.y != y {
			read(s.texels[:count], left, y)
			row.y = y
			stretch(row.pixels, s.texels, s.columns)
		}
		return row.pixels
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		out, t := paint.Row(dst, area.Min.X, area.Max.X, y), p.tap(y, p.Origin.Y, size.Y)
		if t.weight == 0 {
			copy(out, scaled(int(t.texel)))
		} else {
			paint.MixRows(out, scaled(int(t.texel)), scaled(int(t.texel)+1), t.weight)
		}
	}
}

// layColumns readies the buffers, and returns which texels of a row are needed.
func (s *Scaler) layColumns(p Placement, area image.Rectangle, texels int) (left, count int) {
	first := p.tap(area.Min.X, p.Origin.X, texels).texel
	s.columns = s.columns[:0]
	for x := area.Min.X; x < area.Max.X; x++ {
		t := p.tap(x, p.Origin.X, texels)
		s.columns = append(s.columns, tap{t.texel - first, t.weight})
	}
	reach := int(s.columns[len(s.columns)-1].texel) + 2
	s.texels = slices.Grow(s.texels[:0], reach)[:reach]
	for i, row := range s.rows {
		s.rows[i] = scaledRow{-1, slices.Grow(row.pixels[:0], 4*area.Dx())[:4*area.Dx()]}
	}
	return int(first), min(reach, texels-int(first))
}

func stretch(dst []byte, texels []paint.Colour, columns []tap) {
	for x, t := range columns {
		pair := texels[t.texel : t.texel+2]
		colour := pair[0]
		if t.weight != 0 {
			colour = paint.Mix(colour, pair[1], t.weight)
		}
		paint.SetPixel(dst[4*x:4*x+4], colour)
	}
}
