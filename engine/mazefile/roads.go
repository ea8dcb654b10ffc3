package mazefile

import (
	"bytes"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"edgewise/internal/inputfile"
)

// A table is the first rows of a file of roads, split into fields.
type table struct {
	sep  separator
	rows [][][]byte
}

func isComment(line []byte) bool {
	return len(line) == 0 || line[0] == '#' || bytes.HasPrefix(line, []byte("//")) || bytes.HasPrefix(line, []byte("sep="))
}

func tableOf(lines sample) table {
	lines = lines.without(func(line []byte) bool { return isComment(bytes.TrimPrefix(line, []byte(`"`))) })
	withDigits := lines.without(func(line []byte) bool { return !bytes.ContainsAny(line, digits) })
	t := table{sep: separatorOf(lines)}
	if t.sep == ' ' && len(withDigits) > 0 {
		t.sep = separatorOf(withDigits)
	}
	if t.sep == ',' && withDigits.mostly(func(line []byte) bool { // is the comma only a decimal one?
		words := separator(' ').split(nil, line)
		return len(words) == 3 && isNumber(words[2]) && !bytes.HasSuffix(words[1], []byte(",")) && len(t.sep.split(nil, line)) < 3
	}) {
		t.sep = ' '
	}
	for _, line := range lines {
		if fields := t.sep.split(nil, line); len(fields) > 1 {
			t.rows = append(t.rows, fields)
		}
	}
	return t
}

func looksLikeRoads(lines sample) bool {
	t := tableOf(lines)
	if len(t.rows) == 0 || 2*len(t.rows) < len(lines.without(isProse).without(isComment)) {
		return false
	}
	for i, row := range t.rows[:min(len(t.rows)-1, 5)] {
		h := readHeader(row)
		if (h.isOfRoads() || h.isOfPlaces()) && !slices.ContainsFunc(row, isNumber) &&
			(t.sep != ' ' || len(row) == len(t.rows[i+1]) && len(row) <= 4) {
			return true
		}
	}
	_, isGrid := t.distanceGrid()
	return isGrid || t.hasNamedRoads() || t.hasNumberedRoads()
}

func isName(field []byte) bool {
	first, _ := utf8.DecodeRune(field)
	return unicode.IsLetter(first) || len(field) > 1 && bytes.ContainsFunc(field, unicode.IsLetter) && !isNumber(field)
}

// hasNamedRoads reports whether most rows are a name, another field and a number.
func (t table) hasNamedRoads() bool {
	fitting, named := 0, 0
	for _, row := range t.rows {
		if len(row) < 3 || len(row) > 4 || !isNumber(row[2]) {
			continue
		}
		fitting++
		if isName(row[0]) && isName(row[1]) && !bytes.Equal(row[0], row[1]) || isName(row[0]) && utf8.RuneCount(row[0]) > 1 {
			named++
		}
	}
	return named > 0 && 2*fitting >= len(t.rows) && (2*named >= fitting || t.sep != ' ' && len(t.rows[0]) == 3)
}

// hasNumberedRoads reports whether the rows are three fields that are too varied
// for walls, and whose first two differ as the ends of a road do.
func (t table) hasNumberedRoads() bool {
	fitting, loops, unlikeWalls := 0, 0, 0
	for _, row := range t.rows {
		if len(row) != 3 || !isNumber(row[2]) {
			continue
		}
		if fitting++; bytes.Equal(row[0], row[1]) {
			loops++
		}
		for _, field := range row {
			if value, ok := parseNumber(field); ok && value > 1 && !isRun(field) {
				unlikeWalls++
			}
		}
	}
	return fitting >= max(1, len(t.rows)-2) && 5*loops < fitting && unlikeWalls >= max(3, fitting)
}

func readRoads(in *input) (*File, error) {
	t := tableOf(in.sample)
	if grid, ok := t.distanceGrid(); ok {
		return in.readDistances(t, grid)
	}
	if !t.hasNumberedRoads() && t.isSquare() {
		return in.readDistances(t, distanceGrid{})
	}
	return in.readRoadList(t)
}

// eachRow passes the fields of every line that has any to use. A comment comes
// as a single field.
func (in *input) eachRow(sep separator, use func(number int, fields [][]byte) error) error {
	var fields [][]byte
	return in.eachLine("Reading the roads", in.text, func(number int, line []byte) error {
		if text := bytes.TrimLeft(line, " \t\""); len(text) > 0 && isComment(text) {
			fields = append(fields[:0], text)
		} else if fields = sep.split(fields[:0], bytes.TrimLeft(line, " \t")); len(fields) == 0 {
			return nil
		}
		if err := use(number, fields); err != nil {
			return inputfile.Errorf(number, "%w", err)
		}
		return nil
	})
}

// A costReader reads the costs of one table, where 1,234 may be a thousand or a fraction.
type costReader struct{ commaIsDecimal, commaGroups bool }

func (t table) costReader() costReader {
	c := costReader{commaIsDecimal: t.sep == ';'}
	for _, field := range slices.Concat(t.rows...) {
		if isNumber(field) && !oneGroup.Match(field) {
			comma, point := bytes.LastIndexByte(field, ','), bytes.LastIndexByte(field, '.')
			c.commaIsDecimal = c.commaIsDecimal || comma > point && !commaGroups.Match(field)
			c.commaGroups = c.commaGroups || point > comma
		}
	}
	return c
}

func (c costReader) read(field []byte) (float64, error) {
	if !c.commaIsDecimal && bytes.IndexByte(field, ',') >= 0 && oneGroup.Match(field) {
		whole := bytes.Replace(field, []byte(","), nil, 1)
		if !c.commaGroups {
			return 0, fmt.Errorf("the cost %s is ambiguous; write %s or %s",
				field, whole, bytes.Replace(field, []byte(","), []byte("."), 1))
		}
		field = whole
	}
	return parseCost(field)
}
