// Package boardscene is how a Reversi board looks, on screen and in a file. It
// knows nothing of the game: its callers say what each square shows.
package boardscene

import (
	"math"

	"edgewise/internal/paint"
)

// A Board has a rail along each side, which carries the coordinates.
type Board struct {
	Squares [64]Square // by rows from the top left
	Rails   [4]Rail    // clockwise from the top
}

// A Square is a disc, if any, and the marks round it.
type Square struct {
	Disc
	Legal    paint.Colour // the face that may be played here; or 0
	Best     bool         // whether the note of an empty square stands out
	LastMove bool
	Hovered  bool
	Cursor   bool // of the keyboard
}

// A Rail is idle, or lit together with the squares along it.
type Rail uint8

// The states of a rail.
const (
	Idle Rail = iota
	Hovered
	Chosen
)

// RailColours are those of a rail in each state.
var RailColours = [...]paint.Colour{Idle: paint.Hex(0x30493F), Hovered: paint.Hex(0xF7DC9A), Chosen: Stable}

// Draw draws the board in its frame.
func (b *Board) Draw(c paint.Canvas, l Layout) {
	c.Rounded(l.Felt.Grow(l.railing), l.railing/2, 0, Frame)
	c.Fill(Felt, l.Felt)
	for side, rail := range b.Rails {
		if rail != Idle {
			c.Fill(LitFelt, sides(l.Felt, l.pitch)[side])
		}
		rail.draw(c, l, l.Rails()[side])
	}
	for i := 1; i < 8; i++ {
		at, length := l.Square(9*i).Min, 8*l.pitch
		c.Fill(Grid, paint.Rect(at.X-1, l.Felt.Min.Y, 1, length), paint.Rect(l.Felt.Min.X, at.Y-1, length, 1))
	}
	for _, i := range []int{18, 22, 50, 54} { // the customary four dots
		paint.Disc(c, l.Square(i).Min.Sub(paint.Pt(0.5, 0.5)), l.pitch/18, Grid)
	}
	for i, square := range b.Squares {
		at := l.Square(i)
		at.Max = at.Max.Sub(paint.Pt(1, 1)) // within the grid lines
		square.draw(c, at)
	}
}

func (r Rail) draw(c paint.Canvas, l Layout, box paint.Box) {
	c.Rounded(box.Grow(-math.Floor(l.railing/6)), l.railing, 0, RailColours[r])
	style := paint.TextStyle{Size: min(l.railing/2, 13), Colour: Coordinates}
	if r != Idle {
		style.Bold, style.Colour = true, Frame
	}
	for i := range 8 {
		if at := l.Square(9 * i).Centre(); box.Size().X > box.Size().Y {
			c.Text(paint.Pt(at.X, box.Centre().Y-1), string('a'+rune(i)), style)
		} else {
			c.Text(paint.Pt(box.Centre().X, at.Y), string('1'+rune(i)), style)
		}
	}
}

func (s Square) draw(c paint.Canvas, at paint.Box) {
	if s.Hovered {
		c.Fill(White.Faded(0.13), at)
	}
	s.Draw(c, at.Centre(), at.Size().X)
	if s.Face == 0 {
		s.drawVacancy(c, at)
	}
	if s.LastMove {
		DrawLastMove(c, at.Min, at.Size().X)
	}
	if s.Cursor {
		c.Rounded(at, 4, 2, White)
	}
}

func (s Square) drawVacancy(c paint.Canvas, at paint.Box) {
	centre, width := at.Centre(), at.Size().X
	note := paint.TextStyle{Size: 0.34 * width, Bold: true, Colour: White}
	switch {
	case s.Best:
		c.Rounded(at.Grow(-width/9), width/8, 0, bestMove)
		note.Colour = Black
		c.Text(centre, s.Note, note)
	case s.Note != "":
		c.Text(centre, s.Note, note)
	case s.Legal != 0 && s.Hovered:
		paint.Disc(c, centre, discRadius*width, s.Legal.Faded(0.5))
	case s.Legal != 0:
		paint.Disc(c, centre, 0.12*width, s.Legal.Faded(0.56))
	}
}
