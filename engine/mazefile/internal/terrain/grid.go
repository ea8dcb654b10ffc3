package terrain

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"

	"edgewise/engine/mazefile/internal/esri"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

// ESRI is an ESRI ASCII grid of elevations.
var ESRI = reader.Format{
	Name: reader.Terrain, Read: readESRI, Vet: esri.Vet,
	Recognise: func(in *reader.Input) reader.Verdict { return reader.SureIf(esri.Matches(in)) },
}

func readESRI(in *reader.Input) (*reader.Result, error) {
	grid, err := esri.Read(in.Text)
	if err != nil {
		return nil, err
	}
	in.Keep(grid.Text)
	place, err := placeOf(grid)
	if err != nil {
		return nil, inputfile.At(grid.Text.First, err)
	}
	s := survey{width: grid.Width, height: grid.Height}
	if err := s.readValues(in, grid); err != nil {
		return nil, err
	}
	units, elevationUnits := in.Options.Units, ""
	if units == "" {
		if units, elevationUnits, err = projectedUnits(in); err != nil {
			return nil, err
		}
	}
	if units, err = place.units(in, units); err != nil {
		return nil, inputfile.At(grid.Text.First, err)
	}
	const foot = 0.3048
	switch s.across, s.down = place.across, place.down; units {
	case reader.Degrees:
		s.sizeInDegrees(place.across, place.down, (place.south+place.north)/2)
	case reader.Feet:
		s.across, s.down = s.across*foot, s.down*foot
	}
	if cmp.Or(elevationUnits, units) == reader.Feet {
		for n := range s.elevations {
			s.elevations[n] *= foot
		}
	}
	result, err := s.result(in, "ESRI grid in "+units)
	if err == nil {
		result.Units = units
	}
	return result, inputfile.At(grid.Text.First, err)
}

func (s *survey) readValues(in *reader.Input, grid esri.Grid) error {
	noDataText := []byte(grid.NoData)
	noData, hasNumber := number(noDataText)
	s.elevations = make([]float32, 0, grid.MostValues())
	return grid.EachValue(in, func(_ int, text []byte) error {
		switch value, ok := number(text); {
		case ok && hasNumber && value == noData, !ok && bytes.EqualFold(text, noDataText):
			s.elevations = append(s.elevations, void)
		case !ok:
			return fmt.Errorf("%q is not an elevation", words.Excerpt(text))
		case math.Abs(value) >= leastFiller:
			s.elevations, s.fillers = append(s.elevations, void), s.fillers+1
		case value == -9999:
			in.Notef("kept an elevation of -9999, as NODATA is %q", words.Excerpt(grid.NoData))
			fallthrough
		default:
			s.elevations = append(s.elevations, float32(value))
		}
		return nil
	})
}

// number is table.Number, which also reads NaN, and the usual numbers with no garbage.
func number(text []byte) (float64, bool) {
	if whole, ok := table.Digits(text); ok {
		return float64(whole), true
	}
	if value, err := strconv.ParseFloat(string(text), 64); err == nil {
		return value, true
	}
	if bytes.EqualFold(text, []byte("-nan")) { // as C prints some
		return math.NaN(), true
	}
	return table.Number(string(text))
}

// A place is where a header puts its grid, in units that it does not name.
type place struct {
	across, down             float64 // the size of a cell
	west, east, south, north float64 // the middles of the outermost cells
	isAtOrigin               bool    // as a grid is that has no place on Earth
}

func placeOf(grid esri.Grid) (p place, err error) {
	read := func(name string) float64 {
		text, has := grid.Settings[name]
		value, ok := table.Number(text)
		if has && !ok {
			err = cmp.Or(err, fmt.Errorf("the header's %s, %q, is not a number", name, words.Excerpt(text)))
		}
		return value
	}
	p.across, p.down = cmp.Or(read("dx"), read("cellsize")), cmp.Or(read("dy"), read("cellsize"))
	firstMiddle := func(axis string, cell float64) float64 {
		if _, has := grid.Settings[axis+"llcenter"]; has {
			return read(axis + "llcenter")
		}
		return read(axis+"llcorner") + cell/2
	}
	p.west, p.south = firstMiddle("x", p.across), firstMiddle("y", p.down)
	p.east, p.north = p.west+float64(grid.Width-1)*p.across, p.south+float64(grid.Height-1)*p.down
	p.isAtOrigin = math.Abs(p.west) <= p.across && math.Abs(p.south) <= p.down
	if err == nil && !(p.across > 0 && p.down > 0) {
		err = errors.New("the header needs a cellsize above 0, or dx and dy")
	}
	return p, err
}
