package widgets

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/engine/reversi"
	"edgewise/internal/boardscene"
	"edgewise/internal/paint"
)

// A ListedMove is a disc that was played.
type ListedMove struct {
	Colour reversi.Colour
	Square reversi.Square
	Loss   string // a short figure, or ""

	Noted, Forks bool // it has a note; the game has another move in its place
	InVariation  bool
}

// A MoveList shows the moves of a game, two a row and numbered from 1. It grows
// with the game, so it belongs in a scroll container.
type MoveList struct {
	widget.BaseWidget
	OnMoveChosen func(number int)

	moves   []ListedMove
	current int
}

const (
	moveWidth   = 88
	moveHeight  = 19
	movesPerRow = 2
)

// NewMoveList returns an empty list.
func NewMoveList() *MoveList {
	l := &MoveList{}
	l.ExtendBaseWidget(l)
	return l
}

// SetMoves changes the list, and the number of the highlighted move (0 for
// none). It reports whether either differs from before.
func (l *MoveList) SetMoves(moves []ListedMove, current int) bool {
	if current == l.current && slices.Equal(moves, l.moves) {
		return false
	}
	l.moves, l.current = moves, current
	l.Refresh()
	return true
}

// CurrentY returns how far down the list the highlighted move is.
func (l *MoveList) CurrentY() float32 { return float32(moveArea(max(l.current, 1)).Centre().Y) }

// CreateRenderer implements fyne.Widget.
func (l *MoveList) CreateRenderer() fyne.WidgetRenderer {
	return newSketch(l, l.draw, func() fyne.Size {
		return fyne.NewSize(movesPerRow*moveWidth, float32(moveArea(max(len(l.moves), 1)).Max.Y))
	})
}

// Tapped implements fyne.Tappable.
func (l *MoveList) Tapped(event *fyne.PointEvent) {
	for i := range l.moves {
		if l.OnMoveChosen != nil && moveArea(i+1).Holds(pointOf(event.Position)) {
			l.OnMoveChosen(i + 1)
		}
	}
}

func moveArea(number int) paint.Box {
	row, column := (number-1)/movesPerRow, (number-1)%movesPerRow
	return paint.Rect(float64(column)*moveWidth, float64(row)*moveHeight, moveWidth, moveHeight)
}

func (l *MoveList) draw(c paint.Canvas) {
	number, name := captionStyle(theme.ColorNamePlaceHolder, paint.Right, l), captionStyle(theme.ColorNameForeground, paint.Left, l)
	number.Size--
	loss, accent := captionStyle(theme.ColorNameWarning, paint.Left, l), themeColour(theme.ColorNamePrimary, l)
	for i, move := range l.moves {
		at := moveArea(i + 1)
		if name.Bold = i+1 == l.current; name.Bold {
			c.Rounded(at, 4, 0, themeColour(theme.ColorNameSelection, l))
		}
		x, y := at.Min.X, at.Centre().Y
		c.Text(paint.Pt(x+16, y), strconv.Itoa(i+1), number)
		boardscene.DrawSwatch(c, paint.Pt(x+25, y), 12, boardscene.Faces[move.Colour])
		if name.Colour = themeColour(theme.ColorNameForeground, l); move.InVariation {
			name.Colour = accent
			c.Fill(accent, paint.Rect(x, at.Min.Y, 2, moveHeight))
		}
		c.Text(paint.Pt(x+34, y), move.Square.String(), name)
		if move.Forks {
			c.Fill(accent, paint.Rect(x+51, y-4, 7, 1))
			c.Fill(accent, paint.Rect(x+54, y-7, 1, 7))
		}
		if move.Noted {
			c.Rounded(paint.Rect(x+52, y+2, 5, 5), 2.5, 0, accent)
		}
		if move.Loss != "" {
			c.Text(paint.Pt(x+61, y), move.Loss, loss)
		}
	}
}
