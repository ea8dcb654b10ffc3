package textgrid

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/lists"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// trimCaptions drops the titles and remarks round a grid.
func trimCaptions(text textfile.Span, isCaption func(line []byte) bool) textfile.Span {
	return text.Trim(func(line []byte) bool { return isCaption(bytes.TrimSpace(line)) })
}

// rowsIn returns the part of the text that is a grid written in an alphabet. A
// line as long as the rows and mostly in their alphabet is a row with a slip in
// it, and is kept so that it is reported.
func rowsIn(in *reader.Input, alphabet *charset) textfile.Span {
	width := 0
	if rows := lists.Filter(in.Sample, alphabet.spells); len(rows) > 0 {
		width = len(rows[len(rows)/2])
	}
	rows := trimCaptions(in.Text, func(line []byte) bool {
		strangers := alphabet.strangers(line)
		isAsLong := utf8.RuneCount(line) == width || width == reader.SampleWidth && len(line) > width
		isRow := isAsLong && 2*strangers <= len(line) && !bytes.HasSuffix(line, []byte(":")) && !reader.IsSentence(line)
		_, isSize := wholeNumbers(line[:min(len(line), 80)])
		return strangers > 0 && (!isRow || isSize && len(line) < 12)
	})
	// A lone line of another length, set apart from the rest, is a title too.
	title, rest := rows.CutFirst()
	if gap, below := rest.CutFirst(); len(gap) == 0 && len(below.Text) > 0 {
		if next, _ := below.CutFirst(); len(next) != len(title) {
			return trimCaptions(below, func([]byte) bool { return false })
		}
	}
	return rows
}

// wallRows returns the part of the text that is a maze of walls.
func wallRows(in *reader.Input) textfile.Span {
	rows := trimCaptions(in.Text, wallCaptions(in.Sample))
	var pattern *rowPattern
	return in.Text.Widen(rows, func(line []byte) bool {
		if pattern == nil {
			pattern = patternOf(rows)
		}
		return pattern.fits(line)
	})
}

// sizeAndLegend matches a title such as "10x10* o12".
var sizeAndLegend = regexp.MustCompile(`^[1-9]\d*x[1-9]\d*[^\dx]`)

// wallCaptions returns a test for the captions of a wall maze. Besides prose,
// these are short labels such as "Q1" or "#: wall", which have next to nothing
// in common with its rows.
func wallCaptions(lines reader.Sample) func(line []byte) bool {
	var inRows []byte
	if rows := lines.Without(reader.IsProse); len(rows) >= 4 {
		inRows = bytes.Join(rows[len(rows)/2-1:len(rows)/2+1], nil)
	}
	canTell := inRows != nil && !bytes.ContainsAny(inRows, "01")
	return func(line []byte) bool {
		if reader.IsProse(line) || sizeAndLegend.Match(line) {
			return true
		}
		shared, strange, letters := 0, false, false
		for _, r := range words.Excerpt(line) {
			if r != ' ' && bytes.ContainsRune(inRows, r) {
				shared++
			} else if r == ':' || unicode.IsDigit(r) || unicode.IsLetter(r) && !strings.ContainsRune("SEGFABPXOsegfabpxo", r) {
				strange = true
			}
			letters = letters || r == '#' || unicode.IsLetter(r) && r != 'x' // a line of numbers is a preamble
		}
		return canTell && strange && letters && shared <= 1 && !bytes.Contains(line, []byte("##"))
	}
}

// A rowPattern is the width and the symbols that the rows of a wall maze share.
type rowPattern struct {
	indent, width int // the width includes the indent
	symbols       map[rune]bool
	isOpen        bool // no outer wall runs along its top or bottom
}

func patternOf(rows textfile.Span) *rowPattern {
	const enough = 20
	p := &rowPattern{indent: len(rows.Text), symbols: map[rune]bool{}}
	for number, line := range rows.Lines() {
		if number > rows.First+enough {
			break
		} else if len(line) == 0 {
			continue
		}
		text := bytes.TrimLeft(line, " \t")
		p.indent, p.width = min(p.indent, len(line)-len(text)), max(p.width, utf8.RuneCount(line))
		for _, r := range string(text[:min(len(text), reader.SampleWidth)]) {
			p.symbols[r] = true
		}
	}
	isWall := func(line []byte, _ textfile.Span) bool {
		return 3*(utf8.RuneCount(line)-bytes.Count(line, []byte(" "))) >= 2*(p.width-p.indent)
	}
	p.isOpen = !isWall(rows.CutFirst()) && !isWall(rows.CutLast())
	return p
}

// fits reports whether a line beside the rows is one of them, whatever letters it has.
func (p *rowPattern) fits(line []byte) bool {
	if len(line) <= p.indent || len(bytes.TrimLeft(line[:p.indent], " \t")) > 0 {
		return false
	}
	text := bytes.TrimRight(line[p.indent:], " \t")
	if len(text) == 0 {
		return p.isOpen && p.symbols[' '] && len(line) == p.width
	}
	length, shared, drawn := 0, 0, false
	for _, r := range string(text) {
		if length++; p.symbols[r] {
			shared, drawn = shared+1, drawn || r != ' '
		}
	}
	isAsWide := p.indent+length == p.width || utf8.RuneCount(line) == p.width
	// An editor may have stripped the floor from its end.
	isStripped := p.indent+length < p.width && text[0] == ' ' && (drawn || p.isOpen) && !reader.IsProse(text)
	return 2*shared >= length && isAsWide || 2*shared > length && isStripped
}

const digits = "0123456789"

// A charset is a set of bytes.
type charset [256]bool

func charsOf(members string) *charset {
	var set charset
	for i := range len(members) {
		set[members[i]] = true
	}
	return &set
}

// strangers counts the bytes of text that are not in the set.
func (c *charset) strangers(text []byte) int {
	n := 0
	for _, b := range text {
		if !c[b] {
			n++
		}
	}
	return n
}

func (c *charset) spells(text []byte) bool { return c.strangers(text) == 0 }

// nearlySpells reports whether a line is a row in the alphabet, but for a few
// slips. A separator is no slip.
func (c *charset) nearlySpells(line []byte) bool {
	return c.strangers(line) <= len(line)/5 && !bytes.ContainsAny(line, " \t,;|")
}
