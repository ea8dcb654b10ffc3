// Package pyramid keeps a grid of values at ever coarser levels, so that a
// frame costs what its viewport costs.
package pyramid

import (
	"context"
	"image"

	"edgewise/internal/paint"
)

// A Pyramid is a grid at level 0, and at each level above it a grid of half
// the width and height, up to a single texel.
type Pyramid[T any] struct {
	size   image.Point
	base   func(dst []T, x, y int)
	levels [][]T // from level 1
}

// New builds a pyramid. Level 0 is not stored: base fills dst with the values
// from x,y rightwards. Merge sums up two rows in one of half their length.
func New[T any](ctx context.Context, size image.Point, base func(dst []T, x, y int), merge func(dst, upper, lower []T)) (*Pyramid[T], error) {
	p := &Pyramid[T]{size: size, base: base}
	upper, lower := make([]T, size.X+1), make([]T, size.X+1)
	for level := 0; p.sizeAt(level) != image.Pt(1, 1); level++ {
		fine, coarse := p.sizeAt(level), p.sizeAt(level+1)
		merged := make([]T, coarse.X*coarse.Y)
		for y := range coarse.Y {
			if y%16 == 0 && ctx.Err() != nil {
				return nil, ctx.Err()
			}
			p.Read(upper[:fine.X], level, 0, 2*y)
			p.Read(lower[:fine.X], level, 0, min(2*y+1, fine.Y-1))
			upper[fine.X], lower[fine.X] = upper[fine.X-1], lower[fine.X-1] // for an odd width
			merge(merged[y*coarse.X:][:coarse.X], upper, lower)
		}
		p.levels = append(p.levels, merged)
	}
	return p, nil
}

func (p *Pyramid[T]) sizeAt(level int) image.Point { return paint.Halved(p.size, level) }

// Read fills dst with the texels of a level from x,y rightwards.
func (p *Pyramid[T]) Read(dst []T, level, x, y int) {
	if level == 0 {
		p.base(dst, x, y)
		return
	}
	copy(dst, p.levels[level-1][y*p.sizeAt(level).X+x:])
}
