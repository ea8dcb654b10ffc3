// Package terrain reads the elevations of real ground: SRTM tiles and ESRI ASCII
// grids, either of which may be in a zip archive.
package terrain

import (
	"fmt"
	"math"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/words"
)

// metresPerDegree is on a sphere of the Earth's mean radius.
const metresPerDegree = 6_371_009 * math.Pi / 180

// leastFiller is where elevations end. Programs write such numbers as -32767, 32767
// and -3.4e38 for a void, whatever their header says.
const leastFiller = math.MaxInt16

var void = float32(math.NaN())

// A survey is the elevations of a file, in metres, as they are read.
type survey struct {
	width, height int
	across, down  float64 // the size of a cell in metres
	elevations    []float32
	fillers       int
}

// sizeInDegrees sets the size of a cell, which is narrower away from the equator.
func (s *survey) sizeInDegrees(across, down, middleLatitude float64) {
	s.across, s.down = across*metresPerDegree*math.Cos(middleLatitude*math.Pi/180), down*metresPerDegree
}

// result returns the terrain, whose summary begins with the kind of file.
func (s *survey) result(in *reader.Input, kind string) (*reader.Result, error) {
	grid, err := maze.NewElevationGrid(s.width, s.height, s.elevations, s.across, s.down)
	if err != nil {
		return nil, err
	}
	lowest, highest := grid.ElevationRange()
	if lowest > highest {
		return nil, fmt.Errorf("every cell of this %s is a void, so there is no ground to walk on", kind)
	}
	voids := 0
	for _, tile := range grid.Tiles() {
		if tile.Blocked() {
			voids++
		}
	}
	if s.fillers > 0 {
		in.Notef("took %s of %s or more, above or below 0, for voids", words.Counted(s.fillers, "elevation"), words.Count(leastFiller))
	}
	summary := fmt.Sprintf("%s, %d×%d cells of %s×%s m, from %s to %s high",
		kind, s.width, s.height, side(s.across), side(s.down), words.Metres(lowest), words.Metres(highest))
	if voids > 0 {
		summary += ", " + words.Counted(voids, "void") + " walled off"
	}
	return &reader.Result{Maze: maze.Maze{Grid: grid, Moves: maze.EightMoves}, Format: reader.Terrain, Summary: summary}, nil
}

func side(metres float64) string {
	if metres >= 100 {
		return words.Count(int(metres + 0.5))
	}
	return fmt.Sprintf("%.3g", metres)
}
