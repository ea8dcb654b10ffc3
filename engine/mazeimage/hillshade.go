package mazeimage

import (
	"context"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
	"edgewise/internal/parallel"
	"edgewise/internal/words"
)

var (
	// elevationRamp runs from meadow through rock to snow.
	elevationRamp = []paint.Colour{
		paint.Hex(0x8DB784), paint.Hex(0xB3C98F), paint.Hex(0xDCD7A0), paint.Hex(0xDEC297), paint.Hex(0xD2BDAB), paint.Hex(0xFBFAF7),
	}
	seaColour             = paint.Hex(0xB9D6E6)
	sunlight, shadeColour = paint.Hex(0xFFFCEB), paint.Hex(0x252C45)
)

// hillshadePalette returns marks that suit a light ground, which relief is in either theme.
func hillshadePalette(theme Theme) *palette {
	colours := palettes[Light]
	colours.backdrop, colours.paper, colours.keepsRelief = theme.palette().backdrop, theme.palette().paper, true
	if theme == Dark {
		colours.dusk = paint.Hex(0xD2D4DA)
	}
	return &colours
}

// A shade is how much light a cell catches: from 0, through levelShade, to twice that.
type shade uint8

const (
	levelShade shade = 31
	seaShade   shade = 2*levelShade + 1
	shadeCount       = seaShade + 1
	tintCount        = 256
)

// A hillshade is the look of elevations: tinted by height, and lit from the north-west.
type hillshade struct {
	grid            *maze.Grid
	shades          []shade
	colours         [tintCount][shadeCount]paint.Colour
	hasSea, hasWall bool
}

func newHillshade(ctx context.Context, grid *maze.Grid) (*hillshade, error) {
	h := &hillshade{grid: grid, shades: make([]shade, len(grid.Tiles()))}
	for tint := range h.colours {
		ground := paint.Ramp(elevationRamp, float64(tint)/(tintCount-1))
		for s := range seaShade {
			light := float64(s)/float64(levelShade) - 1
			h.colours[tint][s] = sunlight.Faded(0.62 * max(light, 0)).Over(shadeColour.Faded(0.62 * max(-light, 0)).Over(ground))
		}
		h.colours[tint][seaShade] = seaColour
	}
	stretch := h.exaggeration()
	err := parallel.Each(ctx, grid.Height(), func(_ context.Context, y int) error {
		for x := range grid.Width() {
			h.shades[y*grid.Width()+x] = h.shadeAt(x, y, stretch)
		}
		return nil
	})
	h.hasSea, h.hasWall = slices.Contains(h.shades, seaShade), slices.Contains(grid.Tiles(), maze.Wall)
	return h, err
}

// slope returns the rise for each metre eastwards and southwards. A neighbour that
// is a void, or off the grid, counts as level with the cell.
func (h *hillshade) slope(x, y int) (east, south float64) {
	elevations, width := h.grid.Elevations(), h.grid.Width()
	n := y*width + x
	beside := func(offset int, isInside bool) float32 {
		if isInside && !math.IsNaN(float64(elevations[n+offset])) {
			return elevations[n+offset]
		}
		return elevations[n]
	}
	across, down := h.grid.CellSize()
	return float64(beside(1, x+1 < width)-beside(-1, x > 0)) / (2 * across),
		float64(beside(width, y+1 < h.grid.Height())-beside(-width, y > 0)) / (2 * down)
}

// exaggeration returns what to multiply slopes by, so that downs show as well as alps.
func (h *hillshade) exaggeration() float64 {
	const usualSlope, most, samples = 0.5, 12, 5000
	total, count := 0.0, 0.0
	for n := 0; n < len(h.shades); n += len(h.shades)/samples + 1 {
		if slope := math.Hypot(h.slope(n%h.grid.Width(), n/h.grid.Width())); slope > 0 {
			total, count = total+slope, count+1
		}
	}
	if count == 0 {
		return 1
	}
	return min(usualSlope*count/total, most)
}

func (h *hillshade) shadeAt(x, y int, stretch float64) shade {
	east, south := h.slope(x, y)
	if steepness := east*east + south*south; steepness > 0 {
		// Lambert's law with the sun at 45°, as a share of what level ground catches.
		light := (1 + stretch*(east+south)/math.Sqrt2) / math.Sqrt(1+stretch*stretch*steepness)
		if light > 1 {
			light = 1 + (light-1)/(math.Sqrt2-1)
		}
		return shade(min(max(int(light*float64(levelShade)+0.5), 0), int(2*levelShade)))
	}
	if h.grid.Elevations()[y*h.grid.Width()+x] == 0 {
		return seaShade
	}
	return levelShade
}

// read is a paint.RowReader.
func (h *hillshade) read(dst []paint.Colour, x, y int) {
	lowest, highest := h.grid.ElevationRange()
	perMetre, first := (tintCount-1)/max(highest-lowest, 1), y*h.grid.Width()+x
	tiles, elevations, shades := h.grid.Tiles()[first:][:len(dst)], h.grid.Elevations()[first:][:len(dst)], h.shades[first:][:len(dst)]
	for i := range dst {
		if dst[i] = terrainWall; !tiles[i].Blocked() {
			dst[i] = h.colours[uint8((float64(elevations[i])-lowest)*perMetre)][shades[i]%shadeCount]
		}
	}
}

func (h *hillshade) legend(colours *palette) []LegendEntry {
	entry := func(name string, colour paint.Colour) LegendEntry {
		return colours.patchEntry(name, colours.terrain(colour, search.Unseen))
	}
	lowest, highest := h.grid.ElevationRange()
	entries := []LegendEntry{entry(words.Metres(lowest), elevationRamp[0])}
	if words.Metres(highest) != words.Metres(lowest) {
		entries = append(entries, entry(words.Metres(highest), elevationRamp[len(elevationRamp)-1]))
	}
	if h.hasSea {
		entries = append(entries, entry("Sea level", seaColour))
	}
	if h.hasWall {
		entries = append(entries, entry("Void or wall", terrainWall))
	}
	return entries
}

// isHillshade reports whether the ground is shaded relief, which has as many colours as a photograph.
func (d *Drawing) isHillshade() bool { return d.ground != nil && d.ground.hillshade != nil }
