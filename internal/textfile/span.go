package textfile

import (
	"bytes"
	"iter"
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
		for rest := s; len(rest.Text) > 0; {
			number := rest.First
			var line []byte
			if line, rest = rest.CutFirst(); !yield(number, line) {
				return
			}
		}
	}
}

// CutFirst returns the first line, without trailing white space, and the rest.
func (s Span) CutFirst() (line []byte, rest Span) {
	line, after, _ := bytes.Cut(s.Text, []byte("\n"))
	return trimEnd(line), Span{after, s.First + 1}
}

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

// Unfence returns what the first Markdown code fence holds, or s if it has none.
func (s Span) Unfence() Span {
	const fence = "```"
	before, after, found := bytes.Cut(s.Text, []byte(fence))
	lineStart := bytes.LastIndexByte(before, '\n') + 1
	if !found || len(bytes.TrimSpace(before[lineStart:])) > 0 {
		return s
	}
	_, inside := Span{after, s.First + bytes.Count(before, []byte("\n"))}.CutFirst()
	inside.Text, _, found = bytes.Cut(inside.Text, []byte(fence))
	if !found && len(bytes.TrimSpace(inside.Text)) == 0 {
		return Span{before, s.First} // only the closing fence was copied
	}
	return inside
}

func trimEnd(line []byte) []byte {
	if n := len(line); n > 0 && line[n-1] > ' ' && line[n-1] < 0x80 {
		return line
	}
	return bytes.TrimRight(line, " \t\f\u00a0")
}
