// Package paint draws anti-aliased shapes and text, as pixels or as SVG, so
// that one description of a picture serves the screen and every export.
package paint

// A Canvas takes shapes in pixel coordinates, with Y growing downwards. It
// keeps none of the slices that it is given.
type Canvas interface {
	// Bounds returns the area outside which nothing is drawn.
	Bounds() Box
	Fill(boxes []Box, colour Colour)
	// Stroke draws segments with round ends.
	Stroke(segments []Segment, width float64, colour Colour)
	Disc(centre Point, radius float64, colour Colour)
	Polygon(corners []Point, colour Colour)
	// Text draws one line, whose capitals are centred vertically on the point.
	Text(at Point, text string, style TextStyle)
}

// Align says which part of a line of text lies on its point.
type Align uint8

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// A TextStyle is how a line of text looks.
type TextStyle struct {
	Size   float64 // in pixels
	Bold   bool
	Align  Align
	Colour Colour
	Halo   Colour // an outline that parts the text from a busy ground; 0 for none
}
