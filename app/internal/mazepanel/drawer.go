package mazepanel

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/engine/search"
)

const drawerWidth = 230

// The drawer holds the options of the search, and of how the file was read.
type drawer struct {
	panel   *Panel
	content fyne.CanvasObject
	isOpen  bool
	reading *readingControls

	estimate    *chooser
	weight      *widget.Slider
	weightLabel *widget.Label
	beamWidth   *field
	switches    map[*widget.Check]*host.Action
}

func newDrawer(p *Panel) *drawer {
	d := &drawer{
		panel: p, estimate: p.newChooser(p.estimateChoices()), weightLabel: widget.NewLabel(""),
		switches: map[*widget.Check]*host.Action{},
	}
	d.reading = newReadingControls(d)
	d.weight = widget.NewSlider(1, mostWeight)
	d.weight.Step = 0.1
	d.weight.OnChanged = func(weight float64) { p.settings.weight = math.Round(weight*10) / 10; p.changed() }
	d.weight.OnChangeEnded = func(float64) { p.releaseFocus() }
	d.beamWidth = p.newField(d.setBeamWidth)

	rows := container.NewVBox(
		snug(newHeading("Search")),
		snug(widget.NewLabel("Estimate")), d.estimate,
		labelled(sized(84, 0, d.weightLabel), d.weight),
		labelled(sized(84, 0, widget.NewLabel("Beam width")), d.beamWidth),
		look.Column(0, d.newSwitch(p.actions.diagonals, "Diagonal moves"), d.newSwitch(p.actions.explored, "Show explored cells")),
		d.reading.content,
	)
	scroll := container.NewVScroll(container.New(layout.NewCustomPaddedLayout(8, 4, 4, 8), rows))
	d.content = container.New(layout.NewCustomPaddedLayout(0, 4, 2, 0), sized(drawerWidth, 0, container.NewStack(look.NewCard(), scroll)))
	return d
}

func labelled(label, control fyne.CanvasObject) fyne.CanvasObject {
	return container.NewBorder(nil, nil, label, nil, control)
}

func (d *drawer) newSwitch(action *host.Action, label string) *widget.Check {
	check := widget.NewCheck(label, func(bool) {
		action.Run()
		d.panel.releaseFocus()
	})
	d.switches[check] = action
	return check
}

func (p *Panel) estimateChoices() (choices []choice) {
	for _, estimate := range search.Estimates() {
		choices = append(choices, choice{
			label:    estimate.Title(),
			isChosen: func() bool { return p.settings.estimate == estimate },
			choose:   func() { p.settings.estimate = estimate; p.changed() },
			barrier:  func() error { return p.check(search.Options{Estimate: estimate}) },
		})
	}
	return choices
}

func (d *drawer) setBeamWidth(text string) {
	width, err := strconv.Atoi(text)
	if err != nil || width < 1 || width > mostBeamWidth {
		d.panel.host.Status.Say("A beam's width is a whole number from 1 to " + count(mostBeamWidth) + ".")
		return
	}
	d.panel.settings.beamWidth = width
	d.panel.changed()
}

func (d *drawer) sync() {
	p := d.panel
	p.setVisible(d.content, d.isOpen)
	if !d.isOpen {
		return
	}
	s := p.settings
	d.estimate.sync()
	setEnabled(d.estimate, slices.ContainsFunc(s.algorithms, search.Algorithm.UsesEstimate))
	setSlider(d.weight, s.weight)
	look.SetText(d.weightLabel, fmt.Sprintf("Weight %.1f", s.weight))
	setEnabled(d.weight, slices.ContainsFunc(s.algorithms, search.Algorithm.UsesWeight))
	d.beamWidth.show(strconv.Itoa(s.beamWidth))
	setEnabled(d.beamWidth, slices.ContainsFunc(s.algorithms, search.Algorithm.UsesBeamWidth))
	for check, action := range d.switches {
		setCheck(check, action.IsChecked())
		setEnabled(check, action.IsEnabled())
	}
	d.reading.sync()
}
