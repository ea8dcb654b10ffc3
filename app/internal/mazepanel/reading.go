package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/engine/mazefile"
)

const wallsPlaceHolder = "such as # or 1,9"

// The readingControls say how the file was understood, and let the user correct it.
type readingControls struct {
	panel   *Panel
	content fyne.CanvasObject

	summary        *widget.Label
	format, cost   *chooser
	walls          *field
	threshold      *widget.Slider
	thresholdLabel *widget.Label

	forText, forPicture, forRoads, forCost fyne.CanvasObject
}

func newReadingControls(d *drawer) *readingControls {
	p := d.panel
	c := &readingControls{panel: p, summary: look.NewParagraph(look.Small), format: p.newChooser(p.formatChoices()), thresholdLabel: widget.NewLabel("")}
	c.walls = p.newField(func(symbols string) { p.reread(func(o *mazefile.Options) { o.Walls = symbols }) })
	c.walls.PlaceHolder = wallsPlaceHolder

	c.threshold = widget.NewSlider(1, 255)
	c.threshold.OnChanged = c.nameThreshold
	c.threshold.OnChangeEnded = func(level float64) { p.releaseFocus(); c.setThreshold(uint8(level)) }
	automatic := widget.NewButton("Auto", func() { c.setThreshold(0) })

	c.forText = labelled(sized(60, 0, widget.NewLabel("Walls")), c.walls)
	c.forPicture = look.Column(0, snug(c.thresholdLabel), container.NewBorder(nil, nil, nil, automatic, c.threshold),
		d.newSwitch(p.actions.walls, "Show what is wall"))
	c.cost = p.newChooser(nil)
	c.forCost = labelled(sized(60, 0, widget.NewLabel("Cost")), c.cost)
	c.forRoads = d.newSwitch(p.actions.oneWay, "Roads are one-way")
	c.content = container.NewVBox(widget.NewSeparator(), snug(newHeading("How the file was read")), snug(c.summary),
		labelled(sized(60, 0, widget.NewLabel("Format")), c.format), c.forText, c.forPicture, c.forCost, c.forRoads)
	return c
}

func (c *readingControls) nameThreshold(level float64) {
	look.SetText(c.thresholdLabel, "Darker than "+count(int(level))+" is wall")
}

func (c *readingControls) setThreshold(level uint8) {
	c.panel.showWalls = true
	c.panel.reread(func(o *mazefile.Options) { o.Threshold = level })
}

// wasRead reports whether the open maze came from a source that can be read again.
func (p *Panel) wasRead() bool { return p.hasMaze() && p.doc.file != nil }

func (p *Panel) formatChoices() (choices []choice) {
	for _, format := range mazefile.Formats() {
		choices = append(choices, choice{
			label:    string(format),
			isChosen: func() bool { return p.wasRead() && p.doc.file.Format == format },
			choose:   func() { p.reread(func(o *mazefile.Options) { *o = mazefile.Options{Format: format} }) },
		})
	}
	return choices
}

func (p *Panel) costChoices() (choices []choice) {
	for _, name := range p.doc.file.Costs {
		choices = append(choices, choice{
			label:    name,
			isChosen: func() bool { return p.wasRead() && p.doc.file.Cost == name },
			choose:   func() { p.reread(func(o *mazefile.Options) { o.Cost = name }) },
		})
	}
	return choices
}

// understood returns the summary and each note as a sentence on a line of its own.
func understood(file *mazefile.File) string {
	text := sentence(file.Summary)
	for _, note := range file.Notes {
		text += "\n" + sentence(note)
	}
	return text
}

func (c *readingControls) sync() {
	p := c.panel
	p.setVisible(c.content, p.wasRead())
	if !p.wasRead() {
		return
	}
	file := p.doc.file
	look.SetText(c.summary, understood(file))
	c.format.sync()
	c.cost.choices = p.costChoices()
	c.cost.sync()
	p.setVisible(c.forCost, len(file.Costs) > 1)
	c.walls.show(file.Walls)
	setSlider(c.threshold, float64(file.Threshold))
	c.nameThreshold(float64(file.Threshold))
	p.setVisible(c.forText, file.Walls != "")
	p.setVisible(c.forPicture, file.Threshold != 0)
	p.setVisible(c.forRoads, file.Format == mazefile.Roads)
}
