package cli

import (
	"fmt"
	"io"
	"slices"
	"unicode"
	"unicode/utf8"
)

// An escaper is the way out for all that commands print. A terminal would obey
// the control characters in a file's name or content, even at the end of a pipe,
// so each but tab and newline is written as \u001b, which in JSON means the same.
type escaper struct {
	to      io.Writer
	partial []byte // the start of a character that the last write cut short
}

func (e *escaper) Write(text []byte) (int, error) {
	rest := slices.Concat(e.partial, text)
	escaped := make([]byte, 0, len(rest))
	for utf8.FullRune(rest) {
		r, size := utf8.DecodeRune(rest)
		if size == 1 {
			r = rune(rest[0]) // a stray byte, as an eight-bit terminal reads it
		}
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = append(escaped, rest[:size]...)
		}
		rest = rest[size:]
	}
	e.partial = rest
	if _, err := e.to.Write(escaped); err != nil {
		return 0, err
	}
	return len(text), nil
}

// unescaped returns the writer behind an escaper, for our own control characters.
func unescaped(w io.Writer) io.Writer {
	if e, ok := w.(*escaper); ok {
		return e.to
	}
	return w
}
