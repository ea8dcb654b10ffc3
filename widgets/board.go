package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/boardscene"
	"edgewise/internal/paint"
)

// A BoardView is what a [Board] shows. The zero value is an empty board.
type BoardView struct {
	Position reversi.Position

	// While Remaining falls from 1 to 0, the discs change from Before.
	Before    reversi.Board
	Remaining float32

	Side       stability.Side // whose rail is lit, if SideChosen
	SideChosen bool

	Stable   reversi.Squares // a diamond
	Unknown  reversi.Squares // a small ring
	Ringed   reversi.Squares // a ring round the disc
	Legal    reversi.Squares // a dot in the colour to move
	Best     reversi.Squares // empty squares whose notes stand out
	LastMove reversi.Squares
	Cursor   reversi.Squares // of the keyboard
	Notes    [64]string      // a few characters, on a disc or an empty square
}

// A Board is a Reversi board with a rail along each side, which carries the
// coordinates and stands for that edge.
type Board struct {
	widget.BaseWidget

	OnSquareTapped          func(reversi.Square)
	OnSquareTappedSecondary func(reversi.Square)
	OnRailTapped            func(stability.Side)

	view    BoardView
	hovered boardPart
}

// A boardPart is a square, a rail or neither.
type boardPart struct {
	square reversi.Squares
	side   stability.Side
	isRail bool
}

// NewBoard returns an empty board.
func NewBoard() *Board {
	b := &Board{}
	b.ExtendBaseWidget(b)
	return b
}

// View returns what the board shows.
func (b *Board) View() BoardView { return b.view }

// SetView changes what the board shows.
func (b *Board) SetView(view BoardView) {
	if view != b.view {
		b.view = view
		b.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	return newSketch(b, b.draw, func() fyne.Size { return fyne.NewSquareSize(200) })
}

// Tapped implements fyne.Tappable.
func (b *Board) Tapped(event *fyne.PointEvent) {
	switch part := b.partAt(event.Position); {
	case part.isRail && b.OnRailTapped != nil:
		b.OnRailTapped(part.side)
	case part.square != 0 && b.OnSquareTapped != nil:
		b.OnSquareTapped(part.square.First())
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (b *Board) TappedSecondary(event *fyne.PointEvent) {
	if part := b.partAt(event.Position); part.square != 0 && b.OnSquareTappedSecondary != nil {
		b.OnSquareTappedSecondary(part.square.First())
	}
}

// MouseIn implements desktop.Hoverable.
func (b *Board) MouseIn(event *desktop.MouseEvent) { b.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (b *Board) MouseMoved(event *desktop.MouseEvent) { b.hover(b.partAt(event.Position)) }

// MouseOut implements desktop.Hoverable.
func (b *Board) MouseOut() { b.hover(boardPart{}) }

// Cursor implements desktop.Cursorable.
func (b *Board) Cursor() desktop.Cursor {
	if b.hovered.isRail {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (b *Board) hover(part boardPart) {
	if part != b.hovered {
		b.hovered = part
		b.Refresh()
	}
}

func (b *Board) partAt(point fyne.Position) boardPart {
	layout := boardscene.Fit(sizeOf(b))
	for _, side := range stability.Sides() {
		if layout.Rails()[side].Holds(pointOf(point)) {
			return boardPart{side: side, isRail: true}
		}
	}
	for square := range reversi.Square(64) {
		if layout.Square(int(square)).Holds(pointOf(point)) {
			return boardPart{square: square.Set()}
		}
	}
	return boardPart{}
}

func (b *Board) draw(c paint.Canvas) {
	var scene boardscene.Board
	view := &b.view
	if b.hovered.isRail {
		scene.Rails[b.hovered.side] = boardscene.Hovered
	}
	if view.SideChosen {
		scene.Rails[view.Side] = boardscene.Chosen
	}
	for s := range reversi.Square(64) {
		scene.Squares[s] = boardscene.Square{
			Disc: boardscene.Disc{
				Face: boardscene.Faces[view.Position.At(s)], Before: boardscene.Faces[view.Before.At(s)], Remaining: float64(view.Remaining),
				Stable: view.Stable.Has(s), Unknown: view.Unknown.Has(s), Ringed: view.Ringed.Has(s), Note: view.Notes[s],
			},
			Best: view.Best.Has(s), LastMove: view.LastMove.Has(s), Hovered: b.hovered.square.Has(s), Cursor: view.Cursor.Has(s),
		}
	}
	for s := range view.Legal.All() {
		scene.Squares[s].Legal = boardscene.Faces[view.Position.Turn]
	}
	scene.Draw(c, boardscene.Fit(sizeOf(b)))
}
