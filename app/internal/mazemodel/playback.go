package mazemodel

import (
	"time"

	"edgewise/app/internal/background"
	"edgewise/internal/words"
)

// A Playback chooses the moment of the searches that all panes show.
type Playback struct {
	m               *Model
	clock           clock
	ticker, ranking *background.Slot
	ranked          moment
	lists           [mostPanes]*OpenList // of the ranked moment, or of an earlier one until they are ready
}

// Step returns how many expansions are on show.
func (p *Playback) Step() int { return p.clock.step() }

// Steps returns how many there are in all: 0 if there is no record.
func (p *Playback) Steps() int { return p.clock.end }

// IsPlaying reports whether the clock is running.
func (p *Playback) IsPlaying() bool { return p.ticker.Busy() }

// Position says where the playback is.
func (p *Playback) Position() string {
	switch {
	case p.Steps() > 0:
		return words.Count(p.Step()) + " of " + words.Count(p.Steps())
	case p.m.Solver.HasResult():
		return "Too large to replay"
	}
	return ""
}

// Seek pauses at a step.
func (p *Playback) Seek(step int) {
	p.pause()
	p.clock.seek(step)
	p.m.redraw()
}

// Begin pauses before the first step, solving the maze first if need be.
func (p *Playback) Begin() {
	if solver := p.m.Solver; solver.HasResult() {
		p.Seek(0)
	} else {
		p.m.Files.onceReady(func() {
			solver.wantsPath = true
			solver.search(func() { p.Seek(0) })
		})
	}
}

// CanStepForward reports whether there is a further step, or a search to begin.
func (p *Playback) CanStepForward() bool {
	return p.Step() < p.Steps() || !p.m.Solver.HasResult() && p.m.Display.Drawer == StepsDrawer && p.m.Document.HasEnds()
}

// StepForward takes one step, or begins the search.
func (p *Playback) StepForward() {
	if p.m.Solver.HasResult() {
		p.Seek(p.Step() + 1)
	} else {
		p.Begin()
	}
}

// Toggle plays or pauses, solving the maze first if need be.
func (p *Playback) Toggle() {
	switch {
	case p.IsPlaying():
		p.Seek(p.Step())
	case !p.m.Solver.HasResult():
		p.m.Solver.Solve()
	case p.clock.isAtEnd():
		p.replay()
	default:
		p.resume()
	}
}

// SetSpeed takes one of Speeds.
func (p *Playback) SetSpeed(speed Speed) {
	p.m.Settings.Speed = speed
	p.m.Settings.save(p.m.env.Prefs)
	p.m.redraw()
}

// Faster takes the next speed up.
func (p *Playback) Faster() { p.SetSpeed(p.clock.nextSpeed(p.m.Settings.Speed, true)) }

// Slower takes the next speed down.
func (p *Playback) Slower() { p.SetSpeed(p.clock.nextSpeed(p.m.Settings.Speed, false)) }

func (p *Playback) pause() { p.ticker.Cancel() }

func (p *Playback) replay() {
	if p.m.Settings.Speed != instantSpeed {
		p.clock.seek(0)
		p.resume()
	}
}

func (p *Playback) resume() {
	background.Tick(p.ticker, func(elapsed time.Duration) {
		shown := p.Step()
		if p.clock.advance(elapsed, p.m.Settings.Speed); p.clock.isAtEnd() {
			p.pause()
		} else if p.Step() == shown {
			return
		}
		p.m.redraw()
	})
	p.m.redraw()
}
