package textfile

import (
	"bytes"
	"regexp"

	"edgewise/internal/inputfile"
)

var (
	languageTag = regexp.MustCompile(`^\s*[a-zA-Z][a-zA-Z+-]{0,11}$`)
	quotedLine  = regexp.MustCompile("(?m)^([ \t]*)`([^`\n]*)`[ \t]*$")
)

// Unfence returns what the first Markdown code fence or pair of backticks
// holds, or s if it has none. It notes the lines outside.
func (s Span) Unfence(notes *inputfile.Notes) Span {
	const outside = "outside the code fence"
	at := bytes.IndexByte(s.Text, '`')
	if at < 0 {
		return s
	}
	fence := s.Text[at : len(s.Text)-len(bytes.TrimLeft(s.Text[at:], "`"))]
	if triple := bytes.Index(s.Text, []byte("```")); triple >= 0 {
		fence, at = []byte("```"), triple
	} else if bytes.Count(s.Text, fence) != 2 {
		return Span{quotedLine.ReplaceAll(s.Text, []byte("$1$2")), s.First}
	}
	lineStart := bytes.LastIndexByte(s.Text[:at], '\n') + 1
	above, indent := Span{s.Text[:lineStart], s.First}, s.Text[lineStart:at]
	if len(bytes.TrimSpace(indent)) > 0 {
		return s
	}
	text, below, closed := bytes.Cut(bytes.TrimLeft(s.Text[at:], "`"), fence)
	if !closed && len(bytes.TrimSpace(text)) == 0 {
		return above // only the closing fence was copied
	}
	inside := Span{text, s.LineAt(lineStart)}
	above.Skip(notes, outside)
	Span{below, inside.LineAt(len(text))}.Skip(notes, outside)
	first, rest := inside.CutFirst()
	if len(first) == 0 || len(fence) > 2 && isLanguageTag(first, rest) {
		return rest
	}
	inside.Text = append(bytes.Clone(indent), text...) // the data begins beside the fence
	return inside
}

// isLanguageTag tells the "text" of "```text" from a first row of letters.
func isLanguageTag(word []byte, rest Span) bool {
	next, _ := rest.CutFirst()
	next = bytes.TrimSpace(next)
	isRow := len(word) == len(next) && len(word) > len("python") && languageTag.Match(next)
	return languageTag.Match(word) && !isRow
}
