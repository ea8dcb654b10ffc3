package reversipanel

import (
	"context"
	"fmt"

	"edgewise/app/internal/background"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// A survey knows which discs of the whole board are stable: at once by an
// estimate, and then exactly by a search in the background.
type survey struct {
	panel    *Panel
	slot     *background.Slot
	position reversi.Position
	analysis stability.Analysis
	asked    reversi.Squares // the disc whose answer the user awaits
	wanted   reversi.Squares // the discs that the search is for
}

func (s *survey) follow() {
	position := s.panel.position()
	if position == s.position {
		return
	}
	s.stop()
	s.position, s.analysis = position, stability.Estimate(position)
	if alwaysExact(position) {
		s.refine(s.analysis.Unknown())
	}
}

func alwaysExact(position reversi.Position) bool {
	return position.Of(reversi.Empty).Count() <= stability.AlwaysExactEmpties
}

// searching reports whether a search that may take long is running.
func (s *survey) searching() bool { return s.slot.Busy() && !alwaysExact(s.position) }

func (s *survey) canRefine() bool { return !s.analysis.Exact() && !s.slot.Busy() }

// refine searches until the given discs are settled.
func (s *survey) refine(discs reversi.Squares) {
	if s.wanted |= discs; !s.canRefine() {
		return
	}
	position := s.position
	background.Run(s.slot, func(ctx context.Context, report func(stability.Analysis)) (stability.Analysis, error) {
		return stability.Refine(ctx, position, report)
	}, s.learn, func(analysis stability.Analysis, err error) {
		if !s.panel.failed("Cannot survey the board", err) {
			s.learn(analysis)
		}
	})
}

func (s *survey) learn(analysis stability.Analysis) {
	// A search that starts again takes a while to catch up with one that was stopped.
	if analysis.Unknown().Count() <= s.analysis.Unknown().Count() {
		s.analysis = analysis
	}
	if s.wanted &= s.analysis.Unknown(); s.wanted == 0 {
		s.slot.Cancel()
	}
	if s.asked != 0 && s.asked&s.analysis.Unknown() == 0 {
		s.explain(s.asked.First())
	}
	s.panel.draw()
}

func (s *survey) stop() {
	s.slot.Cancel()
	s.asked, s.wanted = 0, 0
}

// explain replays a line that flips a disc, or says that there is none.
func (s *survey) explain(disc reversi.Square) {
	p := s.panel
	s.asked, p.notice = 0, notice{square: disc.Set()}
	switch {
	case s.analysis.Stable.Has(disc):
		p.notice.text = fmt.Sprintf("%v is stable: no legal play from here ever flips it.", disc)
	case s.analysis.Flippable.Has(disc):
		line := s.analysis.Line(disc)
		p.notice.text = fmt.Sprintf("%v can flip, by %s.", disc, spelt(line))
		p.replay.startOnBoard(disc, line)
	default:
		p.notice.text = fmt.Sprintf("Looking for a line that flips %v… Esc stops.", disc)
		s.asked = disc.Set()
		s.refine(s.asked)
	}
}
