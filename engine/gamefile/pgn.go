package gamefile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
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
	open      []*record // the variations being read, outermost first
	aside     int       // brackets that are open outside any game, or in a damaged one
}

// readPGN keeps tags, comments, variations and annotations such as !? or $14. A game
// may be unfinished, and a FEN tag sets up its start.
//
//	[Black "Ann"]
//
//	1. f5 d6 2. c3 {the Tiger begins} (2. c5 f4) d3 0-1
func readPGN(src *source) {
	p := pgnReader{source: src}
	for number, line := range src.linesThrough(p.unwrap) {
		if !isRemark(line) || p.inComment {
			p.line = number
			p.readMoves(p.readTags(line))
		} else if p.inMoves && squareNamed.MatchString(line) {
			p.notes.Skip(number, []byte(line), "a comment")
		}
	}
	p.finish()
}

// unwrap leaves alone the backticks in a comment.
func (p *pgnReader) unwrap(line string) string {
	if p.inComment || !strings.Contains(line, "`") || line[0] != '`' && strings.ContainsAny(line, "{;") {
		return line
	}
	return withoutBackticks(line)
}

// current returns the game or the variation being read, and begins a game if there is none.
func (p *pgnReader) current() *record {
	if p.game == nil {
		p.game = newRecord(p.line)
	}
	r := p.game
	if len(p.open) > 0 {
		r = p.open[len(p.open)-1]
	}
	r.reach(p.line)
	return r
}

func (p *pgnReader) finish() {
	if p.game != nil {
		switch {
		case p.inComment || len(p.open)+p.aside > 0:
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
		if p.inMoves || p.inComment || len(p.open) > 0 || isEvent && p.hasEvent {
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
	case "setup": // only says that there is a FEN
	default:
		r.tagGame(name, value)
	}
}

func (p *pgnReader) readMoves(text string) {
	if p.inComment {
		text = p.readComment(text)
	}
	for text != "" {
		length := 1
		switch text[0] {
		case ' ', '\t', ',':
		case ';':
			p.comment(strings.TrimPrefix(text[1:], " "))
			return
		case '{':
			text, length = p.readComment(text[1:]), 0
		case '(':
			p.openVariation()
		case ')':
			p.closeVariation()
		default:
			if length = strings.IndexAny(text, " \t,;{()"); length < 0 {
				length = len(text)
			}
			p.readWord(text[:length])
		}
		text = text[length:]
	}
}

// readComment reads up to the closing brace, and returns the rest of the line.
func (p *pgnReader) readComment(text string) string {
	comment, rest, closed := strings.Cut(text, "}")
	p.inComment = !closed
	p.comment(strings.TrimSpace(comment))
	return rest
}

func (p *pgnReader) comment(line string) {
	if p.game == nil {
		p.notes.Skip(p.line, []byte(line), "a comment outside any game")
	} else {
		p.current().note(line)
	}
}

// openVariation begins a line in place of the latest move.
func (p *pgnReader) openVariation() {
	switch {
	case p.game == nil || p.game.fault != nil:
		p.aside++
	case len(p.open) == maxNesting:
		p.game.reach(p.line)
		p.game.failNesting()
		p.aside++
	default:
		r := p.current()
		v := r.variation(max(r.fork, len(r.Moves)-1))
		if len(r.Moves) == r.fork {
			v.failf("it follows no move")
		}
		p.open = append(p.open, v)
	}
}

func (p *pgnReader) closeVariation() {
	if p.aside > 0 {
		p.aside--
	} else if last := len(p.open) - 1; last >= 0 {
		v := p.open[last]
		p.open = p.open[:last]
		p.current().adopt(v, &p.notes)
	}
}

// glyphTag names a move's tag that holds the number of an annotation, such as 2 for "?".
const glyphTag = "NG"

// pgnGlyphs are the annotations that can be written out, from number 1.
var pgnGlyphs = []string{"!", "?", "!!", "??", "!?", "?!"}

func (p *pgnReader) readWord(word string) {
	move := bareMove(word)
	switch {
	case p.game == nil && (p.aside > 0 || !strings.HasPrefix(word, "1.")):
		p.notes.Notef("skipped the word %q on line %d, outside any game", words.Excerpt(word), p.line)
	case p.aside > 0:
	case move != "" && countMoves(move) == 0 && pgnResult.MatchString(word):
		if len(p.open) == 0 {
			p.game.Result = cmp.Or(p.game.Result, strings.Trim(word, "*"))
			p.inMoves = true
			p.finish()
		}
	case word[0] == '$':
		p.current().tagMove(glyphTag, word[1:])
	default:
		p.inMoves = true
		r := p.current()
		r.playWord(reversi.Empty, move)
		if last := word[len(word)-1]; last == '!' || last == '?' {
			if i := slices.Index(pgnGlyphs, word[len(strings.TrimRight(word, "!?")):]); i >= 0 {
				r.tagMove(glyphTag, strconv.Itoa(i+1))
			}
		}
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
