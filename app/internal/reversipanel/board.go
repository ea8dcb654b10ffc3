package reversipanel

import (
	"reflect"
	"time"

	"fyne.io/fyne/v2"

	"edgewise/app/internal/background"
	"edgewise/app/internal/host"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/widgets"
)

// boardView is the board, with its rails.
func boardView(v *host.View, k *kit) fyne.CanvasObject {
	board, flips := widgets.NewBoard(), &motion[reversi.Board]{clock: k.Runner.NewSlot()}
	board.OnRailTapped = onClick(v, k.Inspector.Inspect)
	board.OnSquareTapped, board.OnSquareTappedSecondary = onClick(v, k.TapSquare), onClick(v, k.ClearSquare)
	flips.redraw = func() {
		scene := k.Scene()
		view := widgets.BoardView{
			Position: scene.Position, Side: k.Inspector.Side(), SideChosen: !k.Inspector.Verdict().Typed,
			Stable: scene.Stable, Unknown: scene.Unknown, Ringed: scene.Ringed,
			Legal: scene.Legal, Best: scene.Best, LastMove: scene.LastMove, Cursor: scene.Cursor, Notes: scene.Notes,
		}
		onShow := !board.Size().IsZero()
		view.Before, view.Remaining = flips.show(scene.Board, onShow && k.Options.Animate.Get())
		board.SetView(view)
	}
	v.OnDraw(flips.redraw)
	return board
}

// stripView is the chosen edge laid flat, on which lines of the edge game are
// replayed. annotate adds marks and rows of captions.
func stripView(v *host.View, k *kit, annotate func(*kit, *widgets.EdgeView)) fyne.CanvasObject {
	strip, flips := widgets.NewEdgeStrip(), &motion[stability.Edge]{clock: k.Runner.NewSlot()}
	strip.OnTapped = onClick(v, k.Inspector.Ask)
	flips.redraw = func() {
		verdict := k.Inspector.Verdict()
		view := widgets.EdgeView{Edge: verdict.Edge, Stable: verdict.Stable(), Ringed: k.Inspector.Asked()}
		for i := range view.Names {
			view.Names[i] = verdict.Side.Square(i).String()
		}
		annotate(k, &view)
		edge, replaying := k.Replay.Edge()
		if replaying {
			view.Edge, view.Line = edge, verdict.Edge.FlipLine(k.Inspector.Focus())
		}
		view.Before, view.Remaining = flips.show(view.Edge, replaying && k.Options.Animate.Get())
		if !reflect.DeepEqual(view, strip.View()) {
			strip.SetView(view)
		}
	}
	v.OnDraw(flips.redraw)
	return strip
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
