package trace

import (
	"cmp"
	"image"
	"slices"

	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// A guess is the ends that a reading shows, or why it shows none.
type guess struct {
	start, goal end
	doubt       string
}

func (g guess) isComplete() bool { return g.start.exists() && g.goal.exists() }

// findEnds looks first at the openings that are too wide to be gaps left by a pen.
func (r *reading) findEnds() guess {
	if wide := lists.Filter(r.openings, func(o opening) bool { return o.clearance >= 0.32*r.corridor }); len(wide) < len(r.openings) {
		if g := r.plainestEnds(openingEnds(wide)); g.isComplete() {
			return g
		}
	}
	return r.plainestEnds(openingEnds(r.openings))
}

func openingEnds(openings []opening) []end {
	return lists.Map(openings, func(o opening) end { return end{at: o.at, sign: openingSign} })
}

// plainestEnds takes the plainest evidence that names exactly two places: coloured
// marks, then openings, then the lesser signs.
func (r *reading) plainestEnds(openings []end) guess {
	if r.regularity < 0.5 || r.enclosure < 0.8 || r.cohesion < 0.45 {
		return guess{doubt: unlikeAMaze}
	}
	least := min(max(2, r.corridor/5), 5)
	if r.hasColouredWalls() { // whose corners must not pass for marks
		least = min(2.5*r.thickness, 0.55*r.corridor)
	}
	marks := findMarks(r.huesInside(), least)
	if start, goal := startAndGoal(marks); start.exists() && goal.exists() {
		// In a screenshot of a game, one mark may be the player and the goal a flag in the outer wall.
		flags := lists.Filter(r.joined(marks, r.patterns())[len(marks):], r.isOnRim)
		if len(flags) == 1 && r.isOnRim(start) && !r.isOnRim(goal) && !r.isNear(goal, r.centre(), 1) {
			return guess{doubt: "the goal may be the red mark or the figure in the outer wall"}
		}
		return guess{start: start, goal: goal}
	}
	if r.isPart {
		return guess{doubt: onlyPart}
	}
	places := r.joined(marks, openings)
	switch {
	case len(places) > 2 && len(openings) == 2:
		places = openings
	case len(places) > 2:
		arrows := r.arrows()
		places = lists.Filter(openings, func(o end) bool { return r.isNear(o, arrows, 1.5) })
	case len(places) < 2:
		places = r.withSigns(places)
	}
	if len(places) == 2 {
		return r.ordered(places[0], places[1], findMarks(r.hues.over(r.bounds.Inset(-int(3*r.corridor))), least))
	}
	if len(marks) > 2 {
		return guess{doubt: manyMarks}
	}
	return guess{doubt: notTwoOpenings(len(openings))}
}

const (
	manyMarks   = "colour marks more than two places"
	onlyPart    = "only part of the maze could be made out"
	unlikeAMaze = "the picture does not look like a maze"
)

func notTwoOpenings(count int) string {
	if count == 0 {
		return "the outer wall has no opening"
	}
	return "the outer wall has " + words.Counted(count, "opening") + " rather than two"
}

func signed(points []image.Point, sign string) []end {
	return lists.Map(points, func(p image.Point) end { return end{at: p, sign: sign} })
}

// huesInside returns the colours of the maze alone, since titles and cartoons are colourful too.
func (r *reading) huesInside() plane[hue] {
	hues := r.hues.over(r.tiles.Rectangle)
	for i, t := range r.tiles.pix {
		if t == margin {
			hues.pix[i] = noHue
		}
	}
	return hues
}

// isNear reports whether an end is within so many cells of any of the others.
func (r *reading) isNear(e end, others []end, cells float64) bool {
	return slices.ContainsFunc(others, func(other end) bool { return distance(e.at, other.at) <= cells*(r.corridor+r.thickness) })
}

func (r *reading) isOnRim(e end) bool {
	return distance(e.at, nearestTo(e.at, r.rim)) <= r.corridor+r.thickness
}

// joined returns the places with those of more that are somewhere else.
func (r *reading) joined(places, more []end) []end {
	return slices.Concat(places, lists.Without(more, func(e end) bool { return r.isNear(e, places, 2) }))
}

// withSigns adds to too few places those that one kind of lesser sign shows, or
// else two kinds. A round maze with one way in ends at its centre.
func (r *reading) withSigns(places []end) []end {
	var kinds [][]end
	if r.isClean() && r.leakage <= 1.5 { // a sketch is full of scribbles that mean nothing
		kinds = [][]end{r.dots(), r.thinSpots(), slices.Concat(r.arrows(), r.spikes()), r.caps(), r.patterns()}
	}
	if len(places) == 1 {
		kinds = slices.Insert(kinds, 0, r.centre())
	}
	for _, kind := range kinds {
		if all := r.joined(places, kind); len(all) == 2 && 4*distance(all[0].at, all[1].at) > float64(longSide(r.bounds)) {
			return all
		}
	}
	for _, kind := range kinds {
		if len(places) == 0 && len(kind) == 1 {
			return r.withSigns(kind)
		}
	}
	return places
}

// ordered starts from green and ends at red. Otherwise it starts from the outline, and from the top.
func (r *reading) ordered(a, b end, marks []end) guess {
	start, goal := startAndGoal(marks)
	lateness := func(e end) int {
		switch {
		case start.exists() && r.isNear(e, []end{start}, 3):
			return -1
		case goal.exists() && r.isNear(e, []end{goal}, 3):
			return 2
		case e.sign == centreSign || e.sign == dotSign || e.hue != noHue:
			return 1
		}
		return 0
	}
	// Ends at about the same height go from left to right.
	rise := int(float64(a.at.Y-b.at.Y) / (2 * r.corridor))
	if cmp.Or(lateness(a)-lateness(b), rise, a.at.X-b.at.X) > 0 {
		a, b = b, a
	}
	return guess{start: a, goal: b}
}
