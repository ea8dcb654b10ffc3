package widgets

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A GraphView is what a [GameGraph] shows. Move 0 is the start of the game.
type GraphView struct {
	Moves   int       // the length of the game
	Current int       // the move under the cursor
	Black   []float32 // by move, drawn upwards; it may end early
	White   []float32 // by move, drawn downwards
	Flags   []GraphFlag
}

// A GraphFlag points out a move with a letter.
type GraphFlag struct {
	Move   int
	Letter string
	Lit    bool
}

// A GameGraph has a black and a white bar for each move of a game.
type GameGraph struct {
	widget.BaseWidget
	OnMoveChosen func(move int) // by a click or a drag

	view GraphView
}

const (
	graphAxisWidth  = 20
	graphAxisHeight = 14
	graphFlagSize   = 14
	graphFewestBars = 21 // keeps the bars of a young game slim
)

// NewGameGraph returns the graph of a game with no moves.
func NewGameGraph() *GameGraph {
	g := &GameGraph{}
	g.ExtendBaseWidget(g)
	return g
}

// View returns what the graph shows.
func (g *GameGraph) View() GraphView { return g.view }

// SetView changes what the graph shows.
func (g *GameGraph) SetView(view GraphView) {
	g.view = view
	g.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (g *GameGraph) CreateRenderer() fyne.WidgetRenderer {
	return newSketch(g, g.draw, func() fyne.Size { return fyne.NewSize(160, 60) })
}

// Tapped implements fyne.Tappable.
func (g *GameGraph) Tapped(event *fyne.PointEvent) {
	if first := g.column(0); g.OnMoveChosen != nil {
		g.OnMoveChosen(min(max(int((event.Position.X-first.x)/first.width), 0), g.view.Moves))
	}
}

// Dragged implements fyne.Draggable.
func (g *GameGraph) Dragged(event *fyne.DragEvent) { g.Tapped(&event.PointEvent) }

// DragEnd implements fyne.Draggable.
func (g *GameGraph) DragEnd() {}

func (g *GameGraph) plot() area {
	return area{graphAxisWidth, 0, g.Size().Width - graphAxisWidth, g.Size().Height - graphAxisHeight}
}

func (g *GameGraph) column(move int) area {
	inner := g.plot().inset(4)
	width := inner.width / float32(max(g.view.Moves+1, graphFewestBars))
	return area{inner.x + float32(move)*width, inner.y, width, inner.height}
}

// reach returns a round number that no value exceeds.
func reach(values []float32) float32 {
	return 8 * float32(math.Ceil(float64(slices.Max(append([]float32{8}, values...)))/8))
}

func (g *GameGraph) draw(s *sketch) {
	plot, inner := g.plot(), g.column(0)
	up, down := reach(g.view.Black), reach(g.view.White)
	unit := inner.height / (up + down)
	zero := rounded(inner.y + up*unit)

	s.box(plot, feltColour, 6)
	label := pen{s.themeColour(theme.ColorNamePlaceHolder), 10, false, fyne.TextAlignTrailing}
	s.write(strconv.Itoa(int(up)), fyne.NewPos(plot.x-4, inner.y+2), label)
	s.write(strconv.Itoa(int(down)), fyne.NewPos(plot.x-4, inner.y+inner.height-2), label)
	if min(up, down)*unit > 14 {
		s.write("0", fyne.NewPos(plot.x-4, zero), label)
	}
	label.align = fyne.TextAlignCenter
	for move := 10; move <= g.view.Moves; move += 10 {
		x := g.column(move).centre().X
		s.box(area{x, plot.y, 1, plot.height}, gridColour, 0)
		s.write(strconv.Itoa(move), fyne.NewPos(x, plot.height+graphAxisHeight/2), label)
	}
	s.box(area{plot.x, zero, plot.width, 1}, gridColour, 0)

	bar := func(move int, y, height float32, fill color.NRGBA) {
		if left, right := rounded(g.column(move).x), rounded(g.column(move+1).x); height > 0 {
			s.box(area{left, y, max(1, right-left-1), height}, fill, 0)
		}
	}
	for move, value := range g.view.Black {
		bar(move, zero-rounded(value*unit), rounded(value*unit), blackDiscColour)
	}
	for move, value := range g.view.White {
		bar(move, zero+1, rounded(value*unit), whiteDiscColour)
	}
	s.box(area{g.column(g.view.Current).centre().X - 1.5, plot.y, 2, plot.height}, accentColour, 0)
	g.drawFlags(s)
}

func (g *GameGraph) drawFlags(s *sketch) {
	var drawn []area
	for _, flag := range g.view.Flags {
		column := g.column(flag.Move)
		at := area{min(column.centre().X, g.Size().Width-graphFlagSize/2-1) - graphFlagSize/2, column.y - 2, graphFlagSize, graphFlagSize}
		for slices.ContainsFunc(drawn, func(other area) bool { return other.inset(-graphFlagSize / 2).contains(at.centre()) }) {
			at.y += graphFlagSize + 1
		}
		drawn = append(drawn, at)
		fill := coordinateColour
		if flag.Lit {
			fill = stableColour
		}
		s.box(at, fill, 3)
		s.write(flag.Letter, at.centre(), pen{frameColour, 10, true, fyne.TextAlignCenter})
	}
}
