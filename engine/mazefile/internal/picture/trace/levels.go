package trace

import (
	"math"
	"slices"

	"edgewise/internal/lists"
)

// A histogram counts the pixels of each shade.
type histogram [256]int

// sampleStep returns how many rows to pass over so that about a million pixels
// are seen. It is odd, since walls and corridors often take turns.
func sampleStep(pixels int) int { return pixels>>20 | 1 }

func histogramOf(shades plane[uint8]) *histogram {
	var h histogram
	for y := shades.Min.Y; y < shades.Max.Y; y += sampleStep(len(shades.pix)) {
		for _, shade := range shades.row(y) {
			h[shade]++
		}
	}
	return &h
}

// moments returns the number of pixels with shades from low up to high, and their mean.
func (h *histogram) moments(low, high int) (count int, mean float64) {
	sum := 0
	for shade := max(0, low); shade < min(high, 256); shade++ {
		count, sum = count+h[shade], sum+shade*h[shade]
	}
	return count, float64(sum) / float64(max(1, count))
}

func (h *histogram) count(low, high int) int {
	count, _ := h.moments(low, high)
	return count
}

// quantile returns the shade that a share of the pixels from low upwards do not exceed.
func (h *histogram) quantile(low int, share float64) int {
	total := h.count(low, 256)
	for shade, seen := low, 0; shade < 255; shade++ {
		if seen += h[shade]; seen > 0 && float64(seen) >= share*float64(total) {
			return shade
		}
	}
	return 255
}

// isCrisp reports whether the picture was drawn in a few flat shades, rather than scanned.
func (h *histogram) isCrisp() bool {
	return lists.Count(h[:], func(pixels int) bool { return pixels > 0 }) <= 8
}

// levels are what a picture's shades say about its ink and its paper.
type levels struct {
	*histogram
	split      int     // the shade that best separates them, by Otsu's method; 0 if none does
	ink, paper float64 // typical shades
	grain      float64 // the paper's standard deviation
}

func (h *histogram) levels() levels {
	l, best := levels{histogram: h}, 0.0
	for split := 1; split < 256; split++ {
		dark, ink := h.moments(0, split)
		light, paper := h.moments(split, 256)
		if spread := float64(dark) * float64(light) * (paper - ink) * (paper - ink); spread > best {
			best, l.split, l.ink = spread, split, ink
		}
	}
	l.paper = float64(h.quantile(l.split, 0.6))
	l.grain = math.Max(float64(h.quantile(l.split, 0.9))-l.paper, (l.paper-float64(h.quantile(l.split, 0.4)))*2)
	// Where lines are few and the grain is strong, Otsu's method splits the grain.
	median := h.quantile(0, 0.5)
	if grain := h.quantile(0, 0.84) - median; l.contrast() < 8*l.grain && grain > 0 && l.split > median-4*grain && h.count(0, median-4*grain) > h.count(0, 256)/200 {
		l.split, l.paper, l.grain = median-4*grain, float64(median), float64(grain)
		_, l.ink = h.moments(0, l.split)
	}
	return l
}

func (l levels) contrast() float64 { return l.paper - l.ink }

func (l levels) isBlank() bool { return l.split == 0 || l.contrast() < 16 }

// isFlat reports whether the paper is one shade all over, as in a drawing or a good scan.
func (l levels) isFlat() bool {
	paper, spread := int(l.paper), max(1, int(l.contrast()/30))
	return 5*l.count(paper-spread, paper+spread+1) >= 3*l.count(l.split, 256)
}

// isTwoToned reports whether nearly every pixel is either ink or paper.
func (l levels) isTwoToned() bool {
	third := l.contrast() / 3
	return l.isBlank() || 10*l.count(int(l.ink+third), int(l.paper-third)) <= l.count(0, 256)
}

// isLinesOnPaper reports whether some ink stands clear of a smooth paper.
func (l levels) isLinesOnPaper() bool {
	return l.contrast() > max(30, 8*l.grain) && 100*l.count(0, l.split) > l.count(0, 256) && l.isTwoToned()
}

// threshold returns the shade that is a share of the way from paper to ink, but clear of the grain.
func (l levels) threshold(share float64) uint8 {
	if l.isBlank() {
		return 128
	}
	return uint8(math.Ceil(l.paper - max(share*l.contrast(), min(3.5*l.grain, (0.15+share)*l.contrast()))))
}

// usualShare is nearer to paper than to ink, since a thin line is never fully
// dark, and one gap in a wall spoils the answer.
const usualShare = 0.3

// thresholds returns those worth trying, from the one that finds most ink.
func (l levels) thresholds() []uint8 {
	all := []uint8{l.threshold(0.14), l.threshold(usualShare), l.threshold(0.58)}
	return slices.CompactFunc(all, func(a, b uint8) bool { return l.count(0, int(a)) == l.count(0, int(b)) })
}
