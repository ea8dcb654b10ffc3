package textfile

import (
	"bytes"
	"iter"
	"strings"

	"edgewise/internal/inputfile"
)

// A Span is a run of whole lines of decoded text. It stores nothing for each
// line, so a file of millions of lines costs no more than its bytes.
type Span struct {
	Text  []byte
	First int // the number of its first line in the file
}

// Whole returns all of a text as a span.
func Whole(text []byte) Span { return Span{text, 1} }

// Lines yields each line with its number, without trailing white space.
func (s Span) Lines() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for span := s; len(span.Text) > 0; {
			line, rest := span.CutFirst()
			if !yield(span.First, line) {
				return
			}
			span = rest
		}
	}
}

// CutFirst returns the first line, without trailing white space, and the rest.
func (s Span) CutFirst() (line []byte, rest Span) {
	line, _, _ = bytes.Cut(s.Text, []byte("\n"))
	return trimEnd(line), Span{s.Text[min(len(line)+1, len(s.Text)):], s.First + 1}
}

// LineAt returns the number of the line that holds Text[offset].
func (s Span) LineAt(offset int) int { return s.First + bytes.Count(s.Text[:offset], []byte("\n")) }

// From returns the text from an offset on.
func (s Span) From(offset int) Span { return Span{s.Text[offset:], s.LineAt(offset)} }

// CutLast returns the last line, without trailing white space, and the rest.
func (s Span) CutLast() (line []byte, rest Span) {
	text := bytes.TrimSuffix(s.Text, []byte("\n"))
	at := bytes.LastIndexByte(text, '\n') + 1
	return trimEnd(text[at:]), Span{text[:at], s.First}
}

// Trim drops lines from both ends for as long as they are blank or unwanted.
func (s Span) Trim(unwanted func(line []byte) bool) Span {
	for _, cut := range []func(Span) ([]byte, Span){Span.CutFirst, Span.CutLast} {
		for len(s.Text) > 0 {
			line, rest := cut(s)
			if len(line) > 0 && !unwanted(line) {
				break
			}
			s = rest
		}
	}
	return s
}

// Last returns the number of the span's last line.
func (s Span) Last() int { return s.LineAt(max(0, len(s.Text)-1)) }

// Before returns the lines above a part that was cut from the span.
func (s Span) Before(part Span) Span { return Span{s.Text[:s.offsetOf(part)], s.First} }

// After returns the lines below a part that was cut from the span.
func (s Span) After(part Span) Span {
	return Span{s.Text[s.offsetOf(part)+len(part.Text):], part.LineAt(len(part.Text))}
}

// offsetOf relies on a slice keeping the far end of the array that it was cut from.
func (s Span) offsetOf(part Span) int { return min(len(s.Text), cap(s.Text)-cap(part.Text)) }

// Widen returns a part that was cut from the span, with the lines next to it for
// as long as they belong. These are given with their trailing white space.
func (s Span) Widen(part Span, belongs func(line []byte) bool) Span {
	start, end := s.offsetOf(part), s.offsetOf(part)+len(part.Text)
	for start > 0 {
		above := bytes.LastIndexByte(s.Text[:start-1], '\n') + 1
		if !belongs(s.Text[above : start-1]) {
			break
		}
		start, part.First = above, part.First-1
	}
	for line := range bytes.Lines(s.Text[end:]) {
		if !belongs(bytes.TrimSuffix(line, []byte("\n"))) {
			break
		}
		end += len(line)
	}
	return Span{s.Text[start:end], part.First}
}

// Keep returns a part that was cut from the span, and notes the lines round it
// as skipped.
func (s Span) Keep(part Span, notes *inputfile.Notes) Span {
	s.Before(part).Skip(notes, "a title")
	s.After(part).Skip(notes, "a remark")
	return part
}

// Skip notes the lines as skipped, but for those that only frame others.
func (s Span) Skip(notes *inputfile.Notes, as string) {
	for number, line := range s.Lines() {
		if len(bytes.Trim(line, "[]{}()`,; \t")) > 0 {
			notes.Skip(number, line, as)
		}
	}
}

// SplitAny returns the fields between any of the separators, but for empty ones.
func SplitAny(text, separators string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
}

func trimEnd(line []byte) []byte {
	if n := len(line); n > 0 && line[n-1] > ' ' && line[n-1] < 0x80 {
		return line
	}
	return bytes.TrimRight(line, " \t\f\u00a0")
}
