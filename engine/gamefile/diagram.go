package gamefile

import (
	"regexp"
	"slices"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/internal/lists"
)

// A diagram is a board written a row to a line.
type diagram struct {
	rows       []diagramRow
	underTitle bool // so a first row of dashes may be an underline
}

type diagramRow struct {
	squares string
	number  string         // its coordinate, if it has one
	side    reversi.Colour // named beside it
	slip    rune           // the one symbol that is no square, if there is one
	line    int
}

var (
	rowParts = regexp.MustCompile(`^([1-9]\d?\b|[1-9])?[ \t|,]*` + // a coordinate
		`((?:[-._xXoO0*bBwW][ \t|,]*){4,15}?)` + // the squares
		`([1-9]\d?(?:\s.*)?|[;%].*|\s(?i:black|white)\b.*|\s[xXoO*] to .*)?$`) // a coordinate or a remark
	columnLetters = regexp.MustCompile(`(?i)^[\s|,+]*a[\s|,]*b[\s|,]*c[\s|,]*d(?:[\s|,]*[e-p])*[\s|,+]*(?:\s\s.*)?$`)
	rowFiller     = strings.NewReplacer(" ", "", "\t", "", "|", "", ",", "")
	foreignSymbol = regexp.MustCompile(`[^-._xXoO0*bBwW\s|,1-9]`)
)

// parseRow reads a line such as "4 - - - O X - - - 4". It lets a row of eight
// have one slip, so that the error can name it.
func parseRow(number int, line string) (diagramRow, bool) {
	const longestRow = 120
	if len(line) > longestRow || countSymbols(line) < 4 || isRemark(line) {
		return diagramRow{}, false
	}
	row := diagramRow{line: number}
	parts := rowParts.FindStringSubmatch(line)
	if foreign := foreignSymbol.FindString(line); parts == nil && foreign != "" {
		row.slip = []rune(foreign)[0]
		parts = rowParts.FindStringSubmatch(strings.Replace(line, foreign, "-", 1))
	}
	if parts == nil {
		return diagramRow{}, false
	}
	row.number, row.squares, row.side = parts[1], rowFiller.Replace(parts[2]), sideMentioned(strings.TrimSpace(parts[3]))
	return row, row.slip == 0 || len(row.squares) == 8
}

func (row diagramRow) isRule() bool {
	return row.number == "" && strings.Trim(row.squares, "-_*") == ""
}

// isDiagramFrame reports whether a line is the column letters or a border.
func isDiagramFrame(line string) bool {
	return strings.HasPrefix(line, "+") && strings.Trim(line, "+-= ") == "" || columnLetters.MatchString(line)
}

// add appends a row, and reports whether the side to move follows it and so ends the board.
func (d *diagram) add(row diagramRow) (ended bool) {
	if len(d.rows) == 1 && d.rows[0].isRule() && d.width() != 8 && len(row.squares) == 8 {
		d.rows = nil // it underlined a title
	}
	eighth := d.width() == 8 && len(d.rows)%8 == 7
	if last := len(row.squares) - 1; last == 8 && (eighth || len(d.rows) == 8) && sideNamed(row.squares[last:]) != reversi.Empty {
		row.squares, row.side = row.squares[:last], sideNamed(row.squares[last:])
	}
	d.rows = append(d.rows, row)
	return eighth && row.side != reversi.Empty
}

func (d *diagram) width() int {
	if len(d.rows) == 0 {
		return 0
	}
	return len(d.rows[0].squares)
}

// boards parts rows that were written with no gap between the boards.
func (d *diagram) boards() (boards []diagram) {
	rows := d.rows
	if len(rows) == 9 && d.width() == 8 && rows[0].isRule() && d.underTitle {
		rows = rows[1:]
	}
	switch {
	case len(rows) < 2: // a rule
		return nil
	case d.width() != 8 || len(rows)%8 != 0:
		return []diagram{{rows: rows}}
	}
	for eight := range slices.Chunk(rows, 8) {
		boards = append(boards, diagram{rows: eight})
	}
	return boards
}

func (d *diagram) record() *record {
	r := newRecord(d.rows[0].line)
	even := lists.All(d.rows, func(row diagramRow) bool { return len(row.squares) == d.width() })
	var squares strings.Builder
	side := reversi.Empty
	for i, row := range d.rows {
		r.reach(row.line)
		if row.slip != 0 {
			r.failf("row %d holds %q, which is not X, O or -", i+1, row.slip)
		} else if !even && len(row.squares) != 8 {
			r.failf("row %d has %d squares, and needs 8", i+1, len(row.squares))
		}
		squares.WriteString(row.squares)
		side = max(side, row.side)
	}
	r.reach(d.rows[0].line)
	if d.width() == 8 && len(d.rows) < 8 {
		r.failf("the board has %d readable rows, and needs 8", len(d.rows))
	} else if d.width() != 8 || len(d.rows) != 8 {
		r.failSize(d.width(), len(d.rows))
	}
	r.setUpFromSquares(squares.String(), side)
	if d.rows[0].number == "8" && r.fault == nil { // numbered upwards, as in chess
		r.setUpFromSquares(r.Start.Board.Transformed(reversi.MirrorRows).String(), side)
	}
	return r
}
