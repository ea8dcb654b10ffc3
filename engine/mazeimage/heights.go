package mazeimage

import (
	"math"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

// The zooms from which cliffs are lined, and cast shadows.
const (
	cliffsFrom  = 5
	shadowsFrom = 8
)

// heightColours are those of level ground, by tile.
var heightColours = func() (colours [256]paint.Colour) {
	for tile := range colours {
		colours[tile] = terrainColour(maze.Heights, maze.Tile(tile))
	}
	return colours
}()

func (s *scene) showsCliffs() bool {
	return s.maze.Grid.Terrain() == maze.Heights && s.zoom() >= cliffsFrom
}

// readHeights colours cells without the relief's light, which is a blur from close by.
func readHeights(grid *maze.Grid, dst []paint.Colour, x, y int) {
	for i, tile := range grid.Tiles()[y*grid.Width()+x:][:len(dst)] {
		dst[i] = heightColours[tile]
	}
}

// isCliff reports whether the step from top to foot can be descended but not climbed.
func isCliff(top, foot maze.Tile) bool { return !top.Blocked() && !foot.Blocked() && top > foot+1 }

// drawCliffs lines each cliff, and shades its foot to show which side is
// lower. Steps that can be climbed are lined faintly, as contours.
func (s *scene) drawCliffs() {
	if s.zoom() >= shadowsFrom {
		s.drawBetween(s.ruleWidth(), 0, cliffColour.Faded(0.13), func(before, after, _, _ maze.Tile) bool { return before != after })
		depth := math.Round(s.measure(0.36, 0, 9))
		for _, shift := range []float64{depth / 2, -depth / 2} {
			s.drawBetween(depth, shift, cliffColour.Faded(0.18), func(before, after, _, _ maze.Tile) bool {
				return shift > 0 && isCliff(before, after) || shift < 0 && isCliff(after, before)
			})
		}
	}
	s.drawBetween(math.Round(s.measure(0.13, 1, 3)), 0, cliffColour, func(before, after, _, _ maze.Tile) bool {
		return isCliff(before, after) || isCliff(after, before)
	})
}
