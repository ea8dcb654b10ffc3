package reader

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"

	"edgewise/internal/inputfile"
	"edgewise/internal/literal"
	"edgewise/internal/textfile"
)

// A document is the JSON in a text, parsed once for all the formats that are written in it.
type document struct {
	value literal.Value
	notes inputfile.Notes
	err   error
}

// BeginsObject reports whether the text has a brace where JSON would begin.
func (in *Input) BeginsObject() bool {
	_, text, found := literal.Find(in.Text)
	return found && text.Text[0] == '{'
}

// PeekJSON returns the JSON or Python value that the text holds, or one that
// does not exist.
func (in *Input) PeekJSON() literal.Value {
	if in.document == nil {
		in.document = &document{err: inputfile.Errorf(in.Text.First, "there is no JSON here")}
		if title, text, found := literal.Find(in.Text); found {
			var rest textfile.Span
			d := in.document
			title.Skip(&d.notes, "a title")
			d.value, rest, d.err = literal.Parse(text, &d.notes)
			rest.Skip(&d.notes, "following the JSON")
		}
	}
	return in.document.value
}

// JSON is [Input.PeekJSON] for the reader: it says why there is no value, and
// notes the text round it.
func (in *Input) JSON() (literal.Value, error) {
	value := in.PeekJSON()
	in.Add(in.document.notes)
	return value, in.document.err
}

// HasElement reports whether one of the first lines opens an XML element.
func (in *Input) HasElement(name string) bool {
	if !slices.ContainsFunc(in.Sample.Top(), func(line []byte) bool { return line[0] == '<' }) {
		return false
	}
	top := bytes.Join(in.Sample.Top(), []byte(" "))
	if bytes.Contains(top, []byte("<?xml")) {
		top = bytes.Join(in.Sample, []byte(" ")) // a licence may come first
	}
	return bytes.Contains(top, []byte("<"+name+" ")) || bytes.Contains(top, []byte("<"+name+">"))
}

// An XML decodes a document within the limit on nesting.
type XML struct {
	*xml.Decoder
	source *depthLimit
}

// XML returns a decoder of the text, and notes any title above it.
func (in *Input) XML() XML {
	text := in.Text
	for len(text.Text) > 0 && !bytes.HasPrefix(bytes.TrimLeft(text.Text, " \t"), []byte("<")) {
		_, text = text.CutFirst()
	}
	in.Keep(text)
	raw := xml.NewDecoder(in.Counter("Reading", len(text.Text)).Reader(bytes.NewReader(text.Text), len(text.Text)))
	raw.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	source := &depthLimit{raw: raw, first: text.First}
	return XML{xml.NewTokenDecoder(source), source}
}

// Line returns the line of the file that the decoder has reached.
func (x XML) Line() int {
	line, _ := x.source.raw.InputPos()
	return x.source.first + line - 1
}

var syntaxPrefix = regexp.MustCompile(`^XML syntax error on line \d+: `)

// Fault puts an error down to the line that the decoder has reached.
func (x XML) Fault(err error) error {
	if _, isSyntax := errors.AsType[*xml.SyntaxError](err); isSyntax || errors.Is(err, io.EOF) {
		return inputfile.Errorf(x.Line(), "the XML is damaged or truncated: %s", syntaxPrefix.ReplaceAllString(err.Error(), ""))
	}
	return inputfile.At(x.Line(), err)
}

// Attributes returns a function that gives the value of an element's attribute, or nothing.
func Attributes(element xml.StartElement) func(name string) string {
	return func(name string) string {
		for _, attribute := range element.Attr {
			if attribute.Name.Local == name {
				return attribute.Value
			}
		}
		return ""
	}
}

type depthLimit struct {
	raw          *xml.Decoder
	first, depth int
}

func (d *depthLimit) Token() (xml.Token, error) {
	token, err := d.raw.RawToken()
	switch token.(type) {
	case xml.StartElement:
		if d.depth++; d.depth > inputfile.MaxNesting {
			return nil, inputfile.ErrTooDeep
		}
	case xml.EndElement:
		d.depth--
	}
	return token, err
}
