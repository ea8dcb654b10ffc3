package paint

import (
	"bytes"
	"strings"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// Text writes real text, and embeds the letters that it uses.
func (p *pdf) Text(at Point, text string, style TextStyle) {
	weight, file := "", goregular.TTF
	if style.Bold {
		weight, file = "B", gobold.TTF
	}
	if p.file.GetFontDesc("go", weight).Ascent == 0 {
		p.file.AddUTF8FontFromBytes("go", weight, bytes.Clone(file)) // which it writes on
	}
	p.file.SetFont("go", weight, style.Size)
	text = strings.Map(sixteenBit, text)
	pen := Pt(style.Align.Box(at, Pt(p.file.GetStringWidth(text), 0)).Min.X, at.Y+style.Size*capHeight/2)
	_, bottom := p.file.GetPageSize()
	p.within(pen, Pt(1, -1), func() {
		if style.Halo != 0 {
			p.use(style.Halo)
			p.add("w 1 Tr", float64(2*haloWidth(style.Size)))
			p.flush("/Span <</ActualText ()>> BDC") // or a search would find the text twice
			p.file.Text(0, bottom, text)
			p.flush("EMC 0 Tr")
		}
		p.use(style.Colour)
		p.file.Text(0, bottom, text)
	})
}

// sixteenBit replaces a letter that the library cannot encode.
func sixteenBit(letter rune) rune {
	if letter >= 0xFFFF || unicode.IsControl(letter) {
		return unicode.ReplacementChar
	}
	return letter
}
