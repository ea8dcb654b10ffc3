package weights

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgewise/engine/stability"
	"edgewise/internal/corpus"
)

var update = flag.Bool("update", false, "redraw the manual's plot of the small table")

func TestTheManualsPlotIsCurrent(t *testing.T) {
	path, want := filepath.Join(corpus.ProjectRoot(t), "docs", "images", "weights.svg"), plot(Fitted())
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); strings.ReplaceAll(string(got), "\r", "") != want {
		t.Errorf("%s is out of date (%v): run this test with -update", path, err)
	}
}

// The plot has a panel for each kind of square, and leaves out the first stage,
// in which few discs reach an edge.
const (
	plotLeft, plotTop       = 56.0, 92.0
	panelWidth, panelHeight = 152.0, 280.0
	panelGap                = 18.0
	plotRange               = 25.0 // discs above and below zero
)

var (
	plotSquares = []string{"corner", "C", "A", "B", "X"}
	classStyles = map[stability.Class]struct{ colour, dashes string }{
		stability.Stable: {"#0072b2", "none"}, stability.SemiStable: {"#6b7280", "7 4"}, stability.Unstable: {"#d55e00", "2 4"},
	}
)

func plotX(panel, stage int) float64 {
	return plotLeft + float64(panel)*(panelWidth+panelGap) + (float64(stage)-0.5)*panelWidth/(Stages-1)
}

func plotY(discs float64) float64 { return plotTop + panelHeight*(1-discs/plotRange)/2 }

func plot(w *Weights) string {
	var svg strings.Builder
	svg.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 904 424" font-family="sans-serif" font-size="12" fill="#1f2937">
<rect width="904" height="424" fill="#fff"/>
<text x="16" y="28" font-size="17" font-weight="bold">What one disc is worth, in final discs</text>
<text x="16" y="48" fill="#6b7280">Bands are 95% confidence intervals.</text>
<text x="472" y="412" text-anchor="middle">move of the game</text>
`)
	for i, class := range []stability.Class{stability.Stable, stability.SemiStable, stability.Unstable} {
		x := 560 + 115*i
		drawLine(&svg, class, fmt.Sprintf("%d,24 %d,24", x, x+26))
		fmt.Fprintf(&svg, `<text x="%d" y="28">%v</text>`+"\n", x+32, class)
	}
	for panel, square := range plotSquares {
		drawPanel(&svg, panel, square)
		for row, worth := range w.SmallTable(0) {
			if worth.Square == square {
				drawSeries(&svg, w, panel, row)
			}
		}
	}
	return svg.String() + "</svg>\n"
}

func drawPanel(svg *strings.Builder, panel int, square string) {
	left := plotLeft + float64(panel)*(panelWidth+panelGap)
	if square != "corner" {
		square += "-square"
	}
	fmt.Fprintf(svg, `<rect x="%g" y="%g" width="%g" height="%g" fill="#f6f7f9"/>`+"\n", left, plotTop, panelWidth, panelHeight)
	fmt.Fprintf(svg, `<text x="%g" y="%g" text-anchor="middle" font-size="14" font-weight="bold">%s</text>`+"\n", left+panelWidth/2, plotTop-10, square)
	for discs := -20.0; discs <= 20; discs += 10 {
		colour, label := "#e1e4e8", fmt.Sprintf("%+g", discs)
		if discs == 0 {
			colour, label = "#9ca3af", "0"
		}
		fmt.Fprintf(svg, `<path d="M%g %.1fh%g" stroke="%s"/>`+"\n", left, plotY(discs), panelWidth, colour)
		if panel == 0 {
			fmt.Fprintf(svg, `<text x="%g" y="%.1f" text-anchor="end">%s</text>`+"\n", left-8, plotY(discs)+4, label)
		}
	}
	for stage := 1; stage < Stages; stage++ {
		fmt.Fprintf(svg, `<text x="%.1f" y="%g" text-anchor="middle">%d</text>`+"\n", plotX(panel, stage), plotTop+panelHeight+17, stage*StageMoves+StageMoves/2)
	}
}

func drawSeries(svg *strings.Builder, w *Weights, panel, row int) {
	var line, band string
	for stage := 1; stage < Stages; stage++ {
		worth := w.SmallTable(stage)[row]
		point := func(discs float64) string { return fmt.Sprintf("%.1f,%.1f ", plotX(panel, stage), plotY(discs)) }
		line += point(worth.Value)
		band = point(worth.Value-worth.Margin) + band + point(worth.Value+worth.Margin)
	}
	class := w.SmallTable(0)[row].Class
	fmt.Fprintf(svg, `<polygon points="%s" fill="%s" opacity="0.2"/>`+"\n", band, classStyles[class].colour)
	drawLine(svg, class, line)
}

func drawLine(svg *strings.Builder, class stability.Class, points string) {
	fmt.Fprintf(svg, `<polyline points="%s" fill="none" stroke="%s" stroke-width="2.2" stroke-linecap="round" stroke-dasharray="%s"/>`+"\n",
		points, classStyles[class].colour, classStyles[class].dashes)
}
