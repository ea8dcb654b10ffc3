package reversimodel

import (
	"context"
	"fmt"

	"edgewise/app/internal/background"
	"edgewise/app/internal/reversitext"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// A Survey knows which discs of the whole board are stable: at once by an
// estimate, and then exactly by a search in the background.
type Survey struct {
	*shared
	slot    *background.Slot
	markAll *Option[bool]
	game    *Game
	replay  *Replay

	analysis stability.Analysis
	asked    reversi.Squares // the disc whose answer the user awaits
	wanted   reversi.Squares // the discs that the search is for
}

// Analysis returns what is proven so far.
func (s *Survey) Analysis() stability.Analysis { return s.analysis }

func (s *Survey) follow() {
	position := s.game.Position()
	if position != s.analysis.Position {
		s.stop()
		s.analysis = stability.Estimate(position)
	}
	if alwaysExact(position) && (s.alone || s.markAll.Get()) {
		s.refine(s.analysis.Unknown())
	}
}

func alwaysExact(position reversi.Position) bool {
	return position.Of(reversi.Empty).Count() <= stability.AlwaysExactEmpties
}

// Searching reports whether a search that may take long is running.
func (s *Survey) Searching() bool { return s.slot.Busy() && !alwaysExact(s.analysis.Position) }

// CanProve reports whether there are discs that no search is settling.
func (s *Survey) CanProve() bool { return !s.analysis.Exact() && !s.slot.Busy() }

// Prove marks the whole board, and searches until every disc is settled.
func (s *Survey) Prove() {
	defer s.act()()
	s.markAll.Set(true)
	s.refine(s.analysis.Unknown())
}

// refine searches until the given discs are settled.
func (s *Survey) refine(discs reversi.Squares) {
	if s.wanted |= discs; !s.CanProve() {
		return
	}
	position := s.analysis.Position
	stream(s.shared, s.slot, "Cannot survey the board", func(ctx context.Context, report func(stability.Analysis)) (stability.Analysis, error) {
		return stability.Refine(ctx, position, report)
	}, s.learn)
}

func (s *Survey) learn(analysis stability.Analysis) {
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
}

func (s *Survey) stop() {
	s.slot.Cancel()
	s.asked, s.wanted = 0, 0
}

// explain replays a line that flips a disc, or says that there is none.
func (s *Survey) explain(disc reversi.Square) {
	notice := Notice{square: disc.Set()}
	switch s.asked = 0; {
	case s.analysis.Stable.Has(disc):
		notice.Text = fmt.Sprintf("%v is stable: no legal play from here ever flips it.", disc)
	case s.analysis.Flippable.Has(disc):
		line := s.analysis.Line(disc)
		notice.Text = fmt.Sprintf("%v can flip, by %s.", disc, reversitext.Moves(line))
		s.replay.startOnBoard(s.analysis.Position, line, disc)
	default:
		notice.Text = fmt.Sprintf("Looking for a line that flips %v… Esc stops.", disc)
		s.asked = disc.Set()
		s.refine(s.asked)
	}
	s.tell(notice)
}
