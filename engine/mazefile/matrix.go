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
	fits := func(line []byte) bool {
		cells := row.cells(line)
		if len(line) == sampleWidth && len(cells) > 0 {
			cells = cells[:len(cells)-1]
		}
		return len(cells) > 1 && !slices.ContainsFunc(cells, func(cell []byte) bool {
			return utf8.RuneCount(plainCell(cell)) > 1 && (!isNumber(cell) || row.sep == ' ' && isRun(cell))
		})
	}
	if row.sep != ' ' {
		return row, rows.mostly(fits)
	}
	// Spaces are more often floor, so they separate only if they do so throughout.
	_, regular := row.usualLength(rows)
	hasHoles := rows.count(func(line []byte) bool { return bytes.Contains(line, []byte("   ")) }) > 0
	if rows.count(isSpaced) == len(rows) && hasHoles && len(rows) >= 3 {
		return spacedRow{}, true
	} else if rows.count(isSpaced) == len(rows) && !hasHoles {
		return row, rows.mostly(fits)
	}
	const mostHeaderLines = 3
	return row, rows.mostly(fits) && fits(rows[len(rows)-1]) && regular >= max(2, len(rows)-mostHeaderLines) && row.hasTwoCommonValues(rows)
}

// hasTwoCommonValues reports whether the cells hold a floor as well as a wall.
func (m *matrixRow) hasTwoCommonValues(rows sample) bool {
	counts, common := map[string]int{}, 0
	for _, row := range rows {
		for _, cell := range m.cells(row) {
			if counts[string(cell)]++; counts[string(cell)] == 2 && !isRun(cell) {
				common++
			}
		}
	}
	return common >= 2 || len(counts) > 5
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
