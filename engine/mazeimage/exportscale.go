package mazeimage

import (
	"fmt"
	"math"
	"strings"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

const (
	longestSide = 60_000 // pixels; JPEG and GIF allow 65,535, margins included
	mostShapes  = 20_000_000
	// largestCell, the most that a scale is chosen to be, leaves out the figures.
	largestCell = 56
	// labelledRoad is the length in points of a road with room for its cost between two names.
	labelledRoad = 160
)

func shapesOf(m maze.Maze) int {
	if m.HasElevations() {
		return 1 // relief goes in as pixels
	}
	if m.Graph != nil {
		return m.Len() + 2*len(m.Graph.Arcs())
	}
	return m.Len()
}

// checkShapes refuses to write as vectors what would be too many.
func (e exporter) checkShapes(m maze.Maze, panels int) error {
	if (e.format == SVG || e.format == PDF) && shapesOf(m)*panels > mostShapes {
		return fmt.Errorf("the maze has too many cells or roads for %s; choose PNG", strings.ToUpper(string(e.format)))
	}
	return nil
}

// arrange returns how panels are set out: in one row, or in two if they are many.
func arrange(panels int) (columns, rows int) {
	if panels <= 3 {
		return panels, 1
	}
	return (panels + 1) / 2, 2
}

// checkSize refuses a picture of some panels, each of a size, if it is too large.
func (e exporter) checkSize(panel paint.Point, panels int) error {
	columns, rows := arrange(panels)
	width, height := panel.X*float64(columns), panel.Y*float64(rows)
	if width*height > e.mostPixels || max(width, height) > longestSide {
		return fmt.Errorf("the picture would be %.0f×%.0f pixels, but a .%s may have at most %.0f million, and %d a side; choose a smaller scale",
			width, height, e.format, e.mostPixels/1e6, longestSide)
	}
	return nil
}

// chooseScale returns a scale that suits a slide or a page. Cells get a whole
// number of pixels, and at least one unless the format cannot bear it.
func (e exporter) chooseScale(d *Drawing, panels int) float64 {
	columns, _ := arrange(panels)
	side := 1200.0
	switch {
	case e.format == GIF:
		side = 800
	case d.roads != nil && d.maze.Len() > fewRoads:
		side = 2000
	}
	scale := side / math.Sqrt(float64(columns)) / max(d.size.X, d.size.Y)
	if d.streets != nil {
		return scale
	} else if d.roads != nil {
		if d.maze.Len() <= mostNames && e.format != GIF {
			scale = max(scale, min(labelledRoad, 3*scale))
		}
		return min(scale, 2.5*labelledRoad)
	}
	if e.format == GIF && scale < 0.5 {
		return math.Exp2(math.Round(math.Log2(scale)))
	}
	scale = min(max(math.Round(scale), 1), largestCell)
	if d.maze.Grid.Terrain() == maze.Boxes {
		scale = max(scale, barriersFrom+1)
	}
	for e.checkSize(d.size.Mul(scale), panels) != nil {
		if scale /= 2; scale > 1 {
			scale = math.Floor(scale)
		}
	}
	return scale
}
