package mazepanel

import (
	"strings"

	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/engine/mazefile"
)

const automaticFormat = "automatic"

// offerCorrection says why a source failed to open, and lets the user say how
// to read it: a file that is not open has no drawer to do that in.
func (p *Panel) offerCorrection(request loadRequest, err error) {
	const title = "Cannot open the maze"
	if request.isReread || request.source.Name == "" {
		p.host.ShowError(title, err)
		return
	}
	p.host.Status.Say(title + ": " + err.Error())
	p.host.Ask(title, host.Paragraph(err.Error()),
		host.Choice{Label: "Close"},
		host.Choice{Label: "Read As…", Do: func() { p.askHowToRead(request) }}).Prefer(0)
}

func (p *Panel) askHowToRead(request loadRequest) {
	names := []string{automaticFormat}
	for _, format := range mazefile.Formats() {
		names = append(names, string(format))
	}
	format := widget.NewSelect(names, nil)
	format.SetSelected(automaticFormat)
	walls := widget.NewEntry()
	walls.PlaceHolder = wallsPlaceHolder
	form := widget.NewForm(widget.NewFormItem("Format", format), widget.NewFormItem("Wall symbols", walls))
	p.host.Ask("Read as", sized(dialogWidth, 0, form), host.Choice{Label: "Cancel"}, host.Choice{Label: "Open", Do: func() {
		request.reading = mazefile.Options{Walls: strings.TrimSpace(walls.Text)}
		if format.Selected != automaticFormat {
			request.reading.Format = mazefile.Format(format.Selected)
		}
		p.load(request)
	}})
}
