package paint

import (
	"bytes"
	"strings"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// Text writes real text, and embeds the letters that it uses. A foreign one
// is drawn as outlines, since the library embeds only some kinds of font and joins no letters.
func (p *pdf) Text(at Point, text string, style TextStyle) {
	weight, file := "", goregular.TTF
	if style.Bold {
		weight, file = "B", gobold.TTF
	}
	if p.file.GetFontDesc("go", weight).Ascent == 0 {
		p.file.AddUTF8FontFromBytes("go", weight, bytes.Clone(file)) // which it writes on
	}
	p.file.SetFont("go", weight, style.Size)
	line, isOutline := lettering{text: text}, isForeign(text)
	if isOutline {
		glyphsMutex.Lock()
		line = letter(text, style.Size)
		glyphsMutex.Unlock()
	}
	if line.text = strings.Map(sixteenBit, line.text); !isOutline {
		line.width = p.file.GetStringWidth(line.text)
	}
	_, bottom := p.file.GetPageSize()
	write := func() { p.file.Text(0, bottom, line.text) }
	pen := Pt(style.Align.Box(at, Pt(line.width, 0)).Min.X, at.Y+style.Size*capHeight/2)
	p.within(pen, Pt(1, -1), func() {
		p.add("w", float64(2*haloWidth(style.Size)))
		p.flush("")
		if isOutline {
			p.drawLettering(line, style)
			p.flush("3 Tr") // the text is unseen, but can be searched and copied
		} else if style.Halo != 0 {
			p.use(style.Halo)
			p.flush("1 Tr /Span <</ActualText ()>> BDC") // or a search would find the text twice
			write()
			p.flush("EMC 0 Tr")
		}
		p.use(style.Colour)
		write()
	})
}

func (p *pdf) drawLettering(line lettering, style TextStyle) {
	draw := func(colour Colour, operator string) {
		p.use(colour)
		for _, contour := range line.contours {
			p.addContour(contour)
		}
		p.flush(operator)
	}
	p.within(Point{}, Pt(1, -1), func() {
		if style.Halo != 0 {
			draw(style.Halo, "S")
		}
		draw(style.Colour, "f")
	})
}

// sixteenBit replaces a letter that the library cannot encode.
func sixteenBit(letter rune) rune {
	if letter >= 0xFFFF || unicode.IsControl(letter) {
		return unicode.ReplacementChar
	}
	return letter
}
