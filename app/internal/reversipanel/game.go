package reversipanel

import (
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/engine/stability"
	"edgewise/internal/words"
	"edgewise/widgets"
)

// A gameView shows the whole game: a graph, and the moves.
type gameView struct {
	*kit
	content, games fyne.CanvasObject
	reading        *widget.Label
	graph          *widgets.GameGraph
	moves          moveScroll
}

func newGameView(k *kit) *gameView {
	g := &gameView{kit: k, games: k.button(k.actions.games, "Games…"), reading: look.NewLine(look.Normal), graph: widgets.NewGameGraph()}
	moves := widgets.NewMoveList()
	g.moves = moveScroll{container.NewVScroll(moves), moves}
	g.graph.OnMoveChosen, moves.OnMoveChosen = onClick(k, k.Game.GoTo), onClick(k, k.Game.GoTo)

	stable, evaluation := choice("", "", k.Options.Evaluation, false), choice("", "", k.Options.Evaluation, true)
	stable.Hint = "Graph the discs proven stable: Black's upwards, White's downwards"
	evaluation.Hint = "Graph the final margin that the computer expects: Black's lead upwards, White's downwards"
	header := beside(g.reading, g.games, look.Segmented(k.button(stable, "Stable discs"), k.button(evaluation, "Evaluation")))
	g.content = container.NewBorder(nil, nil, nil, container.New(g.moves, g.moves.scroll), container.NewBorder(header, nil, nil, nil, g.graph))
	return g
}

func (g *gameView) draw() {
	now, evaluation := g.Game.Now(), g.Options.Evaluation.Get()
	look.SetText(g.reading, g.Trend.Caption(evaluation))
	look.SetVisible(g.content, g.games, g.Files.Library() != nil)

	view := widgets.GraphView{Moves: len(now.Moves), Current: now.Ply}
	view.Black, view.White = g.Trend.Bars(evaluation)
	for _, side := range stability.Sides() {
		if fate := now.FateOf(side); fate.Decided && fate.Move > 0 {
			view.Flags = append(view.Flags, widgets.GraphFlag{Move: fate.Move, Letter: words.Capitalised(side.String())[:1], Lit: side == g.Inspector.Side()})
		}
	}
	if !reflect.DeepEqual(view, g.graph.View()) {
		g.graph.SetView(view)
	}

	moves := make([]widgets.ListedMove, len(now.Moves))
	for i, square := range now.Moves {
		moves[i] = widgets.ListedMove{Colour: now.Mover(i + 1), Square: square}
	}
	if g.moves.moves.SetMoves(moves, now.Ply) {
		g.moves.reveal()
	}
}

// A moveScroll keeps the current move in view, and is the layout that holds it.
type moveScroll struct {
	scroll *container.Scroll
	moves  *widgets.MoveList
}

func (m moveScroll) MinSize([]fyne.CanvasObject) fyne.Size {
	const scrollBar = 6
	return m.scroll.MinSize().AddWidthHeight(scrollBar, 0)
}

func (m moveScroll) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size != m.scroll.Size() {
		m.scroll.Resize(size)
		m.reveal()
	}
}

func (m moveScroll) reveal() {
	const margin = 28
	y, height := m.moves.CurrentY(), m.scroll.Size().Height
	offset := min(max(m.scroll.Offset.Y, y+margin-height), y-margin, m.moves.MinSize().Height-height)
	m.moves.Resize(m.moves.MinSize()) // or the scroll would go by its old length
	m.scroll.Offset.Y = max(0, offset)
	m.scroll.Refresh()
}
