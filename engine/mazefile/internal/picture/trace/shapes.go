package trace

import (
	"cmp"
	"image"
	"math"
	"slices"

	"edgewise/internal/lists"
)

// shapes are the connected pieces of ink in a picture, and the passages between them.
type shapes struct {
	labelling
	passages   []passage
	perimeters []float64 // by label
}

func findShapes(ink plane[bool]) shapes {
	s := shapes{labelling: labelled(ink, true, cornersToo)}
	s.perimeters = make([]float64, len(s.blobs))
	for i, l := range s.pix[:len(s.pix)-s.Dx()] {
		for _, other := range [...]label{s.pix[i+1], s.pix[i+s.Dx()]} {
			if other != l {
				s.perimeters[max(l, other)]++
			}
		}
	}
	// Specks would cut every corridor into narrow ones.
	least := max(3, float64(longSide(ink.Rectangle))/80)
	isLarge := lists.Map(s.blobs, func(b blob) bool { return b.extent() >= least })
	if slices.Contains(isLarge, true) {
		s.passages = passagesOf(s.mask(isLarge, s.Rectangle))
	}
	return s
}

func (s shapes) mask(chosen []bool, area image.Rectangle) plane[bool] {
	return mapped(s.plane, area, func(l label) bool { return chosen[l] })
}

// frames reports whether a shape is little more than a line round another.
func (s shapes) frames(outer, inner label) bool {
	bounds := s.blobs[outer].bounds
	return s.blobs[inner].bounds.In(bounds.Inset(1)) && s.perimeters[outer] < 6*float64(bounds.Dx()+bounds.Dy())
}

// A group is the shapes that are the walls of one maze.
type group struct {
	seed     label
	members  []bool // by label
	bounds   image.Rectangle
	corridor float64
	widest   float64 // that is still a corridor
}

// seeds returns the shapes that border the most corridor, the best first. A frame
// gets no credit for what it encloses.
func (s shapes) seeds() []label {
	credit := make([]float64, len(s.blobs))
	for _, p := range s.passages {
		a, b := s.at(p.a), s.at(p.b)
		for _, pair := range [...][2]label{{a, b}, {b, a}} {
			if 2*p.width < s.blobs[pair[0]].extent() && !s.frames(pair[0], pair[1]) {
				credit[pair[0]] += math.Sqrt(p.width)
			}
		}
	}
	var seeds []label
	for best := slices.Max(credit); len(seeds) < 4; {
		most := slices.Max(credit)
		if most == 0 || 5*most < best {
			break
		}
		i := slices.Index(credit, most)
		seeds, credit[i] = append(seeds, label(i)), 0
	}
	return seeds
}

// groupOf returns the seed with the shapes that are surely walls of its maze: those
// beside it that hold corridors of their own, and those that only a gap parts from it.
// It also returns, the likeliest first, the others that run beside them: a plain
// stretch of outer wall does, but so may a caption or a frame.
func (s shapes) groupOf(seed label) (g group, neighbours []label) {
	g = group{seed: seed, members: make([]bool, len(s.blobs))}
	ofSeed := lists.Filter(s.passages, func(p passage) bool { return s.at(p.a) == seed || s.at(p.b) == seed })
	if inner := lists.Without(ofSeed, func(p passage) bool { return s.frames(s.at(p.a), seed) || s.frames(s.at(p.b), seed) }); 4*len(inner) > len(ofSeed) {
		ofSeed = inner
	}
	g.corridor = widthAt(0.5, ofSeed, s.blobs[seed].extent()/2)
	g.widest = min(2.2*g.corridor, 1.4*widthAt(0.8, ofSeed, s.blobs[seed].extent()/2))
	corridors := lists.Filter(s.passages, func(p passage) bool { return p.width >= 0.55*g.corridor && p.width <= g.widest })
	gaps := lists.Filter(s.passages, func(p passage) bool { return p.width < gapShares[0]*g.corridor })
	lined, own := make([]float64, len(s.blobs)), make([]float64, len(s.blobs)) // lengths of corridor
	for _, p := range corridors {
		a, b := s.at(p.a), s.at(p.b)
		lined[a]++
		if lined[b]++; a == b {
			own[a]++
		}
	}
	isLikeSeed := func(l label) bool {
		return lined[l]/s.perimeters[l] >= 0.35*lined[seed]/s.perimeters[seed] && 3*s.stroke(l) > s.stroke(seed) && s.stroke(l) < 3*s.stroke(seed)
	}
	for g.add(s, seed); ; {
		beside, touching := s.facing(g, corridors), s.facing(g, gaps)
		neighbours = neighbours[:0]
		hasGrown := false
		for i, b := range s.blobs {
			switch l := label(i); {
			case g.members[l] || beside[l]+touching[l] == 0 || !isLikeSeed(l):
			case touching[l] > 0 && touching[l] < 2*g.corridor && s.stroke(l) < 1.5*s.stroke(seed), // end to end
				3*beside[l] >= b.extent() && (own[l] >= max(3*g.corridor, lined[l]/6) || 3*beside[l] >= lined[seed]):
				g.add(s, l)
				hasGrown = true
			case b.extent() >= g.corridor && 4*beside[l] >= b.extent():
				neighbours = append(neighbours, l)
			}
		}
		if !hasGrown {
			slices.SortStableFunc(neighbours, func(a, b label) int { return cmp.Compare(beside[b], beside[a]) })
			return g, neighbours
		}
	}
}

// facing counts for each shape the passages that cross into a group or out of it.
func (s shapes) facing(g group, passages []passage) []float64 {
	counts := make([]float64, len(s.blobs))
	for _, p := range passages {
		if a, b := s.at(p.a), s.at(p.b); g.members[a] != g.members[b] {
			counts[a]++
			counts[b]++
		}
	}
	return counts
}

// stroke returns how thick a shape's lines are.
func (s shapes) stroke(l label) float64 {
	return 2 * float64(s.blobs[l].area) / max(1, s.perimeters[l])
}

func (g *group) add(s shapes, l label) {
	g.members[l], g.bounds = true, g.bounds.Union(s.blobs[l].bounds)
}

func (g group) with(s shapes, more ...label) group {
	g.members = slices.Clone(g.members)
	for _, l := range more {
		g.add(s, l)
	}
	return g
}

// frameOf returns the innermost other shape that encloses a group's seed, or 0.
func (s shapes) frameOf(g group) (frame label) {
	for l, b := range s.blobs {
		if !g.members[l] && g.bounds.In(b.bounds) && (frame == 0 || b.extent() < s.blobs[frame].extent()) {
			frame = label(l)
		}
	}
	return frame
}
