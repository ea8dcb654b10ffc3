package paint

import (
	"cmp"
	"encoding/base64"
	"fmt"
)

// Grid draws each run of like cells as a rectangle, gathered by colour.
func (s *svg) Grid(grid Grid) {
	if grid.Photo {
		s.embed(grid)
		return
	}
	// The edges are crisp so that no seam shows between boxes that abut.
	place := fmt.Sprintf(` shape-rendering="crispEdges" transform="translate(%g %g) scale(%g)"`, grid.Origin.X, grid.Origin.Y, grid.Scale)
	report := func(done, total int) error { return cmp.Or(s.err, s.picture.report(done, total)) }
	err := grid.runs(report, func(colour Colour, boxes []Box) { s.boxes(attribute("fill", colour)+place, boxes) })
	s.err = cmp.Or(s.err, err)
}

// embed puts a photograph in as the pixels that it is.
func (s *svg) embed(grid Grid) {
	s.printf(`<image x="%g" y="%g" width="%g" height="%g" xlink:href="data:image/png;base64,`,
		grid.Origin.X, grid.Origin.Y, float64(grid.Size.X)*grid.Scale, float64(grid.Size.Y)*grid.Scale)
	grid.Origin, grid.Scale = Point{}, 1
	encoder := base64.NewEncoder(base64.StdEncoding, s.out)
	if s.err == nil {
		s.err = Picture{grid.Size, true, func(c Canvas) { c.Grid(grid) }, s.picture.Progress}.WritePNG(encoder)
	}
	if s.err == nil {
		s.err = encoder.Close()
	}
	s.printf("\"/>\n")
}
