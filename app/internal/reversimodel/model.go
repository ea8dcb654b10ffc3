// Package reversimodel is all the state of the Reversi half, with no toolkit in it.
//
// A [Model] is made of parts, each with its own state, commands and jobs. Every
// command is one act: it ends any replay and notice, and makes its change. Each
// part then follows the new state, in a job where that takes time, and OnChange
// tells the views to draw.
package reversimodel

import (
	"context"
	"time"

	"edgewise/app/internal/background"
	"edgewise/app/internal/model"
	"edgewise/app/internal/recovery"
	"edgewise/engine/reversi"
)

// A Model is the Reversi half. Each part knows only those above it.
type Model struct {
	*shared

	Options   *Options
	Game      *Game
	Replay    *Replay
	Inspector *Inspector
	Scanner   *Scanner
	Valuation *Valuation
	Survey    *Survey
	Opponent  *Opponent
	Hints     *Hints
	Trend     *Trend
	Review    *Review
	Drill     *Drill
	Files     *Files

	typedColumn reversi.Squares // the first half of a square's name
}

// New returns a model with the first sample on its board.
func New(env *model.Env) *Model {
	s, slot := &shared{Env: env, OnChange: func() {}}, env.Runner.NewSlot
	m := &Model{shared: s, Options: newOptions(s), Replay: &Replay{shared: s, clock: slot()}}
	m.Game = &Game{shared: s, SettingUp: newOption(s, false)}
	m.Inspector = &Inspector{shared: s, Tab: newOption(s, WhyTab), method: m.Options.Method, game: m.Game, replay: m.Replay}
	m.Scanner = &Scanner{shared: s, clock: slot(), inspector: m.Inspector}
	m.Valuation = &Valuation{shared: s, ByDisc: newOption(s, false), slot: slot(), game: m.Game, inspector: m.Inspector}
	m.Survey = &Survey{shared: s, slot: slot(), markAll: m.Options.MarkAll, game: m.Game, replay: m.Replay}
	m.Opponent = &Opponent{shared: s, slot: slot(), level: m.Options.Level, game: m.Game}
	m.Hints = &Hints{shared: s, Wanted: newOption(s, false), slot: slot(), game: m.Game}
	m.Trend = &Trend{shared: s, slot: slot(), game: m.Game}
	m.Review = &Review{shared: s, slot: slot(), evaluation: m.Options.Evaluation, game: m.Game, inspector: m.Inspector, replay: m.Replay}
	m.Drill = &Drill{shared: s, slot: slot(), clock: slot(), game: m.Game, inspector: m.Inspector, review: m.Review}
	m.Files = &Files{
		shared: s, OnOpened: func(*Library) {}, options: m.Options, game: m.Game, inspector: m.Inspector,
		loading: env.NewTask(), saving: env.NewTask(), exporting: env.NewTask(), finding: env.NewTask(),
		keeper: env.Recovery.NewKeeper(recovery.Game),
	}
	env.Protect(func() model.Origin { return m.Files.origin })
	s.beforeAct, s.afterAct = m.forget, m.follow
	m.loadSample(samples[0])
	return m
}

// forget drops what lasts only until the next act.
func (m *Model) forget() {
	m.Replay.stop()
	m.Drill.clock.Cancel()
	m.notice, m.Survey.asked, m.typedColumn = Notice{}, 0, 0
}

func (m *Model) follow() {
	m.Drill.follow() // first, since it may bring another position to the board
	m.Inspector.follow()
	m.Scanner.follow()
	m.Valuation.follow()
	m.Survey.follow()
	m.Opponent.follow()
	m.Hints.follow()
	m.Trend.follow()
	m.Review.follow()
	m.Files.keepCopy()
}

// IsAlone reports whether the half shows its depth.
func (m *Model) IsAlone() bool { return m.alone }

// SetAlone says whether the half shows its depth. Without it there is only play,
// and no job runs for a view that is hidden.
func (m *Model) SetAlone(alone bool) {
	defer m.act()()
	if m.alone = alone; !alone {
		m.Game.SettingUp.Set(false)
		m.Inspector.Choose(m.Inspector.side)
		m.Survey.stop()
	}
}

// shared is what the parts of a model have in common.
type shared struct {
	*model.Env
	OnChange func()

	alone  bool // the half has the whole window
	notice Notice

	acting              bool
	beforeAct, afterAct func()
}

// A Notice answers the user's last act, until the next.
type Notice struct {
	Text    string
	Warning bool
	square  reversi.Squares // ringed on the board
}

// act begins an act and returns its end, so a command starts with "defer
// act()()". A command that another calls is part of the same act.
func (s *shared) act() (end func()) {
	if s.acting {
		return func() {}
	}
	s.acting = true
	s.beforeAct()
	return func() {
		s.afterAct()
		s.acting = false
		s.OnChange()
	}
}

// tell gives a notice. Half a window has no line for one but the status line.
func (s *shared) tell(notice Notice) {
	if s.notice = notice; !s.alone {
		s.Status.Say(notice.Text)
	}
}

// stream runs work whose reports and result are all learnt, and shown, alike.
func stream[T any](s *shared, slot *background.Slot, failure string, work func(context.Context, func(T)) (T, error), learn func(T)) {
	show := func(value T) {
		learn(value)
		s.OnChange()
	}
	background.Run(slot, work, show, func(value T, err error) {
		if !s.Failed(failure, err) {
			show(value)
		}
	})
}

// pace calls step after a wait, and then after each wait that it returns, until
// the clock is cancelled.
func (s *shared) pace(clock *background.Slot, wait time.Duration, step func() time.Duration) {
	background.Tick(clock, func(elapsed time.Duration) {
		if wait -= elapsed; wait <= 0 {
			wait = step()
			s.OnChange()
		}
	})
}
