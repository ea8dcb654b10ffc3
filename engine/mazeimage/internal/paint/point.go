// Package paint holds the point that mazeimage exports. The released API names
// it by this path, so it stays here; all drawing uses edgewise/internal/paint.
package paint

import "edgewise/internal/paint"

// A Point is a position or an offset.
type Point paint.Point

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point(paint.Point(p).Add(paint.Point(q))) }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point(paint.Point(p).Sub(paint.Point(q))) }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point(paint.Point(p).Mul(k)) }

// Dot returns the scalar product.
func (p Point) Dot(q Point) float64 { return paint.Point(p).Dot(paint.Point(q)) }

// Len returns the length of an offset.
func (p Point) Len() float64 { return paint.Point(p).Len() }

// Unit returns the offset scaled to length 1, or zero if it has no length.
func (p Point) Unit() Point { return Point(paint.Point(p).Unit()) }

// Across returns the offset turned by a right angle.
func (p Point) Across() Point { return Point(paint.Point(p).Across()) }
