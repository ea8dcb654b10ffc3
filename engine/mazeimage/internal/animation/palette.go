package animation

import (
	"image"
	"maps"
	"math"
	"slices"

	"edgewise/internal/paint"
)

const (
	paletteSize    = 255 // one more entry is transparent
	mostCandidates = 20_000
)

// A Census counts the colours of some pictures.
type Census map[paint.Colour]int

// Add counts a picture's pixels.
func (c Census) Add(picture *image.RGBA) {
	run, length := paint.Colour(0), 0
	for pixels := picture.Pix; len(pixels) >= 4; pixels = pixels[4:] {
		if colour := paint.Pixel(pixels); colour != run {
			c.count(run, length)
			run, length = colour, 0
		}
		length++
	}
	c.count(run, length)
}

// count ignores new colours once there are plenty, as there are in a photograph,
// unless they come in runs or are vivid, as our own are.
func (c Census) count(colour paint.Colour, pixels int) {
	rgb := colour.Opaque()
	vivid := max(rgb.R, rgb.G, rgb.B)-min(rgb.R, rgb.G, rgb.B) > 150
	if pixels > 0 && (len(c) < mostCandidates || c[colour] > 0 || pixels > 3 || vivid && len(c) < 2*mostCandidates) {
		c[colour] += pixels
	}
}

// choose takes, again and again, the colour that is worst served by those
// already taken, allowing for how common it is. So flat colours are exact.
func (c Census) choose() []paint.Colour {
	candidates := slices.Sorted(maps.Keys(c))
	weights, needs := make([]float64, len(candidates)), make([]float64, len(candidates))
	for i, colour := range candidates {
		weights[i] = math.Pow(float64(c[colour]), 0.7)
		needs[i] = weights[i] * float64(difference(paint.Black, paint.White))
	}
	var chosen []paint.Colour
	for len(chosen) < min(paletteSize, len(candidates)) {
		taken := candidates[slices.Index(needs, slices.Max(needs))]
		chosen = append(chosen, taken)
		for i, colour := range candidates {
			needs[i] = min(needs[i], weights[i]*float64(difference(colour, taken)))
		}
	}
	return chosen
}

func difference(a, b paint.Colour) int {
	p, q := a.Opaque(), b.Opaque()
	red, green, blue := int(p.R)-int(q.R), int(p.G)-int(q.G), int(p.B)-int(q.B)
	return 3*red*red + 4*green*green + 2*blue*blue
}

// A palette finds the nearest of its colours, and remembers recent answers.
type palette struct {
	colours []paint.Colour
	recent  [1 << 16]struct {
		colour paint.Colour
		index  uint8
	}
}

func (p *palette) index(colour paint.Colour) uint8 {
	slot := &p.recent[uint32(colour)*2654435761>>16]
	if slot.colour != colour {
		slot.colour = colour
		least := math.MaxInt
		for i, entry := range p.colours {
			if d := difference(colour, entry); d < least {
				least, slot.index = d, uint8(i)
			}
		}
	}
	return slot.index
}
