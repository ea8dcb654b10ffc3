package puzzle

import (
	"fmt"
	"image"
	"math"

	"edgewise/internal/paint"
	"edgewise/internal/words"
)

// The sizes on a page, in pixels, of which three make a point in a PDF.
const (
	shortSide, longSide = 1560, 2100
	margin              = 40
	headerHeight        = 230
	footerHeight        = 170
)

var (
	ink      = paint.Hex(0x14181F)
	faintInk = paint.Hex(0x666666)
	green    = paint.Hex(0x12A33A)
	red      = paint.Hex(0xE01E1E)
	blue     = paint.Hex(0x2F7BFF)
)

// Describe returns the shape and size in words, such as "round, 10 rings".
func (s Spec) Describe() string {
	switch s.Shape {
	case Round:
		return "round, " + words.Counted(s.Width/2, "ring")
	case Hex:
		return fmt.Sprintf("hexagonal, %d×%d", s.Width, s.Height)
	}
	return fmt.Sprintf("square, %d×%d", s.Width, s.Height)
}

// A Page is a puzzle laid out under a title.
type Page struct {
	Puzzle // where it stands on the page
	Size   image.Point
	Title  string
	Solved bool // whether the answer is drawn
}

// newPage turns the paper on its side if that makes the puzzle much larger,
// and leaves out the height that it does not need.
func newPage(p Puzzle, title string, solved bool) Page {
	room := func(width, height float64) paint.Box {
		return paint.Box{Min: paint.Pt(margin, headerHeight), Max: paint.Pt(width-margin, height-footerHeight)}
	}
	width, fitted := float64(shortSide), p.Fit(room(shortSide, longSide))
	if wide := p.Fit(room(longSide, shortSide)); wide.Corridor > 1.05*fitted.Corridor {
		width, fitted = longSide, wide
	}
	height := math.Ceil(headerHeight + fitted.Bounds.Size().Y + footerHeight)
	return Page{p.Fit(room(width, height)), image.Pt(int(width), int(height)), title, solved}
}

// Picture returns the page, to be written in any format.
func (p Page) Picture() paint.Picture {
	var answer []paint.Segment
	if p.Solved {
		answer = paint.Chain(paint.RoundCorners(p.Solution, 0.5*p.Corridor))
	}
	return paint.Picture{Size: p.Size, Draw: func(canvas paint.Canvas) {
		canvas.Fill(paint.White, canvas.Bounds())
		canvas.Stroke(p.Walls, min(max(0.1*p.Corridor, 2.6), 12), ink)
		canvas.Stroke(answer, min(0.22*p.Corridor, 20), blue)
		paint.Disc(canvas, p.Start, min(0.3*p.Corridor, 44), green)
		paint.Disc(canvas, p.Goal, min(0.3*p.Corridor, 44), red)
		p.drawWords(canvas)
	}}
}

// drawWords writes the title, the seed, and a word at each opening, which
// tells the ends apart on a printer with no colour.
func (p Page) drawWords(canvas paint.Canvas) {
	const gap = 44 // from the outer wall to the middle of a word
	right, bottom := float64(p.Size.X-margin), float64(p.Size.Y-margin)
	task := "Find the way from Start to Goal."
	if p.Shape == Round {
		task = "Find the way from Start to the centre."
	}
	canvas.Text(paint.Pt(margin, 70), p.Title, paint.TextStyle{Size: 64, Bold: true, Align: paint.Left, Colour: ink})
	if !p.Solved {
		canvas.Text(paint.Pt(right, 80), task, paint.TextStyle{Size: 34, Align: paint.Right, Colour: faintInk})
	}
	note := paint.TextStyle{Size: 26, Align: paint.Left, Colour: faintInk}
	canvas.Text(paint.Pt(margin, bottom), fmt.Sprintf("%s, seed %d", words.Capitalised(p.Describe()), int64(p.Seed)), note)
	note.Align = paint.Right
	canvas.Text(paint.Pt(right, bottom), "Edgewise", note)

	label := paint.TextStyle{Size: 34, Bold: true, Colour: ink}
	for i, opening := range p.Openings {
		word, y := "Start", p.Bounds.Min.Y-gap
		if i > 0 {
			word, y = "Goal", p.Bounds.Max.Y+gap
		}
		half := label.Width(word) / 2
		canvas.Text(paint.Pt(min(max(opening.X, margin+half), right-half), y), word, label)
	}
}
