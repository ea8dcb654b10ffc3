package widgets

import (
	"testing"

	"edgewise/internal/boardscene"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestGameGraphDrawsBlackUpAndWhiteDown(t *testing.T) {
	test.NewTempApp(t)
	graph := NewGameGraph()
	graph.SetView(GraphView{Moves: 20, Current: 5, Black: []float32{0, 16, 0}, White: []float32{0, 0, 15}, Flags: []GraphFlag{{Move: 12, Letter: "L", Lit: true}}})
	probe := probeSketch(t, graph, 448, 214) // 21 bars of 20, from 24; the axis at 100
	at := func(move int, y float32) fyne.Position { return fyne.NewPos(float32(33+20*move), y) }
	probe.wantColour("Black's bar", at(1, 10), boardscene.Black)
	probe.wantColour("under it", at(1, 110), boardscene.Felt)
	probe.wantColour("White's bar", at(2, 185), boardscene.White)
	probe.wantColour("past its end", at(2, 195), boardscene.Felt)
	probe.wantColour("the cursor", at(5, 50), boardscene.Accent)
	probe.wantColour("the flag", at(12, 8), boardscene.Stable)
	probe.wantTexts("16", "10", "20", "L")

	var chosen int
	graph.OnMoveChosen = func(move int) { chosen = move }
	if test.TapAt(graph, at(7, 50)); chosen != 7 {
		t.Errorf("a click on move 7 chose %d", chosen)
	}
	for x, want := range map[float32]int{-500: 0, 5000: 20} {
		if graph.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 0)}}); chosen != want {
			t.Errorf("a drag to %v chose %d, want %d", x, chosen, want)
		}
	}
}
