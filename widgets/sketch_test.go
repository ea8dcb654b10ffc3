package widgets

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"edgewise/engine/reversi"
	"edgewise/internal/boardscene"
	"edgewise/internal/paint"
)

// A sketchProbe reads what a sketched widget shows.
type sketchProbe struct {
	t      *testing.T
	sketch *sketch
}

func probeSketch(t *testing.T, w fyne.Widget, width, height float32) sketchProbe {
	w.Resize(fyne.NewSize(width, height))
	return sketchProbe{t, test.TempWidgetRenderer(t, w).(*sketch)}
}

func (p sketchProbe) picture(scale float32) image.Image {
	size := p.sketch.widget.Size()
	return p.sketch.raster.Generator(int(size.Width*scale), int(size.Height*scale))
}

func (p sketchProbe) colourAt(at fyne.Position) color.NRGBA {
	return color.NRGBAModel.Convert(p.picture(1).At(int(at.X), int(at.Y))).(color.NRGBA)
}

func (p sketchProbe) wantColour(what string, at fyne.Position, want paint.Colour) {
	p.t.Helper()
	if got := p.colourAt(at); got != want.NRGBA() {
		p.t.Errorf("%s at %v is %v, want %v", what, at, got, want.NRGBA())
	}
}

func (p sketchProbe) texts() (texts []string) {
	for _, object := range p.sketch.Objects()[1:] {
		texts = append(texts, object.(*canvas.Text).Text)
	}
	return texts
}

func (p sketchProbe) wantTexts(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !slices.Contains(p.texts(), text) {
			p.t.Errorf("%q is not among %q", text, p.texts())
		}
	}
}

func TestSketchIsSharpAtAnyScale(t *testing.T) {
	test.NewTempApp(t)
	board := NewBoard()
	board.SetView(BoardView{Position: reversi.Start()})
	probe := probeSketch(t, board, 320, 320)
	e4 := boardscene.Fit(sizeOf(board)).Square(int(reversi.SquareAt(4, 3)))
	for _, scale := range []float64{1, 1.5, 2, 3} {
		picture, blended := probe.picture(float32(scale)), 0
		for y := e4.Min.Y * scale; y < e4.Centre().Y*scale; y++ {
			c := color.NRGBAModel.Convert(picture.At(int(e4.Centre().X*scale), int(y)))
			if c != boardscene.Felt.NRGBA() && c != boardscene.Black.NRGBA() && c != boardscene.Grid.NRGBA() {
				blended++
			}
		}
		if blended > 1 {
			t.Errorf("at scale %v a disc's rim is %d pixels thick", scale, blended)
		}
	}
}

func TestSketchSurvivesAnySize(t *testing.T) {
	test.NewTempApp(t)
	graph := NewGameGraph()
	graph.SetView(GraphView{Moves: 60, Current: 60, Black: []float32{64}, Flags: []GraphFlag{{Move: 60}, {Move: 60}}})
	for _, w := range []fyne.Widget{NewBoard(), NewEdgeStrip(), graph, NewMoveList()} {
		for _, size := range []float32{1, 7, 45, 0} {
			if probeSketch(t, w, size, size).picture(1).Bounds().Empty() {
				t.Errorf("%T at size %v has no pixel for Fyne to make a texture of", w, size)
			}
		}
	}
}
