package reader

import (
	"bytes"
	"slices"
	"unicode"

	"edgewise/internal/lists"
	"edgewise/internal/textfile"
)

// A Sample is the first lines of a text, trimmed and none of them blank: enough
// to tell its format at a cost that does not grow with the file.
type Sample [][]byte

// The size of a sample.
const (
	SampleLines = 200
	SampleWidth = 2000
)

func sampleOf(text textfile.Span) Sample {
	var lines Sample
	for _, line := range text.Lines() {
		if line = bytes.TrimSpace(line); len(line) > 0 {
			lines = append(lines, line[:min(len(line), SampleWidth)])
		}
		if len(lines) == SampleLines {
			break
		}
	}
	return lines
}

// Top returns the first lines, where a signature may stand under a title.
func (s Sample) Top() Sample { return s[:min(len(s), 12)] }

// Count returns how many lines fit.
func (s Sample) Count(fits func(line []byte) bool) int { return lists.Count(s, fits) }

// Mostly reports whether the lines that fit are more than half of the sample,
// or half of it and the last: a title stands above the data.
func (s Sample) Mostly(fits func(line []byte) bool) bool {
	n := s.Count(fits)
	return 2*n > len(s) || n > 0 && 2*n == len(s) && fits(s[len(s)-1])
}

// Without returns the sample less the lines that are unwanted.
func (s Sample) Without(unwanted func(line []byte) bool) Sample { return lists.Without(s, unwanted) }

// IsProse reports whether a line has words in it, as a title or a legend does
// and a row of walls does not. Mazes are drawn in x, o and w, so those letters
// are no evidence.
func IsProse(line []byte) bool {
	const longest, enough = 500, 3
	letters := make([]rune, 0, enough)
	run, hasWord := 0, false
	for _, r := range string(line[:min(len(line), longest)]) {
		if r < 'A' || r == '|' || !unicode.IsLetter(r) {
			run = 0
			continue
		}
		if r = unicode.ToLower(r); r != 'x' && r != 'o' && r != 'w' && len(letters) < enough && !slices.Contains(letters, r) {
			letters = append(letters, r)
		}
		run++
		if hasWord = hasWord || run >= enough; hasWord && len(letters) == enough {
			return true
		}
	}
	return false
}

// IsSentence reports whether a line has words and spaces, so that it cannot be
// a row of letters either.
func IsSentence(line []byte) bool {
	return bytes.ContainsAny(bytes.TrimSpace(line), " :") && IsProse(line)
}
