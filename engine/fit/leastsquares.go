package fit

import (
	"context"

	"edgewise/engine/internal/pattern"
	"edgewise/internal/progress"
)

// slotStart holds where the table of each slot begins in a vector.
var slotStart = func() (start [pattern.Slots]uint32) {
	for slot := range start {
		start[slot] = uint32(pattern.TableOf(slot) * tableRoom)
	}
	return start
}()

func (e *equation) sum(v vector) float32 {
	var a, b, c float32 // three sums, so that the additions overlap
	for slot := 0; slot < pattern.Slots; slot += 3 {
		a += v[slotStart[slot]+uint32(e.weights[slot])]
		b += v[slotStart[slot+1]+uint32(e.weights[slot+1])]
		c += v[slotStart[slot+2]+uint32(e.weights[slot+2])]
	}
	return a + b + c
}

// spread totals a number, times its trust, over the equations that use each weight.
func (s system) spread(ctx context.Context, totals []float64, number func(*equation) float32) {
	clear(totals)
	for _, batch := range s {
		if ctx.Err() != nil {
			return
		}
		for i := range batch {
			e := &batch[i]
			n := float64(e.trust * number(e))
			for slot, weight := range &e.weights {
				totals[slotStart[slot]+uint32(weight)] += n
			}
		}
	}
}

// improve adds to w the correction that minimises the squared error plus
// tableRidge times its own square. It solves the normal equations by conjugate
// gradients, scaling each weight's step by how often that weight occurs.
func (s system) improve(ctx context.Context, w vector, counter *progress.Counter) error {
	uses, residual, product := make([]float64, len(w)), make([]float64, len(w)), make([]float64, len(w))
	s.spread(ctx, uses, func(*equation) float32 { return 1 })
	s.spread(ctx, residual, func(e *equation) float32 { return e.label - e.sum(w) })
	var used []int
	for i, count := range uses {
		if count > 0 {
			used = append(used, i)
		}
	}

	direction, previous := newVector(), 0.0
	for range iterations {
		size := 0.0
		for _, i := range used {
			size += residual[i] * residual[i] / (uses[i] + tableRidge)
		}
		if size < 1e-9 || ctx.Err() != nil {
			break
		}
		keep := 0.0
		if previous > 0 {
			keep = size / previous
		}
		for _, i := range used {
			direction[i] = float32(residual[i]/(uses[i]+tableRidge) + keep*float64(direction[i]))
		}

		s.spread(ctx, product, func(e *equation) float32 { return e.sum(direction) })
		curvature := 0.0
		for _, i := range used {
			product[i] += tableRidge * float64(direction[i])
			curvature += product[i] * float64(direction[i])
		}
		step := size / curvature
		for _, i := range used {
			w[i] += float32(step) * direction[i]
			residual[i] -= step * product[i]
		}
		previous = size
		if err := counter.Add(1); err != nil {
			return err
		}
	}
	return ctx.Err()
}
