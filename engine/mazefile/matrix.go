package mazefile

import (
	"bytes"
	"slices"
	"strconv"
	"unicode/utf8"

	"edgewise/internal/inputfile"
)

// brackets may enclose the rows of a matrix that was copied from a program.
const brackets = "[]{}()"

// A matrixRow splits rows into cells at a separator.
type matrixRow struct {
	sep    separator
	fields [][]byte // kept from row to row, to spare the allocator
}

func (m *matrixRow) cells(row []byte) [][]byte {
	if bytes.ContainsAny(row[:min(len(row), 16)], brackets) {
		row = bytes.Trim(bytes.TrimRight(row, ",;"), brackets+" \t")
	}
	m.fields = m.sep.split(m.fields[:0], row)
	return m.fields
}

func (m *matrixRow) count(row []byte) int { return len(m.cells(row)) }

func (m *matrixRow) split(row []byte, cells []symbol, s *sheet) (ok bool) {
	for x, field := range m.cells(row) {
		if cells[x], ok = s.intern(plainCell(field)); !ok {
			return false
		}
	}
	return true
}

// plainCell gives one spelling to 1, 1.0 and '1'.
func plainCell(field []byte) []byte {
	if len(field) <= 1 || string(field) == "-1" {
		return field
	}
	if value, ok := parseNumber(field); ok {
		return strconv.AppendFloat(nil, value, 'f', -1, 64)
	}
	return bytes.Trim(field, "'")
}

// fits reports whether a row of the sample is single symbols or numbers.
func (m *matrixRow) fits(row []byte) bool {
	cells := m.cells(row)
	if len(row) == sampleWidth && len(cells) > 0 {
		cells = cells[:len(cells)-1]
	}
	return len(cells) > 1 && !slices.ContainsFunc(cells, func(cell []byte) bool {
		return utf8.RuneCount(plainCell(cell)) > 1 && (!isNumber(cell) || m.sep == ' ' && isRun(cell))
	})
}

// usualLength returns how many cells most rows of the sample have, and how many have it.
func (m *matrixRow) usualLength(rows sample) (length, count int) {
	counts := map[int]int{}
	for _, row := range rows {
		n := m.count(row)
		if len(row) == sampleWidth {
			n = sampleWidth // cut short, so its true length is not known
		}
		if counts[n]++; counts[n] >= count {
			length, count = n, counts[n]
		}
	}
	return length, count
}

// spacedRow splits rows that have a space after every cell, where the floor is
// a space too.
type spacedRow struct{}

func (spacedRow) count(row []byte) int { return (utf8.RuneCount(row) + 1) / 2 }

func (spacedRow) split(row []byte, cells []symbol, s *sheet) (ok bool) {
	for x := range cells {
		_, size := utf8.DecodeRune(row)
		if cells[x], ok = s.intern(row[:size]); !ok {
			return false
		}
		_, space := utf8.DecodeRune(row[size:])
		row = row[size+space:]
	}
	return true
}

func isSpaced(row []byte) bool {
	for i, r := range bytes.Runes(row) {
		if i%2 == 1 && r != ' ' && r != utf8.RuneError {
			return false
		}
	}
	return true
}

// matrixRows returns the sample's rows less titles and lines that only frame them.
func matrixRows(lines sample) sample { return lines.without(isMatrixCaption) }

func isMatrixCaption(line []byte) bool {
	return isProse(line) || len(bytes.Trim(line, brackets+",;")) == 0
}

// matrixSplitter returns the way to divide the sample's rows, and whether they
// really look like a matrix.
func matrixSplitter(lines sample) (splitter, bool) {
	rows := matrixRows(lines)
	row := &matrixRow{sep: separatorOf(rows)}
	if row.sep == '|' {
		row.sep = ' '
	}
	if row.sep != ' ' {
		return row, rows.mostly(row.fits)
	}
	// Spaces are more often floor, so they separate only if they do so throughout.
	if len(rows) >= 3 && rows.count(isSpaced) == len(rows) && !row.hasWrittenFloor(rows) {
		isOuterWall := func(line []byte) bool { n := row.count(line); return n >= 4 && n >= spacedRow{}.count(line)-1 }
		return spacedRow{}, isOuterWall(rows[0]) && (isOuterWall(rows[len(rows)-1]) || len(lines) == sampleLines)
	}
	const mostHeaderLines = 3
	_, regular := row.usualLength(rows)
	isRegular := rows.count(isSpaced) == len(rows) || regular >= max(2, len(rows)-mostHeaderLines)
	return row, isRegular && rows.mostly(row.fits) && row.fits(rows[len(rows)-1]) && row.hasWrittenFloor(rows)
}

// hasWrittenFloor reports whether the floor is in the cells, and so need not be
// the spaces between them: it has a usual symbol, or there are unlike numbers.
func (m *matrixRow) hasWrittenFloor(rows sample) bool {
	floor, numbers := 0, map[string]bool{}
	for _, row := range rows[len(rows)/3:] { // below any header
		for _, cell := range m.cells(row) {
			if slices.Contains(usualFloor, string(cell)) {
				floor++
			} else if isNumber(cell) && !isRun(cell) {
				numbers[string(cell)] = true
			}
		}
	}
	return floor > 1 || len(numbers) > 1
}

// isRun reports whether a cell is one digit repeated, as a wall drawn in 0 or 1 is.
func isRun(cell []byte) bool {
	return len(cell) > 2 && bytes.Count(cell, cell[:1]) == len(cell) || string(cell) == "00"
}

func looksLikeMatrix(lines sample) bool {
	_, ok := matrixSplitter(lines)
	return ok
}

func (in *input) readMatrixSheet() (*sheet, preamble, error) {
	cells, _ := matrixSplitter(in.sample)
	rows := trimCaptions(in.text, isMatrixCaption)
	lastRow, _ := rows.CutLast()
	width := cells.count(lastRow)
	if row, ok := cells.(*matrixRow); ok {
		usual, _ := row.usualLength(matrixRows(in.sample))
		width = max(width, usual)
	}
	header, rows := cutPreamble(rows, func(line []byte) bool {
		n := cells.count(line)
		return n != width && (n <= 2 || len(bytes.Trim(line, "01,; \t")) > 0)
	})
	s, err := in.readSheet(rows, cells)
	if _, spaced := cells.(spacedRow); err == nil && s.counts[blank] == 0 && !spaced {
		err = s.ragged
	}
	return s, header, err
}

func readMatrix(in *input) (*File, error) {
	s, header, err := in.readMatrixSheet()
	if err != nil {
		return nil, err
	}
	if in.options.Walls != "" {
		return in.wallsOf(s, header, Matrix)
	}
	if in.options.Format == "" && s.isDistanceTable() {
		return nil, in.askFormat(s.firstLine, "is this a maze of walls or a table of which places are joined?", Matrix, Roads)
	}
	for _, c := range s.symbols() {
		if value, ok := parseNumber([]byte(s.text(c))); ok && value > 9 && len(s.symbols()) > 4 {
			return nil, inputfile.Errorf(s.firstLineWith(c), "%s is too much for a cell: costs run from 0 to 9", s.text(c))
		}
	}
	if s.hasCosts() && len(s.others) == 0 {
		return in.costsOf(s)
	}
	return in.wallsOf(s, header, Matrix)
}

// isDistanceTable reports whether a sheet has the symmetry of an adjacency matrix.
func (s *sheet) isDistanceTable() bool {
	if s.width != s.height || s.width < 4 || s.counts['0'] == len(s.cells) {
		return false
	}
	for y := range s.height {
		for x := range y + 1 {
			if c := s.row(y)[x]; c != s.row(x)[y] || x == y && c != '0' {
				return false
			}
		}
	}
	return true
}
