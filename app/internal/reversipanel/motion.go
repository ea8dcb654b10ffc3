package reversipanel

import (
	"time"

	"edgewise/app/internal/background"
)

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
