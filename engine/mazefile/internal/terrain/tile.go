package terrain

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// The cells along the side of a tile, at 3 seconds of arc and at 1. Both edges have a row.
const coarseSide, fineSide = 1201, 3601

var (
	tileExtension = regexp.MustCompile(`(?i)\.hgt(\.gz|\.zip)?$`)
	cornerName    = regexp.MustCompile(`(?:^|[^A-Z])([NS])(\d{1,2})_?([EW])(\d{1,3})(?:\D|$)`)
)

var errNoLatitude = errors.New("the latitude of this SRTM tile is unknown, and so the width of its cells; " +
	"only the name of its file can give it, so name it after its south-west corner, as N43E007.hgt")

// sideOf returns the side of a tile of so many bytes, or 0.
func sideOf(size int64) int {
	return map[int64]int{2 * coarseSide * coarseSide: coarseSide, 2 * fineSide * fineSide: fineSide}[size]
}

// IsTile reports whether a file of some size, which begins with head, is meant for an
// SRTM tile. That has no signature: it takes a tile's length or name, and data that is no text.
func IsTile(name string, head []byte, size int64) bool {
	head = head[:min(len(head), 16<<10)]
	if tileExtension.MatchString(name) && (bytes.IndexByte(head, '\n') < 0 || !utf8.Valid(head)) {
		return len(head) > 0
	}
	return (sideOf(size) > 0 || tileExtension.MatchString(name)) && looksLikeElevations(head)
}

// looksLikeElevations reports whether most pairs of bytes are voids, or from -512 m to 8,191 m.
func looksLikeElevations(head []byte) bool {
	likely := 0
	for pair := range slices.Chunk(head, 2) {
		if high := pair[0]; high < 0x20 || high >= 0xFE || high == 0x80 {
			likely++
		}
	}
	return 2*likely > 9*len(head)/10
}

// checkLength returns an error unless a tile can have so many bytes.
func checkLength(size int64) error {
	if sideOf(size) > 0 {
		return nil
	}
	return fmt.Errorf("this has the wrong length for an SRTM tile: %s, where one of %d×%[2]d cells has %s and one of %d×%[4]d has %s",
		words.Counted(int(size), "byte"), coarseSide, words.Count(2*coarseSide*coarseSide), fineSide, words.Count(2*fineSide*fineSide))
}

// ReadTile reads an SRTM tile: big-endian 16-bit metres, north row first.
func ReadTile(in *reader.Input) (*reader.Result, error) {
	if wanted := in.Options.Format; wanted != "" && wanted != reader.Terrain {
		return nil, fmt.Errorf("this is an SRTM tile, which is read only as %s", reader.Terrain)
	}
	if err := checkLength(int64(len(in.Data))); err != nil {
		return nil, err
	}
	corner, south, err := cornerOf(in.Names)
	if err != nil {
		return nil, err
	}
	side := sideOf(int64(len(in.Data)))
	s := survey{width: side, height: side, elevations: make([]float32, side*side)}
	s.sizeInDegrees(1/float64(side-1), 1/float64(side-1), float64(south)+0.5)
	const deepest, highest = -11_100, 9_000
	unearthly := 0
	for y := range in.Rows("Reading the rows", side, side) {
		data, row := in.Data[2*y*side:][:2*side], s.elevations[y*side:][:side]
		for x := range row {
			switch metres := int(int16(binary.BigEndian.Uint16(data[2*x:]))); {
			case metres >= deepest && metres <= highest:
				row[x] = float32(metres)
			case metres == math.MinInt16:
				row[x] = void
			case max(metres, -metres) >= leastFiller:
				row[x], s.fillers = void, s.fillers+1
			default:
				row[x], unearthly = float32(metres), unearthly+1
			}
		}
	}
	if unearthly > side*side/100 {
		return nil, fmt.Errorf("%s of this tile are higher than any mountain or deeper than any sea; it is damaged, or not in big-endian 16-bit metres",
			words.Counted(unearthly, "cell"))
	} else if unearthly > 0 {
		in.Notef("kept %s beyond any on Earth", words.Counted(unearthly, "elevation"))
	}
	if lists.Count(s.elevations, func(metres float32) bool { return metres == 0 }) > side*side/100 {
		in.Notef("the sea, at 0 m, counts as level ground")
	}
	return s.result(in, "SRTM tile "+corner)
}

// cornerOf returns the south-west corner that is in the first name to have one.
func cornerOf(names []string) (corner string, latitude int, err error) {
	for _, name := range names {
		found := cornerName.FindStringSubmatch(strings.ToUpper(baseOf(name)))
		if found == nil {
			continue
		}
		latitude, _ = strconv.Atoi(found[2])
		longitude, _ := strconv.Atoi(found[4])
		corner = fmt.Sprintf("%s%02d%s%03d", found[1], latitude, found[3], longitude)
		if found[1] == "S" {
			latitude = -latitude
		}
		if latitude < -90 || latitude > 89 || longitude > 180 {
			return "", 0, fmt.Errorf("the name of this SRTM tile puts it at %s, which is off the globe", corner)
		}
		return corner, latitude, nil
	}
	return "", 0, errNoLatitude
}

// baseOf returns the last part of a path from any system.
func baseOf(name string) string { return path.Base(strings.ReplaceAll(name, `\`, "/")) }
