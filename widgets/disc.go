package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"edgewise/engine/boardimage"
	"edgewise/engine/reversi"
)

// The board looks the same in both themes, and in an exported picture.
var (
	feltColour       = boardimage.Colours.Felt
	shadowColour     = color.NRGBA{0x00, 0x00, 0x00, 0x38}
	diamondRimColour = color.NRGBA{0x6b, 0x4a, 0x00, 0xff}
	litFeltColour    = color.NRGBA{0x45, 0x9a, 0x74, 0xff}
	gridColour       = boardimage.Colours.Grid
	frameColour      = boardimage.Colours.Frame
	coordinateColour = boardimage.Colours.Coordinates
	blackDiscColour  = boardimage.Colours.Black
	whiteDiscColour  = boardimage.Colours.White
	stableColour     = boardimage.Colours.Stable
	unknownColour    = boardimage.Colours.Unknown
	accentColour     = boardimage.Colours.LastMove
)

// Sizes as shares of a square.
const (
	discRadius    = 0.42
	diamondRadius = 0.2
	unknownRadius = 0.14
)

// concentric returns a radius near a share of a square that leaves a whole margin on each side.
func concentric(share, square float32) float32 { return square/2 - rounded(square*(0.5-share)) }

func discColour(c reversi.Colour) color.NRGBA {
	if c == reversi.Black {
		return blackDiscColour
	}
	return whiteDiscColour
}

// A discLook is one square's disc and its marks.
type discLook struct {
	colour, before reversi.Colour
	remaining      float32 // of the change from before, from 1 down to 0

	stable, unknown, ringed bool
	note                    string // written in place of a mark
}

// disc draws what stands on a square of the given width.
func (s *sketch) disc(centre fyne.Position, square float32, look discLook) {
	radius := concentric(discRadius, square)
	if look.ringed {
		defer s.ring(centre, radius+rounded(square/18), accentColour, max(2.5, square/15))
	}
	if look.remaining > 0 && look.before != look.colour {
		s.changingDisc(centre, radius, look)
		return
	}
	if look.colour == reversi.Empty {
		return
	}
	s.circle(centre.AddXY(0, max(1, rounded(square/32))), radius, shadowColour)
	s.circle(centre, radius, discColour(look.colour))
	switch {
	case look.note != "":
		s.write(look.note, centre, pen{discColour(look.colour.Opponent()), square * 0.4, true, fyne.TextAlignCenter})
	case look.stable:
		size := concentric(diamondRadius, square)
		if look.colour == reversi.White {
			s.diamond(centre, size+1, diamondRimColour)
		}
		s.diamond(centre, size, stableColour)
	case look.unknown:
		s.ring(centre, concentric(unknownRadius, square), unknownColour, max(1.5, square/22))
	}
}

// changingDisc draws a disc that is growing, shrinking or turning over.
func (s *sketch) changingDisc(centre fyne.Position, radius float32, look discLook) {
	switch {
	case look.before == reversi.Empty:
		s.circle(centre, radius*(1-look.remaining*look.remaining/2), discColour(look.colour))
	case look.colour == reversi.Empty:
		s.circle(centre, radius*look.remaining, discColour(look.before))
	default:
		face := look.colour
		if look.remaining > 0.5 {
			face = look.before
		}
		width := 2 * radius * float32(math.Abs(math.Cos(math.Pi*float64(look.remaining))))
		s.ellipse(areaAround(centre, max(width, 2), 2*radius), discColour(face))
	}
}

// smallDisc draws a disc beside text, on a scrap of felt so that it shows on any background.
func (s *sketch) smallDisc(centre fyne.Position, c reversi.Colour) {
	centre = fyne.NewPos(rounded(centre.X), rounded(centre.Y))
	s.box(areaAround(centre, 12, 12), litFeltColour, 2)
	s.circle(centre, 4, discColour(c))
}
