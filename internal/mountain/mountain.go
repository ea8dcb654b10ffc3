// Package mountain makes up the terrain of the sample: a peak above its ridges and valleys.
package mountain

import (
	"fmt"
	"math"
	"math/rand/v2"
)

// The cells to walk between.
const (
	Valley = "96,236"
	Summit = "290,112"
)

const (
	width, height    = 480, 300
	summitX, summitY = 290, 112
	cellSize         = 50 // metres
)

// ESRI returns the mountain as an ESRI ASCII grid.
func ESRI() []byte {
	text := fmt.Appendf(nil, "ncols %d\nnrows %d\nxllcorner 0\nyllcorner 0\ncellsize %d\n", width, height, cellSize)
	noise := newNoise()
	for y := range height {
		for x := range width {
			text = fmt.Appendf(text, "%.0f ", noise.elevation(float64(x), float64(y)))
		}
		text[len(text)-1] = '\n'
	}
	return text
}

// Noise is a lattice of random directions, which repeats.
type noise [32][32]struct{ x, y float64 }

func newNoise() *noise {
	n, random := new(noise), rand.New(rand.NewPCG(3, 8))
	for i := range len(n) * len(n) {
		direction := &n[i/len(n)][i%len(n)]
		direction.y, direction.x = math.Sincos(2 * math.Pi * random.Float64())
	}
	return n
}

// at returns Perlin's gradient noise, from about -0.7 to 0.7, at a point with no negative coordinate.
func (n *noise) at(x, y float64) (sum float64) {
	ease := func(t float64) float64 { t = 1 - math.Abs(t); return t * t * (3 - 2*t) }
	for corner := range 4 {
		column, row := int(x)+corner%2, int(y)+corner/2
		dx, dy, direction := x-float64(column), y-float64(row), n[row%len(n)][column%len(n)]
		sum += ease(dx) * ease(dy) * (direction.x*dx + direction.y*dy)
	}
	return sum
}

func (n *noise) elevation(x, y float64) float64 {
	fromSummit := math.Hypot(x-summitX, y-summitY)
	massif := math.Exp(-fromSummit * fromSummit / (140 * 140))
	// Folding the noise at 0 makes sharp crests. Each finer layer is strongest on those before it.
	ridges, crest := 0.0, 1.0
	for length := 80.0; length > 3; length /= 2.1 {
		across, down := (x-summitX)/length, (y-summitY)/length
		fold := 1 - 1.4*math.Abs(n.at(1024+0.8*across+0.6*down, 1024+0.8*down-0.6*across))
		ridges += fold * fold * crest * length
		crest = min(1, 0.3+fold*fold)
	}
	return 300 + 900*massif + ridges*(1.5+8*massif)
}
