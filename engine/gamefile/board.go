package gamefile

import (
	"math"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"edgewise/engine/reversi"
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

// sideNamed reads "X", "o", "Black" and the like. It returns Empty for anything else.
func sideNamed(word string) reversi.Colour {
	switch {
	case len(word) == 1:
		colour, _ := reversi.ColourOf(rune(word[0]))
		return colour
	case strings.EqualFold(word, "black"):
		return reversi.Black
	case strings.EqualFold(word, "white"):
		return reversi.White
	}
	return reversi.Empty
}

var sidePhrase = regexp.MustCompile(`(?i)(?:^|\W)(black|white|[xo*])(?:\s+to\s+(?:move|play)|['’]s\s+(?:turn|move))` +
	`|(?:turn|to move|to play|side)\s*[:=]\s*(black|white|[xo*bw])(?:\W|$)`)

// sideMentioned reads a side's name alone, or in a phrase such as "White to move".
func sideMentioned(text string) reversi.Colour {
	if found := sidePhrase.FindStringSubmatch(text[:min(len(text), 200)]); found != nil {
		return sideNamed(found[1] + found[2])
	}
	return sideNamed(strings.TrimRight(text, "; "))
}
