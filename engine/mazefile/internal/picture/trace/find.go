package trace

import (
	"slices"

	"edgewise/internal/lists"
)

// findMaze returns the maze in a view, or nil.
func findMaze(v *view, threshold uint8) (best *reading) {
	ink := mapped(v.shades, v.shades.Rectangle, func(shade uint8) bool { return shade < threshold })
	if widest := min(4, corridorRun(ink)/8); widest > 0 {
		sealCracks(ink, widest)
	}
	s := findShapes(ink)
	var tried []group
	for _, seed := range s.seeds() {
		if slices.ContainsFunc(tried, func(g group) bool { return g.members[seed] }) {
			continue
		}
		walls := s.surveyFrom(seed).sureWalls()
		if walls.lined[seed] < 4*walls.corridor {
			continue // it borders too little corridor to be worth an outline
		}
		if g, r := walls.mended(); r.isMaze() {
			if r.view, r.threshold = v, threshold; best == nil || r.merit() > best.merit() {
				best = r
			}
			if tried = append(tried, g); best.isPuzzle() {
				break
			}
		}
	}
	return best
}

// mended reads a group with those of its neighbours that shut its outline or round
// it off. Clutter does neither. A shape that encloses it is its outer wall only if
// it has none without.
func (g group) mended() (group, *reading) {
	r := g.outline()
	if r.regularity < 0.55 || r.length < 3 {
		return g, r // more walls would not make a maze of it
	}
	try := func(more ...label) bool {
		larger := g.with(more...)
		other := larger.outline()
		isBetter := other.isWholerThan(r)
		if isBetter {
			g, r = larger, other
		}
		return isBetter
	}
	const mostFailures, mostTries = 4, 12
	tried := make([]bool, len(g.blobs))
	for tries, failures := 0, 0; tries < mostTries && failures < mostFailures; tries++ {
		next := lists.Without(g.neighbours(), func(l label) bool {
			isFar := r.leakage <= 0.5 && !g.blobs[l].bounds.In(r.bounds.Inset(-int(g.widest)))
			return tried[l] || isFar || slices.Contains(r.figures, g.blobs[l])
		})
		if len(next) == 0 {
			break
		}
		chain := g.chainOf(next[0])
		for _, l := range chain {
			tried[l] = true
		}
		if !try(chain...) && (len(chain) == 1 || !try(next[0])) {
			failures++
		}
	}
	if all := g.neighbours(); (r.leakage > 2 || !r.isMaze()) && len(all) > 1 {
		try(all...)
	}
	if frame := g.frame(); frame != 0 && (r.enclosure < 0.85 || len(r.openings) > 3) {
		try(frame)
	}
	g.weighOutliers(r)
	return g, r
}

func (r *reading) isWholerThan(before *reading) bool {
	gain := before.leakage - r.leakage
	isRounder := gain > -0.5 && r.raggedness < 0.98*before.raggedness
	isLarger := r.length > 1.5*before.length && r.raggedness < 1.1*before.raggedness
	return r.isMaze() && (gain > 4 || (gain > 0.5 || isRounder || isLarger) && r.regularity > before.regularity-0.03)
}

// weighOutliers notes in a reading whether the shapes outside it hold corridors too.
func (g group) weighOutliers(r *reading) {
	leftOut, elsewhere := 0.0, 0.0
	for l, b := range g.blobs {
		if g.own[l] == 0 || !g.isLikeSeed(label(l)) || !slices.Contains(r.outliers, b) {
			continue
		}
		if b.bounds.Overlaps(r.bounds.Inset(-int(g.widest))) {
			leftOut += g.own[l] / g.corridor
		} else {
			elsewhere += g.own[l] / g.corridor
		}
	}
	r.isPart, r.hasRival = leftOut > max(3, r.length/8) && r.leakage > 1, elsewhere > max(smallMaze, r.length/4)
}
