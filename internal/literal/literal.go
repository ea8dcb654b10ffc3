// Package literal reads JSON, and the like of it in Python and JavaScript, as
// values that know their line.
package literal

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"regexp"
	"strings"

	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// A Value is valid JSON. Its parts are decoded only when asked for, so a large
// one takes no more memory than its text.
type Value struct {
	raw  []byte
	Line int
}

// opening matches up to the first bracket of a literal, which may be assigned to a name.
// In a sequence of JSON texts, a record separator comes before each.
var opening = regexp.MustCompile(`^[ \t\x1e]*(?:(?:\w+ )?[A-Za-z_][\w.]*[ \t]*=[ \t]*)?[\[{]`)

// Find returns the text from the bracket with which a literal begins, below a
// few lines of title at most, and those lines.
func Find(text textfile.Span) (title, literal textfile.Span, found bool) {
	const mostTitleLines, longestName = 12, 200
	for rest := text; len(rest.Text) > 0 && rest.First <= text.First+mostTitleLines; {
		line, below := rest.CutFirst()
		if line = line[:min(len(line), longestName)]; bytes.ContainsAny(line, "[{") {
			if lead := opening.Find(line); lead != nil {
				return text.Before(rest), textfile.Span{Text: rest.Text[len(lead)-1:], First: rest.First}, true
			}
		}
		rest = below
	}
	return textfile.Span{}, textfile.Span{}, false
}

// Parse returns the value with which a text begins, and the text after it. It
// notes any comments in the value.
func Parse(text textfile.Span, notes *inputfile.Notes) (Value, textfile.Span, error) {
	length, err := measure(text)
	if err != nil {
		return Value{}, textfile.Span{}, err
	}
	value, rest := Value{text.Text[:length], text.First}, text.From(length)
	if json.Valid(value.raw) {
		return value, rest, nil
	}
	value.raw = asJSON(textfile.Span{Text: value.raw, First: text.First}, notes)
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(value.raw, new(json.RawMessage))); ok {
		line := textfile.Span{Text: value.raw, First: text.First}.LineAt(max(0, int(syntax.Offset)-1))
		return Value{}, textfile.Span{}, inputfile.Errorf(line, "the JSON is damaged: %v", syntax)
	}
	return value, rest, nil
}

// IsObject reports whether the value has members.
func (v Value) IsObject() bool { return bytes.HasPrefix(v.raw, []byte("{")) }

// IsArray reports whether the value is a list.
func (v Value) IsArray() bool { return bytes.HasPrefix(v.raw, []byte("[")) }

// IsString reports whether the value is text in quotes.
func (v Value) IsString() bool { return bytes.HasPrefix(v.raw, []byte(`"`)) }

// IsScalar reports whether the value is there, and has no parts.
func (v Value) IsScalar() bool { return len(v.raw) > 0 && !v.IsObject() && !v.IsArray() }

// Is reports whether two values are the same part of one text.
func (v Value) Is(other Value) bool {
	return len(v.raw) == len(other.raw) && cap(v.raw) == cap(other.raw)
}

// Exists reports whether the value is there, and is not null.
func (v Value) Exists() bool { return len(v.raw) > 0 && string(v.raw) != "null" }

// Text returns a string without its quotes, and any other value as it is written.
func (v Value) Text() string {
	if v.IsString() && bytes.IndexByte(v.raw, '\\') < 0 {
		return string(v.raw[1 : len(v.raw)-1])
	}
	var text string
	if v.IsString() && json.Unmarshal(v.raw, &text) == nil {
		return text
	}
	return string(v.raw)
}

// Parts yields the members of an object, or the items of an array with empty keys.
func (v Value) Parts() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if !v.IsObject() && !v.IsArray() {
			return
		}
		rest := Value{v.raw[1:], v.Line}
		for {
			var key, part Value
			if v.IsObject() {
				key, rest = rest.cut()
			}
			if part, rest = rest.cut(); len(part.raw) == 0 || !yield(key.Text(), part) {
				return
			}
		}
	}
}

// cut returns the next key or value of JSON that is known to be valid, and what
// follows it. A [json.Decoder] would check it all again, at every level.
func (v Value) cut() (next, rest Value) {
	text := v.raw
	for len(text) > 0 && (text[0] <= ' ' || text[0] == ',' || text[0] == ':') {
		if text[0] == '\n' {
			v.Line++
		}
		text = text[1:]
	}
	end, depth, line := 0, 0, v.Line
	for ; end < len(text) && (depth > 0 || text[end] > ' ' && strings.IndexByte(",:]}", text[end]) < 0); end++ {
		switch text[end] {
		case '"':
			end += quotedLength(text[end:]) - 1
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case '\n':
			line++
		}
	}
	return Value{text[:end], v.Line}, Value{text[end:], line}
}

// First returns the first part of the value, or one that does not exist.
func (v Value) First() Value {
	for _, part := range v.Parts() {
		return part
	}
	return Value{}
}

// Member returns the first member with one of the keys, in any case and
// spacing, or a value that does not exist.
func (v Value) Member(keys ...string) Value {
	if v.IsObject() {
		for key, part := range v.Parts() {
			if words.Set(keys).Names(key) {
				return part
			}
		}
	}
	return Value{}
}

// measure returns the length of the literal with which a text begins.
func measure(text textfile.Span) (length int, err error) {
	depth := 0
	for at, token := range tokens(text.Text) {
		switch token[0] {
		case '[', '{', '(':
			if depth++; depth > inputfile.MaxNesting {
				return 0, inputfile.At(text.LineAt(at), inputfile.ErrTooDeep)
			}
		case ']', '}', ')':
			if depth--; depth == 0 {
				return at + 1, nil
			}
		}
	}
	return 0, inputfile.Errorf(text.Last(), "the JSON is truncated, or lacks a bracket or a quote")
}
