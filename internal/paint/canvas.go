// Package paint draws anti-aliased shapes and text, as pixels, SVG or PDF, so
// that one description of a scene serves the screen and every export.
//
// A scene is a function that draws on a [Canvas], and never asks which kind it
// has. A new format is one more Canvas, and a method of [Picture] that uses it.
package paint

// A Canvas takes shapes from back to front, in pixel coordinates with Y growing
// downwards. It keeps none of the slices that it is given.
type Canvas interface {
	// Bounds returns the area outside which nothing is drawn.
	Bounds() Box
	Fill(colour Colour, boxes ...Box)
	// Rounded draws a box with round corners: solid if rim is 0, and otherwise
	// hollow, with walls that thick.
	Rounded(box Box, radius, rim float64, colour Colour)
	// Stroke draws segments with round ends.
	Stroke(segments []Segment, width float64, colour Colour)
	Polygon(corners []Point, colour Colour)
	// Text draws one line, whose capitals are centred vertically on the point.
	Text(at Point, text string, style TextStyle)
	Grid(grid Grid)
}

// Disc draws a solid circle.
func Disc(canvas Canvas, centre Point, radius float64, colour Colour) {
	canvas.Rounded(Around(centre, radius), radius, 0, colour)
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
