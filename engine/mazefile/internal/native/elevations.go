package native

import (
	"bytes"
	"fmt"
	"math"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// appendElevation writes a cell of terrain: its metres, after a # if it is a wall.
// A void is the # alone.
func appendElevation(text []byte, grid *maze.Grid, n maze.Node) []byte {
	if grid.Tiles()[n].Blocked() {
		text = append(text, wallSymbol)
	}
	switch metres := grid.Elevations()[n]; {
	case math.IsNaN(float64(metres)):
		return text
	case metres == float32(int16(metres)): // the usual case, which is much quicker
		return strconv.AppendInt(text, int64(metres), 10)
	default:
		return strconv.AppendFloat(text, float64(metres), 'g', -1, 32)
	}
}

// readElevations is the reverse of layerText, for terrain.
func readElevations(in *reader.Input, st stamp, rows textfile.Span) (*reader.Result, error) {
	elevations := make([]float32, 0, min(st.width*st.height, len(rows.Text)/2+1))
	var painted []maze.Node
	err := st.eachField(in, rows, func(field []byte) error {
		number, isWall := bytes.CutPrefix(field, []byte{wallSymbol})
		if len(number) == 0 {
			elevations = append(elevations, float32(math.NaN()))
			return nil
		}
		metres, err := strconv.ParseFloat(string(number), 32)
		if err != nil || math.IsNaN(metres) || math.IsInf(metres, 0) {
			return fmt.Errorf("%q is not an elevation", words.Excerpt(field))
		}
		if isWall {
			painted = append(painted, maze.Node(len(elevations)))
		}
		elevations = append(elevations, float32(metres))
		return nil
	})
	if err != nil {
		return nil, err
	}
	grid, err := maze.NewElevationGrid(st.width, st.height, elevations, st.cell.X, st.cell.Y)
	if err != nil {
		return nil, inputfile.At(st.line, err)
	}
	grid = grid.Edit(func(tiles []maze.Tile) {
		for _, n := range painted {
			tiles[n] = maze.Wall
		}
	})
	return st.result(grid, nil, nil, func(y int) int { return rows.First + y })
}
