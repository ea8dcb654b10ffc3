package svg

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"edgewise/internal/paint"
)

const mostEdges = 8_000_000 // of one shape

// A scanner is a rasterx.Scanner whose time goes with the size of the shape.
// The one that rasterx has passes over the whole picture for every wall, and
// lacks the even-odd rule.
//
// It paints a pixel wholly if the shape covers any of the centres of its four
// quarters. So shapes that abut leave neither a crack nor a grey seam.
type scanner struct {
	pixels    *image.RGBA
	matrix    rasterx.Matrix2D
	clip      image.Rectangle
	colour    color.NRGBA
	isNonZero bool
	work      int

	pen           paint.Point
	edges, active []edge
	spans         []span
}

// An edge crosses the half-rows from first up to end.
type edge struct {
	x, slope   float64 // at the half-row in hand, and from one to the next
	first, end int32
	winding    int32
}

type span struct{ from, to int }

func (s *scanner) SetBounds(int, int)                 {}
func (s *scanner) GetPathExtent() fixed.Rectangle26_6 { return fixed.Rectangle26_6{} }
func (s *scanner) SetColor(colour any)                { s.colour = colour.(color.NRGBA) }
func (s *scanner) SetWinding(isNonZero bool)          { s.isNonZero = isNonZero }
func (s *scanner) SetClip(clip image.Rectangle)       { s.clip = clip }
func (s *scanner) Clear()                             { s.edges = s.edges[:0] }

func (s *scanner) Start(a fixed.Point26_6) {
	s.pen = paint.Pt(s.matrix.Transform(float64(a.X)/64, float64(a.Y)/64))
}

// halves returns the first half of a pixel whose centre is at or past a place, within limits.
func halves(place float64, low, high int) int {
	if place > float64(low) {
		return int(math.Ceil(min(2*place, float64(2*high)) - 0.5))
	}
	return 2 * low
}

func (s *scanner) Line(to fixed.Point26_6) {
	a, winding := s.pen, int32(1)
	s.Start(to)
	b := s.pen
	if a.Y > b.Y {
		a, b, winding = b, a, -1
	}
	first, end := halves(a.Y, s.clip.Min.Y, s.clip.Max.Y), halves(b.Y, s.clip.Min.Y, s.clip.Max.Y)
	if s.work += 40 + 10*(end-first); len(s.edges) == mostEdges {
		s.work += mostWork
	} else if first < end {
		slope := (b.X - a.X) / (b.Y - a.Y) / 2
		s.edges = append(s.edges, edge{a.X + slope*(float64(first)+0.5-2*a.Y), slope, int32(first), int32(end), winding})
	}
}

func (s *scanner) Draw() {
	if len(s.edges) == 0 || s.work > mostWork {
		return
	}
	slices.SortFunc(s.edges, func(a, b edge) int { return cmp.Compare(a.first, b.first) })
	waiting := s.edges
	for half := waiting[0].first &^ 1; len(waiting)+len(s.active) > 0 || half%2 == 1; half++ {
		for len(waiting) > 0 && waiting[0].first == half {
			s.active, waiting = append(s.active, waiting[0]), waiting[1:]
		}
		s.cross(half)
		if half%2 == 1 {
			s.paintSpans(int(half / 2))
		}
	}
}

// cross adds the spans of a half-row, and moves the active edges to the next.
func (s *scanner) cross(half int32) {
	slices.SortFunc(s.active, func(a, b edge) int { return cmp.Compare(a.x, b.x) })
	kept, winding, from := s.active[:0], int32(0), 0
	for _, e := range s.active {
		at := halves(e.x, s.clip.Min.X, s.clip.Max.X)
		if winding == 0 {
			from = at
		}
		if winding += e.winding; !s.isNonZero {
			winding &= 1
		}
		if winding == 0 && from < at {
			s.spans = append(s.spans, span{from / 2, (at + 1) / 2})
		}
		if e.x += e.slope; e.end > half+1 {
			kept = append(kept, e)
		}
	}
	s.active = kept
}

func (s *scanner) paintSpans(y int) {
	slices.SortFunc(s.spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	ink, opacity, done := [3]uint8{s.colour.R, s.colour.G, s.colour.B}, int(s.colour.A), 0
	for _, own := range s.spans {
		if from := max(own.from, done); from < own.to {
			for row := paint.Row(s.pixels, from, own.to, y); len(row) >= 4; row = row[4:] {
				for i, level := range ink {
					row[i] = uint8((int(level)*opacity + int(row[i])*(255-opacity)) / 255)
				}
			}
			s.work, done = s.work+own.to-from, own.to
		}
	}
	s.spans = s.spans[:0]
}
