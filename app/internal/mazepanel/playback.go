package mazepanel

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/background"
	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
)

// The playback is the clock of the race and the row that controls it.
type playback struct {
	panel   *Panel
	content fyne.CanvasObject
	clock   clock
	ticker  *background.Slot
	menu    []*host.Action

	play     *host.Button
	scrubber *widget.Slider
	moment   *widget.Label
	speed    *chooser
}

func newPlayback(p *Panel) *playback {
	b := &playback{panel: p, ticker: p.host.Runner.NewSlot(), moment: look.NewLine(look.Small)}
	canRewind := func() bool { return b.clock.step() > 0 }
	canAdvance := func() bool { return !b.clock.isAtEnd() }
	toStart := &host.Action{Label: "Go to the Start", Icon: theme.MediaSkipPreviousIcon(), Key: fyne.KeyHome,
		Enabled: canRewind, Do: func() { b.seek(0) }}
	back := &host.Action{Label: "Step Back", Icon: theme.NavigateBackIcon(), Key: fyne.KeyLeft,
		Enabled: canRewind, Do: func() { b.seek(b.clock.step() - 1) }}
	play := &host.Action{Label: "Play or Pause", Icon: theme.MediaPlayIcon(), Key: fyne.KeySpace,
		Enabled: p.hasEnds, Do: b.toggle}
	forward := &host.Action{Label: "Step Forward", Icon: theme.NavigateNextIcon(), Key: fyne.KeyRight,
		Enabled: canAdvance, Do: func() { b.seek(b.clock.step() + 1) }}
	toEnd := &host.Action{Label: "Go to the End", Icon: theme.MediaSkipNextIcon(), Key: fyne.KeyEnd,
		Enabled: canAdvance, Do: func() { b.seek(b.clock.end) }}
	faster := &host.Action{Label: "Faster", Key: fyne.KeyUp, Do: func() { b.setSpeed(b.clock.nextSpeed(p.settings.speed, true)) }}
	slower := &host.Action{Label: "Slower", Key: fyne.KeyDown, Do: func() { b.setSpeed(b.clock.nextSpeed(p.settings.speed, false)) }}
	b.menu = []*host.Action{play, forward, back, toStart, toEnd, nil, faster, slower}

	b.scrubber = widget.NewSlider(0, 1)
	b.scrubber.OnChanged = func(step float64) { b.seek(int(step)) }
	b.scrubber.OnChangeEnded = func(float64) { p.releaseFocus() }
	b.moment.Alignment = fyne.TextAlignCenter
	b.speed = p.newChooser(b.speedChoices())

	h := p.host
	b.play = h.Button(p, play, "")
	buttons := container.NewHBox(h.Button(p, toStart, ""), h.Button(p, back, ""), b.play, h.Button(p, forward, ""), h.Button(p, toEnd, ""))
	moment := container.NewCenter(sized(156, 0, b.moment))
	b.content = container.NewBorder(nil, nil, buttons, container.NewHBox(moment, b.speed), b.scrubber)
	return b
}

func (b *playback) speedChoices() (choices []choice) {
	for _, s := range speeds {
		choices = append(choices, choice{
			label:    s.String(),
			isChosen: func() bool { return b.panel.settings.speed == s },
			choose:   func() { b.setSpeed(s) },
		})
	}
	return choices
}

func (b *playback) setSpeed(s speed) {
	b.panel.settings.speed = s
	b.panel.settings.save(b.panel.host.Prefs)
	b.sync()
}

func (b *playback) isPlaying() bool { return b.ticker.Busy() }

func (b *playback) pause() { b.ticker.Cancel() }

// reset stops the clock at the end of a search of so many steps.
func (b *playback) reset(steps int) {
	b.pause()
	b.clock = clock{position: float64(steps), end: steps}
}

func (b *playback) seek(step int) {
	b.pause()
	b.clock.seek(step)
	b.panel.showMoment()
}

func (b *playback) toggle() {
	switch {
	case b.isPlaying():
		b.seek(b.clock.step())
	case b.panel.scene.runs == nil:
		b.panel.solve()
	case b.clock.isAtEnd():
		b.replay()
	default:
		b.resume()
	}
}

func (b *playback) replay() {
	if b.panel.settings.speed != instantSpeed {
		b.clock.seek(0)
		b.resume()
	}
}

func (b *playback) resume() {
	background.Tick(b.ticker, func(elapsed time.Duration) {
		shown := b.clock.step()
		if b.clock.advance(elapsed, b.panel.settings.speed); b.clock.isAtEnd() {
			b.pause()
		} else if b.clock.step() == shown {
			return
		}
		b.panel.showMoment()
	})
	b.panel.showMoment()
}

func (b *playback) sync() {
	icon := theme.MediaPlayIcon()
	if b.isPlaying() {
		icon = theme.MediaPauseIcon()
	}
	if b.play.Icon != icon {
		b.play.SetIcon(icon)
	}
	b.speed.sync()
	b.scrubber.Max = float64(max(b.clock.end, 1))
	setSlider(b.scrubber, float64(b.clock.step()))
	setEnabled(b.scrubber, b.clock.end > 0)
	switch {
	case b.clock.end > 0:
		look.SetText(b.moment, count(b.clock.step())+" of "+count(b.clock.end))
	case b.panel.scene.runs != nil:
		look.SetText(b.moment, "Too large to replay")
	default:
		look.SetText(b.moment, "")
	}
}
