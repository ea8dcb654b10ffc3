package mazemodel

import (
	"context"
	"time"

	"edgewise/app/internal/background"
	"edgewise/engine/mazeimage"
	"edgewise/engine/search"
	"edgewise/internal/words"
)

const (
	rankedOpen = 3 // how many of the open list are shown while paused

	// rankingDelay lets a scrub pass over a moment without ranking it.
	rankingDelay = 30 * time.Millisecond
)

// A Playback chooses the moment of the searches that all panes show.
type Playback struct {
	m               *Model
	clock           clock
	ticker, ranking *background.Slot
	ranked          moment
	best            [mostPanes][]search.Visit // of each open list, at the ranked moment
}

// A moment is a step of the scene that has this first trace. The zero value is none.
type moment struct {
	trace *mazeimage.Trace
	step  int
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

// rank finds the best open nodes of a paused moment. That reads a whole record,
// which is too slow for a frame.
func (p *Playback) rank() {
	var now moment
	runs := p.m.Solver.scene.runs
	if len(runs) > 0 && !p.IsPlaying() && !p.clock.isAtEnd() {
		now = moment{runs[0].trace, p.Step()}
	}
	if now == p.ranked {
		return
	}
	p.ranking.Cancel()
	if p.ranked, p.best = now, [mostPanes][]search.Visit{}; now.trace == nil {
		return
	}
	background.Run(p.ranking, func(ctx context.Context, _ func(struct{})) (best [mostPanes][]search.Visit, err error) {
		if !waitFor(ctx, rankingDelay) {
			return best, ctx.Err()
		}
		for i, r := range runs {
			if !r.isOverAt(now.step) {
				best[i] = r.Result.Record.BestOpen(now.step, rankedOpen)
			}
		}
		return best, nil
	}, nil, func(best [mostPanes][]search.Visit, _ error) {
		p.best = best
		p.m.redraw()
	})
}
