package widgets

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// An EdgeView is what an [EdgeStrip] shows.
type EdgeView struct {
	Edge stability.Edge

	// While Remaining falls from 1 to 0, the discs change from Before.
	Before    stability.Edge
	Remaining float32

	Names  [stability.EdgeLength]string // of the squares
	Stable stability.Mask               // a diamond
	Ringed stability.Mask               // a ring round the square's disc
	Line   []stability.EdgeMove         // numbered from 1, and small until they are played
	Rows   []EdgeRow
}

// An EdgeRow is a line of captions under the squares of an edge.
type EdgeRow struct {
	Disc     reversi.Colour // drawn before the title, unless Empty
	Title    string
	Captions [stability.EdgeLength]Caption
}

// A Caption is a word or a number in a colour of the theme, by default its foreground.
type Caption struct {
	Text   string
	Short  string // if not "", it stands in where Text does not fit
	Colour fyne.ThemeColorName
	Bold   bool
}

// fit returns the text to write in a width, and its size.
func (c Caption) fit(width, size float32) (string, float32) {
	needed := fyne.MeasureText(c.Text, size, fyne.TextStyle{Bold: c.Bold}).Width
	switch {
	case needed <= width:
		return c.Text, size
	case c.Short != "":
		return c.Short, size
	}
	return c.Text, size * width / needed
}

// An EdgeStrip is one edge laid flat, above a table with a column for each square.
type EdgeStrip struct {
	widget.BaseWidget
	OnTapped func(index int)

	view EdgeView
}

const (
	stripTitleWidth = 52
	stripHeight     = 36
	stripRowHeight  = 15
)

// NewEdgeStrip returns a strip that shows the empty edge.
func NewEdgeStrip() *EdgeStrip {
	e := &EdgeStrip{}
	e.ExtendBaseWidget(e)
	return e
}

// View returns what the strip shows.
func (e *EdgeStrip) View() EdgeView { return e.view }

// SetView changes what the strip shows. Its height follows the number of rows.
func (e *EdgeStrip) SetView(view EdgeView) {
	e.view = view
	e.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (e *EdgeStrip) CreateRenderer() fyne.WidgetRenderer {
	return newSketch(e, e.draw, func() fyne.Size {
		return fyne.NewSize(stripTitleWidth+stability.EdgeLength*stripHeight, stripHeight+2+stripRowHeight*float32(len(e.view.Rows)))
	})
}

// Tapped implements fyne.Tappable. A square's captions count as the square.
func (e *EdgeStrip) Tapped(event *fyne.PointEvent) {
	for i := range stability.EdgeLength {
		if e.OnTapped != nil && e.square(i).contains(fyne.NewPos(event.Position.X, 0)) {
			e.OnTapped(i)
		}
	}
}

func (e *EdgeStrip) square(i int) area {
	pitch := float32(int(e.Size().Width-stripTitleWidth) / stability.EdgeLength)
	return area{e.Size().Width - float32(stability.EdgeLength-i)*pitch, 0, pitch, stripHeight}
}

func (e *EdgeStrip) draw(s *sketch) {
	first := e.square(0)
	s.box(area{first.x, 0, stability.EdgeLength * first.width, stripHeight}, feltColour, 6)
	for i := range stability.EdgeLength {
		e.drawSquare(s, i)
	}
	for i, row := range e.view.Rows {
		e.drawRow(s, row, stripHeight+2+stripRowHeight*(float32(i)+0.5))
	}
}

func (e *EdgeStrip) drawSquare(s *sketch, i int) {
	view, at := &e.view, e.square(i)
	if i > 0 {
		s.box(area{at.x, 0, 1, stripHeight}, gridColour, 0)
	}
	s.write(view.Names[i], fyne.NewPos(at.x+3, 7), pen{colour: coordinateColour, size: 9})
	look := discLook{
		colour: view.Edge.At(i), before: view.Before.At(i), remaining: view.Remaining,
		stable: view.Stable.Has(i), ringed: view.Ringed.Has(i),
	}
	width := float32(stripHeight - 4)
	for n, move := range view.Line {
		if move.Index != i {
			continue
		}
		look.note = strconv.Itoa(n + 1)
		if look.colour == reversi.Empty {
			look.colour, look.remaining, width = move.Colour, 0, 24
		}
	}
	// In a narrow square the disc makes way for the name.
	centre := fyne.NewPos(rounded(at.centre().X+max(0, 60-at.width)/3), at.centre().Y)
	s.disc(centre, width, look)
}

func (e *EdgeStrip) drawRow(s *sketch, row EdgeRow, y float32) {
	size := theme.SizeForWidget(theme.SizeNameCaptionText, e)
	title := fyne.NewPos(6, y)
	if row.Disc != reversi.Empty {
		s.smallDisc(title.AddXY(5, 0), row.Disc)
		title.X += 14
	}
	s.write(row.Title, title, pen{colour: s.themeColour(theme.ColorNamePlaceHolder), size: size})
	for i, caption := range row.Captions {
		at := e.square(i)
		colour := s.themeColour(cmp.Or(caption.Colour, theme.ColorNameForeground))
		text, fitted := caption.fit(at.width-6, size)
		s.write(text, fyne.NewPos(at.centre().X, y), pen{colour, fitted, caption.Bold, fyne.TextAlignCenter})
	}
}
