package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

const (
	mostBytes    = 64 << 20
	mostElements = 500_000 // counting each copy that <use> makes
)

var (
	errTooLarge = errors.New("the SVG drawing is larger than the limit of 64 MiB")
	errTooMany  = errors.New("the SVG drawing has more than the limit of 500,000 elements, counting copies")
)

// A document is the tree of a file's elements.
type document struct {
	root    *element
	byID    map[string]*element
	omitted []string // the kinds of thing that are not drawn, for a note
}

type element struct {
	name       string // empty if it is some editor's own
	line       int
	attributes []xml.Attr
	styles     []declaration // from the style sheets and its style attribute, the strongest last
	parent     *element
	children   []*element
}

func (e *element) attribute(name string) string {
	for _, a := range e.attributes {
		if a.Name.Local == name {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}

func (d *document) omit(what string) {
	if !slices.Contains(d.omitted, what) {
		d.omitted = append(d.omitted, what)
	}
}

func parse(in *reader.Input) (*document, error) {
	if len(in.Data) > mostBytes {
		return nil, errTooLarge
	}
	text, err := textfile.DecodeContext(in.Ctx, in.Data)
	if err != nil {
		return nil, err
	}
	b := &builder{document: &document{byID: map[string]*element{}}, text: text, decoder: xml.NewDecoder(bytes.NewReader(text))}
	b.decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	counter := in.Counter("Reading the drawing", len(text))
	for b.root == nil || b.open != nil {
		line, _ := b.decoder.InputPos()
		offset := b.decoder.InputOffset()
		token, err := b.decoder.Token()
		if syntax, isSyntax := errors.AsType[*xml.SyntaxError](err); isSyntax && strings.Contains(syntax.Msg, "EOF") {
			return nil, inputfile.Errorf(syntax.Line, "the SVG drawing is truncated")
		} else if isSyntax {
			return nil, inputfile.Errorf(syntax.Line, "the SVG drawing is damaged: %s", syntax.Msg)
		} else if err == nil {
			err = b.add(token, line)
		}
		if err == nil {
			err = counter.Add(int(b.decoder.InputOffset() - offset))
		}
		if err != nil {
			return nil, inputfile.At(line, err)
		}
	}
	return b.document, b.applySheet(in.Ctx, b.css.String())
}

// A builder makes a document from tokens.
type builder struct {
	*document
	text         []byte
	decoder      *xml.Decoder
	open         *element
	depth, count int
	css          strings.Builder
}

func (b *builder) add(token xml.Token, line int) error {
	switch token := token.(type) {
	case xml.StartElement:
		return b.start(token, line)
	case xml.EndElement:
		b.open, b.depth = b.open.parent, b.depth-1
	case xml.CharData:
		if b.open != nil && b.open.name == "style" {
			b.css.Write(token)
		}
	case xml.ProcInst:
		if token.Target == "xml-stylesheet" {
			b.omit(linkedStyles)
		}
	case xml.Directive:
		if b.decoder.Entity == nil {
			return b.declareEntities(token)
		}
	}
	return nil
}

func (b *builder) start(token xml.StartElement, line int) error {
	if b.depth++; b.depth > inputfile.MaxNesting {
		return inputfile.ErrTooDeep
	}
	if b.count++; b.count > mostElements {
		return errTooMany
	}
	e := &element{line: line, parent: b.open}
	e.attributes = slices.DeleteFunc(token.Attr, func(a xml.Attr) bool { return a.Name.Space != "" && a.Name.Local != "href" })
	if b.root == nil || token.Name.Space == "" || token.Name.Space == "http://www.w3.org/2000/svg" {
		e.name = token.Name.Local
	}
	if id := e.attribute("id"); id != "" && b.byID[id] == nil {
		b.byID[id] = e
	}
	if b.root == nil {
		b.root = e
	} else {
		b.open.children = append(b.open.children, e)
	}
	b.open = e
	return nil
}

var entity = regexp.MustCompile(`<!ENTITY\s+([\w.:-]+)\s+(?:"([^"<&]*)"|'([^'<&]*)')`)

// declareEntities takes the plain abbreviations that Illustrator writes. One
// that names a file, another entity or markup stays unknown, and its use is a fault.
func (b *builder) declareEntities(doctype []byte) error {
	b.decoder.Entity = map[string]string{}
	longest := 0
	for _, match := range entity.FindAllSubmatch(doctype, -1) {
		value := string(match[2]) + string(match[3])
		b.decoder.Entity[string(match[1])], longest = value, max(longest, len(value))
	}
	if int64(longest)*int64(bytes.Count(b.text, []byte("&"))) > mostBytes {
		return errTooLarge
	}
	return nil
}
