// Package trace finds the maze in a picture: its walls, its outline and its ends.
package trace

import (
	"cmp"
	"fmt"
	"image"
	"iter"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/progress"
	"edgewise/internal/words"
)

// A reading is the picture as a grid at one threshold, a pixel a cell.
type reading struct {
	tiles       plane[maze.Tile]
	threshold   uint8
	start, goal end
	openings    int  // in the outer wall
	hasMargin   bool // some of the picture is outside the outer wall
	manyMarks   bool // green or red is in several places
}

// An end is where a path starts or finishes.
type end struct {
	at    image.Point
	found bool
	mark  hue // noHue for an opening
}

func (e end) isMark() bool { return e.mark != noHue }

// A tracer holds one picture while it is traced. Once its context ends, every
// pass over the picture stops short, and the outcome is thrown away.
type tracer struct {
	tracker progress.Tracker

	shades plane[uint8] // brightness, on white paper
	hues   plane[hue]   // empty if the picture has no colour
	tiles  plane[maze.Tile]
	crisp  bool // drawn in a few flat shades, rather than scanned
}

// Trace reads a picture. Pixels darker than the threshold in the options are
// walls; zero has it chosen.
func Trace(in *reader.Input, picture image.Image) (*reader.Result, error) {
	t := &tracer{tracker: progress.New(in.Ctx, in.Report)}
	t.readPixels(picture)
	thresholds := t.prepare().thresholds()
	if in.Options.Threshold != 0 {
		thresholds = []uint8{in.Options.Threshold}
	}
	// If the likeliest threshold shows no way in and out, another may.
	r := t.traceAt(thresholds[0])
	for _, other := range thresholds[1:] {
		if r.isComplete() || t.crisp {
			break
		}
		if attempt := t.traceAt(other); attempt.isComplete() {
			r = attempt
		}
	}
	grid, err := maze.NewGrid(r.tiles.Dx(), r.tiles.Dy(), maze.Flat, r.tiles.pix)
	if err = cmp.Or(in.Ctx.Err(), err); err != nil {
		return nil, err
	}
	result := reader.GridResult(grid, reader.Picture, fmt.Sprintf("picture, walls darker than %d", r.threshold))
	result.Maze.Picture, result.Threshold = picture, r.threshold
	if r.hasMargin {
		result.Summary += ", margin barred"
	}
	return result.SetEnds(r.describe(grid, r.start), r.describe(grid, r.goal)), nil
}

func (r reading) describe(grid *maze.Grid, e end) reader.End {
	switch cell := maze.Cell(e.at); {
	case e.isMark():
		return reader.EndAt(grid.Node(cell), "the "+hueNames[e.mark]+" mark")
	case e.found:
		return reader.EndAt(grid.Node(cell), "the opening at "+cell.String())
	case r.manyMarks:
		return reader.InDoubt(0, "green or red marks more than one place")
	case r.openings > 0:
		return reader.InDoubt(0, "the outer wall has "+words.Counted(r.openings, "opening")+" rather than two")
	}
	return reader.End{}
}

func (r reading) isComplete() bool { return r.start.found && r.goal.found }

func (t *tracer) traceAt(threshold uint8) reading {
	t.findWalls(threshold)
	if !t.crisp {
		t.sealCracks()
	}
	start, manyGreen := t.findMark(greenHue)
	goal, manyRed := t.findMark(redHue)
	if !start.found && !manyGreen && goal.found {
		start, _ = t.findMark(blueHue)
	}
	r := reading{tiles: t.tiles, threshold: threshold, start: start, goal: goal, manyMarks: manyGreen || manyRed}
	if shape, found := t.findOutline(r.isComplete()); found {
		t.settleEnds(shape, &r)
	}
	return r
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
