package paint

import (
	"image"
	"math"
)

// A Point is a position or an offset.
type Point struct{ X, Y float64 }

// Pt returns a point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the scalar product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Len returns the length of an offset.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Unit returns the offset scaled to length 1, or zero if it has no length.
func (p Point) Unit() Point {
	if length := p.Len(); length > 0 {
		return p.Mul(1 / length)
	}
	return Point{}
}

// Across returns the offset turned by a right angle.
func (p Point) Across() Point { return Point{-p.Y, p.X} }

// Corners returns points evenly spaced round an ellipse, clockwise from its top.
func Corners(centre, radii Point, count int) []Point {
	corners := make([]Point, count)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
		corners[i] = centre.Add(Pt(sin*radii.X, -cos*radii.Y))
	}
	return corners
}

// A Segment is a straight line between two points.
type Segment struct{ A, B Point }

// Chain returns the segments from each of some points to the next.
func Chain(points []Point) []Segment {
	segments := make([]Segment, len(points)-1)
	for i := range segments {
		segments[i] = Segment{points[i], points[i+1]}
	}
	return segments
}

// At returns the point a share t of the way from A to B.
func (s Segment) At(t float64) Point { return s.A.Add(s.B.Sub(s.A).Mul(t)) }

// Len returns the segment's length.
func (s Segment) Len() float64 { return s.B.Sub(s.A).Len() }

// Box returns the least box that holds the segment.
func (s Segment) Box() Box {
	if s.A.X > s.B.X {
		s.A.X, s.B.X = s.B.X, s.A.X
	}
	if s.A.Y > s.B.Y {
		s.A.Y, s.B.Y = s.B.Y, s.A.Y
	}
	return Box{s.A, s.B}
}

// Distance returns how far p is from the segment.
func (s Segment) Distance(p Point) float64 {
	along, t := s.B.Sub(s.A), 0.0
	if squared := along.Dot(along); squared > 0 {
		t = clamp(p.Sub(s.A).Dot(along)/squared, 0, 1)
	}
	return p.Sub(s.At(t)).Len()
}

// Clip returns the part of the segment inside a box, if there is one.
func (s Segment) Clip(b Box) (Segment, bool) {
	if b.Contains(s.A) && b.Contains(s.B) {
		return s, true
	}
	if !b.Overlaps(s.Box()) {
		return s, false
	}
	enter, leave := 0.0, 1.0
	narrow := func(from, to, low, high float64) {
		if from != to {
			t0, t1 := (low-from)/(to-from), (high-from)/(to-from)
			enter, leave = max(enter, min(t0, t1)), min(leave, max(t0, t1))
		}
	}
	narrow(s.A.X, s.B.X, b.Min.X, b.Max.X)
	narrow(s.A.Y, s.B.Y, b.Min.Y, b.Max.Y)
	return Segment{s.At(enter), s.At(leave)}, enter <= leave
}

// A Box is an upright rectangle.
type Box struct{ Min, Max Point }

// BoxOf returns the box of some pixels.
func BoxOf(r image.Rectangle) Box {
	return Box{Pt(float64(r.Min.X), float64(r.Min.Y)), Pt(float64(r.Max.X), float64(r.Max.Y))}
}

// Rect returns the box with a top left corner and a size.
func Rect(x, y, width, height float64) Box { return Box{Pt(x, y), Pt(x+width, y+height)} }

// Around returns the square that holds a circle.
func Around(centre Point, radius float64) Box { return Box{centre, centre}.Grow(radius) }

// BoxAround returns the box of a size with the given centre.
func BoxAround(centre, size Point) Box {
	return Box{centre.Sub(size.Mul(0.5)), centre.Add(size.Mul(0.5))}
}

// BoxHolding returns the least box that holds one or more points.
func BoxHolding(points []Point) Box {
	box := Box{points[0], points[0]}
	for _, p := range points {
		box = box.Union(Box{p, p})
	}
	return box
}

// Size returns the box's width and height.
func (b Box) Size() Point { return b.Max.Sub(b.Min) }

// Centre returns the middle of the box.
func (b Box) Centre() Point { return b.Min.Add(b.Max).Mul(0.5) }

// Grow returns the box with a margin on every side.
func (b Box) Grow(margin float64) Box {
	return Box{b.Min.Sub(Pt(margin, margin)), b.Max.Add(Pt(margin, margin))}
}

// Mul returns the box scaled by k about the origin.
func (b Box) Mul(k float64) Box { return Box{b.Min.Mul(k), b.Max.Mul(k)} }

// Union returns the least box that holds both.
func (b Box) Union(c Box) Box {
	return Box{Pt(min(b.Min.X, c.Min.X), min(b.Min.Y, c.Min.Y)), Pt(max(b.Max.X, c.Max.X), max(b.Max.Y, c.Max.Y))}
}

// Contains reports whether p is in the box or on its border.
func (b Box) Contains(p Point) bool { return b.Overlaps(Box{p, p}) }

// Holds is as Contains, but leaves out the right and lower sides, so that of
// boxes that abut only one holds a point.
func (b Box) Holds(p Point) bool { return b.Contains(p) && p.X < b.Max.X && p.Y < b.Max.Y }

// Overlaps reports whether two boxes touch.
func (b Box) Overlaps(c Box) bool {
	return b.Min.X <= c.Max.X && c.Min.X <= b.Max.X && b.Min.Y <= c.Max.Y && c.Min.Y <= b.Max.Y
}

// Nearest returns the point of the box that is nearest to p.
func (b Box) Nearest(p Point) Point {
	return Pt(clamp(p.X, b.Min.X, b.Max.X), clamp(p.Y, b.Min.Y, b.Max.Y))
}

// Snapped returns the box with its sides moved to the nearest edges of pixels.
func (b Box) Snapped() Box {
	snap := func(p Point) Point { return Pt(math.Floor(p.X+0.501), math.Floor(p.Y+0.501)) }
	return Box{snap(b.Min), snap(b.Max)}
}

// Pixels returns the unit squares that the box touches.
func (b Box) Pixels() image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(int(math.Floor(b.Min.X)), int(math.Floor(b.Min.Y))),
		Max: image.Pt(int(math.Ceil(b.Max.X)), int(math.Ceil(b.Max.Y))),
	}
}

// clamp is quicker than the built-in min and max, which must look for NaN.
func clamp(x, low, high float64) float64 {
	if x < low {
		return low
	}
	if x > high {
		return high
	}
	return x
}
