package gamefile

import (
	"regexp"
	"strings"

	"edgewise/engine/reversi"
)

// A diagram is a board written a row to a line.
type diagram struct{ rows []diagramRow }

type diagramRow struct {
	squares string
	number  string         // its coordinate, if it has one
	side    reversi.Colour // named beside it
	line    int
}

var (
	// rowParts are a coordinate, the squares, and a coordinate or a remark.
	rowParts      = regexp.MustCompile(`^([1-9]\d?\b|[1-9])?[ \t|,]*((?:[-._xXoO0*bBwW][ \t|,]*){4,15}?)([1-9]\d?(?:\s.*)?|[;%].*|\s(?i:black|white)\b.*|\s[xXoO*] to .*)?$`)
	columnLetters = regexp.MustCompile(`(?i)^[\s|,+]*a[\s|,]*b[\s|,]*c[\s|,]*d(?:[\s|,]*[e-p])*[\s|,+]*(?:\s\s.*)?$`)
	rowFiller     = strings.NewReplacer(" ", "", "\t", "", "|", "", ",", "")
)

// parseRow reads a line such as "4 - - - O X - - - 4".
func parseRow(line string) (diagramRow, bool) {
	const longestRow = 120
	if line == "" || len(line) > longestRow || countSymbols(line) < 4 {
		return diagramRow{}, false
	}
	parts := rowParts.FindStringSubmatch(line)
	if parts == nil {
		return diagramRow{}, false
	}
	row := diagramRow{number: parts[1], squares: rowFiller.Replace(parts[2]), side: sideMentioned(strings.TrimSpace(parts[3]))}
	return row, true
}

// isDiagramFrame reports whether a line is the column letters or a border.
func isDiagramFrame(line string) bool {
	return strings.HasPrefix(line, "+") && strings.Trim(line, "+-= ") == "" || columnLetters.MatchString(line)
}

func (d *diagram) add(line int, row diagramRow) {
	row.line = line
	d.rows = append(d.rows, row)
}

func (d *diagram) width() int {
	if len(d.rows) == 0 {
		return 0
	}
	return len(d.rows[0].squares)
}

// complete reports whether a further row must belong to another board.
func (d *diagram) complete() bool { return len(d.rows) == 8 && d.width() == 8 }

func (d *diagram) record() *record {
	r := newRecord(d.rows[0].line)
	var squares strings.Builder
	side := reversi.Empty
	even := true
	for i, row := range d.rows {
		if i == 7 && len(d.rows) == 8 && len(row.squares) == 9 && sideNamed(row.squares[8:]) != reversi.Empty {
			row.squares, row.side = row.squares[:8], sideNamed(row.squares[8:])
		}
		if even = even && len(row.squares) == d.width(); !even && len(row.squares) != 8 {
			r.reach(row.line)
			r.failf("row %d has %d squares, and needs 8", i+1, len(row.squares))
		}
		squares.WriteString(row.squares)
		side = max(side, row.side)
	}
	switch {
	case !even:
		r.failf("row 1 has %d squares, and needs 8", d.width())
	case d.width() == 8 && len(d.rows) < 8:
		r.failf("the board has %d readable rows, and needs 8", len(d.rows))
	case !d.complete():
		r.failSize(d.width(), len(d.rows))
	}
	r.setUpFromSquares(squares.String(), side)
	if d.rows[0].number == "8" && r.fault == nil { // numbered upwards, as in chess
		r.setUpFromSquares(r.Start.Board.Transformed(reversi.MirrorRows).String(), side)
	}
	return r
}

// looksLikeBoard tells the rows of a text of so many lines from those of a wall
// maze. A maze has two kinds of square, and a wall round it.
func (d *diagram) looksLikeBoard(labelled bool, lines int) bool {
	if len(d.rows) < 4 {
		return false
	}
	var all, border string
	for i, row := range d.rows {
		all += row.squares
		if border += row.squares[:1] + row.squares[len(row.squares)-1:]; i == 0 || i == len(d.rows)-1 {
			border += row.squares[1 : len(row.squares)-1]
		}
	}
	const gaps, otherLines = 2, 4
	wall := border[:1]
	walled := len(border)-strings.Count(border, wall) <= gaps && !strings.Contains("-._", wall)
	switch {
	case labelled:
		return coloursIn(all) > 1
	case walled || lines > 2*len(d.rows)-otherLines:
		return false
	}
	return coloursIn(all) == 3 || coloursIn(all) == 2 && (strings.Contains(all, "-") && strings.Contains(all, "X") ||
		len(all) == 64 && !strings.ContainsAny(all, "._"))
}
