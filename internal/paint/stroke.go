package paint

import (
	"image"
	"math"
)

// widestHairline is the greatest width of a stroke that is drawn the quick way.
const widestHairline = 1.25

// Stroke implements Canvas.
func (r *Raster) Stroke(segments []Segment, width float64, colour Colour) {
	near := r.Bounds().Grow(width/2 + 1)
	if width <= widestHairline {
		colour = colour.Faded(float64(colour.Weight()) / Whole * min(width, 1))
		for _, segment := range segments {
			if inside, ok := segment.Clip(near); ok {
				r.hairline(inside, colour)
			}
		}
		return
	}
	r.strokes.reset(r.image.Rect)
	for _, segment := range segments {
		if near.Overlaps(segment.Box()) {
			r.strokes.add(segment, width/2)
		}
	}
	r.strokes.paint(r.image, colour)
}

// hairline draws a line one pixel wide, sharing each step between two pixels.
func (r *Raster) hairline(s Segment, colour Colour) {
	steep := math.Abs(s.B.Y-s.A.Y) > math.Abs(s.B.X-s.A.X)
	bounds, along, across := r.image.Rect, 4, r.image.Stride
	if steep {
		s = Segment{Pt(s.A.Y, s.A.X), Pt(s.B.Y, s.B.X)}
		bounds, along, across = image.Rect(bounds.Min.Y, bounds.Min.X, bounds.Max.Y, bounds.Max.X), across, along
	}
	if s.A.X > s.B.X {
		s.A, s.B = s.B, s.A
	}
	slope := (s.B.Y - s.A.Y) / (s.B.X - s.A.X + 1e-9)
	opacity := float64(colour.Weight())
	for x := max(int(math.Floor(s.A.X)), bounds.Min.X); x <= int(s.B.X) && x < bounds.Max.X; x++ {
		y := s.A.Y + slope*(float64(x)+0.5-s.A.X) - 0.5
		upper := math.Floor(y)
		row := int(upper) - bounds.Min.Y
		at := (x-bounds.Min.X)*along + row*across
		if uint(row) < uint(bounds.Dy()) {
			blend(r.image.Pix[at:], colour, uint32(opacity*(upper+1-y)))
		}
		if uint(row+1) < uint(bounds.Dy()) {
			blend(r.image.Pix[at+across:], colour, uint32(opacity*(y-upper)))
		}
	}
}

// A strokeMask gathers the coverage of many segments before any is painted,
// so that their joints are no darker than the rest. It is all zero when idle.
type strokeMask struct {
	bounds   image.Rectangle
	coverage []byte
	dirty    []span // for each row, the columns written
}

type span struct{ from, to int }

func (m *strokeMask) reset(bounds image.Rectangle) {
	m.bounds = bounds
	if size := bounds.Dx() * bounds.Dy(); len(m.coverage) < size {
		m.coverage = make([]byte, size)
	}
	m.dirty = m.dirty[:0]
	for range bounds.Dy() {
		m.dirty = append(m.dirty, span{bounds.Dx(), 0})
	}
}

// add covers each pixel by its distance from the segment.
func (m *strokeMask) add(s Segment, radius float64) {
	reach := radius + 0.5
	area := s.Box().Grow(radius).Pixels().Intersect(m.bounds).Sub(m.bounds.Min)
	a := s.A.Sub(BoxOf(m.bounds).Min).Sub(Pt(0.5, 0.5)) // so that pixels' centres are whole numbers
	length, direction := s.Len(), s.B.Sub(s.A).Unit()
	if length == 0 {
		direction = Pt(1, 0)
	}
	slanted := area.Dx() > int(4*reach) && math.Abs(direction.Y) > 1e-3
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dy, columns := float64(y)-a.Y, span{area.Min.X, area.Max.X}
		if slanted {
			middle, half := a.X+dy*direction.X/direction.Y, reach/math.Abs(direction.Y)
			columns = span{max(columns.from, int(middle-half)), min(columns.to, int(middle+half)+1)}
		}
		m.dirty[y] = span{min(m.dirty[y].from, columns.from), max(m.dirty[y].to, columns.to)}
		row := m.coverage[y*m.bounds.Dx():]
		for x := columns.from; x < columns.to; x++ {
			offset := Pt(float64(x)-a.X, dy)
			along := offset.Dot(direction)
			distance := Pt(along-clamp(along, 0, length), offset.Dot(direction.Across())).Len()
			row[x] = max(row[x], byte(min(max(int(255*(reach-distance)), 0), 255)))
		}
	}
}

func (m *strokeMask) paint(dst *image.RGBA, colour Colour) {
	for y, columns := range m.dirty {
		if columns.from < columns.to {
			coverage := m.coverage[y*m.bounds.Dx():][columns.from:columns.to]
			left := m.bounds.Min.X
			blendRow(Row(dst, left+columns.from, left+columns.to, m.bounds.Min.Y+y), coverage, colour)
			clear(coverage)
		}
	}
}
