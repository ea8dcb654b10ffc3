// Package trace finds the maze in a picture: its walls, its outline and its ends.
//
// A plain drawing is taken at its word (cells.go, rectangle.go). Any other picture goes through
// these stages, each in its own file:
//
//  1. even the light (light.go)
//  2. tell wall from floor (walls.go, levels.go)
//  3. find the maze (shapes.go, group.go, find.go, outline.go)
//  4. close gaps (gaps.go)
//  5. find the ends (openings.go, marks.go, signs.go, centre.go, ends.go)
//
// The first two can be done in a few ways (views.go), and each gives a reading. One
// is the answer (answer.go) only if its path passes the checks (check.go).
package trace

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/progress"
)

// A tracing is a picture and what is known of it. It does not change once Trace returns.
type tracing struct {
	picture image.Image
	area    image.Rectangle // to be read
	options reader.Options
	levels  levels // of a sample of the area

	found        readings   // of the view that was chosen; none if it is read as cells
	others       []readings // of the views that were passed over
	hasMoreViews bool
}

// Trace reads a picture whose corner is at 0,0.
func Trace(in *reader.Input, picture image.Image) (*reader.Result, error) {
	t := &tracing{picture: picture, area: picture.Bounds(), options: in.Options}
	if crop := in.Options.Crop; crop != (image.Rectangle{}) {
		if t.area = t.area.Intersect(crop); t.area.Empty() {
			return nil, fmt.Errorf("the crop holds none of the picture, which is %d×%d", picture.Bounds().Dx(), picture.Bounds().Dy())
		}
	}
	t.levels = sampleOf(picture, t.area).levels()
	result, err := t.trace(progress.New(in.Ctx, in.Report))
	if err = cmp.Or(in.Ctx.Err(), err); err != nil {
		return nil, err
	}
	if result.StartDoubt.Cause == noOutline && result.Between == nil {
		in.Notef("with no outer wall, a path may go anywhere that is floor")
	}
	return result, nil
}

func (t *tracing) trace(tracker progress.Tracker) (*reader.Result, error) {
	var plain *cells
	if t.levels.isCrisp() || t.levels.isTwoToned() && t.area.Dx()*t.area.Dy() <= 4*usualPixels {
		if plain = readCells(tracker, t.picture, t.area, t.options); tracker.Err() != nil || plain.isPlain() {
			return t.resultOfCells(tracker, plain)
		}
	}
	var seen []readings
	best := choose(t.eachReadings(tracker), func(found readings) answer {
		seen = append(seen, found)
		return found.solve()
	})
	if best.found != nil && !t.isCorrected() && !slices.ContainsFunc(best.found, (*reading).isDrawing) {
		best = answer{}
	}
	if best.found != nil && (plain == nil || !plain.outranks(best)) {
		t.found, t.hasMoreViews = best.found, best.isFinal()
		t.others = slices.DeleteFunc(seen, func(found readings) bool { return found[0] == best.found[0] })
		return t.resultOf(tracker, best)
	}
	if plain == nil && (!t.levels.isFlat() || !t.levels.isTwoToned()) {
		return t.withoutOutline(tracker)
	}
	if plain == nil {
		plain = readCells(tracker, t.picture, t.area, t.options)
	}
	if !plain.isMarked && !plain.isCrisp {
		plain.guess = guess{} // the stages would have found its doors, were it a maze
	}
	if !plain.isComplete() {
		plain.doubt = cmp.Or(plain.doubt, noOutline)
	}
	return t.resultOfCells(tracker, plain)
}

const noOutline = "no maze with an outer wall was found in the picture"

// isCorrected reports whether the user has said how to read the picture.
func (t *tracing) isCorrected() bool {
	o := t.options
	return o.Format != "" || o.Threshold != 0 || o.Polarity != 0 || !o.Crop.Empty()
}

// withoutOutline reads a photograph in which no maze was found. One of lines on
// paper opens all the same, for the user to crop or to paint.
func (t *tracing) withoutOutline(tracker progress.Tracker) (*reader.Result, error) {
	f := frame{t.area, scaleFor(t.area, usualPixels)}
	picture, err := reduced(tracker, t.picture, f)
	if err != nil {
		return nil, err
	}
	polarity := t.polarities(picture)[0]
	if polarity == reader.LightWalls {
		picture = inverted(picture)
	}
	even := evenLight(picture, longReach(picture.Rectangle))
	v := view{frame: f, polarity: polarity, shades: brightnessOf(even), hues: mapped(even, even.Rectangle, colour.hue)}.quietened()
	if !v.levels.isLinesOnPaper() && !t.isCorrected() {
		return nil, errors.New("this picture is not a maze: it shows no walls on a plain floor")
	}
	t.found = readings{wholeReading(&v, cmp.Or(givenThreshold(t.options), v.levels.threshold(usualShare)))}
	return t.resultOf(tracker, answer{found: t.found, guess: guess{doubt: noOutline}})
}

// givenThreshold returns the user's threshold for shades in which walls are dark, or 0.
func givenThreshold(o reader.Options) uint8 {
	if o.Threshold != 0 && o.Polarity == reader.LightWalls {
		return max(1, ^o.Threshold)
	}
	return o.Threshold
}

// sampleOf counts the shades of some rows, spread over an area.
func sampleOf(picture image.Image, area image.Rectangle) *histogram {
	var h histogram
	readRow := rowReader(picture, area)
	for y := area.Min.Y; y < area.Max.Y; y += sampleStep(4 * area.Dx() * area.Dy()) {
		for _, c := range readRow(y) {
			h[c.brightness()]++
		}
	}
	return &h
}
