package terrain

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

// units returns those of a grid's cells: the user's, those of its .prj file, or
// the only ones that its header makes likely.
func (p place) units(in *reader.Input) (string, error) {
	const slack = 1e-3 // for a size that was rounded
	isOnGlobe := p.west >= -180-slack && p.east <= 360+slack && p.south >= -90-slack && p.north <= 90+slack
	units := in.Options.Units
	if units == "" {
		units = projectedUnits(in)
	}
	size := max(p.across, p.down)
	switch {
	case units == reader.Degrees && !isOnGlobe:
		return "", fmt.Errorf("this grid cannot be in degrees: it spans %.6g to %.6g east, and %.6g to %.6g north", p.west, p.east, p.south, p.north)
	case units != "" && units != reader.Metres && units != reader.Feet && units != reader.Degrees:
		return "", fmt.Errorf("the units are %s, %s or %s, not %q", reader.Metres, reader.Feet, reader.Degrees, words.Excerpt(units))
	case units != "":
		return units, nil
	case !isOnGlobe, size > 1, size == 1 && p.isAtOrigin:
		return reader.Metres, nil
	case size < 0.1:
		return reader.Degrees, nil
	}
	return "", reader.Ask(in.Text.First, fmt.Sprintf("is the cell size of %g in metres or in degrees?", size), reader.UnitsSetting,
		in.Options.InUnits(reader.Metres), in.Options.InUnits(reader.Degrees))
}

// A .prj file is well-known text, or Arc/Info's older lines of a name and a value.
var (
	geographic = regexp.MustCompile(`(?i)^\W*(GEOG(CS|CRS)\[|Projection\s+GEOGRAPHIC)`)
	projected  = regexp.MustCompile(`(?i)PROJ(CS|CRS)\[|^\W*Projection\s`)
	inFeet     = regexp.MustCompile(`(?im)UNIT\["[^"]*f(oo|ee)t|^Units\s+FEET`)
)

// projectedUnits returns the units in the .prj file beside a grid, or "".
func projectedUnits(in *reader.Input) string {
	if in.Path == "" {
		return ""
	}
	path := strings.TrimSuffix(in.Path, ".gz")
	path = strings.TrimSuffix(path, filepath.Ext(path)) + ".prj"
	file, size, err := inputfile.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, min(size, 64<<10)))
	var units string
	switch {
	case geographic.Match(text):
		units = reader.Degrees
	case projected.Match(text) && inFeet.Match(text):
		units = reader.Feet
		in.Notef("took the elevations to be in feet, like the cells")
	case projected.Match(text):
		units = reader.Metres
	}
	in.Notef("%s gives %s", filepath.Base(path), cmp.Or(units, "no units"))
	return units
}
