package mazepanel

import (
	"cmp"
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/engine"
	"edgewise/engine/mazefile"
	"edgewise/internal/words"
	"edgewise/widgets"
)

func (l listener) AskWhichReading(name, question string, previews []mazemodel.Preview) {
	const mostAcross, side = 4, 250
	var dialog *host.Dialog
	var first *widget.Button
	cards := container.NewGridWithColumns(min(len(previews), mostAcross))
	for _, preview := range previews {
		choose := widget.NewButton(words.Excerpt(preview.Label), func() {
			dialog.Hide()
			preview.Choose()
		})
		if first == nil {
			first, choose.Importance = choose, widget.HighImportance
		}
		picture := widgets.NewMazeView()
		picture.SetFrame(preview.Drawing, preview.Frame)
		cards.Add(container.NewBorder(look.Sized(side, 0.75*side, picture), choose, nil, nil, look.Sized(side, 54, note(preview.Summary))))
	}
	body := fyne.CanvasObject(cards)
	if len(previews) > mostAcross {
		body = look.Sized(cards.MinSize().Width, 1.6*side, container.NewVScroll(cards))
	}
	dialog = l.host.Ask("How should "+words.Excerpt(name)+" be read?",
		container.NewVBox(host.Paragraph(words.Capitalised(question)), body), host.Choice{Label: "Cancel"})
	dialog.Prefer(-1)
	dialog.Confirm = first
}

// OfferCorrection is needed since a file that is not open has no drawer in which to say how to read it.
func (l listener) OfferCorrection(err error, retry func(mazefile.Options)) {
	if fault, ok := errors.AsType[*engine.FileError](err); ok && strings.EqualFold(filepath.Ext(fault.File), ".pdf") {
		l.offerAnotherPage(err, retry)
		return
	}
	l.host.Ask("Cannot open the maze", host.Paragraph(err.Error()), host.Choice{Label: "Close"}, host.Choice{Label: "Read As…", Do: func() {
		var format mazefile.Format
		formats := selectOf(l.host, append([]mazefile.Format{""}, mazefile.Formats()...),
			func(f mazefile.Format) string { return cmp.Or(string(f), "automatic") }, &format, func() {})
		walls := l.host.NewEntry("", func() {})
		walls.PlaceHolder = wallsPlaceHolder
		form := widget.NewForm(widget.NewFormItem("Format", formats), widget.NewFormItem("Wall symbols", walls))
		l.host.Ask("Read as", look.Sized(formWidth, 0, form), host.Choice{Label: "Cancel"},
			host.Choice{Label: "Open", Do: func() { retry(mazefile.Options{Format: format, Walls: strings.TrimSpace(walls.Text)}) }})
	}}).Prefer(0)
}

// offerAnotherPage lets the user past a PDF's cover, which holds no maze.
func (l listener) offerAnotherPage(err error, retry func(mazefile.Options)) {
	l.host.Ask("Cannot open the maze", host.Paragraph(err.Error()), host.Choice{Label: "Close"}, host.Choice{Label: "Another Page…", Do: func() {
		var options mazefile.Options
		var validate func()
		page := l.host.NewEntry("2", func() { validate() })
		validate = askForm(l.host, "Open another page", widget.NewForm(widget.NewFormItem("Page", page)),
			host.Choice{Label: "Open", Do: func() { retry(options) }}, func() error {
				if options.Page, _ = strconv.Atoi(strings.TrimSpace(page.Text)); options.Page < 1 {
					return errors.New("a page is a whole number, from 1")
				}
				return nil
			})
	}}).Prefer(0)
}
