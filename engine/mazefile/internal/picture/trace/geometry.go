package trace

import (
	"image"
	"iter"
	"math"
	"slices"
)

var sides = [...]image.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

func longSide(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Sub(image.Pt(1, 1)).Div(2) }

func pixel(p image.Point) image.Rectangle { return image.Rect(p.X, p.Y, p.X+1, p.Y+1) }

// around returns the square of points within a reach of p.
func around(p image.Point, reach float64) image.Rectangle {
	return pixel(p).Inset(-int(math.Ceil(reach)))
}

func squaredDistance(a, b image.Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

func distance(a, b image.Point) float64 { return math.Sqrt(float64(squaredDistance(a, b))) }

// nearestTo returns the first of some points that is nearest to p.
func nearestTo(p image.Point, points []image.Point) image.Point {
	return slices.MinFunc(points, func(a, b image.Point) int { return squaredDistance(a, p) - squaredDistance(b, p) })
}

func boundsOf(points []image.Point) (bounds image.Rectangle) {
	for _, p := range points {
		bounds = bounds.Union(pixel(p))
	}
	return bounds
}

// line yields the pixels from a to b, each touching the last.
func line(a, b image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		d := b.Sub(a)
		steps := max(d.X, -d.X, d.Y, -d.Y, 1)
		for i := range steps + 1 {
			share := float64(i) / float64(steps)
			if !yield(a.Add(image.Pt(int(math.Round(share*float64(d.X))), int(math.Round(share*float64(d.Y)))))) {
				return
			}
		}
	}
}

func cross(a, b image.Point) int { return a.X*b.Y - a.Y*b.X }

// simplified returns the corners of a line that strays no further than a
// tolerance from the points, by Douglas and Peucker's method.
func simplified(points []image.Point, tolerance float64) []image.Point {
	first, last := points[0], points[len(points)-1]
	furthest, most := 0, tolerance*distance(first, last)
	for i, p := range points {
		if away := math.Abs(float64(cross(last.Sub(first), p.Sub(first)))); away > most {
			furthest, most = i, away
		}
	}
	if furthest == 0 {
		return []image.Point{first, last}
	}
	return append(simplified(points[:furthest+1], tolerance), simplified(points[furthest:], tolerance)[1:]...)
}

// clustered joins the blobs whose bounds come within a gap of each other.
func clustered(blobs []blob, gap int) (clusters []blob) {
	for _, b := range blobs {
		for count := -1; count != len(clusters); {
			count = len(clusters)
			clusters = slices.DeleteFunc(clusters, func(other blob) bool {
				isNear := other.bounds.Overlaps(b.bounds.Inset(-gap))
				if isNear {
					b = blob{b.bounds.Union(other.bounds), b.area + other.area}
				}
				return isNear
			})
		}
		clusters = append(clusters, b)
	}
	return clusters
}
