package gamefile

import (
	"strings"

	"edgewise/engine/reversi"
)

// A column is a run of lines with a move or two on each. It is one game, unless
// most of its lines are openings and together they are none.
type column struct {
	lines        []columnLine
	doubleSpaced bool
}

type columnLine struct {
	number     int
	moves      []string
	afterBlank bool
}

// mostColumnLines bounds the memory that a long list of openings takes.
const mostColumnLines = 1 << 12

// addToColumn reports whether a line goes in the column, which it may begin.
func (l *lineReader) addToColumn(number int, line string) bool {
	c := &l.column
	const longest = len("White: f5, Black: d6")
	if len(line) > longest || len(l.diagram.rows) > 0 || countMoves(line) > 2 {
		return false
	}
	if line == "" {
		c.doubleSpaced = c.doubleSpaced || len(c.lines) == 1
		return c.doubleSpaced && !l.afterBlank
	}
	if first, rest := cutWord(line); sideNamed(strings.TrimSuffix(first, ":")) != reversi.Empty && rest != "" {
		line = rest // as in "Black: f5"
	}
	firstNumber, moves, name := splitTranscript(line)
	count := countWritten(moves)
	switch isShort := count > 0 && count <= 2 && name == "" && firstNumber == 0 && !isRemark(line); {
	case isShort && (len(c.lines) > 0 || isTranscriptLine(line)):
	case len(c.lines) >= 2 && len(line) <= len("pass") && !isRemark(line) && firstNumber == 0:
		moves = []string{line} // a damaged move
	default:
		return false
	}
	if c.lines = append(c.lines, columnLine{number, moves, l.afterBlank}); len(c.lines) == mostColumnLines {
		l.endColumn()
	}
	return true
}

func (l *lineReader) endColumn() {
	lines := l.column.lines
	if l.column = (column{}); len(lines) == 0 {
		return
	}
	defer func(afterBlank bool) { l.afterBlank = afterBlank }(l.afterBlank)
	joined, openings := newRecord(lines[0].number), 0
	for _, line := range lines {
		alone := newRecord(line.number)
		if alone.playWords(line.moves); alone.fault == nil {
			openings++
		}
		joined.reach(line.number)
		joined.playWords(line.moves)
	}
	// A damaged game may have a few moves that could open one.
	areMostOpenings := 4*openings > 3*len(lines) || 2*openings > len(lines) && joined.line <= lines[min(1, len(lines)-1)].number
	isAfterBoard := l.game != nil && len(l.game.Moves) == 0
	if openings == len(lines) || joined.fault != nil && areMostOpenings || openings == 0 && !isAfterBoard {
		if joined.fault == nil && len(lines) > 1 {
			l.notes.Notef("took the lines from %d on for a game each, though they are legal as one too", lines[0].number)
		}
		for _, line := range lines {
			l.afterBlank = line.afterBlank
			l.readMoves(line.number, 0, line.moves, "")
		}
		return
	}
	l.afterBlank = lines[0].afterBlank && (l.game == nil || len(l.game.Moves) > 0)
	l.readMoves(lines[0].number, 0, lines[0].moves, "")
	for _, line := range lines[1:] {
		if l.game.now.Turn == reversi.Empty && isTranscriptLine(line.moves[0]) {
			l.begin(newRecord(line.number))
		}
		l.game.reach(line.number)
		l.game.playWords(line.moves)
	}
}
