package textgrid

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
	"unicode/utf8"
	"unsafe"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

// measure finds the size of a sheet that has no cells yet, and refuses one past the limit.
func (s *sheet) measure(in *reader.Input, rows textfile.Span, cells splitter) error {
	if err := s.measureMargins(in, rows); err != nil {
		return err
	}
	lengths := rowLengths{}
	err := s.eachRow(in, "Measuring", rows, func(y int, line []byte) error {
		length := cells.count(line)
		lengths.add(length, s.lineOfRow(y))
		s.width, s.height = max(s.width, length), y+1
		return maze.CheckSize(max(1, s.width), s.height)
	})
	if err != nil || s.width == 0 {
		return cmp.Or(err, inputfile.At(in.Text.First, errNoRows))
	}
	s.ragged = lengths.ragged()
	s.gapsAreRows = s.gapLine != 0 && blankLinesAreRows(rows, s.indent+s.width)
	return s.checkPadding(len(rows.Text))
}

// checkPadding refuses a few long rows among very many short ones, which would
// be padded out of all proportion.
func (s *sheet) checkPadding(written int) error {
	if size := s.width * s.height; size > 1<<22 && size/64 > written {
		return s.ragged
	}
	return nil
}

func blankLinesAreRows(rows textfile.Span, width int) bool {
	for line := range bytes.Lines(rows.Text) {
		if len(bytes.TrimSuffix(line, []byte("\n"))) < width && len(bytes.TrimSpace(line)) == 0 {
			return false
		}
	}
	return true
}

// measureMargins finds the indent, and whether the rows are double-spaced.
func (s *sheet) measureMargins(in *reader.Input, rows textfile.Span) error {
	first, _ := rows.CutFirst()
	alternate, count, length := true, 0, utf8.RuneCount(first)
	err := in.EachLine("Measuring", rows, func(number int, line []byte) error {
		alternate = alternate && utf8.RuneCount(line) == length*(1-count%2)
		count++
		if len(line) > 0 {
			s.indent = min(s.indent, len(line)-len(bytes.TrimLeft(line, " \t")))
		} else if s.gapLine == 0 {
			s.gapLine = number
		}
		return nil
	})
	// In a very small grid, the blank lines are as likely to be rows of floor.
	if alternate && count > 3 && (count > 7 || length >= 5 && bytes.Count(first, []byte(" ")) <= 1) && !blankLinesAreRows(rows, length) {
		s.linesPerRow, s.gapLine = 2, 0
	}
	return err
}

// rowLengths holds the lengths of rows, in order of appearance.
type rowLengths []rowLength

// A rowLength has how many rows are of one length, and the line of the first.
type rowLength struct{ cells, rows, line int }

func (r *rowLengths) add(cells, line int) {
	if i := slices.IndexFunc(*r, func(known rowLength) bool { return known.cells == cells }); i >= 0 {
		(*r)[i].rows++
	} else {
		*r = append(*r, rowLength{cells, 1, line})
	}
}

// ragged returns an error about the first row that differs from most, if any does.
func (r rowLengths) ragged() error {
	if len(r) < 2 {
		return nil
	}
	usual, odd := slices.MaxFunc(r, func(a, b rowLength) int { return a.rows - b.rows }), r[0]
	if odd == usual {
		odd = r[1]
	}
	if odd.cells == 0 {
		return blankLineError(odd.line)
	}
	return reader.RaggedError(odd.line, odd.cells, usual.cells)
}

func blankLineError(line int) error {
	return inputfile.Errorf(line, "a blank line divides the rows, but a file holds one maze")
}

// characters splits a row into a cell for each character.
type characters struct{}

// emojiStyle follows some symbols to ask for them in colour, and takes no cell.
const emojiStyle = "\ufe0f"

func (characters) count(row []byte) int {
	if isASCII(row) {
		return len(row)
	}
	return utf8.RuneCount(row) - bytes.Count(row, []byte(emojiStyle))
}

func (characters) split(row []byte, cells []symbol, s *sheet) bool {
	if len(row) == len(cells) && isASCII(row) {
		copy(asBytes(cells), row)
		return true
	}
	for x := 0; len(row) > 0; {
		_, size := utf8.DecodeRune(row)
		if string(row[:size]) != emojiStyle {
			c, ok := s.intern(row[:size])
			if !ok {
				return false
			}
			cells[x] = c
			x++
		}
		row = row[size:]
	}
	return true
}

func isASCII(text []byte) bool {
	var bits uint64
	for ; len(text) >= 8; text = text[8:] {
		bits |= binary.LittleEndian.Uint64(text)
	}
	for _, b := range text {
		bits |= uint64(b)
	}
	return bits&0x8080808080808080 == 0
}

// asBytes views tiles as the bytes that they are, so that the standard library
// can copy and search them many at a time.
func asBytes(tiles []maze.Tile) []byte {
	return unsafe.Slice((*byte)(unsafe.SliceData(tiles)), len(tiles))
}
