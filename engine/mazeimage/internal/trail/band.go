package trail

import (
	"context"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

// A band is a line that behaves like elastic: its tension smooths it, and the
// walls push it away. Its ends stay put, and no part ever leaves the floor.
type band struct {
	grid      *maze.Grid
	clearance *clearance
	spacing   float64 // the usual distance between its beads
	beads     []bead
	spare     []bead
}

type bead struct {
	paint.Point
	berth float64 // how far it tries to keep from a wall
}

func (b *band) joins(p, q paint.Point) bool { return onFloor(b.grid, p, q) }

// relax lets the band move for some rounds.
func (b *band) relax(ctx context.Context, rounds int) {
	for round := 0; round < rounds && ctx.Err() == nil; round++ {
		if round%4 == 0 {
			b.respace()
		}
		for i := 1; i < len(b.beads)-1; i++ {
			before, here, after := b.beads[i-1].Point, &b.beads[i], b.beads[i+1].Point
			taut := paint.Segment{A: here.Point, B: before.Add(after).Mul(0.5)}.At(0.5)
			if next := b.pushed(taut, after.Sub(before).Unit().Across(), here.berth); b.joins(before, next) && b.joins(next, after) {
				here.Point = next
			}
		}
	}
}

// pushed moves a point sideways, up the slope of the clearance, until it has
// its berth. The slope is level in the middle of a corridor too narrow for that.
func (b *band) pushed(p, sideways paint.Point, berth float64) paint.Point {
	short := berth - b.clearance.at(p)
	if short <= 0 {
		return p
	}
	reach := max(b.spacing/2, 0.75)
	probe := sideways.Mul(reach)
	slope := (b.clearance.at(p.Add(probe)) - b.clearance.at(p.Sub(probe))) / (2 * reach)
	return p.Add(sideways.Mul(slope * min(short, reach)))
}

// respace adds beads where the band has stretched, and drops those that crowd.
func (b *band) respace() {
	spaced := b.spare[:0]
	spaced = append(spaced, b.beads[0])
	for i := 1; i < len(b.beads); i++ {
		last, next := spaced[len(spaced)-1], b.beads[i]
		gap := paint.Segment{A: last.Point, B: next.Point}
		if i < len(b.beads)-1 && gap.Len() < 0.6*b.spacing && b.joins(last.Point, b.beads[i+1].Point) {
			continue
		}
		parts := math.Round(gap.Len() / b.spacing)
		for part := 1.0; part < parts; part++ {
			spaced = append(spaced, bead{gap.At(part / parts), next.berth})
		}
		spaced = append(spaced, next)
	}
	b.beads, b.spare = spaced, b.beads
}

// narrowBerths makes each bead content with the room that the narrower parts of
// its neighbourhood have, so that the band does not swerve into side turnings.
func (b *band) narrowBerths(neighbours int) {
	room := make([]float64, len(b.beads))
	for i, bead := range b.beads {
		room[i] = min(bead.berth, b.clearance.at(bead.Point))
	}
	var near []float64
	for i := range b.beads {
		if i%4 == 0 {
			near = append(near[:0], room[max(0, i-neighbours):min(len(room), i+neighbours)]...)
			slices.Sort(near)
		}
		b.beads[i].berth = near[len(near)/3]
	}
}

// slacken lets tension alone take out the ripples that the clearance's blocks leave.
func (b *band) slacken(ctx context.Context) {
	for i := range b.beads {
		b.beads[i].berth = 0
	}
	b.relax(ctx, int(min(b.clearance.block-1, 2)))
}
