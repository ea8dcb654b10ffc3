package trace

import (
	"context"
	"image"
	"iter"
	"math"
	"slices"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/lists"
	"edgewise/internal/parallel"
	"edgewise/internal/progress"
)

// The stages work on a copy of about so many pixels, and on a larger one only if
// that leaves the corridors too few.
const (
	usualPixels, mostPixels = 800_000, 7_000_000
	fewestCorridorPixels    = 7
)

func scaleFor(area image.Rectangle, pixels int) int {
	if area.Dx()*area.Dy() <= 2*pixels && longSide(area) < far/2 { // halving it would lose too much
		return 1
	}
	return max(int(math.Ceil(math.Sqrt(float64(area.Dx()*area.Dy())/float64(pixels)))), 1+longSide(area)/(far/2))
}

// eachReadings yields what each view of the picture shows, the likeliest first.
func (t *tracing) eachReadings(tracker progress.Tracker) iter.Seq[readings] {
	return func(yield func(readings) bool) {
		finest := scaleFor(t.area, mostPixels)
		for f := (frame{t.area, scaleFor(t.area, usualPixels)}); ; f.scale = max(finest, f.scale/2) {
			needsFiner := t.levels.isFlat() // if it shows no maze, a drawing's may be too fine to see
			for found := range t.readingsIn(tracker, f) {
				if needsFiner = found.usual().corridor < fewestCorridorPixels && f.scale > finest; needsFiner {
					break
				}
				if !yield(found) {
					return
				}
			}
			if !needsFiner || f.scale == finest {
				return
			}
		}
	}
}

// readingsIn is eachReadings at one scale.
func (t *tracing) readingsIn(tracker progress.Tracker, f frame) iter.Seq[readings] {
	return func(yield func(readings) bool) {
		picture, err := reduced(tracker, t.picture, f)
		if err != nil {
			return
		}
		for _, polarity := range t.polarities(picture) {
			hasThinWalls, needsNoEvening := false, false
			for v := range viewsOf(picture, polarity) {
				if needsNoEvening && !v.isFlat || tracker.Report("Finding the maze", 0, 0) != nil {
					break
				}
				v.frame = f
				if found := t.read(tracker, &v); len(found) > 0 {
					r := found.usual()
					hasThinWalls = hasThinWalls || r.thickness < 0.6*r.corridor
					if needsNoEvening = needsNoEvening || r.isFlat && r.isClean(); !yield(found) {
						return
					}
				}
			}
			if hasThinWalls || tracker.Err() != nil { // those are no corridors of the other polarity
				return
			}
		}
	}
}

func (t *tracing) polarities(picture plane[colour]) []reader.Polarity {
	switch {
	case t.options.Polarity != 0:
		return []reader.Polarity{t.options.Polarity}
	case t.options.Threshold != 0:
		return []reader.Polarity{reader.DarkWalls}
	case likelierPolarity(picture) == reader.LightWalls:
		return []reader.Polarity{reader.LightWalls, reader.DarkWalls}
	}
	return []reader.Polarity{reader.DarkWalls, reader.LightWalls}
}

// read finds the maze in a view at each threshold. A reading that shows much
// less of it than another does has lost walls or gained some, and is left out.
func (t *tracing) read(ctx context.Context, v *view) readings {
	thresholds := v.levels.thresholds()
	if t.options.Threshold != 0 {
		thresholds = []uint8{givenThreshold(t.options)}
	} else if v.levels.isBlank() || v.levels.contrast() < 4.5*v.levels.grain {
		return nil // there is no plain floor
	}
	found := make(readings, len(thresholds))
	if err := parallel.Each(ctx, len(found), func(_ context.Context, i int) error {
		found[i] = findMaze(v, thresholds[i])
		return nil
	}); err != nil && ctx.Err() == nil {
		panic(err) // only a panic makes one
	}
	// Corridors of a single pixel are grain, unless they were drawn so.
	if found = lists.Filter(found, func(r *reading) bool { return r.isMaze() && (r.corridor >= 2 || t.levels.isCrisp()) }); len(found) == 0 || ctx.Err() != nil {
		return nil
	}
	best := slices.Max(lists.Map(found, (*reading).merit))
	return lists.Filter(found, func(r *reading) bool { return r.merit() >= 0.6*best })
}
