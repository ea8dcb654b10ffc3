package boardimage

import (
	"fmt"
	"image/color"
	"strings"

	"edgewise/engine/reversi"
)

// The layout, in units of which a square has 100.
const (
	squareSize    = 100
	margin        = 60
	boardSize     = 8 * squareSize
	pictureWidth  = boardSize + 2*margin
	footerLine    = 52
	discRadius    = 41
	diamondRadius = 17
	ringRadius    = 11
	gridWidth     = 2
	textSize      = 24
)

type point struct{ x, y float64 }

func (p point) plus(x, y float64) point { return point{p.x + x, p.y + y} }

// A surface is what a picture is drawn on, so that PNG and SVG share one layout.
type surface interface {
	polygon(fill color.NRGBA, corners ...point)
	circle(fill color.NRGBA, centre point, radius float64)
	ring(stroke color.NRGBA, centre point, radius, width float64)
	// text is written from its start on the baseline.
	text(fill color.NRGBA, start point, words string)
}

func (p Picture) height() float64 {
	if p.Caption == "" {
		return pictureWidth + footerLine
	}
	return pictureWidth + 2*footerLine
}

func (p Picture) drawOn(s surface) {
	rectangle(s, Colours.Frame, point{}, pictureWidth, p.height())
	drawGrid(s)
	for square := range p.LastMove.All() {
		corner := centreOf(square).plus(-squareSize/2+gridWidth/2, -squareSize/2+gridWidth/2)
		s.polygon(Colours.LastMove, corner, corner.plus(26, 0), corner.plus(0, 26))
	}
	for square := range (p.Board.Black | p.Board.White).All() {
		drawDisc(s, p.Board.At(square), centreOf(square), discRadius)
		switch {
		case p.Stable.Has(square):
			drawDiamond(s, centreOf(square))
		case p.Unknown.Has(square):
			drawRing(s, centreOf(square))
		}
	}
	p.drawFooter(s)
}

func centreOf(square reversi.Square) point {
	return point{margin + squareSize*(float64(square.Column())+0.5), margin + squareSize*(float64(square.Row())+0.5)}
}

func rectangle(s surface, fill color.NRGBA, corner point, width, height float64) {
	s.polygon(fill, corner, corner.plus(width, 0), corner.plus(width, height), corner.plus(0, height))
}

func drawGrid(s surface) {
	origin := point{margin - gridWidth/2, margin - gridWidth/2}
	rectangle(s, Colours.Felt, origin, boardSize, boardSize)
	for i := range 9 {
		rectangle(s, Colours.Grid, origin.plus(float64(i*squareSize), 0), gridWidth, boardSize+gridWidth)
		rectangle(s, Colours.Grid, origin.plus(0, float64(i*squareSize)), boardSize+gridWidth, gridWidth)
	}
	for _, dot := range []point{{2, 2}, {6, 2}, {2, 6}, {6, 6}} {
		s.circle(Colours.Grid, point{margin + dot.x*squareSize, margin + dot.y*squareSize}, 6)
	}
	for i := range 8 {
		square := reversi.SquareAt(i, i)
		centreText(s, point{centreOf(square).x, margin / 2}, square.String()[:1])
		centreText(s, point{margin / 2, centreOf(square).y}, square.String()[1:])
	}
}

// baselineDrop is how far a line's baseline lies below its middle.
const baselineDrop = 0.35 * textSize

func centreText(s surface, centre point, words string) {
	s.text(Colours.Coordinates, centre.plus(-textWidth(words)/2, baselineDrop), words)
}

func drawDisc(s surface, colour reversi.Colour, centre point, radius float64) {
	face, rim := Colours.Black, rgb(0x3A4047)
	if colour == reversi.White {
		face, rim = Colours.White, rgb(0xD6D2C6)
	}
	s.circle(color.NRGBA{A: 0x48}, centre.plus(0, radius*0.08), radius*1.02)
	s.circle(rim, centre, radius)
	s.circle(face, centre, radius-2)
}

func drawDiamond(s surface, centre point) {
	diamond := func(fill color.NRGBA, r float64) {
		s.polygon(fill, centre.plus(0, -r), centre.plus(r, 0), centre.plus(0, r), centre.plus(-r, 0))
	}
	diamond(rgb(0x5C4208), diamondRadius+2.5)
	diamond(Colours.Stable, diamondRadius)
}

func drawRing(s surface, centre point) { s.ring(Colours.Unknown, centre, ringRadius, 4) }

// drawFooter writes the counts, the key to the marks and the caption.
func (p Picture) drawFooter(s surface) {
	const iconRadius, gap = 16, 30
	at := point{margin, margin + boardSize + 38}
	entry := func(drawIcon func(centre point), words string) {
		drawIcon(at.plus(iconRadius, 0))
		s.text(Colours.Coordinates, at.plus(2*iconRadius+10, baselineDrop), words)
		at.x += 2*iconRadius + 10 + textWidth(words) + gap
	}
	for _, colour := range []reversi.Colour{reversi.Black, reversi.White} {
		discs := p.Board.Of(colour)
		entry(func(centre point) {
			s.circle(Colours.Felt, centre, iconRadius+3)
			drawDisc(s, colour, centre, iconRadius)
		}, fmt.Sprintf("%v %d, of which %d stable", colour, discs.Count(), (discs&p.Stable).Count()))
	}
	at = point{margin, at.y + footerLine - 6}
	entry(func(centre point) { drawDiamond(s, centre) }, "stable")
	if p.Unknown != 0 {
		entry(func(centre point) { drawRing(s, centre) }, "not known")
	}
	if p.LastMove != 0 {
		entry(func(c point) { s.polygon(Colours.LastMove, c.plus(-8, -12), c.plus(16, -12), c.plus(-8, 12)) }, "last move")
	}
	s.text(Colours.Coordinates, at.plus(0, baselineDrop), "unmarked discs can flip")
	if p.Caption != "" {
		s.text(Colours.White, point{margin, at.y + footerLine + baselineDrop}, fitted(p.Caption))
	}
}

// fitted returns a caption as one line no wider than the board.
func fitted(caption string) string {
	const mostLetters = 200
	letters := []rune(strings.Join(strings.Fields(caption), " "))
	caption = string(letters)
	for letters = letters[:min(len(letters), mostLetters)]; textWidth(caption) > boardSize; letters = letters[:len(letters)-1] {
		caption = string(letters) + "…"
	}
	return caption
}
