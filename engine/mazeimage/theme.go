package mazeimage

import (
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

// A Theme is a choice of colours.
type Theme uint8

// The themes.
const (
	Light Theme = iota
	Dark
)

// byState holds a colour for each search.State.
type byState [search.Dropped + 1]paint.Colour

// A palette names every colour of a theme. The frontier is amber and what is
// explored lilac: they differ for every kind of colour blindness, and no map
// gives lilac a meaning of its own, as it does blue and green.
type palette struct {
	backdrop, paper   paint.Colour // round a grid on screen; under all else
	floor, wall, rule paint.Colour
	text, faintText   paint.Colour
	road, fence       paint.Colour
	dusk              paint.Colour // multiplies the colours of terrain
	keepsRelief       bool         // whether a tint spares the contrast of terrain

	tints  byState // are laid over the floor
	solids byState // are for marks too small to show a tint

	path, casing, start, goal, closest, highlight paint.Colour
}

var palettes = [...]palette{
	Light: {
		backdrop: paint.Hex(0xE9ECF1), paper: paint.White,
		floor: paint.White, wall: paint.Hex(0x232B38), rule: paint.Hex(0x232B38).Faded(0.11),
		text: paint.Hex(0x1B212B), faintText: paint.Hex(0x5B6575),
		road: paint.Hex(0x98A2B1), fence: paint.Hex(0x232B38), dusk: paint.White,

		tints: byState{
			search.Open: paint.Hex(0xFFB41F), search.Closed: paint.Hex(0xE4CCFD), search.Dropped: paint.Hex(0xD3D6DC),
		},
		solids: byState{
			search.Unseen: paint.White, search.Open: paint.Hex(0xF5A800), search.Closed: paint.Hex(0xA66BE0), search.Dropped: paint.Hex(0xB4BAC4),
		},

		path: paint.Hex(0xDB1F48), casing: paint.White,
		start: paint.Hex(0x00875F), goal: paint.Hex(0x1546B8), closest: paint.Hex(0xD9600B), highlight: paint.Hex(0x10141B),
	},
	Dark: {
		backdrop: paint.Hex(0x101318), paper: paint.Hex(0x101318),
		floor: paint.Hex(0x1A1F28), wall: paint.Hex(0x7D899C), rule: paint.Hex(0xC8D2E0).Faded(0.09),
		text: paint.Hex(0xEDF1F7), faintText: paint.Hex(0x9DA8B8),
		road: paint.Hex(0x606C80), fence: paint.Hex(0xB9C4D4),

		tints: byState{
			search.Open: paint.Hex(0xF2B52E), search.Closed: paint.Hex(0x4B3670), search.Dropped: paint.Hex(0x434954),
		},
		solids: byState{
			search.Unseen: paint.Hex(0x1A1F28), search.Open: paint.Hex(0xF2B52E), search.Closed: paint.Hex(0xA878E6), search.Dropped: paint.Hex(0x6A717D),
		},

		path: paint.Hex(0xFF6484), casing: paint.Hex(0x101318),
		start: paint.Hex(0x2FD6A0), goal: paint.Hex(0x8FD0FF), closest: paint.Hex(0xFFA94D), highlight: paint.White,
	},
}

// Colours that both themes share.
var (
	// heightRamp grows steadily lighter, so that height still shows under a tint.
	heightRamp = []paint.Colour{
		paint.Hex(0x62A56F), paint.Hex(0x9CC77F), paint.Hex(0xD5D891), paint.Hex(0xF0DDB0), paint.Hex(0xFFFDF5),
	}
	costRamp        = []paint.Colour{paint.Hex(0xFFFDF7), paint.Hex(0xDDCFB8), paint.Hex(0x8A7560)}
	dusk            = paint.Hex(0xB0B3BA)
	terrainWall     = paint.Hex(0x232B38)
	cliffColour     = paint.Hex(0x2E2A24)
	dotColour       = paint.Hex(0x5B2A96).Faded(0.45)
	tracedWall      = paint.Hex(0x0E7490)
	tracedFaintWall = paint.Hex(0x4DB6D0)
	tracedMargin    = paint.Hex(0x5B6575).Faded(0.3)
	tracingPaper    = paint.White.Faded(0.55) // pales a picture, so that its own ink is not taken for traced wall
	cropVeil        = paint.Hex(0x10141B).Faded(0.4)
)

// terrain returns how a colour of terrain looks in a state. A tint replaces its
// hue and keeps its lightness, so that the land shows through.
func (p *palette) terrain(colour paint.Colour, state search.State) paint.Colour {
	switch state {
	case search.Open:
		return paint.Mix(colour, p.tints[state], paint.Whole*9/10)
	case search.Closed, search.Dropped:
		haze := uint32(paint.Whole * 2 / 5)
		if p.keepsRelief {
			haze = paint.Whole / 8
		}
		colour = paint.Multiply(paint.Mix(colour.Grey(), paint.White, haze), p.tints[state])
	}
	return paint.Multiply(colour, p.dusk)
}

func (t Theme) palette() *palette {
	if t == Dark {
		return &palettes[Dark]
	}
	return &palettes[Light]
}

// inkOn returns a colour for text that reads well on the given one.
func inkOn(ground paint.Colour) paint.Colour {
	if ground.IsLight() {
		return palettes[Light].text
	}
	return palettes[Dark].text
}
