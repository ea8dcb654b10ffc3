package boardimage

import (
	"fmt"
	"image"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/internal/boardscene"
	"edgewise/internal/paint"
)

// Sizes in the units of a board on screen.
const (
	width      = 460
	footerLine = 24
	iconWidth  = 20
)

var (
	layout      = boardscene.Fit(paint.Pt(width, width))
	footerStyle = paint.TextStyle{Size: 12, Align: paint.Left, Colour: boardscene.Coordinates}
)

// scaled returns the picture with so many pixels to a unit.
func (p Picture) scaled(pixels int) paint.Picture {
	height := width + 2*footerLine + 12
	if p.Caption != "" {
		height += footerLine
	}
	return paint.Picture{
		Size: image.Pt(width, height).Mul(pixels),
		Draw: func(c paint.Canvas) {
			c.Fill(boardscene.Frame, c.Bounds())
			p.draw(paint.Scaled(c, float64(pixels)))
		},
	}
}

func (p Picture) draw(c paint.Canvas) {
	var board boardscene.Board
	for s := range reversi.Square(64) {
		disc := boardscene.Disc{Face: boardscene.Faces[p.Board.At(s)], Stable: p.Stable.Has(s), Unknown: p.Unknown.Has(s)}
		board.Squares[s] = boardscene.Square{Disc: disc, LastMove: p.LastMove.Has(s)}
	}
	board.Draw(c, layout)
	p.drawFooter(c)
}

// drawFooter writes the counts, the key to the marks and the caption.
func (p Picture) drawFooter(c paint.Canvas) {
	const gap, square = 18, 44 // marks are drawn as on a square so wide
	pen := paint.Pt(layout.Felt.Min.X, width+footerLine/2+2)
	newLine := func() { pen = paint.Pt(layout.Felt.Min.X, pen.Y+footerLine) }
	// entry writes some words, and returns the centre of the icon before them.
	entry := func(words string) paint.Point {
		icon, start := pen.Add(paint.Pt(iconWidth/2, 0)), pen.Add(paint.Pt(iconWidth+5, 0))
		c.Text(start, words, footerStyle)
		pen.X = start.X + footerStyle.Width(words) + gap
		return icon
	}
	counted, unmarked := "%v %d, of which %d stable", "unmarked discs can flip"
	if p.Partial {
		counted, unmarked = "%v %d, of which %d marked", "others may be stable too"
	}
	for _, colour := range []reversi.Colour{reversi.Black, reversi.White} {
		discs := p.Board.Of(colour)
		counts := fmt.Sprintf(counted, colour, discs.Count(), (discs & p.Stable).Count())
		boardscene.DrawSwatch(c, entry(counts), iconWidth, boardscene.Faces[colour])
	}
	newLine()
	boardscene.Disc{Stable: true}.DrawMark(c, entry("stable"), square)
	if p.Unknown != 0 {
		boardscene.Disc{Unknown: true}.DrawMark(c, entry("not known"), square)
	}
	if p.LastMove != 0 {
		boardscene.DrawLastMove(c, entry("last move").Sub(paint.Pt(3, 5)), square)
	}
	c.Text(pen, unmarked, footerStyle)
	if p.Caption != "" {
		newLine()
		style := footerStyle
		style.Colour = boardscene.White
		c.Text(pen, fitted(p.Caption), style)
	}
}

// fitted returns a caption as one line no wider than the board.
func fitted(caption string) string {
	const mostLetters = 200
	letters := []rune(strings.Join(strings.Fields(caption), " "))
	caption = string(letters)
	for letters = letters[:min(len(letters), mostLetters)]; footerStyle.Width(caption) > layout.Felt.Size().X; letters = letters[:len(letters)-1] {
		caption = string(letters) + "…"
	}
	return caption
}
