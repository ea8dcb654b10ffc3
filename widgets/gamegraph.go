package widgets

import (
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/internal/boardscene"
	"edgewise/internal/paint"
)

// A GraphView is what a [GameGraph] shows. Move 0 is the start of the game.
type GraphView struct {
	Moves     int       // the length of the game
	Current   int       // the move under the cursor
	Black     []float32 // by move, drawn upwards; it may end early
	White     []float32 // by move, drawn downwards
	Estimated int       // how many of the first bars are estimates, which are drawn faint
	Flags     []GraphFlag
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
		g.OnMoveChosen(min(max(int((float64(event.Position.X)-first.Min.X)/first.Size().X), 0), g.view.Moves))
	}
}

// Dragged implements fyne.Draggable.
func (g *GameGraph) Dragged(event *fyne.DragEvent) { g.Tapped(&event.PointEvent) }

// DragEnd implements fyne.Draggable.
func (g *GameGraph) DragEnd() {}

func (g *GameGraph) plot() paint.Box {
	return paint.Box{Min: paint.Pt(graphAxisWidth, 0), Max: sizeOf(g).Sub(paint.Pt(0, graphAxisHeight))}
}

func (g *GameGraph) column(move int) paint.Box {
	inner := g.plot().Grow(-4)
	width := inner.Size().X / float64(max(g.view.Moves+1, graphFewestBars))
	return paint.Rect(inner.Min.X+float64(move)*width, inner.Min.Y, width, inner.Size().Y)
}

// reach returns a round number that no value exceeds.
func reach(values []float32) float64 {
	return 8 * math.Ceil(float64(slices.Max(append([]float32{8}, values...)))/8)
}

func (g *GameGraph) draw(c paint.Canvas) {
	plot, inner := g.plot(), g.column(0)
	up, down := reach(g.view.Black), reach(g.view.White)
	unit := inner.Size().Y / (up + down)
	zero := math.Round(inner.Min.Y + up*unit)

	c.Rounded(plot, 6, 0, boardscene.Felt)
	label := paint.TextStyle{Size: 10, Align: paint.Right, Colour: themeColour(theme.ColorNamePlaceHolder, g)}
	c.Text(paint.Pt(plot.Min.X-4, inner.Min.Y+2), strconv.Itoa(int(up)), label)
	c.Text(paint.Pt(plot.Min.X-4, inner.Max.Y-2), strconv.Itoa(int(down)), label)
	if min(up, down)*unit > 14 {
		c.Text(paint.Pt(plot.Min.X-4, zero), "0", label)
	}
	label.Align = paint.Centre
	for move := 10; move <= g.view.Moves; move += 10 {
		x := g.column(move).Centre().X
		c.Fill(boardscene.Grid, paint.Rect(x, 0, 1, plot.Max.Y))
		c.Text(paint.Pt(x, plot.Max.Y+graphAxisHeight/2), strconv.Itoa(move), label)
	}
	c.Fill(boardscene.Grid, paint.Rect(plot.Min.X, zero, plot.Size().X, 1))

	height := func(value float32) float64 { return math.Round(float64(value) * unit) }
	bar := func(move int, y, height float64, fill paint.Colour) {
		if move < g.view.Estimated {
			fill = fill.Faded(0.55)
		}
		if column := g.column(move).Snapped(); height > 0 {
			c.Fill(fill, paint.Rect(column.Min.X, y, max(1, column.Size().X-1), height))
		}
	}
	for move, value := range g.view.Black {
		bar(move, zero-height(value), height(value), boardscene.Black)
	}
	for move, value := range g.view.White {
		bar(move, zero+1, height(value), boardscene.White)
	}
	c.Fill(boardscene.Accent, paint.Rect(g.column(g.view.Current).Centre().X-1.5, 0, 2, plot.Max.Y))
	g.drawFlags(c)
}

func (g *GameGraph) drawFlags(c paint.Canvas) {
	var drawn []paint.Point
	for _, flag := range g.view.Flags {
		at := paint.Pt(min(g.column(flag.Move).Centre().X, sizeOf(g).X-graphFlagSize/2-1), 2+graphFlagSize/2)
		for slices.ContainsFunc(drawn, paint.Around(at, graphFlagSize).Holds) {
			at.Y += graphFlagSize + 1
		}
		drawn = append(drawn, at)
		fill := boardscene.Coordinates
		if flag.Lit {
			fill = boardscene.Stable
		}
		c.Rounded(paint.Around(at, graphFlagSize/2), 3, 0, fill)
		c.Text(at, flag.Letter, paint.TextStyle{Size: 10, Bold: true, Colour: boardscene.Frame})
	}
}
