package gamefile

import (
	"regexp"
	"strings"

	"edgewise/engine/reversi"
)

// plainPosition is the usual spelling, which may show as few as one colour.
var plainPosition = regexp.MustCompile(`^[-XO]{64}\s+[-XO](\W|$)`)

// isBoard tells positions from mazes that are drawn in the same symbols. A board
// shows black, white and empty, or says what it is by its coordinates or its side
// to move. A maze has two kinds of square, and most have a wall round them.
func isBoard(src *source) bool {
	var rows []diagramRow
	others, labelled := 0, false
	for number, line := range src.head().lines() {
		_, line = cutLabel(line)
		row, isRow := parseRow(number, line)
		switch squares, side, _ := splitPosition(line); {
		case isRow:
			rows = append(rows, row)
		case isRemark(line):
		case !isPositionLine(line):
			labelled = labelled || columnLetters.MatchString(line) || sideMentioned(line) != reversi.Empty
			others++
		case coloursIn(squares) == 3 && (len(squares) == 64 || side != reversi.Empty || line == strings.TrimSpace(src.head().text)):
			return true
		case plainPosition.MatchString(line):
			return true
		case len(line) == 64 && len(rows) == 0:
			for start := 0; start < 64; start += 8 {
				rows = append(rows, diagramRow{squares: line[start : start+8]})
			}
		default:
			others++
		}
	}
	return len(rows) >= 4 && rowsAreBoard(rows, labelled, others)
}

func rowsAreBoard(rows []diagramRow, labelled bool, otherLines int) bool {
	var all, border strings.Builder
	slipped := false
	for i, row := range rows {
		all.WriteString(row.squares)
		if i == 0 || i == len(rows)-1 {
			border.WriteString(row.squares)
		} else {
			border.WriteString(row.squares[:1] + row.squares[len(row.squares)-1:])
		}
		slipped = slipped || row.slip != 0
	}
	const openings = 2
	squares, wall := all.String(), border.String()[:1]
	walled := border.Len()-strings.Count(border.String(), wall) <= openings && !strings.ContainsAny(wall, "-._")
	switch colours := coloursIn(squares); {
	case labelled:
		return colours > 1
	case walled || slipped || 2*otherLines > len(rows):
		return false
	case colours == 2: // a full board, or one colour wiped out
		return len(squares) == 64 && !strings.ContainsAny(squares, "._")
	default:
		return colours == 3
	}
}
