package trace

import (
	"context"
	"image"
)

// A plane holds a value for each pixel of a rectangle.
type plane[T ~uint8] struct {
	image.Rectangle
	pix []T
}

func newPlane[T ~uint8](area image.Rectangle) plane[T] {
	return plane[T]{area, make([]T, area.Dx()*area.Dy())}
}

// row returns a whole row, whose first element is at Min.X.
func (p plane[T]) row(y int) []T {
	start := (y - p.Min.Y) * p.Dx()
	return p.pix[start : start+p.Dx()]
}

// part returns the pixels of a row that are in an area.
func (p plane[T]) part(y int, area image.Rectangle) []T {
	return p.row(y)[area.Min.X-p.Min.X : area.Max.X-p.Min.X]
}

func (p plane[T]) at(q image.Point) T         { return p.row(q.Y)[q.X-p.Min.X] }
func (p plane[T]) set(q image.Point, value T) { p.row(q.Y)[q.X-p.Min.X] = value }

// is reports whether a point is in the plane and has the value.
func (p plane[T]) is(q image.Point, value T) bool { return q.In(p.Rectangle) && p.at(q) == value }

// A blob is a connected patch of one value.
type blob struct {
	seed   image.Point
	bounds image.Rectangle
	area   int
	runs   int // the stretches of rows that it is made of, a measure of its intricacy
}

// Whether pixels that meet only at a corner are connected.
const sidesOnly, cornersToo = 0, 1

// fill gives a new value to the blob at seed, and returns it.
func (p plane[T]) fill(ctx context.Context, seed image.Point, value T, corners int) blob {
	old, found := p.at(seed), blob{seed: seed}
	stack := append(make([]image.Point, 0, 32), seed)
	for len(stack) > 0 && (found.runs%1024 != 1023 || ctx.Err() == nil) {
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
		found.bounds = found.bounds.Union(image.Rect(p.Min.X+from, q.Y, p.Min.X+to, q.Y+1))
		found.area, found.runs = found.area+to-from, found.runs+1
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

// eachBlob changes every blob of one value to another, and passes it to visit.
// A noisy picture has millions, so they are not gathered.
func eachBlob[T ~uint8](t *tracer, p plane[T], old, value T, visit func(blob)) {
	for y := range t.rows("Finding shapes", p.Rectangle) {
		for x, v := range p.row(y) {
			if v == old {
				visit(p.fill(t.tracker, image.Pt(p.Min.X+x, y), value, cornersToo))
			}
		}
	}
}

// spread returns a plane that is 1 within a square's reach of any pixel with
// the value, and 0 elsewhere.
func (t *tracer) spread(p plane[uint8], value uint8, reach int) plane[uint8] {
	result := newPlane[uint8](p.Rectangle)
	coveredUntil := make([]int, p.Dx()) // for each column, the first row that is not covered
	for x := range coveredUntil {
		coveredUntil[x] = p.Min.Y - reach
	}
	// Rows are read ahead of those written, so one sweep spreads both up and down.
	sweep := p.Rectangle
	sweep.Min.Y -= reach
	for y := range t.rows("Finding the outline", sweep) {
		if ahead := y + reach; ahead < p.Max.Y {
			next := 0
			for x, v := range p.row(ahead) {
				if v != value {
					continue
				}
				for next = max(next, x-reach); next <= x+reach && next < len(coveredUntil); next++ {
					coveredUntil[next] = ahead + reach + 1
				}
			}
		}
		if y >= p.Min.Y {
			row := result.row(y)
			for x, until := range coveredUntil {
				if y < until {
					row[x] = 1
				}
			}
		}
	}
	return result
}

var sides = [...]image.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

func longSide(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Sub(image.Pt(1, 1)).Div(2) }

func pixel(p image.Point) image.Rectangle { return image.Rect(p.X, p.Y, p.X+1, p.Y+1) }

func squaredDistance(a, b image.Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }
