package mazefile

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"

	"edgewise/internal/textfile"
)

// isProse reports whether a line has words in it, as a title or a legend does
// and a row of walls does not. Mazes are drawn in x, o and w, so those letters
// are no evidence.
func isProse(line []byte) bool {
	const longest = 500
	letters := map[rune]bool{}
	run, hasWord := 0, false
	for _, r := range string(line[:min(len(line), longest)]) {
		if !unicode.IsLetter(r) {
			run = 0
			continue
		}
		if r = unicode.ToLower(r); r != 'x' && r != 'o' && r != 'w' {
			letters[r] = true
		}
		run++
		hasWord = hasWord || run >= 3
	}
	return hasWord && len(letters) >= 3
}

// isSentence reports whether a line has words and spaces, so that it cannot be
// a row of letters either.
func isSentence(line []byte) bool {
	return bytes.ContainsAny(bytes.TrimSpace(line), " :") && isProse(line)
}

// trimCaptions drops the titles and notes round a grid.
func trimCaptions(text textfile.Span, isCaption func(line []byte) bool) textfile.Span {
	return text.Trim(func(line []byte) bool { return isCaption(bytes.TrimSpace(line)) })
}

func trimBlankLines(text textfile.Span) textfile.Span {
	return text.Trim(func([]byte) bool { return false })
}

// dropUnderlinedTitle drops a first line that has a rule of = or - under it,
// unless that rule is the top of a maze.
func dropUnderlinedTitle(text textfile.Span) textfile.Span {
	title, rest := trimBlankLines(text).CutFirst()
	rule, rest := rest.CutFirst()
	next, _ := rest.CutFirst()
	isRule := len(rule) >= 3 && len(bytes.Trim(rule, "=- \t")) == 0
	if isProse(title) && isRule && !bytes.ContainsAny(next, "=|") {
		return rest
	}
	return text
}

// rowsIn returns the part of the text that is a grid written in an alphabet.
// A first or last row with a slip in it is kept, so that it is reported.
func (in *input) rowsIn(alphabet *charset) textfile.Span {
	width := 0
	if rows := in.sample.without(func(line []byte) bool { return !alphabet.spells(line) }); len(rows) > 0 {
		width = len(rows[len(rows)/2])
	}
	rows := trimCaptions(in.text, func(line []byte) bool {
		strangers := alphabet.strangers(line)
		isSlip := strangers == 1 && !bytes.Contains(line, []byte(" ")) && len(line) >= width
		return strangers > 0 && (!isSlip || len(line) > width && width < sampleWidth)
	})
	// A lone line of another length, set apart from the rest, is a title too.
	title, rest := rows.CutFirst()
	if gap, below := rest.CutFirst(); len(gap) == 0 && len(below.Text) > 0 {
		if next, _ := below.CutFirst(); len(next) != len(title) {
			return trimBlankLines(below)
		}
	}
	return rows
}

// sizeAndLegend matches a title such as "10x10* o12".
var sizeAndLegend = regexp.MustCompile(`^[1-9]\d*x[1-9]\d*[^\dx]`)

// wallCaptions returns a test for the captions of a wall maze. Besides prose,
// these are short labels such as "Q1" or "#: wall", which have next to nothing
// in common with its rows.
func (s sample) wallCaptions() func(line []byte) bool {
	var inRows []byte
	if rows := s.without(isProse); len(rows) >= 4 {
		inRows = bytes.Join(rows[len(rows)/2-1:len(rows)/2+1], nil)
	}
	canTell := inRows != nil && !bytes.ContainsAny(inRows, "01")
	return func(line []byte) bool {
		if isProse(line) || sizeAndLegend.Match(line) {
			return true
		}
		shared, strange, letters := 0, false, false
		for _, r := range excerpt(line) {
			if r != ' ' && bytes.ContainsRune(inRows, r) {
				shared++
			} else if r == ':' || unicode.IsDigit(r) || unicode.IsLetter(r) && !strings.ContainsRune("SEGFABPXOsegfabpxo", r) {
				strange = true
			}
			letters = letters || r == '#' || unicode.IsLetter(r) && r != 'x' // a line of numbers is a preamble
		}
		return canTell && strange && letters && shared <= 1 && !bytes.Contains(line, []byte("##"))
	}
}
