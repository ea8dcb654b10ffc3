package native

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// Text writes a grid maze in its terrain's plain format if isEnough accepts
// that, and otherwise under a stamp.
func Text(ctx context.Context, m maze.Maze, isEnough func(plain []byte) bool) ([]byte, error) {
	in := &reader.Input{Ctx: ctx}
	if m.Grid.HasLayer() || m.HasElevations() {
		return layerText(in, m)
	}
	s, st, err := spell(in, m, layoutOf(m.Grid.Terrain(), true))
	if err != nil {
		return nil, err
	}
	stamp := st.String() + "\n"
	stamped := s.appendLines([]byte(stamp))
	plain := stamped[len(stamp):]
	if m.Moves == maze.EightMoves && st.terrain == maze.Flat && len(m.Starts)+len(m.Goals) == 0 {
		header := fmt.Appendf(nil, "type octile\nheight %d\nwidth %d\nmap\n", st.height, st.width)
		plain = slices.Concat(header, bytes.ReplaceAll(plain, []byte{wallSymbol}, []byte("@")))
	}
	if isEnough(plain) {
		return plain, nil
	}
	return stamped, ctx.Err()
}

// A symbol is the ASCII character that is written for a cell.
type symbol = byte

const blank symbol = ' '

// A sheet is a grid spelt out in symbols.
type sheet struct {
	width, height int
	cells         []symbol
}

func (s *sheet) row(y int) []symbol { return s.cells[y*s.width : (y+1)*s.width] }

// appendLines appends the sheet as text.
func (s *sheet) appendLines(text []byte) []byte {
	text = slices.Grow(text, len(s.cells)+s.height)
	for y := range s.height {
		text = append(append(text, s.row(y)...), '\n')
	}
	return text
}

// readSheet reads the rows that a stamp announces. Only those of boxes can end in spaces.
func readSheet(in *reader.Input, st stamp, rows textfile.Span) (*sheet, error) {
	s := layoutOf(st.terrain, true).sheet(st.width, st.height)
	first, _ := rows.CutFirst()
	indent := len(first) - len(bytes.TrimLeft(first, " \t"))
	if found := rows.Last() - rows.First + 1; found != s.height || len(first)-indent != s.width || len(rows.Text) < s.width*s.height/4 {
		return nil, inputfile.Errorf(st.line, "the size %dx%d needs %s of %d, but there are %d of %d",
			st.width, st.height, words.Counted(s.height, "row"), s.width, found, len(first)-indent)
	}
	s.cells = make([]symbol, 0, s.width*s.height)
	return s, in.EachLine("Reading the rows", rows, func(number int, line []byte) error {
		margin := min(indent, len(line)-len(bytes.TrimLeft(line, " \t")))
		if line = line[margin:]; len(line) > s.width || len(line) < s.width && st.terrain != maze.Boxes {
			return reader.RaggedError(number, len(line), s.width)
		}
		s.cells = append(append(s.cells, line...), bytes.Repeat([]byte{blank}, s.width-len(line))...)
		return nil
	})
}
