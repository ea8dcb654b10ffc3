package textgrid

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/lists"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// brackets may enclose the rows of a matrix that was copied from a program.
const brackets = "[]{}()"

// A layout is how the rows of a sample divide into cells.
type layout struct {
	isMatrix  bool
	isSpaced  bool // a space follows every cell, and the floor is a space too
	separator table.Separator
	rows      [][]string
	width     int // of most rows
}

func layoutOf(lines reader.Sample) layout {
	texts := lines.Without(isMatrixCaption)
	l := layout{separator: table.SeparatorOf(texts)}
	if l.separator == '|' {
		l.separator = table.Space
	}
	if l.separator == table.Space && !texts.Mostly(mayBeSpacedCells) {
		return l
	}
	widths, regular, fitting := map[int]int{}, 0, 0
	for _, text := range texts {
		row, width := l.split(text), reader.SampleWidth
		if len(text) == reader.SampleWidth { // cut short, so its true length is not known
			row = row[:max(0, len(row)-1)]
		} else {
			width = len(row)
		}
		if widths[width]++; widths[width] >= regular {
			l.width, regular = width, widths[width]
		}
		if l.rows = append(l.rows, row); l.strangers(row) == 0 && len(row) > 1 {
			fitting++
		}
	}
	lastFits := len(texts) > 0 && l.isRow(l.rows[len(texts)-1])
	l.isMatrix = 2*fitting > len(texts) || 2*fitting == len(texts) && lastFits
	if l.separator != table.Space {
		return l
	}
	// Spaces are more often floor, so they separate only if they do so throughout.
	const mostHeaderLines = 3
	allSpaced := texts.Count(isSpaced) == len(texts)
	if l.isSpaced = allSpaced && len(texts) >= 3 && !l.hasWrittenFloor(); l.isSpaced {
		isOuterWall := func(i int) bool {
			return len(l.rows[i]) >= max(4, min(spacedRow{}.count(texts[i]), reader.SampleWidth/2-1)-1)
		}
		l.isMatrix = isOuterWall(0) && (isOuterWall(len(texts)-1) || len(lines) == reader.SampleLines)
		return l
	}
	l.isMatrix = l.isMatrix && lastFits && l.hasWrittenFloor() && (allSpaced || regular >= max(2, len(texts)-mostHeaderLines))
	return l
}

// mayBeSpacedCells is a quick look for a space, and no run of walls such as "##".
func mayBeSpacedCells(line []byte) bool {
	for i := 1; i < len(line); i++ {
		if c := line[i]; c == line[i-1] && c < utf8.RuneSelf && !spacedCellBytes[c] {
			return false
		}
	}
	return bytes.ContainsAny(line, " \t")
}

var spacedCellBytes = charsOf(digits + brackets + " \t")

func isMatrixCaption(line []byte) bool {
	return len(bytes.Trim(line, brackets+",;")) == 0 || reader.IsProse(line) && !isMostlyDigits(line)
}

// isMostlyDigits tells a row of numbers with a word in it from a title.
func isMostlyDigits(line []byte) bool {
	fields := textfile.SplitAny(string(line), brackets+",; \t")
	numbers := lists.Count(fields, table.IsNumber)
	return numbers >= 3 && 2*numbers > len(fields)
}

func (l layout) split(line []byte) []string { return l.separator.Split(unbracketed(line)) }

func unbracketed(row []byte) []byte {
	if bytes.ContainsAny(row[:min(len(row), 16)], brackets) {
		return bytes.Trim(bytes.TrimRight(row, ",; \t"), brackets+" \t")
	}
	return row
}

// strangers counts the fields that are neither single symbols nor numbers.
func (l layout) strangers(row []string) int {
	return lists.Count(row, func(cell string) bool {
		return len(cell) > 1 && utf8.RuneCountInString(strings.Trim(cell, "'")) > 1 && !table.IsInfinite(cell) &&
			(!table.IsNumber(cell) || l.separator == table.Space && table.IsRun(cell) && cell[0] <= '1')
	})
}

// isRow reports whether most of the fields are cells.
func (l layout) isRow(fields []string) bool {
	return len(fields) > 1 && 2*l.strangers(fields) < len(fields)
}

// resemblesRows reports whether fields have the width and most of the symbols of the rows.
func (l layout) resemblesRows(fields []string) bool {
	if len(fields) < 2 || len(l.rows) == 0 || len(fields) != l.width && (l.width < reader.SampleWidth || len(fields) < reader.SampleLines) {
		return false
	}
	middle := l.rows[len(l.rows)/2]
	isNumeric := slices.ContainsFunc(middle, table.IsNumber)
	shared := lists.Count(fields, func(field string) bool { return isNumeric && table.IsNumber(field) || slices.Contains(middle, field) })
	return 2*shared > len(fields) || 2*shared == len(fields) && l.separator != table.Space && len(fields) > 2
}

// isHeader reports whether fields are all words, above rows that are not.
func (l layout) isHeader(fields []string) bool {
	return len(fields) > 1 && len(l.rows) > 2 && l.strangers(fields) == len(fields) && l.strangers(l.rows[1]) == 0
}

// isDamagedRow reports whether a line of numbers above the rows is one of them
// that has lost or gained a cell, or has other separators, rather than a size or ends.
func (l layout) isDamagedRow(line []byte, width int) bool {
	numbers, _ := wholeNumbers(line)
	if len(numbers) < 3 || len(numbers) < width-1 || len(numbers) > width+1 || len(numbers) != width && len(l.split(line)) == 1 {
		return false
	}
	cells := lists.Distinct(l.rows[min(len(l.rows), 1+len(l.rows)/3):]...)
	const fewKinds = 4
	return len(numbers) == 3 || len(cells) > fewKinds || lists.All(lists.Map(numbers, strconv.Itoa), words.Set(cells).Has)
}

// hasWrittenFloor reports whether the floor is in the cells, and so need not be
// the spaces between them: it has a usual symbol, or there are unlike numbers.
func (l layout) hasWrittenFloor() bool {
	floor, number := 0, ""
	for _, row := range l.rows[len(l.rows)/3:] { // below any header
		for _, cell := range row {
			if slices.Contains(usualFloor, cell) {
				floor++
			} else if cell != number && table.IsNumber(cell) && (!table.IsRun(cell) || cell[0] > '1') {
				if number != "" {
					return true
				}
				number = cell
			}
		}
	}
	return floor > 1
}

// plainCell gives one spelling to 1, 1.0 and '1', and to true and false.
func plainCell(field string) string {
	field = strings.Trim(field, "'")
	if value, ok := table.Number(field); ok {
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	if digit := slices.Index([]string{"false", "true"}, strings.ToLower(field)); digit >= 0 {
		return strconv.Itoa(digit)
	}
	return field
}

// spacedRow splits rows that have a space after every cell.
type spacedRow struct{}

func (spacedRow) count(row []byte) int { return (utf8.RuneCount(row) + 1) / 2 }

func (spacedRow) split(row []byte, cells []symbol, s *sheet) (ok bool) {
	for x := range cells {
		_, size := utf8.DecodeRune(row)
		_, gap := utf8.DecodeRune(row[size:])
		// Anything but a space in the gap stays with its cell, and so is not lost.
		if cells[x], ok = s.intern(bytes.TrimRight(row[:size+gap], " ")); !ok {
			return false
		}
		row = row[size+gap:]
	}
	return true
}

func isSpaced(row []byte) bool {
	isGap := false
	for _, r := range string(row) {
		if isGap && r != ' ' && r != utf8.RuneError {
			return false
		}
		isGap = !isGap
	}
	return true
}
