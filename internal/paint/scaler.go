package paint

import (
	"image"
	"slices"
)

// A sampling is how a grid is read for the screen.
type sampling struct {
	level int
	width float64 // of a texel, in pixels
	// ramp is the width in pixels of the blend between two texels: 0 for hard
	// edges, 1 for each pixel's average, and the texel's width for smoothness.
	ramp float64
}

// sampling chooses the finest level whose texels are about a pixel wide or more.
func (g Grid) sampling() sampling {
	p, least := sampling{width: g.Scale, ramp: 1}, 1.0
	if g.Sparse {
		least = 0.7
	}
	for p.width < least && Halved(g.Size, p.level) != image.Pt(1, 1) {
		p.level, p.width = p.level+1, 2*p.width
	}
	switch {
	case g.Photo:
		p.ramp = max(1, g.Scale*0.6)
	case g.Scale >= CrispFrom:
		p.ramp = 0
	}
	return p
}

// A tap makes one pixel of a texel and the next one.
type tap struct{ texel, weight uint32 }

// tap samples one axis. Two texels are enough, as none is much under a pixel wide.
func (p sampling) tap(pixel int, origin float64, texels int) tap {
	at := min(max((float64(pixel)+0.5-origin)/p.width-0.5, 0), float64(texels-1))
	texel := int(at)
	share := (at-float64(texel)-0.5)*p.width/min(max(p.ramp, 1e-6), p.width) + 0.5
	if share >= 1 {
		return tap{uint32(texel + 1), 0}
	}
	return tap{uint32(texel), uint32(max(share, 0) * Whole)}
}

// A scaler draws levels of grids. It keeps its working memory between frames.
type scaler struct {
	columns []tap
	texels  []Colour
	rows    [2]scaledRow // by the parity of y, as neighbours are wanted together
}

// A scaledRow is a row of texels stretched to the width of the screen.
type scaledRow struct {
	y      int
	pixels []byte
}

// draw paints an area of dst that the grid covers. It reads each row of texels once.
func (s *scaler) draw(dst *image.RGBA, area image.Rectangle, grid Grid) {
	if area.Empty() {
		return
	}
	p := grid.sampling()
	size, read := Halved(grid.Size, p.level), grid.Rows(p.level)
	left, count := s.layColumns(p, area, grid.Origin.X, size.X)
	stretched := func(y int) []byte {
		row := &s.rows[y&1]
		if row.y != y {
			read(s.texels[:count], left, y)
			row.y = y
			stretch(row.pixels, s.texels, s.columns)
		}
		return row.pixels
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		out, t := Row(dst, area.Min.X, area.Max.X, y), p.tap(y, grid.Origin.Y, size.Y)
		if t.weight == 0 {
			copy(out, stretched(int(t.texel)))
		} else {
			mixRows(out, stretched(int(t.texel)), stretched(int(t.texel)+1), t.weight)
		}
	}
}

// layColumns readies the buffers, and returns which texels of a row are needed.
func (s *scaler) layColumns(p sampling, area image.Rectangle, origin float64, texels int) (left, count int) {
	first := p.tap(area.Min.X, origin, texels).texel
	s.columns = s.columns[:0]
	for x := area.Min.X; x < area.Max.X; x++ {
		t := p.tap(x, origin, texels)
		s.columns = append(s.columns, tap{t.texel - first, t.weight})
	}
	reach := int(s.columns[len(s.columns)-1].texel) + 2
	s.texels = slices.Grow(s.texels[:0], reach)[:reach]
	for i, row := range s.rows {
		s.rows[i] = scaledRow{-1, slices.Grow(row.pixels[:0], 4*area.Dx())[:4*area.Dx()]}
	}
	return int(first), min(reach, texels-int(first))
}

func stretch(dst []byte, texels []Colour, columns []tap) {
	for x, t := range columns {
		pair := texels[t.texel : t.texel+2]
		colour := pair[0]
		if t.weight != 0 {
			colour = Mix(colour, pair[1], t.weight)
		}
		SetPixel(dst[4*x:4*x+4], colour)
	}
}
