package reversimodel

import (
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/bitboard"
)

// TapSquare plays there, asks about the disc there, or in Set Up changes it.
func (m *Model) TapSquare(square reversi.Square) {
	leavingReplay := m.Replay.onBoard() // that board is not the game's
	defer m.act()()
	position := m.Game.Position()
	switch held := position.At(square); {
	case leavingReplay:
	case m.Game.SettingUp.Get():
		next := [...]reversi.Colour{reversi.Empty: reversi.Black, reversi.Black: reversi.White, reversi.White: reversi.Empty}[held]
		m.Game.SetBoard(position.With(square.Set(), next))
	case held != reversi.Empty:
		m.askAbout(square)
	case m.Drill.Active():
		m.Drill.try(square)
	case m.Opponent.slot.Busy():
		m.tell(Notice{Text: "The computer is thinking. Enter makes it move now.", Warning: true})
	default:
		if err := m.Game.play(square); err != nil {
			m.tell(Notice{Text: err.Error() + ". Use Set up to place discs freely.", Warning: true})
		} else {
			m.tell(Notice{Text: passOrEnd(m.Game.Now())})
		}
	}
}

// ClearSquare empties a square in Set Up.
func (m *Model) ClearSquare(square reversi.Square) {
	if m.Game.SettingUp.Get() {
		m.Game.SetBoard(m.Game.Position().With(square.Set(), reversi.Empty))
	}
}

// TypeKey takes a column's letter and then a row's digit as a tap on that square.
func (m *Model) TypeKey(key string) {
	column := m.typedColumn
	m.typedColumn = 0
	if top, err := reversi.ParseSquare(key + "1"); err == nil {
		m.typedColumn = bitboard.ColumnA << top
	} else if left, err := reversi.ParseSquare("a" + key); err == nil && column != 0 {
		m.TapSquare(column.First() + left)
	}
	m.OnChange()
}

// askAbout explains a disc: on its edge if it has one, and else on the whole board.
func (m *Model) askAbout(disc reversi.Square) {
	in := m.Inspector
	for _, side := range [...]stability.Side{in.side, stability.Top, stability.Bottom, stability.Left, stability.Right} {
		if i := firstOf(side.Mask(disc.Set())); i != NoDisc {
			// With the whole board marked, the answer is one that legal play bears out.
			if in.Choose(side); !m.Options.MarkAll.Get() {
				in.Ask(i)
				return
			}
			in.focusOn(i)
			break
		}
	}
	m.Survey.explain(disc)
}

// Transform turns or mirrors the game, and the chosen edge with it.
func (m *Model) Transform(by reversi.Symmetry) {
	defer m.act()()
	m.Drill.Leave()
	m.Game.transform(by)
	moved := m.Inspector.side.Square(1).Transformed(by).Set()
	for _, side := range stability.Sides() {
		if side.Mask(moved) != 0 {
			m.Inspector.Choose(side)
		}
	}
}

// Step moves through the replay if there is one, and else through the game.
func (m *Model) Step(by int) {
	if m.Replay.Active() {
		m.Replay.step(by)
	} else {
		m.Game.GoTo(m.Game.Now().Ply + by)
	}
}

// CanStep reports whether there is anywhere to go in that direction.
func (m *Model) CanStep(by int) bool {
	at, last := m.Game.Now().Ply, len(m.Game.Now().Moves)
	if m.Replay.Active() {
		at, last = m.Replay.at, len(m.Replay.frames)-1
	}
	return by < 0 && at > 0 || by > 0 && at < last
}

// Fate returns how the game settled the chosen edge.
func (m *Model) Fate() Fate { return m.Game.Now().FateOf(m.Inspector.side) }

// ShowDecidingMove goes to the move that decided the chosen edge, and stays on that edge.
func (m *Model) ShowDecidingMove() {
	defer m.act()()
	m.Game.GoTo(m.Fate().Move)
	m.Inspector.Choose(m.Inspector.side)
}

// Busy reports whether there is anything to stop.
func (m *Model) Busy() bool {
	return m.Away() || m.Survey.Searching() || m.Opponent.slot.Busy() || m.Hints.slot.Busy() || m.watchingReview()
}

// Away reports whether a replay or an exercise is on show in place of the game.
func (m *Model) Away() bool { return m.Replay.Active() || m.Drill.Active() }

// Stop leaves a replay or an exercise, or else stops whatever is thinking.
func (m *Model) Stop() {
	replaying := m.Replay.Active()
	defer m.act()()
	switch {
	case replaying:
	case m.Drill.Active() && !m.Survey.Searching():
		m.Drill.Leave()
	default:
		m.Survey.stop()
		m.Opponent.stop()
		m.Hints.slot.Cancel()
		m.Review.stopped = m.Review.stopped || m.watchingReview()
	}
}

// watchingReview is false beside any other tab, where the review goes on unnoticed.
func (m *Model) watchingReview() bool { return m.Review.Running() && m.Inspector.shows(ReviewTab) }
