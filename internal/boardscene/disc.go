package boardscene

import (
	"math"

	"edgewise/internal/paint"
)

// The colours of a board, which are the same in both themes.
var (
	Felt        = paint.Hex(0x2E7D5B)
	LitFelt     = paint.Hex(0x459A74)
	Grid        = paint.Hex(0x1F5C42)
	Frame       = paint.Hex(0x1B2B25)
	Coordinates = paint.Hex(0xC9D6CF)
	Black       = paint.Hex(0x1A1D21)
	White       = paint.Hex(0xF4F2EC)
	Stable      = paint.Hex(0xF2B632)
	Unknown     = paint.Hex(0x8A9099)
	Accent      = paint.Hex(0xFF6B57)

	shadow, diamondRim, bestMove = paint.Hex(0x246247), paint.Hex(0x6B4A00), paint.Hex(0x8FE8C4)
)

// Faces holds the [Disc.Face] of an empty, a black and a white square, in the order of reversi.Colour.
var Faces = [...]paint.Colour{0, Black, White}

// Sizes as shares of a square.
const (
	discRadius    = 0.42
	diamondRadius = 0.2
	unknownRadius = 0.14
)

// A Disc is what stands on a square. Each mark has a shape of its own, so that
// it still reads in grey.
type Disc struct {
	Face paint.Colour // Black, White, or 0 for no disc

	// While Remaining falls from 1 to 0, the face changes from Before.
	Before    paint.Colour
	Remaining float64

	Stable  bool   // a diamond
	Unknown bool   // a small ring
	Ringed  bool   // a ring round the disc
	Note    string // written in place of a mark
}

// Draw draws the disc on a square of the given width.
func (d Disc) Draw(c paint.Canvas, centre paint.Point, square float64) {
	radius := discRadius * square
	switch {
	case d.Remaining > 0 && d.Before != d.Face:
		d.drawChanging(c, centre, radius)
	case d.Face != 0:
		paint.Disc(c, centre.Add(paint.Pt(0, max(1, square/32))), radius, shadow)
		paint.Disc(c, centre, radius, d.Face)
		d.DrawMark(c, centre, square)
	}
	if d.Ringed {
		radius += square / 18
		c.Rounded(paint.Around(centre, radius), radius, max(2.5, square/15), Accent)
	}
}

// DrawMark draws only what is in the middle of the disc.
func (d Disc) DrawMark(c paint.Canvas, centre paint.Point, square float64) {
	diamond := func(radius float64, colour paint.Colour) {
		c.Polygon(paint.Corners(centre, paint.Pt(radius, radius), 4), colour)
	}
	switch {
	case d.Note != "":
		ink := White
		if d.Face == White {
			ink = Black
		}
		c.Text(centre, d.Note, paint.TextStyle{Size: 0.4 * square, Bold: true, Colour: ink})
	case d.Stable:
		if d.Face == White {
			diamond(diamondRadius*square+1.3, diamondRim)
		}
		diamond(diamondRadius*square, Stable)
	case d.Unknown:
		c.Rounded(paint.Around(centre, unknownRadius*square), unknownRadius*square, max(1.5, square/22), Unknown)
	}
}

// drawChanging draws a disc that is growing, shrinking or turning over.
func (d Disc) drawChanging(c paint.Canvas, centre paint.Point, radius float64) {
	switch {
	case d.Before == 0:
		paint.Disc(c, centre, radius*(1-d.Remaining*d.Remaining/2), d.Face)
	case d.Face == 0:
		paint.Disc(c, centre, radius*d.Remaining, d.Before)
	default:
		face := d.Face
		if d.Remaining > 0.5 {
			face = d.Before
		}
		across := max(1, radius*math.Abs(math.Cos(math.Pi*d.Remaining)))
		c.Polygon(paint.Corners(centre, paint.Pt(across, radius), 48), face)
	}
}

// DrawLastMove draws the triangle that marks the last move, from a square's top left corner.
func DrawLastMove(c paint.Canvas, corner paint.Point, square float64) {
	c.Polygon([]paint.Point{corner, corner.Add(paint.Pt(square/4, 0)), corner.Add(paint.Pt(0, square/4))}, Accent)
}

// DrawSwatch draws a disc beside text, on a scrap of felt so that it shows on any background.
func DrawSwatch(c paint.Canvas, centre paint.Point, side float64, face paint.Colour) {
	centre = paint.Pt(math.Round(centre.X), math.Round(centre.Y))
	c.Rounded(paint.Around(centre, side/2), side/6, 0, LitFelt)
	paint.Disc(c, centre, side/3, face)
}
