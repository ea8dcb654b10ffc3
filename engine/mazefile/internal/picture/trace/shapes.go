package trace

import (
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
		s.passages = passagesOf(nearest(s.mask(isLarge, s.Rectangle)))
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
	for best := slices.Max(credit); len(seeds) < 3; {
		most := slices.Max(credit)
		if most == 0 || 5*most < best {
			break
		}
		i := slices.Index(credit, most)
		seeds, credit[i] = append(seeds, label(i)), 0
	}
	return seeds
}

// stroke returns how thick a shape's lines are.
func (s shapes) stroke(l label) float64 {
	return 2 * float64(s.blobs[l].area) / max(1, s.perimeters[l])
}
