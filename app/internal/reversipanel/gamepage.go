package reversipanel

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/words"
	"edgewise/widgets"
)

// fateHeight holds two lines, so that the graph stays put whatever they say.
const fateHeight = 48

// A gamePage shows the whole game: when the chosen edge was decided, a graph
// and the moves.
type gamePage struct {
	panel   *Panel
	trend   trend
	content *fyne.Container

	fate    *widget.Label
	reading *widget.Label
	graph   *widgets.GameGraph
	moves   *widgets.MoveList
	scroll  moveScroll
}

func newGamePage(p *Panel) *gamePage {
	g := &gamePage{
		panel: p, trend: trend{panel: p, slot: p.host.Runner.NewSlot()},
		fate: look.NewParagraph(look.Normal), reading: look.NewLine(look.Small),
		graph: widgets.NewGameGraph(), moves: widgets.NewMoveList(),
	}
	g.graph.OnMoveChosen, g.moves.OnMoveChosen = p.showMove, p.showMove
	g.scroll = moveScroll{container.NewVScroll(g.moves), g.moves}
	g.reading.Alignment = fyne.TextAlignTrailing

	stable, evaluation := choice(p, "", "", &p.options.evaluation, false), choice(p, "", "", &p.options.evaluation, true)
	stable.Hint = "Graph the discs proven stable: Black's upwards, White's downwards"
	evaluation.Hint = "Graph the final margin that the computer expects: Black's lead upwards, White's downwards"
	tools := container.NewBorder(nil, nil, row(p.button(stable, "Stable discs"), p.button(evaluation, "Evaluation")), nil, g.reading)

	fate := container.NewVScroll(g.fate)
	fate.SetMinSize(fyne.NewSize(0, fateHeight))
	answer := container.NewBorder(nil, nil, nil, container.NewCenter(p.button(p.actions.decisive, "Show")), fate)
	body := container.NewBorder(nil, tools, nil, nil, g.graph)
	g.content = look.Padded(0, 4,
		container.NewBorder(answer, nil, nil, container.New(g.scroll, g.scroll.scroll), body))
	return g
}

func (p *Panel) gameShown() bool { return p.arrangement.wide || p.options.tab == gameTab }

func (g *gamePage) draw() {
	p := g.panel
	if setVisible(p.content, g.content, p.gameShown()); !p.gameShown() {
		return
	}
	if len(p.doc.Moves) == 0 {
		look.SetText(g.fate, "No moves yet. Play some, or open or paste a game, to see when each edge was decided.")
	} else {
		look.SetText(g.fate, p.doc.tellFate(p.query.side))
	}
	look.SetText(g.reading, g.readingText())
	g.drawGraph()
	g.drawMoves()
}

func (g *gamePage) readingText() string {
	ply := g.panel.doc.ply
	if ply >= len(g.trend.readings) {
		return ""
	}
	r := g.trend.readings[ply]
	if !g.panel.options.evaluation {
		return fmt.Sprintf("Move %d: %d–%d", ply, r.black, r.white)
	}
	leader := reversi.Black
	if r.margin < 0 {
		leader = reversi.White
	}
	if lead := signed(math.Abs(r.margin), 1); lead != "0" {
		return leader.String() + " " + lead
	}
	return "Even"
}

func (g *gamePage) drawGraph() {
	p := g.panel
	view := widgets.GraphView{Moves: len(p.doc.Moves), Current: p.doc.ply}
	view.Black, view.White = g.trend.bars(p.options.evaluation)
	for _, side := range stability.Sides() {
		if fate := p.doc.fateOf(side); fate.decided && fate.move > 0 {
			view.Flags = append(view.Flags, widgets.GraphFlag{Move: fate.move, Letter: words.Capitalised(side.String())[:1], Lit: side == p.query.side})
		}
	}
	g.graph.SetView(view)
}

func (g *gamePage) drawMoves() {
	doc := &g.panel.doc
	moves := make([]widgets.ListedMove, len(doc.Moves))
	for i, square := range doc.Moves {
		moves[i] = widgets.ListedMove{Colour: doc.mover(i + 1), Square: square}
	}
	if g.moves.SetMoves(moves, doc.ply) {
		g.scroll.reveal()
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
