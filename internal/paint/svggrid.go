package paint

import (
	"encoding/base64"
	"fmt"
	"image"
	"maps"
	"slices"
)

// Grid draws each run of like cells as a rectangle, gathered by colour.
func (s *svg) Grid(grid Grid) {
	if grid.Photo {
		s.embed(grid)
		return
	}
	const mostGathered = 50_000
	// The edges are crisp so that no seam shows between boxes that abut.
	place := fmt.Sprintf(` shape-rendering="crispEdges" transform="translate(%g %g) scale(%g)"`, grid.Origin.X, grid.Origin.Y, grid.Scale)
	size, read := grid.Size, grid.Rows(0)
	s.boxes(attribute("fill", grid.Usual)+place, []Box{BoxOf(image.Rectangle{Max: size})})
	colours, runs, gathered := make([]Colour, size.X), map[Colour][]Box{}, 0
	for y := 0; y < size.Y && s.err == nil; y++ {
		s.err = s.picture.report(y, size.Y)
		read(colours, 0, y)
		for from, to := 0, 1; to <= size.X; to++ {
			if colour := colours[from]; to == size.X || colours[to] != colour {
				if colour != grid.Usual {
					runs[colour] = append(runs[colour], BoxOf(image.Rect(from, y, to, y+1)))
				}
				from, gathered = to, gathered+1
			}
		}
		if gathered >= mostGathered || y == size.Y-1 {
			for _, colour := range slices.Sorted(maps.Keys(runs)) {
				s.boxes(attribute("fill", colour)+place, runs[colour])
				runs[colour] = runs[colour][:0]
			}
			gathered = 0
		}
	}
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
