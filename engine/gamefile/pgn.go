package gamefile

import (
	"cmp"
	"regexp"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/internal/words"
)

var (
	pgnMark   = regexp.MustCompile(`(?m)^[ \t]*\[\w+[ \t]+"|^[ \t]*1\.[ \t]*[a-hA-H][1-8].*\{`)
	pgnTag    = regexp.MustCompile(`^\[\s*(\w+)\s+"((?:\\.|[^\\])*?)"\s*\]\s*`)
	pgnResult = regexp.MustCompile(`^(\*|(\d+|1/2|½)[-:–](\d+|1/2|½))$`)

	pgnUnescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

func isPGN(src *source) bool { return pgnMark.MatchString(src.head().text) }

// A pgnReader goes through a PGN file line by line. It takes no colour from the
// move numbers, which lose track of it after a pass.
type pgnReader struct {
	*source
	game      *record // nil between games
	line      int
	hasEvent  bool
	inMoves   bool
	inComment bool
	variation int // how many are open
}

func readPGN(src *source) {
	p := pgnReader{source: src}
	for number, line := range src.lines() {
		if !isRemark(line) || p.inComment {
			p.line = number
			p.readMoves(p.readTags(line))
		} else if p.inMoves && squareNamed.MatchString(line) {
			p.notes.Skip(number, []byte(line), "a comment")
		}
	}
	p.finish()
}

// current returns the game being read, and begins one if there is none.
func (p *pgnReader) current() *record {
	if p.game == nil {
		p.game = newRecord(p.line)
	}
	p.game.reach(p.line)
	return p.game
}

func (p *pgnReader) finish() {
	if p.game != nil {
		switch {
		case p.inComment || p.variation > 0:
			p.game.failf("a comment or variation is never closed")
		case !p.inMoves && p.game.Start == reversi.Start():
			p.game.failf("it has tags but no moves")
		}
		p.add(p.game)
	}
	*p = pgnReader{source: p.source, line: p.line}
}

// readTags reads the tags with which a line begins, and returns the rest.
func (p *pgnReader) readTags(line string) string {
	for strings.HasPrefix(line, "[") {
		at := pgnTag.FindStringSubmatchIndex(line)
		if at == nil && p.inComment {
			break
		}
		isEvent := strings.HasPrefix(line, "[Event ")
		if p.inMoves || p.inComment || isEvent && p.hasEvent {
			p.finish()
		}
		p.hasEvent = p.hasEvent || isEvent
		if at == nil {
			p.current().failf("the tag %.30q is damaged", line)
			return ""
		}
		p.current().setTag(line[at[2]:at[3]], pgnUnescaper.Replace(line[at[4]:at[5]]))
		line = line[at[1]:]
	}
	return line
}

func (r *record) setTag(name, value string) {
	switch strings.ToLower(name) {
	case "event":
		r.Event = known(value)
	case "date":
		r.Date = cmp.Or(known(value), r.Date)
	case "black":
		r.Black = known(value)
	case "white":
		r.White = known(value)
	case "result":
		r.Result = strings.Trim(value, "?*")
	case "size", "boardsize":
		r.requireSize(value)
	case "fen":
		r.setUpFromText(expandFEN(value))
	}
}

func (p *pgnReader) readMoves(text string) {
	for text != "" {
		if p.inComment {
			_, rest, closed := strings.Cut(text, "}")
			text, p.inComment = rest, !closed
			continue
		}
		length := 1
		switch text[0] {
		case ' ', '\t', ',':
		case ';', '{':
			p.notes.Notef("left out the comment on line %d", p.line)
			if text[0] == ';' {
				return
			}
			p.inComment = true
		case '(':
			p.variation++
			p.notes.Notef("left out the variation on line %d", p.line)
		case ')':
			p.variation = max(0, p.variation-1)
		default:
			if length = strings.IndexAny(text, " \t,;{()"); length < 0 {
				length = len(text)
			}
			if p.variation == 0 {
				p.readWord(text[:length])
			}
		}
		text = text[length:]
	}
}

func (p *pgnReader) readWord(word string) {
	move := bareMove(word)
	switch {
	case p.game == nil && !strings.HasPrefix(word, "1."):
		p.notes.Notef("skipped the word %q on line %d, outside any game", words.Excerpt(word), p.line)
	case move != "" && countMoves(move) == 0 && pgnResult.MatchString(word):
		p.game.Result = cmp.Or(p.game.Result, strings.Trim(word, "*"))
		p.inMoves = true
		p.finish()
	case word[0] == '$': // a numbered annotation
	default:
		p.inMoves = true
		p.current().playWord(reversi.Empty, move)
	}
}

var chessStyleFEN = regexp.MustCompile(`^([pP1-8]+(?:/[pP1-8]+){7}) ([bw])\b`)

// expandFEN respells Edax's "8/8/8/3pP3/3Pp3/8/8/8 b", which runs from row 8 up
// and has p for black, as 64 squares and a side. Other text stays as it is.
func expandFEN(fen string) string {
	parts := chessStyleFEN.FindStringSubmatch(fen)
	if parts == nil {
		return fen
	}
	text := parts[2]
	for row := range strings.SplitSeq(parts[1], "/") {
		for gap := range byte(8) {
			row = strings.ReplaceAll(row, string('1'+gap), "--------"[:gap+1])
		}
		text = strings.NewReplacer("p", "X", "P", "O").Replace(row) + " " + text
	}
	return text
}
