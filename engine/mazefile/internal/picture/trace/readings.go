package trace

import (
	"image"
	"slices"

	"edgewise/internal/lists"
)

// readings are the mazes that one view shows, from the threshold that finds most ink.
type readings []*reading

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
			return e.hue != noHue || e.sign == openingSign && len(r.openings) <= 2 &&
				lists.All(found[i:], func(r *reading) bool { return r.isNear(e, openingEnds(r.openings), 2) })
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
	// A reading whose outer wall has lost pieces has lost inner ones too.
	least := slices.Min(lists.Map(found, func(r *reading) float64 { return r.leakage }))
	sound := lists.Filter(found, func(r *reading) bool { return r.leakage <= least+2.5 || r.threshold >= found.usual().threshold })
	for _, share := range gapShares {
		for _, r := range sound {
			if share > narrowestGap && r.isFlat && !r.isPuzzle() {
				continue // a map's narrow places are meant
			}
			l := r.layout(share)
			starts, goals := l.snap(from), l.snap(to)
			for i, start := range starts {
				j := slices.IndexFunc(goals, func(goal image.Point) bool { return l.regions.at(goal) == l.regions.at(start) })
				if i == 0 && j == 0 {
					return l.route(start, goals[j]).withoutShortcuts(), true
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
