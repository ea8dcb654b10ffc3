package gamefile

import (
	"regexp"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/internal/words"
)

// sideNamed reads "X", "o", "Black" and the like. It returns Empty for anything else.
func sideNamed(word string) reversi.Colour {
	switch {
	case len(word) == 1:
		colour, _ := reversi.ColourOf(rune(word[0]))
		return colour
	case strings.EqualFold(word, "black"), strings.EqualFold(word, "dark"):
		return reversi.Black
	case strings.EqualFold(word, "white"), strings.EqualFold(word, "light"):
		return reversi.White
	}
	return reversi.Empty
}

var (
	// sidePhrase picks the side to move out of a line that may name both.
	sidePhrase = regexp.MustCompile(`(?i)(?:^|\W)(black|white|[xo*])(?:\s*\(.\))?` +
		`(?:\s+(?:is\s+|has\s+)?(?:to\s+(?:move|play|go)|next|on\s+move)\b|\s+(?:moves|plays|goes)\s+(?:next|first|now)|['’]s\s+(?:turn|move|go)\b)` +
		`|(?:turn|to move|to play|side|next|current player)\s*[:=]\s*(black|white|[xo*bw])(?:\W|$)`)

	turnWords = words.SetOf("move moves play plays turn next go goes begins starts side player stm")
	pastWords = words.SetOf("moved played passed passes last previous")
)

// sideMentioned reads a side's name alone, or in words such as "White moves next"
// or "Black has just played".
func sideMentioned(text string) reversi.Colour {
	text = strings.ReplaceAll(text[:min(len(text), 200)], "\u00a0", " ")
	if side := sideNamed(strings.Trim(text, "; .:()[]")); side != reversi.Empty || !strings.ContainsAny(text, " :=") {
		return side
	}
	sentence := words.Set(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !isLetter(r) && !isDigit(byte(r)) }))
	if !turnWords.HasAny(sentence) && !pastWords.HasAny(sentence) {
		return reversi.Empty
	}
	if found := sidePhrase.FindStringSubmatch(text); found != nil && !strings.Contains(strings.ToLower(text), "last move") {
		return sideNamed(found[1] + found[2])
	}
	side := reversi.Empty
	for _, word := range sentence {
		switch named := sideNamed(word); {
		case named == reversi.Empty || word == "0":
		case side != reversi.Empty && side != named:
			return reversi.Empty
		default:
			side = named
		}
	}
	switch {
	case pastWords.HasAny(sentence) && !sentence.Has("next") && !sentence.Has("turn"):
		return side.Opponent()
	case pastWords.HasAny(sentence) || squareNamed.MatchString(text):
		return reversi.Empty // "White plays f5" may be past or future
	}
	return side
}

var squareNamed = regexp.MustCompile(`(?i)\b[a-h][1-8]\b`)

// nameSide gives a side to move to the latest position, if it lacks one.
func (l *lineReader) nameSide(side reversi.Colour) bool {
	if side == reversi.Empty || l.game == nil || !l.game.turnAssumed || len(l.game.Moves) > 0 {
		return false
	}
	l.game.setUp(reversi.Position{Board: l.game.Start.Board, Turn: side})
	return true
}

// A heading is a line that names a side to move, and has no position yet.
type heading struct {
	side   reversi.Colour
	number int
	line   string
}

// noteSide takes a side to move for the position above if that lacks one. Words
// that a gap divides from it may head the next position instead.
func (l *lineReader) noteSide(number int, line string) bool {
	side := sideMentioned(line)
	if side == reversi.Empty {
		return false
	}
	if mayHead := l.afterBlank && strings.Contains(line, " "); mayHead || !l.nameSide(side) {
		l.dropHeading()
		l.heading = heading{side, number, line}
	}
	return true
}

// dropHeading gives the waiting side to the latest position, or notes that it went unused.
func (l *lineReader) dropHeading() {
	h := l.heading
	if h.side != reversi.Empty && !l.nameSide(h.side) && (l.game == nil || l.game.Start.Turn != h.side && l.game.now.Turn != h.side) {
		l.notes.Skip(h.number, []byte(h.line), "a side to move with no board that lacks one")
	}
	l.heading = heading{}
}
