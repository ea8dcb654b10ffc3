package trace

import (
	"cmp"
	"image"
	"slices"

	"edgewise/internal/lists"
)

// A group is the shapes that are the walls of one maze.
type group struct {
	*survey
	members []bool // by label
	bounds  image.Rectangle
}

// A survey is how the shapes of a picture compare with one of them, the seed.
type survey struct {
	shapes
	seed             label
	corridor, widest float64 // the seed's usual width of corridor, and the most that is still one
	corridors, gaps  []passage
	lined, own       []float64 // for each shape, the length of corridor that it borders, and that it holds by itself
}

func (s shapes) surveyFrom(seed label) *survey {
	ofSeed := lists.Filter(s.passages, func(p passage) bool { return s.at(p.a) == seed || s.at(p.b) == seed })
	if own := lists.Filter(ofSeed, func(p passage) bool { return s.at(p.a) == s.at(p.b) }); 3*len(own) > len(ofSeed) {
		ofSeed = own
	}
	v := &survey{shapes: s, seed: seed, lined: make([]float64, len(s.blobs)), own: make([]float64, len(s.blobs))}
	// Hexagons give two widths, of which the lesser is that of the doors between them.
	v.corridor = widthAt(0.4, ofSeed, s.blobs[seed].extent()/2)
	v.widest = min(2.2*v.corridor, 1.4*widthAt(0.8, ofSeed, s.blobs[seed].extent()/2))
	for _, p := range s.passages {
		switch a, b := s.at(p.a), s.at(p.b); {
		case p.width < 0.55*v.corridor:
			if a != b {
				v.gaps = append(v.gaps, p)
			}
		case p.width > v.widest:
		case a == b:
			v.lined[a] += 2
			v.own[a]++
		default:
			v.lined[a]++
			v.lined[b]++
			v.corridors = append(v.corridors, p)
		}
	}
	return v
}

// hasSeedsStroke reports whether a shape could be drawn with the seed's pen.
func (v *survey) hasSeedsStroke(l label, thickest float64) bool {
	return 3*v.stroke(l) > v.stroke(v.seed) && v.stroke(l) < thickest*v.stroke(v.seed)
}

// isLikeSeed reports whether corridors run along much of a shape's edge, as they do not along a word or a cartoon.
func (v *survey) isLikeSeed(l label) bool {
	return v.lined[l]/v.perimeters[l] >= 0.35*v.lined[v.seed]/v.perimeters[v.seed] && v.hasSeedsStroke(l, 3)
}

// sureWalls returns the seed with the shapes beside it that hold corridors of their
// own, or line many of the seed's, or carry on one of its walls for a while.
func (v *survey) sureWalls() group {
	return v.groupOf(v.seed).grown(func(l label, beside, gaps float64) bool {
		extent, surrounds := v.blobs[l].extent(), v.blobs[v.seed].bounds.In(v.blobs[l].bounds.Inset(int(v.corridor/2)))
		if v.continues(l, gaps) && extent >= 1.5*v.corridor && (beside >= max(1.5*v.corridor, extent/2) || v.own[l] >= v.corridor && v.isLikeSeed(l)) {
			return true
		}
		return v.isLikeSeed(l) && 3*beside >= extent && (v.own[l] >= max(3*v.corridor, v.lined[l]/6) || 3*beside >= v.lined[v.seed] && !surrounds)
	})
}

func (v *survey) groupOf(l label) group {
	return group{survey: v, members: make([]bool, len(v.blobs))}.with(l)
}

func (g group) with(more ...label) group {
	g.members = slices.Clone(g.members)
	for _, l := range more {
		g.members[l], g.bounds = true, g.bounds.Union(g.blobs[l].bounds)
	}
	return g
}

func (g group) labels() (labels []label) {
	for l, isMember := range g.members {
		if isMember {
			labels = append(labels, label(l))
		}
	}
	return labels
}

// grown adds the shapes that share enough corridors or gaps with the group, until no more do.
func (g group) grown(joins func(l label, beside, gaps float64) bool) group {
	const longestChain = 30
	for range longestChain {
		var more []label
		beside, gaps := g.facing(g.corridors), g.facing(g.gaps)
		for l := range g.blobs {
			if beside[l]+gaps[l] > 0 && !g.members[l] && joins(label(l), beside[l], gaps[l]) {
				more = append(more, label(l))
			}
		}
		if len(more) == 0 {
			break
		}
		g = g.with(more...)
	}
	return g
}

// facing counts for each shape the passages that cross into the group or out of it.
func (g group) facing(passages []passage) []float64 {
	counts := make([]float64, len(g.blobs))
	for _, p := range passages {
		if a, b := g.at(p.a), g.at(p.b); g.members[a] != g.members[b] {
			counts[a]++
			counts[b]++
		}
	}
	return counts
}

// neighbours returns the shapes that may be more of the group's walls, the likeliest
// first. A plain stretch of outer wall runs beside it, but so may a caption.
func (g group) neighbours() (labels []label) {
	beside, touching := g.facing(g.corridors), g.facing(g.gaps)
	for i, b := range g.blobs {
		l := label(i)
		isBeside := b.extent() >= g.corridor && 4*beside[l] >= b.extent() && g.isLikeSeed(l)
		if l > 0 && !g.members[l] && !g.frames(l, g.seed) && (isBeside || g.continues(l, touching[l])) {
			labels = append(labels, l)
		}
	}
	slices.SortStableFunc(labels, func(a, b label) int { return cmp.Compare(beside[b], beside[a]) })
	return labels
}

// continues reports whether a shape could be a piece of a broken wall. It meets others
// end to end, and not side by side, and is no word, whose strokes crowd its bounds.
func (v *survey) continues(l label, gaps float64) bool {
	size := v.blobs[l].bounds.Size()
	isPlain := v.perimeters[l] <= 3.2*float64(size.X+size.Y) || v.own[l] >= v.corridor
	return gaps > 0 && gaps < 2*v.corridor && isPlain && v.hasSeedsStroke(l, 1.5)
}

// chainOf returns a shape outside the group with the others that only gaps part it from.
func (g group) chainOf(l label) []label {
	return g.groupOf(l).grown(func(l label, _, gaps float64) bool { return !g.members[l] && g.continues(l, gaps) }).labels()
}

// frame returns the innermost other shape that encloses the group, or 0.
func (g group) frame() (frame label) {
	for l, b := range g.blobs {
		if !g.members[l] && g.bounds.In(b.bounds) && (frame == 0 || b.extent() < g.blobs[frame].extent()) {
			frame = label(l)
		}
	}
	return frame
}
