// Package trace finds the maze in a picture: its walls, its outline and its ends.
package trace

import (
	"context"
	"image"
	"iter"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// A Result is a picture as a grid, a pixel a cell.
type Result struct {
	Grid        *maze.Grid
	Threshold   uint8
	Start, Goal End
	Openings    int  // in the outer wall
	HasMargin   bool // some of the picture is outside the outer wall
	ManyMarks   bool // green or red is in several places
}

// An End is where a path starts or finishes.
type End struct {
	Cell   maze.Cell
	Kind   Kind
	Colour string // of a mark
}

// A Kind is what shows an end.
type Kind int

// The kinds of end.
const (
	Missing Kind = iota
	Opening
	Mark
)

// A tracer holds one picture while it is traced. Once its context ends, every
// pass over the picture stops short, and the outcome is thrown away.
type tracer struct {
	tracker progress.Tracker

	shades plane[uint8] // brightness, on white paper
	hues   plane[hue]   // empty if the picture has no colour
	tiles  plane[maze.Tile]
	crisp  bool // drawn in a few flat shades, rather than scanned
}

// Trace reads a picture. Pixels darker than the threshold are walls; zero has
// it chosen. Report may be nil.
func Trace(ctx context.Context, picture image.Image, threshold uint8, report func(engine.Progress)) (Result, error) {
	t := &tracer{tracker: progress.New(ctx, report)}
	t.readPixels(picture)
	thresholds := t.prepare().thresholds()
	if threshold != 0 {
		thresholds = []uint8{threshold}
	}
	// If the likeliest threshold shows no way in and out, another may.
	result := t.traceAt(thresholds[0])
	for _, other := range thresholds[1:] {
		if result.isComplete() || t.crisp {
			break
		}
		if attempt := t.traceAt(other); attempt.isComplete() {
			result = attempt
		}
	}
	return result, ctx.Err()
}

func (r Result) isComplete() bool { return r.Start.Kind != Missing && r.Goal.Kind != Missing }

func (t *tracer) traceAt(threshold uint8) Result {
	t.findWalls(threshold)
	if !t.crisp {
		t.sealCracks()
	}
	start, manyGreen := t.findMark(greenHue)
	goal, manyRed := t.findMark(redHue)
	if start.Kind == Missing && !manyGreen && goal.Kind == Mark {
		start, _ = t.findMark(blueHue)
	}
	result := Result{Threshold: threshold, Start: start, Goal: goal, ManyMarks: manyGreen || manyRed}
	if shape, found := t.findOutline(result.isComplete()); found {
		t.settleEnds(shape, &result)
	}
	// The picture's size was checked before it was decoded.
	result.Grid, _ = maze.NewGrid(t.tiles.Dx(), t.tiles.Dy(), maze.Flat, t.tiles.pix)
	return result
}

// rows yields the rows of an area as one stage of progress.
func (t *tracer) rows(stage string, area image.Rectangle) iter.Seq[int] {
	return func(yield func(int) bool) {
		interval := 1 + (1<<18)/max(1, area.Dx())
		for done := range area.Dy() {
			if done%interval == 0 && t.tracker.Report(stage, done, area.Dy()) != nil {
				return
			}
			if !yield(area.Min.Y + done) {
				return
			}
		}
	}
}
