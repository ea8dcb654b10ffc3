package widgets

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"edgewise/engine/reversi"
)

func TestMoveListNumbersItsMoves(t *testing.T) {
	test.NewTempApp(t)
	list := NewMoveList()
	moves := []ListedMove{{Colour: reversi.Black, Square: 37}, {Colour: reversi.White, Square: 43, Loss: "~3"}, {Colour: reversi.White, Square: 18}}
	if !list.SetMoves(moves, 3) || list.SetMoves(slices.Clone(moves), 3) {
		t.Error("SetMoves does not tell a change from none")
	}
	size := list.MinSize()
	if got, want := probeSketch(t, list, size.Width, size.Height).texts(), []string{"1", "f5", "2", "d6", "~3", "3", "c3"}; !slices.Equal(got, want) {
		t.Errorf("the list says %q, want %q", got, want)
	}

	var chosen []int
	list.OnMoveChosen = func(number int) { chosen = append(chosen, number) }
	for _, point := range []fyne.Position{{X: size.Width - 5, Y: 5}, {X: 5, Y: list.CurrentY()}, {X: size.Width - 5, Y: list.CurrentY()}} {
		test.TapAt(list, point)
	}
	if !slices.Equal(chosen, []int{2, 3}) {
		t.Errorf("clicks on the second move, the third and the blank after it chose %v", chosen)
	}
}
