// Package trail turns a path into a line that is pleasant and quick to draw.
package trail

import (
	"context"

	"edgewise/engine/mazeimage/internal/spatial"
	"edgewise/internal/paint"
)

const (
	pieceLength = 32  // segments
	tolerance   = 0.6 // how many pixels a drawn line may stray from the true one
)

// A Line is a chain of points, kept at several levels of detail and in pieces
// with known bounds, so that little of it is looked at for any one view.
type Line struct{ levels []level }

type level struct {
	detail float64 // how far it may stray from the true line
	pieces spatial.Index[paint.Segment]
}

// NewLine returns the line through some points.
func NewLine(ctx context.Context, points []paint.Point) (Line, error) {
	line := Line{[]level{{0, cut(points)}}}
	for detail := 1.0; len(points) > 8*pieceLength && ctx.Err() == nil; detail *= 2 {
		points = simplify(ctx, points, detail)
		line.levels = append(line.levels, level{detail, cut(points)})
	}
	return line, ctx.Err()
}

func cut(points []paint.Point) spatial.Index[paint.Segment] {
	return spatial.InOrder(paint.Chain(points), pieceLength, paint.Segment.Box)
}

// at returns the line in as much detail as shows when a unit is scale pixels long.
func (l Line) at(scale float64) (pieces spatial.Index[paint.Segment]) {
	for _, level := range l.levels {
		if level.detail*scale <= tolerance {
			pieces = level.pieces
		}
	}
	return pieces
}

// Load returns the work of drawing the line in a window, as a length in
// pixels. A segment's round ends count for a few.
func (l Line) Load(window paint.Box, scale float64) (pixels float64) {
	const ends = 5
	for piece := range l.at(scale).In(window) {
		pixels += piece.Extent*scale + ends*float64(len(piece.Items)+1)
	}
	return pixels
}

// AppendVisible appends the segments that may touch a window, at a scale.
func (l Line) AppendVisible(segments []paint.Segment, window paint.Box, scale float64) []paint.Segment {
	for piece := range l.at(scale).In(window) {
		segments = append(segments, piece.Items...)
	}
	return segments
}

// simplify returns the points without those that move the line by no more
// than slack, by the method of Douglas and Peucker. It stops short if ctx ends.
func simplify(ctx context.Context, points []paint.Point, slack float64) []paint.Point {
	kept := []paint.Point{points[0]}
	// The method is quadratic at worst, so it gets a stretch at a time.
	const stretch = 1024
	for at := 0; at < len(points)-1 && ctx.Err() == nil; at += stretch {
		kept = appendSimplified(kept, points[at:min(at+stretch+1, len(points))], slack)
	}
	return kept
}

// appendSimplified leaves out the first point, which is already there.
func appendSimplified(kept, points []paint.Point, slack float64) []paint.Point {
	chord := paint.Segment{A: points[0], B: points[len(points)-1]}
	farthest, distance := 0, slack
	for i := 1; i < len(points)-1; i++ {
		if d := chord.Distance(points[i]); d > distance {
			farthest, distance = i, d
		}
	}
	if farthest == 0 {
		return append(kept, chord.B)
	}
	return appendSimplified(appendSimplified(kept, points[:farthest+1], slack), points[farthest:], slack)
}
