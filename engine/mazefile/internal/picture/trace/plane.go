package trace

import (
	"image"
	"iter"
)

// A plane holds a value for each pixel of a rectangle.
type plane[T comparable] struct {
	image.Rectangle
	pix []T
}

func newPlane[T comparable](area image.Rectangle) plane[T] {
	return plane[T]{area, make([]T, area.Dx()*area.Dy())}
}

// mapped returns a plane over an area with what convert makes of each of p's
// values, and zero where p has none.
func mapped[T, U comparable](p plane[T], area image.Rectangle, convert func(T) U) plane[U] {
	result, both := newPlane[U](area), area.Intersect(p.Rectangle)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		row := result.part(y, both)
		for x, value := range p.part(y, both) {
			row[x] = convert(value)
		}
	}
	return result
}

// over returns a copy of the plane over another area, with zero where it has no value.
func (p plane[T]) over(area image.Rectangle) plane[T] {
	result, both := newPlane[T](area), area.Intersect(p.Rectangle)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		copy(result.part(y, both), p.part(y, both))
	}
	return result
}

func (p plane[T]) clone() plane[T] { return p.over(p.Rectangle) }

// row returns a whole row, whose first element is at Min.X.
func (p plane[T]) row(y int) []T {
	start := (y - p.Min.Y) * p.Dx()
	return p.pix[start : start+p.Dx()]
}

// part returns the pixels of a row that are in an area.
func (p plane[T]) part(y int, area image.Rectangle) []T {
	return p.row(y)[area.Min.X-p.Min.X : area.Max.X-p.Min.X]
}

func (p plane[T]) index(q image.Point) int    { return (q.Y-p.Min.Y)*p.Dx() + q.X - p.Min.X }
func (p plane[T]) point(i int) image.Point    { return image.Pt(p.Min.X+i%p.Dx(), p.Min.Y+i/p.Dx()) }
func (p plane[T]) at(q image.Point) T         { return p.pix[p.index(q)] }
func (p plane[T]) set(q image.Point, value T) { p.pix[p.index(q)] = value }

// is reports whether a point is in the plane and has the value.
func (p plane[T]) is(q image.Point, value T) bool { return q.In(p.Rectangle) && p.at(q) == value }

// within yields the points of an area that have a value.
func (p plane[T]) within(area image.Rectangle, value T) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		area = area.Intersect(p.Rectangle)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x, v := range p.part(y, area) {
				if v == value && !yield(image.Pt(area.Min.X+x, y)) {
					return
				}
			}
		}
	}
}

// A blob is a connected patch of one value.
type blob struct {
	bounds image.Rectangle
	area   int
}

// extent returns the blob's longer side.
func (b blob) extent() float64 { return float64(longSide(b.bounds)) }

// Whether pixels that meet only at a corner are connected.
const sidesOnly, cornersToo = 0, 1

// fill gives a new value to the blob at seed, and returns it.
func (p plane[T]) fill(seed image.Point, value T, corners int) (found blob) {
	old := p.at(seed)
	stack := append(make([]image.Point, 0, 32), seed)
	for len(stack) > 0 {
		q := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		row, from := p.row(q.Y), q.X-p.Min.X
		if row[from] != old {
			continue
		}
		for from > 0 && row[from-1] == old {
			from--
		}
		to := from
		for ; to < len(row) && row[to] == old; to++ {
			row[to] = value
		}
		found = blob{found.bounds.Union(image.Rect(p.Min.X+from, q.Y, p.Min.X+to, q.Y+1)), found.area + to - from}
		for _, y := range [...]int{q.Y - 1, q.Y + 1} {
			if y >= p.Min.Y && y < p.Max.Y {
				stack = p.appendRuns(stack, y, max(0, from-corners), min(len(row), to+corners), old)
			}
		}
	}
	return found
}

// appendRuns appends a point for each run of a value in part of a row.
func (p plane[T]) appendRuns(points []image.Point, y, from, to int, value T) []image.Point {
	inRun := false
	for i, v := range p.row(y)[from:to] {
		if v == value && !inRun {
			points = append(points, image.Pt(p.Min.X+from+i, y))
		}
		inRun = v == value
	}
	return points
}

// A label is the index of a blob. Label 0 is all that is in none.
type label int32

// A labelling numbers the blobs of one value in a plane.
type labelling struct {
	plane[label]
	blobs []blob
}

func labelled[T comparable](p plane[T], value T, corners int) labelling {
	const unseen = -1
	l := labelling{newPlane[label](p.Rectangle), []blob{{}}}
	for i, v := range p.pix {
		if v == value {
			l.pix[i] = unseen
		}
	}
	for seed := range l.within(l.Rectangle, unseen) {
		l.blobs = append(l.blobs, l.fill(seed, label(len(l.blobs)), corners))
	}
	return l
}
