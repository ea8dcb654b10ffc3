package gamefile

import (
	"iter"
	"strings"

	"edgewise/engine/reversi"
)

// A lineReader reads plain text, in which transcripts, one-line positions and
// board diagrams may be mixed, with headings among them.
type lineReader struct {
	finished []*record // not yet handed on
	game     *record   // the latest, which later lines may add to
	written  int       // the moves and passes on its lines, if it is a transcript
	diagram  diagram   // the rows read so far, if a diagram has begun

	headingSide reversi.Colour // named in a heading, for the next position
	afterBlank  bool
}

func readLines(src *source) iter.Seq[*record] {
	return func(yield func(*record) bool) {
		var reader lineReader
		handOn := func() bool {
			for _, r := range reader.finished {
				if !yield(r) {
					return false
				}
			}
			reader.finished = reader.finished[:0]
			return true
		}
		for number, line := range src.lines() {
			if reader.read(number, line); !handOn() {
				return
			}
		}
		reader.endDiagram()
		reader.nameSide(reader.headingSide) // it turned out to be a caption
		reader.begin(nil)
		handOn()
	}
}

// begin finishes the latest game and makes r the latest.
func (l *lineReader) begin(r *record) {
	if l.game != nil {
		l.finished = append(l.finished, l.game)
	}
	l.game, l.written = r, 0
}

func (l *lineReader) read(number int, line string) {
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
	switch {
	case isRemark(line):
		l.noteSide(sideMentioned(line))
	case isPositionLine(line):
		r := newRecord(number)
		r.playTranscript(r.setUpFromText(line))
		l.beginPosition(r)
	case isTranscriptLine(line):
		l.readTranscript(number, line)
	default:
		l.readWords(number, line)
		l.diagram.underTitle = true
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
	l.nameSide(l.headingSide)
	l.headingSide = reversi.Empty
}

// nameSide gives a side to move to the latest position, if it lacks one.
func (l *lineReader) nameSide(side reversi.Colour) bool {
	if side == reversi.Empty || l.game == nil || !l.game.turnAssumed || len(l.game.Moves) > 0 {
		return false
	}
	l.game.setUp(reversi.Position{Board: l.game.Start.Board, Turn: side})
	return true
}

// noteSide takes a side to move as the caption of the position just above, or
// else as the heading of the next.
func (l *lineReader) noteSide(side reversi.Colour) {
	if side != reversi.Empty && (l.afterBlank || !l.nameSide(side)) {
		l.nameSide(l.headingSide) // an unused heading was a caption after all
		l.headingSide = side
	}
}

// readWords reads a line that is no game: a side to move, a heading, or else
// something unreadable where a game should be.
func (l *lineReader) readWords(number int, line string) {
	side := sideMentioned(line)
	l.noteSide(side)
	if side == reversi.Empty && l.game != nil && !l.afterBlank && !strings.HasSuffix(line, ":") {
		l.begin(newRecord(number))
		l.game.failf("%.30q is neither a transcript nor a board", line)
	}
}
