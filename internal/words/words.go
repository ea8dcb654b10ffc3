// Package words writes and compares text as people read it.
package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Count writes a count with commas between its thousands.
func Count(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Count(n/1000), n%1000)
}

// Fold returns text without case or accents, for matching what a user typed.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// Counted returns a number with its noun, as "1 cell" or "1,200 cells".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Count(n) + " " + noun + "s"
}

// Clauses joins, with commas, the clauses that are not empty.
func Clauses(clauses ...string) string {
	return strings.Join(slices.DeleteFunc(clauses, func(clause string) bool { return clause == "" }), ", ")
}

// List joins, with commas, the names of some choices.
func List[T any](choices []T) string {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = fmt.Sprint(choice)
	}
	return strings.Join(names, ", ")
}

// Excerpt returns a user's text, cut short if it would swamp a message.
func Excerpt[T string | []byte](text T) string {
	const longest = 40
	runes := []rune(string(text[:min(len(text), 4*longest+1)]))
	if len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return string(runes)
}

// Quoted lists a user's names, or the first of very many.
func Quoted(names []string) string {
	const most = 12
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, strconv.Quote(Excerpt(name)))
	}
	if len(names) > most {
		return strings.Join(quoted, ", ") + " and " + Count(len(names)-most) + " more"
	}
	return strings.Join(quoted, ", ")
}

// Of returns the words of a heading or a key, folded. "lengthKm", "LENGTH_KM"
// and "Length (km)" have the same two.
func Of(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range Excerpt(name) {
		if unicode.IsUpper(r) && unicode.IsLower(previous) || unicode.IsDigit(r) != unicode.IsDigit(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		previous = r
	}
	return strings.FieldsFunc(Fold(spaced.String()), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// A Set is a few words, in the order of preference where that matters.
type Set []string

// SetOf returns the words of a text.
func SetOf(text string) Set { return strings.Fields(text) }

// Has reports whether a word is in the set.
func (s Set) Has(word string) bool { return slices.Contains(s, word) }

// HasAny reports whether any of the words is in the set.
func (s Set) HasAny(words []string) bool { return slices.ContainsFunc(words, s.Has) }

// Names reports whether the words of a heading or a key, run together, are in the set.
func (s Set) Names(name string) bool { return s.Has(strings.Join(Of(name), "")) }

// Sentence gives a text, such as an error's, a capital and a full stop.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	return Capitalised(strings.TrimSuffix(text, ".")) + "."
}

// Capitalised returns text with its first letter in upper case.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
