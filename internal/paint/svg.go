package paint

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"math"
	"strconv"
)

// shapesPerPath keeps each attribute well within what XML readers accept.
const shapesPerPath = 20_000

// An svg is a Canvas that writes vectors. After a failure it writes no more.
type svg struct {
	picture Picture
	out     *bufio.Writer
	err     error
}

// WriteSVG writes the picture as shapes and text that a drawing program can edit.
func (p Picture) WriteSVG(w io.Writer) error {
	s := &svg{picture: p, out: bufio.NewWriter(w)}
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" `+
		`width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="Go, Helvetica, Arial, sans-serif" `+
		`stroke-linecap="round" stroke-linejoin="round">`+"\n", p.Size.X, p.Size.Y)
	p.Draw(s)
	if s.printf("</svg>\n"); s.err != nil {
		return s.err
	}
	return s.out.Flush()
}

func (s *svg) printf(format string, args ...any) {
	if s.err == nil {
		_, s.err = fmt.Fprintf(s.out, format, args...)
	}
}

func (s *svg) Bounds() Box { return BoxOf(image.Rectangle{Max: s.picture.Size}) }

func (s *svg) Fill(colour Colour, boxes ...Box) { s.boxes(attribute("fill", colour), boxes) }

func (s *svg) boxes(style string, boxes []Box) {
	s.paths(len(boxes), style, func(data []byte, i int) []byte {
		size := boxes[i].Size()
		data = appendNumber(appendPoint(data, 'M', boxes[i].Min), 'h', size.X)
		return append(appendNumber(appendNumber(data, 'v', size.Y), 'h', -size.X), 'z')
	})
}

func (s *svg) Stroke(segments []Segment, width float64, colour Colour) {
	s.paths(len(segments), strokeStyle(colour, width), func(data []byte, i int) []byte {
		if len(data) == 0 || segments[i-1].B != segments[i].A {
			data = appendPoint(data, 'M', segments[i].A)
		}
		return appendPoint(data, 'L', segments[i].B)
	})
}

func (s *svg) Rounded(box Box, radius, rim float64, colour Colour) {
	style := attribute("fill", colour)
	if rim > 0 {
		style = strokeStyle(colour, rim)
	}
	box = box.Grow(-rim / 2)
	size := box.Size()
	s.printf(`<rect x="%.2f" y="%.2f" width="%.2f" height="%.2f" rx="%.2f" %s/>`+"\n",
		box.Min.X, box.Min.Y, size.X, size.Y, max(0, min(radius-rim/2, size.X/2, size.Y/2)), style)
}

func (s *svg) Polygon(corners []Point, colour Colour) {
	data := appendPoint(nil, 'M', corners[0])
	for _, corner := range corners[1:] {
		data = appendPoint(data, 'L', corner)
	}
	s.printf(`<path %s d="%sz"/>`+"\n", attribute("fill", colour), data)
}

func (s *svg) Text(at Point, text string, style TextStyle) {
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

// paths writes count shapes of one style.
func (s *svg) paths(count int, style string, add func(data []byte, i int) []byte) {
	var data []byte
	for from := 0; from < count && s.err == nil; from += shapesPerPath {
		data = data[:0]
		for i := from; i < min(count, from+shapesPerPath); i++ {
			data = add(data, i)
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

func strokeStyle(colour Colour, width float64) string {
	return fmt.Sprintf(`fill="none" %s stroke-width="%.3g"`, attribute("stroke", colour), width)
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
