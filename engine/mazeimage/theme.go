package mazeimage

import (
	"edgewise/engine/mazeimage/internal/paint"
	"edgewise/engine/search"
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

// A palette names every colour of a theme. Open and closed are amber and blue,
// which differ for every kind of colour blindness, and in lightness too.
type palette struct {
	backdrop, paper   paint.Colour // round a grid on screen; under all else
	floor, wall, rule paint.Colour
	text, faintText   paint.Colour
	road, fence       paint.Colour
	dusk              paint.Colour // multiplies the colours of terrain

	// tints are laid over the floor, and terrainTints over terrain.
	tints, terrainTints byState
	// solids are for marks too small to show a tint.
	solids byState

	path, casing, start, goal, highlight paint.Colour
}

var palettes = [...]palette{
	Light: {
		backdrop: paint.Hex(0xE9ECF1), paper: paint.White,
		floor: paint.White, wall: paint.Hex(0x232B38), rule: paint.Hex(0x232B38).Faded(0.11),
		text: paint.Hex(0x1B212B), faintText: paint.Hex(0x5B6575),
		road: paint.Hex(0x98A2B1), fence: paint.Hex(0x232B38), dusk: paint.White,

		tints: byState{
			search.Open: paint.Hex(0xFFC23D), search.Closed: paint.Hex(0xA9D2F5), search.Dropped: paint.Hex(0xD3D6DC),
		},
		terrainTints: byState{
			search.Open: paint.Hex(0xFFB81F).Faded(0.92), search.Closed: paint.Hex(0x5AA9FF).Faded(0.58), search.Dropped: paint.Hex(0x777C86).Faded(0.7),
		},
		solids: byState{
			search.Unseen: paint.White, search.Open: paint.Hex(0xF5A800), search.Closed: paint.Hex(0x3D93E0), search.Dropped: paint.Hex(0xB4BAC4),
		},

		path: paint.Hex(0xDB1F48), casing: paint.White,
		start: paint.Hex(0x00875F), goal: paint.Hex(0x7A2FD0), highlight: paint.Hex(0x10141B),
	},
	Dark: {
		backdrop: paint.Hex(0x101318), paper: paint.Hex(0x101318),
		floor: paint.Hex(0x1A1F28), wall: paint.Hex(0x7D899C), rule: paint.Hex(0xC8D2E0).Faded(0.09),
		text: paint.Hex(0xEDF1F7), faintText: paint.Hex(0x9DA8B8),
		road: paint.Hex(0x606C80), fence: paint.Hex(0xB9C4D4), dusk: paint.Hex(0x9FA8B4),

		tints: byState{
			search.Open: paint.Hex(0xE8AE2E), search.Closed: paint.Hex(0x1C4C7E), search.Dropped: paint.Hex(0x434954),
		},
		terrainTints: byState{
			search.Open: paint.Hex(0xF2B52E).Faded(0.92), search.Closed: paint.Hex(0x1660BE).Faded(0.55), search.Dropped: paint.Hex(0x555A64).Faded(0.7),
		},
		solids: byState{
			search.Unseen: paint.Hex(0x1A1F28), search.Open: paint.Hex(0xF2B52E), search.Closed: paint.Hex(0x4A9DE8), search.Dropped: paint.Hex(0x6A717D),
		},

		path: paint.Hex(0xFF6484), casing: paint.Hex(0x101318),
		start: paint.Hex(0x2FD6A0), goal: paint.Hex(0xC59BFF), highlight: paint.White,
	},
}

// Colours that both themes share.
var (
	heightRamp = []paint.Colour{
		paint.Hex(0x86B583), paint.Hex(0xABC794), paint.Hex(0xD5D9A8),
		paint.Hex(0xDEC9A0), paint.Hex(0xC2A48C), paint.Hex(0xD6CCC6), paint.Hex(0xFAF9F7),
	}
	costRamp     = []paint.Colour{paint.Hex(0xFFFDF7), paint.Hex(0xDDCFB8), paint.Hex(0x8A7560)}
	terrainWall  = paint.Hex(0x232B38)
	cliffColour  = paint.Hex(0x2B2620).Faded(0.6)
	tracedWall   = paint.Hex(0xD81BC4)
	tracedMargin = paint.Hex(0x7D899C).Faded(0.45)
)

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
