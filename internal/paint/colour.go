package paint

import (
	"encoding/binary"
	"image/color"
)

// A Colour holds red, green, blue and opacity from its low byte up, so an
// opaque one is a pixel of an image.RGBA read as a little-endian word.
type Colour uint32

// Black and White are opaque.
const (
	Black Colour = 0xFF000000
	White Colour = 0xFFFFFFFF
)

// Hex returns the opaque colour that CSS writes as #RRGGBB.
func Hex(rgb uint32) Colour {
	return RGB(uint8(rgb>>16), uint8(rgb>>8), uint8(rgb))
}

// RGB returns an opaque colour.
func RGB(r, g, b uint8) Colour { return Black | Colour(r) | Colour(g)<<8 | Colour(b)<<16 }

// Opaque returns the colour as the standard library's type, without its opacity.
func (c Colour) Opaque() color.RGBA {
	return color.RGBA{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16), A: 255}
}

// NRGBA returns the colour as the standard library's type, with its opacity.
func (c Colour) NRGBA() color.NRGBA {
	return color.NRGBA{R: uint8(c), G: uint8(c >> 8), B: uint8(c >> 16), A: uint8(c >> 24)}
}

// Faded returns the colour with an opacity from 0 to 1.
func (c Colour) Faded(opacity float64) Colour { return c&^Black | Colour(opacity*255+0.5)<<24 }

// Weight returns the colour's opacity on the scale of Mix.
func (c Colour) Weight() uint32 { return uint32(c>>24 + c>>31) }

// Grey returns the grey that is as light as the colour.
func (c Colour) Grey() Colour { return Black | (2*(c&0xFF)+5*(c>>8&0xFF)+c>>16&0xFF)/8*0x010101 }

// IsLight reports whether dark text reads better on the colour than light text.
func (c Colour) IsLight() bool { return c.Grey() > Hex(0x7A7A7A) }

// Whole is the weight at which Mix gives its second colour.
const Whole = 256

// Mix returns the opaque colour that lies weight/Whole of the way from a to b.
func Mix(a, b Colour, weight uint32) Colour { return Black | mixChannels(a, b, weight) }

func mixChannels(a, b Colour, weight uint32) Colour {
	// Green and opacity are copied to even bytes of the upper half, and brought back.
	mixed := mixLanes(uint64(a)|uint64(a>>8)<<32, uint64(b)|uint64(b>>8)<<32, uint64(weight))
	return Colour(mixed | mixed>>24)
}

// mixLanes mixes the even bytes of two words with one multiplication. The odd
// bytes, cleared, take the carries, and any borrows cancel in the sum.
func mixLanes(a, b, weight uint64) uint64 {
	const lanes = 0x00FF00FF00FF00FF
	a, b = a&lanes, b&lanes
	return (a*Whole + (b-a)*weight) / Whole & lanes
}

// mixRows mixes two rows of opaque pixels into a third, two pixels at a time.
func mixRows(dst, upper, lower []byte, weight uint32) {
	w := uint64(weight)
	for ; len(dst) >= 8 && len(upper) >= 8 && len(lower) >= 8; dst, upper, lower = dst[8:], upper[8:], lower[8:] {
		a, b := binary.LittleEndian.Uint64(upper), binary.LittleEndian.Uint64(lower)
		binary.LittleEndian.PutUint64(dst, mixLanes(a, b, w)|mixLanes(a>>8, b>>8, w)<<8)
	}
	if len(dst) > 0 {
		SetPixel(dst, Mix(Pixel(upper), Pixel(lower), weight))
	}
}

// Over returns the colour as it looks when laid over another.
func (c Colour) Over(under Colour) Colour { return Mix(under, c, c.Weight()) }

// Multiply returns a seen through a filter of colour b: black stays black.
func Multiply(a, b Colour) Colour {
	red := (a & 0xFF) * (b&0xFF + 1) >> 8
	green := (a >> 8 & 0xFF) * (b>>8&0xFF + 1) & 0xFF00
	blue := (a >> 16 & 0xFF) * (b>>16&0xFF + 1) & 0xFF00 << 8
	return Black | red | green | blue
}

// Ramp returns the colour at t, from 0 to 1, along evenly spaced stops.
func Ramp(stops []Colour, t float64) Colour {
	at := min(max(t, 0), 1) * float64(len(stops)-1)
	i := min(int(at), len(stops)-2)
	return Mix(stops[i], stops[i+1], uint32((at-float64(i))*Whole))
}
