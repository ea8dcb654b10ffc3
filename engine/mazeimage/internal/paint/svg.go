package paint

import (
	"bufio"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"strconv"
)

// shapesPerPath keeps each attribute well within what XML readers accept.
const shapesPerPath = 20_000

// An SVG is a Canvas that writes a vector picture. Close reports any failure.
type SVG struct {
	out    *bufio.Writer
	bounds Box
	err    error
}

// NewSVG begins a picture of a size.
func NewSVG(w io.Writer, size image.Point) *SVG {
	s := &SVG{out: bufio.NewWriter(w), bounds: BoxOf(image.Rectangle{Max: size})}
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" `+
		`width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="Go, Helvetica, Arial, sans-serif" `+
		`stroke-linecap="round" stroke-linejoin="round">`+"\n", size.X, size.Y)
	return s
}

// Close ends the picture.
func (s *SVG) Close() error {
	s.printf("</svg>\n")
	if s.err != nil {
		return s.err
	}
	return s.out.Flush()
}

// Err returns the first failure to write, after which nothing more is written.
func (s *SVG) Err() error { return s.err }

func (s *SVG) printf(format string, args ...any) {
	if s.err == nil {
		_, s.err = fmt.Fprintf(s.out, format, args...)
	}
}

// Bounds implements Canvas.
func (s *SVG) Bounds() Box { return s.bounds }

// Fill implements Canvas.
func (s *SVG) Fill(boxes []Box, colour Colour) {
	s.paths(len(boxes), attribute("fill", colour), func(data []byte, i int, _ bool) []byte {
		return appendBox(data, boxes[i])
	})
}

// Tiles fills boxes that abut, with no seams between them. A unit of theirs is
// scale pixels long, and their origin is at the given point.
func (s *SVG) Tiles(boxes []Box, colour Colour, origin Point, scale float64) {
	place := fmt.Sprintf(` shape-rendering="crispEdges" transform="translate(%g %g) scale(%g)"`, origin.X, origin.Y, scale)
	s.paths(len(boxes), attribute("fill", colour)+place, func(data []byte, i int, _ bool) []byte {
		return appendBox(data, boxes[i])
	})
}

// Stroke implements Canvas.
func (s *SVG) Stroke(segments []Segment, width float64, colour Colour) {
	style := fmt.Sprintf(`fill="none" %s stroke-width="%.3g"`, attribute("stroke", colour), width)
	s.paths(len(segments), style, func(data []byte, i int, first bool) []byte {
		if first || segments[i-1].B != segments[i].A {
			data = appendPoint(data, 'M', segments[i].A)
		}
		return appendPoint(data, 'L', segments[i].B)
	})
}

// Disc implements Canvas.
func (s *SVG) Disc(centre Point, radius float64, colour Colour) {
	s.printf(`<circle cx="%.2f" cy="%.2f" r="%.2f" %s/>`+"\n", centre.X, centre.Y, radius, attribute("fill", colour))
}

// Polygon implements Canvas.
func (s *SVG) Polygon(corners []Point, colour Colour) {
	data := appendPoint(nil, 'M', corners[0])
	for _, corner := range corners[1:] {
		data = appendPoint(data, 'L', corner)
	}
	s.printf(`<path %s d="%sz"/>`+"\n", attribute("fill", colour), data)
}

// Text implements Canvas.
func (s *SVG) Text(at Point, text string, style TextStyle) {
	anchor := [...]string{Centre: "middle", Left: "start", Right: "end"}[style.Align]
	s.printf(`<text x="%.1f" y="%.1f" font-size="%.0f" text-anchor="%s" %s`,
		at.X, at.Y+style.Size*capHeight/2, style.Size, anchor, attribute("fill", style.Colour))
	if style.Bold {
		s.printf(` font-weight="bold"`)
	}
	if style.Halo != 0 {
		s.printf(` %s stroke-width="%d" paint-order="stroke"`, attribute("stroke", style.Halo), 2*haloWidth(style.Size))
	}
	s.printf(">")
	if s.err == nil {
		s.err = xml.EscapeText(s.out, []byte(text))
	}
	s.printf("</text>\n")
}

// Image embeds a picture, stretched to fill a box.
func (s *SVG) Image(picture image.Image, box Box) {
	s.printf(`<image x="%g" y="%g" width="%g" height="%g" xlink:href="data:image/png;base64,`,
		box.Min.X, box.Min.Y, box.Size().X, box.Size().Y)
	encoder := base64.NewEncoder(base64.StdEncoding, s.out)
	if s.err == nil {
		s.err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(encoder, picture)
	}
	if s.err == nil {
		s.err = encoder.Close()
	}
	s.printf("\"/>\n")
}

// paths writes count shapes of one style. First tells add that a path begins.
func (s *SVG) paths(count int, style string, add func(data []byte, i int, first bool) []byte) {
	var data []byte
	for from := 0; from < count && s.err == nil; from += shapesPerPath {
		data = data[:0]
		for i := from; i < min(count, from+shapesPerPath); i++ {
			data = add(data, i, i == from)
		}
		s.printf(`<path %s d="%s"/>`+"\n", style, data)
	}
}

func attribute(name string, colour Colour) string {
	rgb := colour.Opaque()
	text := fmt.Sprintf(`%s="#%02x%02x%02x"`, name, rgb.R, rgb.G, rgb.B)
	if colour.Weight() < Whole {
		text += fmt.Sprintf(` %s-opacity="%.2f"`, name, float64(colour.Weight())/Whole)
	}
	return text
}

func appendBox(data []byte, box Box) []byte {
	data = appendPoint(data, 'M', box.Min)
	data = appendNumber(data, 'h', box.Size().X)
	data = appendNumber(data, 'v', box.Size().Y)
	return append(appendNumber(data, 'h', -box.Size().X), 'z')
}

func appendPoint(data []byte, command byte, p Point) []byte {
	return appendNumber(appendNumber(data, command, p.X), ' ', p.Y)
}

func appendNumber(data []byte, before byte, x float64) []byte {
	data = append(data, before)
	if whole := int64(x); float64(whole) == x {
		return strconv.AppendInt(data, whole, 10)
	}
	return strconv.AppendFloat(data, math.Round(x*100)/100, 'f', -1, 64)
}
