package roads

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
)

// Roads is a table: a road a row, or the distances between all places.
var Roads = withEstimateTable(reader.Format{Name: reader.Roads, Recognise: recogniseRoads, Read: readRoads})

// A sample is the first rows of a table.
type sample struct {
	separator table.Separator
	all       [][]string // but comments
	rows      [][]string // those of more than one field
}

func isComment(field string) bool {
	return strings.HasPrefix(field, "#") || strings.HasPrefix(field, "//") || strings.HasPrefix(field, "sep=")
}

func isCommentLine(line []byte) bool {
	line = bytes.TrimPrefix(line, []byte(`"`))
	isNumbered := len(line) > 1 && line[0] == '#' && looksNumeric(string(line[1:2])) && bytes.ContainsAny(line, ",;\t")
	return isComment(string(line[:min(len(line), 4)])) && !isNumbered
}

func sampleOf(lines reader.Sample) sample {
	lines = lines.Without(isCommentLine)
	withDigits := lists.Filter(lines, func(line []byte) bool { return bytes.ContainsAny(line, digits) })
	s := sample{separator: table.SeparatorOf(lines)}
	if s.separator == table.Space && len(withDigits) > 0 {
		s.separator = table.SeparatorOf(withDigits)
	}
	if s.separator == ',' && withDigits.Mostly(hasOnlyDecimalComma) {
		s.separator = table.Space
	}
	for _, line := range lines {
		fields := []string{string(line)}
		if s.separator != table.Space || bytes.ContainsAny(line, " \t") {
			fields = s.separator.Split(line)
		}
		if len(fields) > 1 {
			s.rows = append(s.rows, fields)
		}
		if len(fields) > 0 {
			s.all = append(s.all, fields)
		}
	}
	return s
}

func hasOnlyDecimalComma(line []byte) bool {
	if bytes.Count(line, []byte(",")) > 1 && !bytes.Contains(line, []byte(`"`)) {
		return false
	}
	words := table.Space.Split(line)
	return len(words) == 3 && table.IsNumber(words[2]) && !strings.HasSuffix(words[1], ",") && len(table.Separator(',').Split(line)) < 3
}

func isRemark(line []byte) bool {
	isRow := bytes.ContainsAny(line, digits) || len(line) > 0 && unicode.IsLower(rune(line[0])) && !reader.IsSentence(line)
	return isCommentLine(line) || reader.IsSentence(line) || reader.IsProse(line) && !isRow
}

func recogniseRoads(in *reader.Input) reader.Verdict {
	mayBeRoad := func(line []byte) bool {
		return bytes.ContainsAny(line, digits) && bytes.ContainsAny(line, " ,;|\t") || reader.IsProse(line) || bytes.ContainsAny(line, "uU")
	}
	if !slices.ContainsFunc(in.Sample, mayBeRoad) {
		return reader.No // spares a grid of characters the work below
	}
	s := sampleOf(in.Sample)
	if len(s.rows) == 0 || 2*len(s.rows) < len(in.Sample.Without(isRemark)) || recogniseAdjacency(in) == reader.Sure {
		return reader.No
	}
	if s.separator == table.Space && len(s.rows) <= 2 && len(s.all) > len(s.rows)+1 && !hasNumber(s.all[len(s.all)-1]) {
		return reader.No // a title such as "Test case 12", above rows of something else
	}
	if _, isTable := s.distanceLayout(); s.hasHeader() || isTable || s.hasNamedRoads() || s.hasColumnsOfPlaces() {
		return reader.Sure
	}
	if s.hasNumberedRoads() && s.isScattered() {
		return reader.Maybe
	}
	return reader.SureIf(s.hasNumberedRoads())
}

// hasHeader reports whether a row near the top names the ends of roads, their
// cost, or positions.
func (s sample) hasHeader() bool {
	for i, row := range s.rows[:min(len(s.rows)-1, 5)] {
		if hasNumber(row) {
			continue
		}
		isAsWide := len(row) == len(s.rows[i+1])
		if readHeader(row).isKnown() && (s.separator != table.Space || isAsWide && len(row) <= 6) {
			return true
		}
		namesCost := func(heading string) bool { return len(heading) > 1 && isCostHeading(heading) }
		if isAsWide && len(row) >= 3 && s.separator != table.Space && hasNumber(s.rows[i+1]) &&
			slices.ContainsFunc(row, namesCost) && !mostly(row, namesCost) {
			return true
		}
	}
	return false
}

func isName(field string) bool {
	first, _ := utf8.DecodeRuneInString(field)
	return unicode.IsLetter(first) || len(field) > 1 && strings.ContainsFunc(field, unicode.IsLetter) && !table.IsNumber(field)
}

// hasNamedRoads reports whether most rows are a name, another field and a number.
func (s sample) hasNamedRoads() bool {
	fitting, named := 0, 0
	for _, row := range s.rows {
		if len(row) < 3 || len(row) > 4 || !table.IsNumber(row[2]) {
			continue
		}
		fitting++
		if isName(row[0]) && (isName(row[1]) && row[0] != row[1] || utf8.RuneCountInString(row[0]) > 1) {
			named++
		}
	}
	return named > 0 && 2*fitting >= len(s.rows) && (2*named >= fitting || s.separator != table.Space && len(s.rows[0]) == 3 && !s.isNearlyAllNumbers())
}

// isNearlyAllNumbers tells a grid with a bad cell from roads that have a few names among their numbers.
func (s sample) isNearlyAllNumbers() bool {
	return s.nonNumbers() == 1 && len(s.rows) > 2
}

func (s sample) nonNumbers() int { return len(lists.Without(slices.Concat(s.rows...), table.IsNumber)) }

// hasColumnsOfPlaces reports whether most rows have a number, and two names that
// differ in columns that share some.
func (s sample) hasColumnsOfPlaces() bool {
	rows := profile(s.rows)
	var named []int
	for i := range min(rows.width(), 8) {
		if mostly(rows.values(i), isName) {
			named = append(named, i)
		}
	}
	if len(named) < 2 || s.separator == table.Space && len(named) > 2 {
		return false
	}
	from, to := rows.ends(named)
	fitting := lists.Count(s.rows, func(row []string) bool {
		return len(row) > to && row[from] != row[to] && isName(row[from]) && isName(row[to]) && hasNumber(row)
	})
	distinct := lists.Distinct(rows.values(from), rows.values(to))
	return 3*fitting >= 2*len(s.rows) && len(distinct) >= 3 && rows.shared(from, to) > 0
}

// hasNumberedRoads reports whether the rows are three fields that are too varied
// for walls, and whose first two differ as the ends of a road do.
func (s sample) hasNumberedRoads() bool {
	fitting, loops, unlikeWalls := 0, 0, 0
	for _, row := range s.rows {
		if len(row) != 3 || !table.IsNumber(row[2]) {
			continue
		}
		if fitting++; row[0] == row[1] {
			loops++
		}
		for i, field := range row {
			value, ok := table.Number(field)
			if i < 2 && value != math.Trunc(value) {
				return false
			}
			if ok && value > 1 && !table.IsRun(field) {
				unlikeWalls++
			}
		}
	}
	return fitting >= max(1, len(s.rows)-2) && 5*loops < fitting && unlikeWalls >= max(3, fitting)
}

// isScattered reports whether the rows of a short file, read as roads, would have
// too many places to be one network, or two.
func (s sample) isScattered() bool {
	rows := profile(s.rows)
	places := lists.Distinct(rows.values(0), rows.values(1))
	return len(s.all) < reader.SampleLines/2 && len(places) > len(s.rows)+2 && hasNumber(s.rows[0]) &&
		!slices.ContainsFunc(rows.values(2), func(cost string) bool { return strings.ContainsAny(cost, ".,") })
}

func readRoads(in *reader.Input) (result *reader.Result, err error) {
	s := sampleOf(in.Sample)
	if layout, isTable := s.distanceLayout(); isTable || !s.hasNumberedRoads() && isSquare(s.rows) {
		result, err = readDistances(in, s.separator, layout)
	} else {
		result, err = readRoadList(in, s)
	}
	if err == nil && in.Options.Format == "" && s.nonNumbers() == 0 {
		result.Rival = reader.Costs
		in.Notef("took the numbers for roads, not for a grid of costs")
	}
	return result, inputfile.At(in.Text.First, err)
}
