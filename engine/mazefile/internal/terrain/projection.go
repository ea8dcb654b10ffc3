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
)

const mostProjectionBytes = 64 << 10

// A .prj file is well-known text, or Arc/Info's older lines of a name and a value.
var (
	projected    = regexp.MustCompile(`(?i)PROJC(S|RS)\[|^\W*Projection\s`)
	geographic   = regexp.MustCompile(`(?i)GEOGC(S|RS)\[`)
	inDegrees    = regexp.MustCompile(`(?i)^\W*Projection\s+GEOGRAPHIC`)
	verticalPart = regexp.MustCompile(`(?im)VERT_?C(S|RS)\[(?s:.*)|^Zunits\s+(FEET|METERS)`)
	inFeet       = regexp.MustCompile(`(?im)UNIT\["[^"]*f(oo|ee)t|^Z?units\s+FEET`)
	inOthers     = regexp.MustCompile(`(?im)(?:UNIT\["[^"]*?|^Units\s+)((?:kilo|centi|deci|milli)met(?:re|er)|yard|mile|chain|link)`)
)

// projectedUnits returns the units that a grid's .prj file gives its cells and its
// elevations. Either may be "".
func projectedUnits(in *reader.Input) (cells, elevations string, err error) {
	text := cmp.Or(in.Projection, projectionBeside(in.Path))
	if text == "" {
		return "", "", nil
	}
	if other := inOthers.FindStringSubmatch(text); other != nil {
		return "", "", fmt.Errorf("its .prj file measures in %ss; convert the grid to metres, feet or degrees", strings.ToLower(other[1]))
	}
	vertical := verticalPart.FindString(text)
	switch level := strings.Replace(text, vertical, "", 1); {
	case projected.MatchString(level) && !inDegrees.MatchString(level):
		cells = lengthUnits(level)
	case geographic.MatchString(level) || inDegrees.MatchString(level):
		cells = reader.Degrees
	}
	in.Notef("its .prj file gives %s", cmp.Or(cells, "no units"))
	if vertical != "" {
		elevations = lengthUnits(vertical)
		in.Notef("its .prj file gives the elevations in %s", elevations)
	} else if cells == reader.Feet {
		in.Notef("took the elevations to be in feet, like the cells")
	}
	return cells, elevations, nil
}

func lengthUnits(text string) string {
	if inFeet.MatchString(text) {
		return reader.Feet
	}
	return reader.Metres
}

// projectionBeside returns the text of the .prj file beside a grid, or "".
func projectionBeside(path string) string {
	if path == "" {
		return ""
	}
	path = strings.TrimSuffix(path, ".gz")
	for _, extension := range []string{".prj", ".PRJ"} {
		if file, size, err := inputfile.Open(strings.TrimSuffix(path, filepath.Ext(path)) + extension); err == nil {
			text, _ := io.ReadAll(io.LimitReader(file, min(size, mostProjectionBytes)))
			file.Close()
			return string(text)
		}
	}
	return ""
}
