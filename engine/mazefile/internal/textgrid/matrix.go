package textgrid

import (
	"bytes"
	"slices"
	"strconv"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/lists"
	"edgewise/internal/textfile"
)

// Matrix is a grid with a separator between its cells.
var Matrix = reader.Format{Name: reader.Matrix, Recognise: recogniseMatrix, Read: readMatrix}

// recogniseMatrix is not sure of a shape that a table of roads can have: narrow,
// square, uneven, or with names in it.
func recogniseMatrix(in *reader.Input) reader.Verdict {
	l := layoutOf(in.Sample)
	isUneven := func(row []string) bool { return len(row) != l.width || !lists.All(row, table.IsNumber) }
	switch {
	case !l.isMatrix:
		return reader.No
	case l.width <= 4 || l.width == len(l.rows) || len(l.rows) != len(in.Sample) || slices.ContainsFunc(l.rows, isUneven) ||
		len(l.rows) == reader.SampleLines && l.width >= len(l.rows):
		return reader.Maybe
	}
	return reader.Sure
}

func readMatrix(in *reader.Input) (*reader.Result, error) {
	l := layoutOf(in.Sample)
	rows := trimCaptions(in.Text, isMatrixCaption)
	rows = in.Keep(in.Text.Widen(rows, func(line []byte) bool { return l.resemblesRows(l.split(bytes.TrimSpace(line))) }))
	if first, rest := rows.CutFirst(); l.isHeader(l.split(bytes.TrimSpace(first))) {
		in.Skip(rows.First, first, "a header")
		rows = rest
	}
	count := func(line []byte) int { return len(l.split(line)) }
	if l.isSpaced {
		count = spacedRow{}.count
	}
	last, _ := rows.CutLast()
	width := max(count(bytes.TrimSpace(last)), l.width)
	stated, rows := cutPreamble(rows, func(line []byte) bool {
		n := count(line)
		return n != width && !l.isDamagedRow(line, width) && (n <= 2 || len(bytes.Trim(line, "01,; \t")) > 0)
	})
	if l.isSpaced {
		s, err := readSheet(in, rows, spacedRow{})
		if err != nil {
			return nil, err
		}
		return wallsOf(in, s, stated, reader.Matrix)
	}
	g := fieldGrid{in: in, separator: l.separator, stated: stated}
	g.rows = withoutLabels(in, evenRows(in, withoutBrackets(rows), l.separator))
	return g.read()
}

func withoutBrackets(rows textfile.Span) textfile.Span {
	if !bytes.ContainsAny(rows.Text[:min(len(rows.Text), reader.SampleWidth)], brackets) {
		return rows
	}
	text := make([]byte, 0, len(rows.Text))
	for _, line := range rows.Lines() {
		text = append(append(text, unbracketed(bytes.TrimSpace(line))...), '\n')
	}
	return textfile.Span{Text: text, First: rows.First}
}

// evenRows returns the rows of a table, and refuses a blank line among them
// unless there is one after each.
func evenRows(in *reader.Input, text textfile.Span, separator table.Separator) table.Rows {
	t := table.New(text, separator)
	return func(use func(table.Row) error) error {
		previous, step := 0, 0
		return t.Rows(in.Counter("Reading the rows", len(text.Text)))(func(row table.Row) error {
			switch gap := row.Line - previous; {
			case separator == table.Space && len(row.Fields) == 0:
				return nil
			case previous == 0:
			case step == 0:
				step = gap
			case gap > step:
				return blankLineError(previous + step)
			case gap < step:
				return blankLineError(previous - 1)
			}
			previous = row.Line
			return use(row)
		})
	}
}

// withoutLabels drops the numbers or letters with which a spreadsheet or a data
// frame heads the columns, and then any with which it begins the rows.
func withoutLabels(in *reader.Input, rows table.Rows) table.Rows {
	var top [][]string
	line := 0
	for row := range rows.Peek {
		if top = append(top, slices.Clone(row.Fields)); len(top) == 1 {
			line = row.Line
		} else if len(top) == 8 {
			break
		}
	}
	if len(top) < 3 || len(top[0]) < 4 {
		return rows
	}
	stubs := 0
	firstField := func(row []string) string { return table.Row{Fields: row}.Field(0) }
	if top[0][0] == "" && countsUp(lists.Map(top[1:], firstField)) {
		stubs = 1
	}
	labels, below := top[0][stubs:], slices.Concat(top[1:]...)
	if !countsUp(labels) {
		return rows
	}
	if isBinary := len(lists.Distinct(below)) <= 4; stubs == 0 && table.IsNumber(labels[0]) &&
		(!isBinary || len(labels) < 5 || slices.Contains(below, labels[len(labels)-1])) {
		if labels[0] == "0" {
			in.Notef("took line %d for cells, though it counts up as labels do", line)
		}
		return rows
	}
	in.Notef("skipped line %d%s as labels", line, []string{"", " and the first column"}[stubs])
	return func(use func(table.Row) error) error {
		return rows(func(row table.Row) error {
			if row.Line == line {
				return nil
			}
			row.Fields = row.Fields[min(stubs, len(row.Fields)):]
			return use(row)
		})
	}
}

// countsUp reports whether fields run 0, 1, 2 or 1, 2, 3 or A, B, C.
func countsUp(fields []string) bool {
	fromZero, fromOne, fromA := true, true, true
	for i, field := range fields[:min(len(fields), 26)] {
		fromZero = fromZero && field == strconv.Itoa(i)
		fromOne = fromOne && field == strconv.Itoa(i+1)
		fromA = fromA && field == string(rune('A'+i))
	}
	return fromZero || fromOne || fromA
}
