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

// readings are the mazes that one view shows, from the threshold that finds most ink.
type readings []*reading

// The stages work on a copy of about so many pixels, and on a larger one only if
// that leaves the corridors too few.
const (
	usualPixels, mostPixels = 1_500_000, 13_000_000
	fewestCorridorPixels    = 7
)

func scaleFor(area image.Rectangle, pixels int) int {
	return max(int(math.Ceil(math.Sqrt(float64(area.Dx()*area.Dy())/float64(pixels)))), 1+longSide(area)/(far/2))
}

// eachReadings yields what each view of the picture shows, the likeliest first.
func (t *tracing) eachReadings(tracker progress.Tracker) iter.Seq[readings] {
	return func(yield func(readings) bool) {
		finest := scaleFor(t.area, mostPixels)
		for f := (frame{t.area, scaleFor(t.area, usualPixels)}); ; f.scale = max(finest, f.scale/2) {
			picture, err := reduced(tracker, t.picture, f)
			if err != nil {
				return
			}
			canRefine, isTooCoarse, hasMaze, hasThinWalls := f.scale > finest, false, false, false
			for _, polarity := range t.polarities(picture) {
				for v := range viewsOf(picture, polarity) {
					if tracker.Report("Finding the maze", 0, 0) != nil {
						return
					}
					v.frame = f
					found := t.read(tracker, &v)
					if len(found) == 0 {
						continue
					}
					usual := found.usual()
					if isTooCoarse = canRefine && usual.corridor < fewestCorridorPixels; isTooCoarse {
						break
					}
					if !yield(found) {
						return
					}
					hasMaze, hasThinWalls = true, hasThinWalls || usual.thickness < 0.6*usual.corridor
				}
				if isTooCoarse || hasThinWalls { // those are no corridors of the other polarity
					break
				}
			}
			if !canRefine || !isTooCoarse && (hasMaze || !t.levels.isFlat()) {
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
	}
	found := make(readings, len(thresholds))
	if err := parallel.Each(ctx, len(found), func(_ context.Context, i int) error {
		found[i] = findMaze(v, thresholds[i])
		return nil
	}); err != nil && ctx.Err() == nil {
		panic(err) // only a panic makes one
	}
	if found = lists.Filter(found, (*reading).isMaze); len(found) == 0 || ctx.Err() != nil {
		return nil
	}
	best := slices.Max(lists.Map(found, (*reading).merit))
	return lists.Filter(found, func(r *reading) bool { return r.merit() >= 0.6*best })
}

// merit is about the area of regular corridor that is in one piece.
func (r *reading) merit() float64 {
	side := (r.corridor + r.thickness) * float64(r.scale)
	return r.length * r.corridor * float64(r.scale) * side * r.regularity * r.cohesion
}

// usual returns the reading to show when there is no path to choose by.
func (found readings) usual() *reading { return found[(len(found)-1)/2] }

// guessEnds returns the ends that most readings agree on. One reading is enough
// only for marks, and for openings that stay open when less is taken for wall.
func (found readings) guessEnds() guess {
	guesses, r := lists.Map(found, (*reading).findEnds), found.usual()
	complete := lists.Count(guesses, guess.isComplete)
	if complete == 0 {
		return guesses[slices.Index(found, r)]
	}
	for i, g := range guesses {
		agreeing := lists.Count(guesses, func(other guess) bool {
			ends := []end{other.start, other.goal}
			return g.isComplete() && other.isComplete() && r.isNear(g.start, ends, 2) && r.isNear(g.goal, ends, 2)
		})
		isPlain := func(e end) bool {
			return e.hue != noHue || e.sign == openingSign &&
				lists.All(found[i:], func(r *reading) bool { return r.isNear(e, signed(r.openings, openingSign), 2) })
		}
		if 2*agreeing > len(found) || 2*agreeing > complete && isPlain(g.start) && isPlain(g.goal) {
			return g
		}
	}
	return guess{doubt: "the ends depend on how faint a line counts as wall"}
}

// connect returns the route between two points with as much taken for wall as
// still leaves one. A wall too many can only shut the way, but one too few gives
// a wrong answer.
func (found readings) connect(from, to image.Point) (route, bool) {
	var second func() route // between places that the points less likely mean
	for _, share := range gapShares {
		for _, r := range found {
			if share > narrowestGap && r.isFlat && !r.isPuzzle() {
				continue // a map's narrow places are meant
			}
			l := r.layout(share)
			starts, goals := l.snap(from), l.snap(to)
			for i, start := range starts {
				j := slices.IndexFunc(goals, func(goal image.Point) bool { return l.regions.at(goal) == l.regions.at(start) })
				if i == 0 && j == 0 {
					return l.route(start, goals[j]), true
				} else if j >= 0 && second == nil {
					second = func() route { return l.route(start, goals[j]) }
				}
			}
		}
	}
	if second == nil {
		return route{}, false
	}
	return second(), true
}
