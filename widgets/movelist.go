package widgets

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/engine/reversi"
)

// A ListedMove is a disc that was played.
type ListedMove struct {
	Colour reversi.Colour
	Square reversi.Square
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
	moveWidth   = 54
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
func (l *MoveList) CurrentY() float32 { return moveArea(max(l.current, 1)).centre().Y }

// CreateRenderer implements fyne.Widget.
func (l *MoveList) CreateRenderer() fyne.WidgetRenderer {
	return newSketch(l, l.draw, func() fyne.Size {
		return fyne.NewSize(movesPerRow*moveWidth, moveArea(max(len(l.moves), 1)).y+moveHeight)
	})
}

// Tapped implements fyne.Tappable.
func (l *MoveList) Tapped(event *fyne.PointEvent) {
	for i := range l.moves {
		if l.OnMoveChosen != nil && moveArea(i+1).contains(event.Position) {
			l.OnMoveChosen(i + 1)
		}
	}
}

func moveArea(number int) area {
	row, column := (number-1)/movesPerRow, (number-1)%movesPerRow
	return area{float32(column) * moveWidth, float32(row) * moveHeight, moveWidth, moveHeight}
}

func (l *MoveList) draw(s *sketch) {
	size := theme.SizeForWidget(theme.SizeNameCaptionText, l)
	for i, move := range l.moves {
		at, isCurrent := moveArea(i+1), i+1 == l.current
		if isCurrent {
			s.box(at, s.themeColour(theme.ColorNameSelection), 4)
		}
		y := at.centre().Y
		s.write(strconv.Itoa(i+1), fyne.NewPos(at.x+16, y), pen{s.themeColour(theme.ColorNamePlaceHolder), size - 1, false, fyne.TextAlignTrailing})
		s.smallDisc(fyne.NewPos(at.x+25, y), move.Colour)
		s.write(move.Square.String(), fyne.NewPos(at.x+34, y), pen{colour: s.themeColour(theme.ColorNameForeground), size: size, bold: isCurrent})
	}
}
