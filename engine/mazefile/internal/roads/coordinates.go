package roads

import (
	"bytes"
	"errors"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

// A coordinate is one "v ID X Y" line of a DIMACS file.
type coordinate struct {
	id int64
	maze.Point
}

func (d *dimacs) readCoordinate(fields [][]byte) error {
	if len(fields) == 4 && string(fields[0]) == "v" {
		id, okID := table.Digits(fields[1])
		x, okX := table.Number(string(fields[2]))
		y, okY := table.Number(string(fields[3]))
		if okID && okX && okY {
			d.coordinates = append(d.coordinates, coordinate{id, maze.Point{X: x, Y: y}})
			return nil
		}
	}
	return errors.New(`a position reads "v ID X Y"`)
}

// positions returns those that the file or its .co gives to the places, if any.
func (d *dimacs) positions(in *reader.Input, places maze.Places) ([]maze.Point, error) {
	for _, path := range coordinatePaths(in.Path) {
		if len(d.coordinates) > 0 {
			break
		}
		if err := readCoordinates(in, path, d); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, inputfile.Named(path, err)
		}
	}
	if len(d.coordinates) == 0 {
		return nil, nil
	}
	points, placed := make([]maze.Point, places.Count), make([]bool, places.Count)
	inMillionths := true
	for _, c := range d.coordinates {
		if n := c.id - int64(places.FirstID); n >= 0 && n < int64(places.Count) {
			points[n], placed[n] = c.Point, true
			inMillionths = inMillionths && math.Abs(c.X) <= 180e6 && math.Abs(c.Y) <= 90e6 && math.Abs(c.X)+math.Abs(c.Y) > 5e6
		}
	}
	if slices.Contains(placed, false) {
		in.Notef(somePositionsMissing)
		return nil, nil
	}
	if inMillionths { // as in the road maps of the DIMACS challenge
		project(points, 1e-6)
	}
	return points, nil
}

// coordinatePaths returns where the positions of a graph may be. The challenge
// ships them gzipped, and its graphs of times share those of its graphs of distances.
func coordinatePaths(graph string) (paths []string) {
	if graph == "" {
		return nil
	}
	folder, name := filepath.Split(strings.TrimSuffix(graph, ".gz"))
	name = strings.TrimSuffix(name, filepath.Ext(name))
	for _, name := range slices.Compact([]string{name, strings.Replace(name, "-road-t.", "-road-d.", 1)}) {
		paths = append(paths, filepath.Join(folder, name+".co"), filepath.Join(folder, name+".co.gz"))
	}
	return paths
}

func readCoordinates(in *reader.Input, path string, d *dimacs) error {
	data, err := inputfile.Read(in.Ctx, path, in.Report)
	if err != nil {
		return err
	}
	text, err := textfile.DecodeContext(in.Ctx, data)
	if err != nil {
		return err
	}
	var fields [][]byte
	return in.EachLine("Reading the positions", textfile.Whole(text), func(_ int, line []byte) error {
		if line = bytes.TrimSpace(line); isDIMACSComment(line) || line[0] == 'p' {
			return nil
		}
		fields = appendWords(fields[:0], line)
		return d.readCoordinate(fields)
	})
}

// project turns longitudes (X) and latitudes (Y), in units of so many degrees,
// into kilometres on a flat map that is true to scale at their middle latitude.
func project(points []maze.Point, degrees float64) {
	const kilometresPerDegree = 111.195
	south, north := math.Inf(1), math.Inf(-1)
	for _, p := range points {
		south, north = min(south, p.Y), max(north, p.Y)
	}
	narrowing := math.Cos((south + north) / 2 * degrees * math.Pi / 180)
	for i, p := range points {
		points[i] = maze.Point{X: p.X * degrees * narrowing * kilometresPerDegree, Y: p.Y * degrees * kilometresPerDegree}
	}
}
