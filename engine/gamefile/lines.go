package gamefile

import (
	"strings"

	"edgewise/internal/words"
)

// A lineReader reads plain text, in which transcripts, one-line positions and
// board diagrams may be mixed, with headings among them.
type lineReader struct {
	*source
	game    *record // the latest, which later lines may add to
	written int     // the moves and passes on its lines, if it is a transcript
	diagram diagram // the rows read so far, if a diagram has begun
	column  column

	heading    heading // for the next position
	afterBlank bool
}

func readLines(src *source) {
	l := lineReader{source: src}
	for number, line := range src.lines() {
		l.read(number, line)
	}
	l.endColumn()
	l.endDiagram()
	l.dropHeading()
	l.begin(nil)
}

// begin finishes the latest game and makes r the latest.
func (l *lineReader) begin(r *record) {
	if l.game != nil {
		l.add(l.game)
	}
	l.game, l.written = r, 0
}

func (l *lineReader) read(number int, line string) {
	if game, unused, found := linkedGame(line); found {
		if line = game; len(unused) > 0 {
			l.notes.Notef("left out %s from the link on line %d", words.Quoted(unused), number)
		}
		l.endColumn()
		l.afterBlank = true // a link is a whole game
	} else if l.addToColumn(number, line) {
		l.afterBlank = line == ""
		return
	}
	l.endColumn()
	if row, ok := parseRow(number, line); ok {
		if l.afterBlank = false; l.diagram.add(row) {
			l.endDiagram()
		}
		return
	}
	if isDiagramFrame(line) {
		return
	}
	if line != "" || len(l.diagram.rows) >= l.diagram.width() { // rows may be double-spaced
		l.endDiagram()
	}
	switch label, position := cutLabel(line); {
	case line == "" && len(l.diagram.rows) == 0 && l.nameSide(l.heading.side):
		l.heading = heading{} // it has a gap on both sides, so it is a caption
	case isRemark(line):
		if text := strings.TrimLeft(line, "%#/ "); !l.noteSide(number, text) && (isTranscriptLine(text) || isPositionLine(text) || isPositionLine(position)) {
			l.notes.Skip(number, []byte(line), "a comment")
		}
	case isPositionLine(position):
		l.readPosition(number, label, position)
	default:
		if firstNumber, moves, name := splitTranscript(line); hasSquare(moves) {
			l.readMoves(number, firstNumber, moves, name)
		} else {
			l.readWords(number, line)
			l.diagram.underTitle = true
		}
	}
	l.afterBlank = isRemark(line)
}

func (l *lineReader) endDiagram() {
	for _, board := range l.diagram.boards() {
		l.beginPosition(board.record())
	}
	l.diagram = diagram{}
}

func (l *lineReader) beginPosition(r *record) {
	l.begin(r)
	l.dropHeading()
}

// readWords reads a line that is no game: a side to move, a heading, or else
// something unreadable where a game should be.
func (l *lineReader) readWords(number int, line string) {
	switch {
	case l.noteSide(number, line):
	case l.game != nil && !l.afterBlank && !strings.HasSuffix(line, ":"):
		l.begin(newRecord(number))
		l.game.failf("%.30q is neither a transcript nor a board", line)
	default:
		l.notes.Skip(number, []byte(line), "a title")
	}
}
