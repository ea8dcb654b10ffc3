package widgets

import (
	"cmp"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/boardscene"
	"edgewise/internal/paint"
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
func (c Caption) fit(width, size float64) (string, float64) {
	needed := float64(fyne.MeasureText(c.Text, float32(size), fyne.TextStyle{Bold: c.Bold}).Width)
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
		if e.OnTapped != nil && e.square(i).Holds(paint.Pt(float64(event.Position.X), 0)) {
			e.OnTapped(i)
		}
	}
}

func (e *EdgeStrip) square(i int) paint.Box {
	width, titles := sizeOf(e).X, float64(min(len(e.view.Rows), 1)*stripTitleWidth)
	pitch := math.Floor((width - titles) / stability.EdgeLength)
	return paint.Rect(width-float64(stability.EdgeLength-i)*pitch, 0, pitch, stripHeight)
}

func (e *EdgeStrip) draw(c paint.Canvas) {
	c.Rounded(e.square(0).Union(e.square(stability.EdgeLength-1)), 6, 0, boardscene.Felt)
	for i := range stability.EdgeLength {
		e.drawSquare(c, i)
	}
	for i, row := range e.view.Rows {
		e.drawRow(c, row, stripHeight+2+stripRowHeight*(float64(i)+0.5))
	}
}

func (e *EdgeStrip) drawSquare(c paint.Canvas, i int) {
	view, at := &e.view, e.square(i)
	if i > 0 {
		c.Fill(boardscene.Grid, paint.Rect(at.Min.X, 0, 1, stripHeight))
	}
	c.Text(paint.Pt(at.Min.X+3, 7), view.Names[i], paint.TextStyle{Size: 9, Align: paint.Left, Colour: boardscene.Coordinates})
	disc := boardscene.Disc{
		Face: boardscene.Faces[view.Edge.At(i)], Before: boardscene.Faces[view.Before.At(i)], Remaining: float64(view.Remaining),
		Stable: view.Stable.Has(i), Ringed: view.Ringed.Has(i),
	}
	width := float64(stripHeight - 4)
	for n, move := range view.Line {
		if move.Index != i {
			continue
		}
		disc.Note = strconv.Itoa(n + 1)
		if disc.Face == 0 {
			disc.Face, disc.Remaining, width = boardscene.Faces[move.Colour], 0, 24
		}
	}
	// In a narrow square the disc makes way for the name.
	disc.Draw(c, paint.Pt(math.Round(at.Centre().X+max(0, 60-at.Size().X)/3), at.Centre().Y), width)
}

func (e *EdgeStrip) drawRow(c paint.Canvas, row EdgeRow, y float64) {
	title := paint.Pt(6, y)
	if row.Disc != reversi.Empty {
		boardscene.DrawSwatch(c, paint.Pt(11, y), 12, boardscene.Faces[row.Disc])
		title.X += 14
	}
	c.Text(title, row.Title, captionStyle(theme.ColorNamePlaceHolder, paint.Left, e))
	for i, caption := range row.Captions {
		at, style := e.square(i), captionStyle(cmp.Or(caption.Colour, theme.ColorNameForeground), paint.Centre, e)
		text, size := caption.fit(at.Size().X-6, style.Size)
		style.Size, style.Bold = size, caption.Bold
		c.Text(paint.Pt(at.Centre().X, y), text, style)
	}
}
