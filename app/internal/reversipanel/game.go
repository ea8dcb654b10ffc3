package reversipanel

import (
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/engine/stability"
	"edgewise/internal/words"
	"edgewise/widgets"
)

// gameView shows the whole game: a graph, and the moves.
func gameView(v *host.View, k *kit) fyne.CanvasObject {
	reading := v.Text(look.NewLine(look.Normal), func() string { return either(k.Review.Graphed(), k.Review.Caption, k.Trend.Caption)() })
	evaluation := v.When(func() bool { return k.Review.Shown() && !k.actions.review.Checked() }, func(v *host.View) fyne.CanvasObject {
		return v.Check(k.actions.evaluation, "Evaluation")
	})
	header := look.Sized(0, 32, beside(reading, buttonWhen(v, k.actions.games.Enabled, k.actions.games, "Games…"), evaluation))
	return container.NewBorder(nil, nil, nil, movesView(v, k), container.NewBorder(header, nil, nil, nil, graphView(v, k)))
}

func graphView(v *host.View, k *kit) fyne.CanvasObject {
	graph := widgets.NewGameGraph()
	graph.OnMoveChosen = onClick(v, k.Game.GoTo)
	v.OnDraw(func() {
		now := k.Game.Now()
		view := widgets.GraphView{Moves: len(now.Moves), Current: now.Ply}
		if view.Black, view.White = k.Trend.Bars(); k.Review.Graphed() {
			view.Black, view.White, view.Estimated = k.Review.Bars()
		}
		for _, side := range stability.Sides() {
			if fate := now.FateOf(side); fate.Decided && fate.Move > 0 {
				view.Flags = append(view.Flags, widgets.GraphFlag{Move: fate.Move, Letter: words.Capitalised(side.String())[:1], Lit: side == k.Inspector.Side()})
			}
		}
		if !reflect.DeepEqual(view, graph.View()) {
			graph.SetView(view)
		}
	})
	return graph
}

func movesView(v *host.View, k *kit) fyne.CanvasObject {
	list := widgets.NewMoveList()
	list.OnMoveChosen = onClick(v, k.Game.GoTo)
	scroll := moveScroll{container.NewVScroll(list), list}
	v.OnDraw(func() {
		now := k.Game.Now()
		moves, fork := make([]widgets.ListedMove, len(now.Moves)), now.Fork()
		for i, square := range now.Moves {
			moves[i] = widgets.ListedMove{
				Colour: now.Mover(i + 1), Square: square, Loss: k.Review.LossOf(i + 1),
				Noted: now.Note(i+1) != "", Forks: now.HasAlternative(i + 1), InVariation: i+1 >= fork,
			}
		}
		if list.SetMoves(moves, now.Ply) {
			scroll.reveal()
		}
	})
	return container.New(scroll, scroll.scroll)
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
