package gamefile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"edgewise/engine/reversi"
	"edgewise/internal/words"
)

const digits = "0123456789"

var (
	// squareLike matches a square of any board, so that "j10" is a bad move, not a name.
	squareLike = regexp.MustCompile(`^[A-Za-z]\d\d?([A-Za-z]|$)|^[A-Ha-h][1-8]|([A-Ha-h][1-8]){3}`)
	// roadLike matches "A1,B2,7", where the squares are the names of places.
	roadLike = regexp.MustCompile(`(?m)^(?:[^,;\t\n]+[,;\t]){2}\s*-?\d[\d.,;\t -]*$|^[ \t]*\w\d +\w\d +\d[\d.]* *$|^[ \t]*\w\d *(:|->) *\w\d`)
	label    = regexp.MustCompile(`^[^:]{1,60}:\s*`)
)

func isTranscript(src *source) bool {
	const titleLines = 20
	seen := 0
	for _, line := range src.head().lines() {
		if isRemark(line) {
			continue
		}
		if _, _, found := linkedGame(line); found {
			return true
		}
		if _, position := cutLabel(line); isPositionLine(position) {
			break
		}
		if first, rest := cutWord(line); sideNamed(first) != reversi.Empty && len(rest) == len(" f5") {
			line = rest
		}
		if isTranscriptLine(line) {
			_, moves, _ := splitTranscript(line)
			return len(moves[0]) > 2 && countMoves(moves[0]) > 1 || !roadLike.MatchString(src.head().text)
		}
		if seen++; seen > titleLines {
			break
		}
	}
	return false
}

func isTranscriptLine(line string) bool {
	_, moves, _ := splitTranscript(line)
	return hasSquare(moves)
}

func hasSquare(moves []string) bool {
	return slices.ContainsFunc(moves, func(word string) bool { return strings.ContainsAny(word, digits) })
}

func isSeparator(c rune) bool {
	return c == ',' || c == ';' || c == '"' || c == '\'' || c == '`' || (c <= ' ' || c > '~') && unicode.IsSpace(c)
}

// splitTranscript parts a line into its words of moves, good or bad, and the
// name that stands after them, or before them with a colon. It also returns the
// number with which the line begins, or 0.
func splitTranscript(line string) (firstNumber int, moves []string, name string) {
	for rest, isLabelled := line, false; ; {
		rest = strings.TrimLeftFunc(rest, isSeparator)
		word, after := cutWord(rest)
		move := bareMove(word)
		switch {
		case word == "":
			return firstNumber, moves, name
		case len(moves) == 0 && move != word && firstNumber == 0:
			firstNumber, _ = strconv.Atoi(word[:len(word)-len(strings.TrimLeft(word, digits))])
		}
		switch {
		case strings.Trim(move, digits+"+-:/") == "" && move != "--": // a number or a score
		case isMoveWord(move, len(moves) > 0, after):
			moves = append(moves, joinDashed(move))
		case len(moves) > 0:
			return firstNumber, moves, strings.Trim(rest, `"'#% `)
		case !isLabelled && label.MatchString(line):
			found := label.FindString(line)
			name, after, isLabelled = strings.TrimRight(found, ": \t"), line[len(found):], true
		default:
			return 0, nil, ""
		}
		rest = after
	}
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimLeftFunc(text, isSeparator)
	if end := strings.IndexFunc(text, isSeparator); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

// isMoveWord tells moves from the start of a name. A damaged word counts as
// moves if it looks like them, or stands between moves.
func isMoveWord(word string, afterMoves bool, rest string) bool {
	next, _ := cutWord(rest)
	next = bareMove(next)
	hasDigit := strings.ContainsAny(word, digits)
	switch {
	case countMoves(joinDashed(word)) > 0:
		return hasDigit || next == "" || countMoves(next) > 0 // "Pass" may begin a name
	case squareLike.MatchString(word):
		return true
	case !afterMoves:
		return false
	case next == "" && len(word) == 1:
		return isLetter(rune(word[0]))
	}
	return (len(word) <= 2 || hasDigit) && countMoves(next) > 0
}

// joinDashed turns "f5-d6" into "f5d6", and leaves a pass written "--".
func joinDashed(word string) string {
	if strings.Contains(word, "--") {
		return word
	}
	return strings.ReplaceAll(word, "-", "")
}

// bareMove takes the number and the annotation off "12.f5!?".
func bareMove(word string) string {
	if word != "" && isLetter(rune(word[0])) && isDigit(word[len(word)-1]) {
		return word
	}
	rest := strings.TrimLeft(word, digits)
	if rest == "" || rest[0] == '.' || rest[0] == ')' || rest != word && countMoves(rest) > 0 {
		word = strings.TrimLeft(rest, ".)")
	}
	return strings.TrimRight(word, "!?.")
}

func (r *record) playWords(words []string) {
	for _, word := range words {
		r.playWord(reversi.Empty, word)
	}
}

// readMoves reads a line of moves as a new game, unless it continues the
// one above: by its move number, or by being legal only there.
func (l *lineReader) readMoves(number, firstNumber int, moves []string, name string) {
	if strings.ContainsAny(name, digits) && squareNamed.MatchString(name) {
		l.notes.Notef("took %q on line %d for a name, not for moves", words.Excerpt(name), number)
	}
	numberedOn := l.written > 0 && countMoves(moves[0]) <= 1 &&
		(firstNumber == l.written+1 || firstNumber > 1 && firstNumber == l.written/2+1)
	r := newRecord(number)
	r.playWords(moves)
	r.Event = name
	if l.game != nil && (numberedOn || r.fault != nil && !l.afterBlank) {
		longer := *l.game
		longer.Moves = slices.Clone(longer.Moves)
		longer.reach(number)
		if longer.playWords(moves); numberedOn || longer.fault == nil {
			*l.game, r = longer, nil
		}
	}
	if r != nil {
		l.begin(r)
	}
	l.written += countWritten(moves)
}
