package widgets

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/boardscene"
)

// On a board of 360 by 360 the squares are 39 wide and begin at 24.
func squareCentre(s reversi.Square) fyne.Position {
	return fyne.NewPos(float32(43+39*s.Column()), float32(43+39*s.Row()))
}

var railPoints = map[stability.Side]fyne.Position{
	stability.Top: {X: 180, Y: 12}, stability.Right: {X: 348, Y: 180}, stability.Bottom: {X: 180, Y: 348}, stability.Left: {X: 12, Y: 180},
}

func newTestBoard(t *testing.T) (*Board, sketchProbe) {
	test.NewTempApp(t)
	board := NewBoard()
	return board, probeSketch(t, board, 360, 360)
}

func TestBoardTellsSquaresFromRails(t *testing.T) {
	board, _ := newTestBoard(t)
	var got any
	board.OnSquareTapped = func(s reversi.Square) { got = s }
	board.OnSquareTappedSecondary = func(s reversi.Square) { got = "secondary " + s.String() }
	board.OnRailTapped = func(side stability.Side) { got = side }
	for square := range reversi.Square(64) {
		if test.TapAt(board, squareCentre(square)); got != square {
			t.Errorf("a click on %v gave %v", square, got)
		}
	}
	for side, point := range railPoints {
		if test.TapAt(board, point); got != side {
			t.Errorf("a click on the %v rail gave %v", side, got)
		}
	}
	test.TapSecondaryAt(board, squareCentre(10))
	test.TapAt(board, fyne.NewPos(5, 5)) // the frame's corner is nothing
	if got != "secondary c2" {
		t.Errorf("a right click on c2 gave %v", got)
	}
}

func TestBoardLightsARailOnHover(t *testing.T) {
	board, probe := newTestBoard(t)
	board.SetView(BoardView{Side: stability.Top, SideChosen: true})
	left := railPoints[stability.Left]
	probe.wantColour("the chosen rail", railPoints[stability.Top], boardscene.Stable)
	probe.wantColour("an idle rail", left, boardscene.RailColours[boardscene.Idle])

	board.MouseIn(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: left}})
	probe.wantColour("the hovered rail", left, boardscene.RailColours[boardscene.Hovered])
	probe.wantColour("its edge", squareCentre(reversi.SquareAt(0, 4)), boardscene.LitFelt)
	if board.Cursor() != desktop.PointerCursor {
		t.Error("a rail does not show the pointing hand")
	}
	board.MouseOut()
	probe.wantColour("the rail that was left", left, boardscene.RailColours[boardscene.Idle])
}

func TestBoardTellsMarksApartByShape(t *testing.T) {
	board, probe := newTestBoard(t)
	view := BoardView{Position: reversi.Position{Board: reversi.Board{Black: 0b0111, White: 0b1000}}, Stable: 0b0001, Unknown: 0b0010}
	view.Notes[20] = "+12"
	board.SetView(view)
	probe.wantColour("a stable disc's centre", squareCentre(0), boardscene.Stable)
	probe.wantColour("the hole of a ring", squareCentre(1), boardscene.Black)
	probe.wantColour("a plain disc", squareCentre(2), boardscene.Black)
	probe.wantColour("a white disc", squareCentre(3), boardscene.White)
	probe.wantColour("an empty square", squareCentre(4), boardscene.Felt)
	if probe.colourAt(squareCentre(1).AddXY(4, 0)) == probe.colourAt(squareCentre(2).AddXY(4, 0)) {
		t.Error("a disc that is not known looks like one that can flip")
	}
	probe.wantTexts("a", "h", "1", "8", "+12")
}

func TestBoardTurnsADiscOver(t *testing.T) {
	board, probe := newTestBoard(t)
	view := BoardView{Position: reversi.Position{Board: reversi.Board{White: 1}}, Before: reversi.Board{Black: 1}, Remaining: 0.6}
	board.SetView(view)
	probe.wantColour("the old face", squareCentre(0), boardscene.Black)
	probe.wantColour("beside the tilted disc", squareCentre(0).AddXY(12, 0), boardscene.Felt)
	view.Remaining = 0.4
	board.SetView(view)
	probe.wantColour("the new face", squareCentre(0), boardscene.White)
}

func BenchmarkPaintFullBoard(b *testing.B) {
	test.NewTempApp(b)
	board := NewBoard()
	board.Resize(fyne.NewSquareSize(560))
	board.SetView(BoardView{Position: reversi.Position{Board: reversi.Board{Black: 0x5555555555555555, White: 0xaaaaaaaaaaaaaaaa}}, Stable: 0xffffffff})
	raster := test.WidgetRenderer(board).(*sketch).raster
	for _, side := range []int{560, 1120} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			for b.Loop() {
				raster.Generator(side, side)
			}
		})
	}
}
