package literal

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"

	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

const punctuation = "[]{}(),:"

// tokens yields each string, word, mark of punctuation, comment and line end
// with its offset.
func tokens(text []byte) iter.Seq2[int, []byte] {
	var endsWord [256]bool
	for _, b := range []byte(punctuation + "\"'# \t\n") {
		endsWord[b] = true
	}
	return func(yield func(int, []byte) bool) {
		for at, end := 0, 0; at < len(text); at = end {
			end = at + 1
			switch first := text[at]; {
			case first == ' ' || first == '\t':
				continue
			case isComment(text[at:]):
				comment, _, _ := bytes.Cut(text[at:], []byte("\n"))
				end = at + len(comment)
			case first == '"' || first == '\'':
				end = at + quotedLength(text[at:])
			case !endsWord[first]:
				for end < len(text) && !endsWord[text[end]] {
					end++
				}
			}
			if !yield(at, text[at:end]) {
				return
			}
		}
	}
}

func isComment(text []byte) bool { return text[0] == '#' || bytes.HasPrefix(text, []byte("//")) }

// quotedLength returns the length of a string, which ends with its line at the latest.
func quotedLength(text []byte) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return i + 1
		case '\n':
			return i
		}
	}
	return len(text)
}

var (
	constants  = map[string]string{"True": "true", "False": "false", "None": "null"}
	converters = words.SetOf("set list tuple dict float int")
)

// asJSON respells a literal of Python or JavaScript, line for line: single
// quotes, bare keys, tuples, sets, comments and trailing commas.
func asJSON(text textfile.Span, notes *inputfile.Notes) []byte {
	r, line := respeller{out: make([]byte, 0, len(text.Text))}, text.First
	for _, token := range tokens(text.Text) {
		if isComment(token) {
			notes.Skip(line, token, "a comment")
			continue
		}
		if r.add(token); token[0] == '\n' {
			line++
		}
	}
	return r.out
}

type respeller struct {
	out      []byte
	open     []bracket
	previous []byte // the last token but for line ends
	start    int    // where it was written
}

// A bracket is one that is still open.
type bracket struct {
	at                int  // where it was written
	isCall            bool // it follows a converter, and is left out
	isBrace, hasColon bool
}

func (r *respeller) add(token []byte) {
	start := len(r.out)
	switch first := token[0]; first {
	case '\n':
		r.out = append(r.out, first)
		return
	case '[', '{', '(':
		isCall := first == '(' && converters.Has(string(r.previous))
		if isCall {
			r.out = append(r.out[:r.start], bytes.Repeat([]byte("\n"), bytes.Count(r.out[r.start:], []byte("\n")))...)
		}
		start = len(r.out)
		r.open = append(r.open, bracket{at: start, isCall: isCall, isBrace: first == '{'})
		r.out = append(r.out, '[')
	case ']', '}', ')':
		r.close()
	case ':':
		r.markKey()
		r.out = append(r.out, first)
	case ',':
		r.out = append(r.out, first)
	default:
		r.out = append(append(r.out, scalar(token)...), ' ')
	}
	r.previous, r.start = token, start
}

// markKey makes the innermost braces an object, and puts a numeric key in quotes.
func (r *respeller) markKey() {
	r.open[len(r.open)-1].hasColon = true
	if first := r.previous[0]; (first == '-' || '0' <= first && first <= '9') && r.out[r.start] == first {
		r.out[r.start+len(r.previous)] = '"'
		r.out = slices.Insert(r.out, r.start, '"')
	}
}

func (r *respeller) close() {
	b := r.open[len(r.open)-1]
	r.open = r.open[:len(r.open)-1]
	if string(r.previous) == "," {
		r.out[r.start] = ' '
	}
	switch isEmpty := r.start == b.at; {
	case b.isCall && !isEmpty:
		r.out[b.at] = ' '
	case b.isBrace && (b.hasColon || isEmpty):
		r.out[b.at] = '{'
		r.out = append(r.out, '}')
	default:
		r.out = append(r.out, ']')
	}
}

func scalar(token []byte) []byte {
	if constant, ok := constants[string(token)]; ok {
		return []byte(constant)
	}
	isClosed := len(token) > 1 && token[len(token)-1] == token[0]
	switch {
	case token[0] == '"' || json.Valid(token):
		return token
	case token[0] == '\'' && !isClosed:
		return token // for the JSON parser to report
	case token[0] == '\'':
		token = bytes.ReplaceAll(token[1:len(token)-1], []byte(`\'`), []byte("'"))
	}
	quoted, _ := json.Marshal(string(token))
	return quoted
}
