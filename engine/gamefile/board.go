package gamefile

import (
	"cmp"
	"math"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"edgewise/engine/reversi"
	"edgewise/internal/words"
)

// coloursIn counts how many of black, white and empty some symbols show.
func coloursIn(symbols string) (count int) {
	var seen [3]bool
	for _, symbol := range symbols {
		if colour, ok := reversi.ColourOf(symbol); ok && !seen[colour] {
			seen[colour] = true
			count++
		}
	}
	return count
}

func countSymbols(text string) (count int) {
	for _, symbol := range text {
		if _, ok := reversi.ColourOf(symbol); ok {
			count++
		}
	}
	return count
}

// isPositionLine reports whether a line starts with a whole board, of any size
// and perhaps with a slip or two. A rule of dashes is no board.
func isPositionLine(line string) bool {
	const smallestBoard, slips = 4 * 4, 3
	if countSymbols(line) < smallestBoard {
		return false
	}
	squares, side, _ := splitPosition(line)
	good := countSymbols(squares)
	return good >= smallestBoard && utf8.RuneCountInString(squares)-good <= slips &&
		(good == 64 || side != reversi.Empty || coloursIn(squares) > 1)
}

// splitPosition parts a line into its squares, which spaces or slashes may
// group, the side to move and any moves after it. What follows ";" or "%" is dropped.
func splitPosition(line string) (squares string, side reversi.Colour, rest string) {
	if end := strings.IndexAny(line, ";%"); end >= 0 {
		line = line[:end]
	}
	var symbols strings.Builder
	words := strings.FieldsFunc(line, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`/,"`, c) })
	for i, word := range words {
		spacedOut := len(words[0]) == 1 && symbols.Len() < 64
		if i > 0 && !spacedOut && (word == "-" || sideNamed(word) != reversi.Empty) {
			return symbols.String(), sideNamed(word), strings.Join(words[i+1:], " ")
		}
		if countSymbols(word)*2 <= utf8.RuneCountInString(word) {
			rest = strings.Join(words[i:], " ")
			return symbols.String(), sideMentioned(rest), rest
		}
		symbols.WriteString(word)
	}
	if squares = symbols.String(); len(squares) == 65 && sideNamed(squares[64:]) != reversi.Empty {
		return squares[:64], sideNamed(squares[64:]), ""
	}
	return squares, reversi.Empty, ""
}

// setUpFromText starts the game from 64 squares and a side to move, and returns
// the text after them.
func (r *record) setUpFromText(text string) (rest string) {
	squares, side, rest := splitPosition(text)
	r.setUpFromSquares(squares, side)
	if word, _ := cutWord(rest); side == reversi.Empty && len(word) == 1 {
		r.failf("%q is not a side to move: expected X or O", word)
	}
	return rest
}

func (r *record) setUpFromSquares(squares string, side reversi.Colour) {
	symbols := []rune(squares)
	if size := int(math.Sqrt(float64(len(symbols)))); size != 8 && size > 0 && size*size == len(symbols) {
		r.failSize(size, size)
	} else if len(symbols) != 64 {
		r.failf("the board has %d squares, and needs 64", len(symbols))
	}
	if r.fault != nil {
		return
	}
	start := reversi.Position{Turn: side}
	for s := range reversi.Square(64) {
		colour, ok := reversi.ColourOf(symbols[s])
		if !ok {
			r.failf("%v holds %q, which is not X, O or -", s, symbols[s])
		}
		start.Board = start.With(s.Set(), colour)
	}
	r.setUp(start)
}

// labelledPosition matches a board that has an id or a side before it.
var labelledPosition = regexp.MustCompile(`^"?([^,;\t"]{0,40}?)"?(?:\s*[,;:\t]\s*|\s+)"?([-._xXoO0*bBwW]{64}(?:[xXoO*bBwW]?(?:[\s,;"].*)?))$`)

// cutLabel takes the label off a line such as "17;BOARD;X".
func cutLabel(line string) (label, position string) {
	if len(line) > 64 && countSymbols(line[:64]) < 64 {
		if parts := labelledPosition.FindStringSubmatch(line); parts != nil {
			return parts[1], parts[2]
		}
	}
	return "", line
}

var obfScore = regexp.MustCompile(`^\s*\w+\s*:\s*[-+]?\d`)

// readPosition reads a line that has a whole board. After a semicolon may come
// the side to move, OBF's scores, or the moves of a game that Edax saved.
func (l *lineReader) readPosition(number int, label, line string) {
	const leftOut = "left out %q after the board on line %d"
	r := newRecord(number)
	if rest := r.setUpFromText(line); label != "" && countMoves(strings.TrimSpace(rest)) == 1 {
		l.notes.Notef(leftOut, strings.TrimSpace(rest), number) // a column of best moves
	} else {
		_, moves, name := splitTranscript(rest)
		r.playWords(moves)
		r.Event = name
	}
	l.beginPosition(r)
	if isSide := sideNamed(label) != reversi.Empty && label != "0"; !isSide || !l.nameSide(sideNamed(label)) {
		r.Event = cmp.Or(r.Event, label)
	}
	line, remark, _ := strings.Cut(line, "%")
	_, tail, _ := strings.Cut(line, ";")
	if word, rest, _ := strings.Cut(tail, ";"); r.turnAssumed && l.nameSide(sideMentioned(strings.Trim(word, `" `))) {
		tail = rest
	}
	l.nameSide(sideMentioned(remark))
	if strings.Trim(tail, "; ") == "" || obfScore.MatchString(tail) {
		return
	}
	_, moves, name := splitTranscript(tail)
	// One move set apart is as likely the answer to a puzzle.
	isGame := len(moves) > 1 || len(moves) == 1 && (len(moves[0]) > 2 || tail == moves[0] && label == "")
	if isGame && len(r.Moves) == 0 {
		r.playWords(moves)
		r.Event = cmp.Or(r.Event, name)
	} else {
		l.notes.Notef(leftOut, words.Excerpt(strings.Trim(tail, "; ")), number)
	}
}
