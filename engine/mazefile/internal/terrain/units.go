package terrain

import (
	"fmt"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/words"
)

// units returns those of a grid's cells: the ones that are stated, or else the
// only ones that its header makes likely.
func (p place) units(in *reader.Input, units string) (string, error) {
	const slack = 1e-3 // for a size that was rounded
	isOnGlobe := p.west >= -180-slack && p.east <= 360+slack && p.south >= -90-slack && p.north <= 90+slack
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
