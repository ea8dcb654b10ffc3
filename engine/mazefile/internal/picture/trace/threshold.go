package trace

import (
	"image"
	"math"

	"edgewise/internal/lists"
)

// A histogram counts the pixels of each shade.
type histogram [256]int

// sampleStep returns how many rows to pass over so that about a million pixels
// are seen. It is odd, since walls and corridors often take turns.
func (t *tracer) sampleStep() int { return len(t.shades.pix)>>20 | 1 }

func (t *tracer) histogram() *histogram { return t.histogramOf(t.shades.Rectangle, t.sampleStep()) }

// histogramOf counts the shades in one row of every so many in an area.
func (t *tracer) histogramOf(area image.Rectangle, step int) *histogram {
	var h histogram
	for y := area.Min.Y; y < area.Max.Y; y += step {
		for _, shade := range t.shades.part(y, area) {
			h[shade]++
		}
	}
	return &h
}

// moments returns the number of pixels with shades from low up to high, and their mean.
func (h *histogram) moments(low, high int) (count int, mean float64) {
	sum := 0
	for shade := low; shade < high; shade++ {
		count, sum = count+h[shade], sum+shade*h[shade]
	}
	return count, float64(sum) / float64(max(1, count))
}

// quantile returns the shade that a share of the pixels from low upwards do not exceed.
func (h *histogram) quantile(low int, share float64) int {
	total, _ := h.moments(low, 256)
	for shade, seen := low, 0; shade < 255; shade++ {
		if seen += h[shade]; seen > 0 && float64(seen) >= share*float64(total) {
			return shade
		}
	}
	return 255
}

// levels are what a picture's shades say about its ink and its paper.
type levels struct {
	split      int     // the shade that best separates them, by Otsu's method; 0 if none does
	ink, paper float64 // typical shades
	grain      float64 // the paper's standard deviation
}

func (h *histogram) levels() levels {
	var l levels
	best := 0.0
	for split := 1; split < 256; split++ {
		dark, ink := h.moments(0, split)
		light, paper := h.moments(split, 256)
		if spread := float64(dark) * float64(light) * (paper - ink) * (paper - ink); spread > best {
			best, l.split, l.ink = spread, split, ink
		}
	}
	l.paper = float64(h.quantile(l.split, 0.6))
	l.grain = math.Max(float64(h.quantile(l.split, 0.9))-l.paper, (l.paper-float64(h.quantile(l.split, 0.4)))*2)
	return l
}

// thresholds returns the thresholds worth trying, the likeliest first. That is
// nearer to paper than to ink, since a thin line is never fully dark, and one
// gap in a wall spoils the answer.
func (l levels) thresholds() []uint8 {
	contrast := l.paper - l.ink
	if l.split == 0 || contrast < 16 {
		return []uint8{128}
	}
	below := func(share float64) uint8 {
		return uint8(math.Ceil(l.paper - min(0.5*contrast, max(share*contrast, 3.5*l.grain))))
	}
	return []uint8{below(0.3), below(0.15), below(0.5)}
}

// prepare evens out a scan's lighting and grain, and returns its levels.
func (t *tracer) prepare() levels {
	const mostFlatShades = 8
	h := t.histogram()
	shades := lists.Count(h[:], func(pixels int) bool { return pixels > 0 })
	if t.crisp = shades <= mostFlatShades; t.crisp {
		return h.levels()
	}
	if t.evenLight() {
		h = t.histogram()
	}
	if l := h.levels(); 8*l.grain > l.paper-l.ink && t.isCoarse(uint8((l.paper+l.ink)/2)) {
		t.smooth()
		h = t.histogram()
	}
	return h.levels()
}
