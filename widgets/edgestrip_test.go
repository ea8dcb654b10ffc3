package widgets

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/boardscene"
)

func TestEdgeStripShowsDiscsLineAndCaptions(t *testing.T) {
	test.NewTempApp(t)
	strip := NewEdgeStrip()
	bare := strip.MinSize()
	edge, _ := stability.ParseEdge("xxox-xxo")
	strip.SetView(EdgeView{
		Edge: edge, Stable: 0b1, Names: [8]string{"a1"},
		Line: []stability.EdgeMove{{Colour: reversi.White, Index: 4}},
		Rows: []EdgeRow{{Title: "Exact", Captions: [8]Caption{{Text: "stable"}, {Text: "much too long to fit", Short: "brief"}}}},
	})
	probe := probeSketch(t, strip, stripTitleWidth+8*60, 60)
	centre := func(i int) fyne.Position { return fyne.NewPos(float32(stripTitleWidth+30+60*i), stripHeight/2) }
	probe.wantColour("the stable disc", centre(0), boardscene.Stable)
	probe.wantColour("a black disc", centre(1), boardscene.Black)
	probe.wantColour("a white disc", centre(2), boardscene.White)
	probe.wantColour("the move to come", centre(4), boardscene.White)
	probe.wantColour("beside it, since it is small", centre(4).AddXY(11, 0), boardscene.Felt)
	probe.wantTexts("a1", "1", "Exact", "stable", "brief")
	if strip.MinSize().Height <= bare.Height {
		t.Error("a row takes no room")
	}

	var tapped []int
	strip.OnTapped = func(i int) { tapped = append(tapped, i) }
	for _, point := range []fyne.Position{centre(0), {X: 5, Y: 5}, centre(7).AddXY(0, 30)} {
		test.TapAt(strip, point)
	}
	if !slices.Equal(tapped, []int{0, 7}) {
		t.Errorf("clicks on the first disc, the titles and the last caption gave %v", tapped)
	}
}
