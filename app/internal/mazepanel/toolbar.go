package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/engine/search"
)

// The toolbar is the top of the panel: what is open, and what to run on it.
type toolbar struct {
	panel            *Panel
	content          fyne.CanvasObject
	algorithm, rival *chooser
	summary          *widget.Label
	warning          *widget.Label
}

func newToolbar(p *Panel) *toolbar {
	t := &toolbar{
		panel: p, algorithm: p.newChooser(p.algorithmChoices()), rival: p.newChooser(p.rivalChoices()),
		summary: look.NewLine(look.Normal), warning: look.NewParagraph(look.Small),
	}
	t.warning.Importance = widget.WarningImportance
	a, h := p.actions, p.host
	solve := h.Button(p, a.solve, "Solve")
	solve.Importance = widget.HighImportance
	buttons := container.NewHBox(
		h.Button(p, a.open, "Open"), h.Button(p, a.exportAs, "Export"), layout.NewSpacer(),
		t.algorithm, widget.NewLabel("beside"), t.rival, solve, layout.NewSpacer(),
		h.Button(p, a.edit, "Edit"), h.Button(p, a.options, "Options"),
	)
	// Long algorithm names must not push the divider or widen the window.
	scrolling := container.NewHScroll(buttons)
	t.content = container.NewVBox(look.Padded(4, 0, scrolling),
		container.NewBorder(nil, nil, nil, p.ends.content, t.summary), t.warning)
	return t
}

func (t *toolbar) sync() {
	p := t.panel
	t.algorithm.sync()
	t.rival.sync()
	summary, warning := "", ""
	if p.hasMaze() {
		summary = p.doc.title()
		for _, options := range p.settings.searches() {
			if text := options.Warning(p.doc.maze); text != "" && text+" " != warning {
				warning += text + " "
			}
		}
	}
	look.SetText(t.summary, summary)
	look.SetText(t.warning, warning)
	p.setVisible(t.warning, warning != "")
}

func (p *Panel) algorithmChoices() []choice {
	return p.laneChoices(0, func(algorithm search.Algorithm) { p.settings.algorithms[0] = algorithm })
}

func (p *Panel) rivalChoices() []choice {
	alone := choice{
		label:    "Nothing",
		isChosen: func() bool { return !p.settings.isRace() },
		choose:   func() { p.settings.algorithms = p.settings.algorithms[:1]; p.changed() },
	}
	return append([]choice{alone}, p.laneChoices(1, func(algorithm search.Algorithm) {
		p.settings.algorithms = []search.Algorithm{p.settings.algorithms[0], algorithm}
	})...)
}

func (p *Panel) laneChoices(lane int, set func(search.Algorithm)) (choices []choice) {
	for _, algorithm := range search.Algorithms() {
		choices = append(choices, choice{
			label:    algorithm.Title(),
			isChosen: func() bool { return lane < len(p.settings.algorithms) && p.settings.algorithms[lane] == algorithm },
			choose:   func() { set(algorithm); p.changed() },
			barrier:  func() error { return p.check(search.Options{Algorithm: algorithm}) },
		})
	}
	return choices
}

// check returns why options do not apply to the open maze.
func (p *Panel) check(options search.Options) error {
	if !p.hasMaze() {
		return nil
	}
	return options.Check(p.doc.maze)
}
