package reversipanel

import (
	"reflect"
	"time"

	"edgewise/app/internal/background"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/widgets"
)

// A boardView is the board, with its rails.
type boardView struct {
	*kit
	board  *widgets.Board
	motion motion[reversi.Board]
}

func newBoardView(k *kit) *boardView {
	b := &boardView{kit: k, board: widgets.NewBoard()}
	b.motion = motion[reversi.Board]{clock: k.Runner.NewSlot(), redraw: b.draw}
	b.board.OnRailTapped = onClick(k, k.Inspector.Choose)
	b.board.OnSquareTapped, b.board.OnSquareTappedSecondary = onClick(k, k.TapSquare), onClick(k, k.ClearSquare)
	return b
}

func (b *boardView) draw() {
	scene := b.Scene()
	view := widgets.BoardView{
		Position: scene.Position, Side: b.Inspector.Side(), SideChosen: !b.Inspector.Verdict().Typed,
		Stable: scene.Stable, Unknown: scene.Unknown, Ringed: scene.Ringed,
		Legal: scene.Legal, Best: scene.Best, LastMove: scene.LastMove, Cursor: scene.Cursor, Notes: scene.Notes,
	}
	onShow := !b.board.Size().IsZero()
	view.Before, view.Remaining = b.motion.show(scene.Board, onShow && b.Options.Animate.Get())
	b.board.SetView(view)
}

// A stripView is the chosen edge laid flat, on which lines of the edge game are replayed.
type stripView struct {
	*kit
	strip    *widgets.EdgeStrip
	motion   motion[stability.Edge]
	annotate func(*widgets.EdgeView) // adds marks and rows of captions
}

func newStripView(k *kit, annotate func(*widgets.EdgeView)) *stripView {
	s := &stripView{kit: k, strip: widgets.NewEdgeStrip(), annotate: annotate}
	s.motion = motion[stability.Edge]{clock: k.Runner.NewSlot(), redraw: s.draw}
	s.strip.OnTapped = onClick(k, k.Inspector.Ask)
	return s
}

func (s *stripView) draw() {
	v := s.Inspector.Verdict()
	view := widgets.EdgeView{Edge: v.Edge, Stable: v.Stable(), Ringed: s.Inspector.Asked()}
	for i := range view.Names {
		view.Names[i] = v.Side.Square(i).String()
	}
	s.annotate(&view)
	edge, replaying := s.Replay.Edge()
	if replaying {
		view.Edge, view.Line = edge, v.Edge.FlipLine(s.Inspector.Focus())
	}
	view.Before, view.Remaining = s.motion.show(view.Edge, replaying && s.Options.Animate.Get())
	if !reflect.DeepEqual(view, s.strip.View()) {
		s.strip.SetView(view)
	}
}

const flipTime = 280 * time.Millisecond

// A motion animates a widget's change from one arrangement of discs to another.
type motion[T comparable] struct {
	clock  *background.Slot
	redraw func()

	shown, before T
	remaining     float32 // from 1 down to 0
}

// show moves to the given discs, and returns the fields of the widget's view.
func (m *motion[T]) show(discs T, animated bool) (before T, remaining float32) {
	if discs != m.shown {
		m.before, m.shown, m.remaining = m.shown, discs, 0
		m.clock.Cancel()
		if animated {
			m.remaining = 1
			background.Tick(m.clock, m.tick)
		}
	}
	return m.before, m.remaining
}

func (m *motion[T]) tick(elapsed time.Duration) {
	if m.remaining = max(0, m.remaining-float32(elapsed)/float32(flipTime)); m.remaining == 0 {
		m.clock.Cancel()
	}
	m.redraw()
}
