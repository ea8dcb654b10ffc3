package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
)

type playbackActions struct{ toStart, back, play, forward, toEnd, faster, slower *host.Action }

func newPlaybackActions(m *mazemodel.Model) playbackActions {
	p := m.Playback
	canRewind, canAdvance := func() bool { return p.Step() > 0 }, func() bool { return p.Step() < p.Steps() }
	return playbackActions{
		toStart: &host.Action{Label: "Go to the Start", Icon: theme.MediaSkipPreviousIcon(), Key: fyne.KeyHome,
			Enabled: canRewind, Do: func() { p.Seek(0) }},
		back: &host.Action{Label: "Step Back", Icon: theme.NavigateBackIcon(), Key: fyne.KeyLeft,
			Enabled: canRewind, Do: func() { p.Seek(p.Step() - 1) }},
		play: &host.Action{Label: "Play or Pause", Icon: theme.MediaPlayIcon(), Key: fyne.KeySpace,
			Enabled: func() bool { return m.Document.HasEnds() }, Do: p.Toggle},
		forward: &host.Action{Label: "Step Forward", Icon: theme.NavigateNextIcon(), Key: fyne.KeyRight,
			Enabled: p.CanStepForward, Do: p.StepForward},
		toEnd: &host.Action{Label: "Go to the End", Icon: theme.MediaSkipNextIcon(), Key: fyne.KeyEnd,
			Enabled: canAdvance, Do: func() { p.Seek(p.Steps()) }},
		faster: &host.Action{Label: "Faster", Key: fyne.KeyUp, Do: p.Faster},
		slower: &host.Action{Label: "Slower", Key: fyne.KeyDown, Do: p.Slower},
	}
}

// playback is the row that chooses a moment of the search.
func playback(v *host.View, m *mazemodel.Model, a playbackActions) fyne.CanvasObject {
	p, play := m.Playback, v.Button(a.play, "")
	scrubber := v.Slider(0, func() (float64, float64) { return float64(p.Step()), float64(max(p.Steps(), 1)) },
		func(step float64) { p.Seek(int(step)) })
	v.OnDraw(func() {
		icon := theme.MediaPlayIcon()
		if p.IsPlaying() {
			icon = theme.MediaPauseIcon()
		}
		if look.SetEnabled(scrubber, p.Steps() > 0); play.Icon != icon {
			play.SetIcon(icon)
		}
	})
	position := v.Text(look.NewCounter(look.Small), p.Position)
	position.Alignment = fyne.TextAlignCenter
	speeds := host.Choices(mazemodel.Speeds, mazemodel.Speed.String, func() mazemodel.Speed { return m.Settings.Speed }, p.SetSpeed)
	buttons := container.NewHBox(v.Button(a.toStart, ""), v.Button(a.back, ""), play, v.Button(a.forward, ""), v.Button(a.toEnd, ""))
	return container.NewBorder(nil, nil, buttons,
		container.NewHBox(container.NewCenter(look.Sized(156, 0, position)), v.Chooser(func() []*host.Action { return speeds })), scrubber)
}
