package mazepanel

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/prefs"
	"edgewise/engine/mazeimage"
	"edgewise/engine/search"
)

var exportScales = []float64{0, 1, 2, 4, 8, 16, 32, 64, 128}

func scaleName(scale float64) string {
	switch scale {
	case 0:
		return "Automatic"
	case 1:
		return "1 pixel a cell"
	}
	return fmt.Sprintf("%.0f pixels a cell", scale)
}

func searchesName(searches []search.Options) string {
	if len(searches) == 1 {
		return titleOf(searches[0])
	}
	return titleOf(searches[0]) + " beside " + titleOf(searches[1])
}

// selectOf returns a list of values that writes the chosen one to target.
func selectOf[T any](values []T, name func(T) string, target *T, onChanged func()) *widget.Select {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = name(value)
	}
	first := max(0, slices.Index(names, name(*target)))
	*target = values[first]
	return &widget.Select{Options: names, Selected: names[first], OnChanged: func(chosen string) {
		*target = values[slices.Index(names, chosen)]
		onChanged()
	}}
}

// checkOf returns a box that writes its state to target.
func checkOf(label string, target *bool, onChanged func()) *widget.Check {
	return &widget.Check{Text: label, Checked: *target, OnChanged: func(checked bool) { *target = checked; onChanged() }}
}

func (p *Panel) askHowToExport() {
	if !p.hasEnds() {
		p.askForEnds()
		return
	}
	choices, searches := p.lastExportChoices(), p.settings.searches()
	subjects := [][]search.Options{searches}
	if p.settings.isRace() {
		subjects = append(subjects, searches[:1], searches[1:])
	}
	var validate func()
	changed := func() { validate(); p.host.Window.Canvas().Unfocus() }
	scale := selectOf(exportScales, scaleName, &choices.Scale, changed)
	explored := checkOf("Explored cells", &choices.Explored, changed)
	caption, dark := checkOf("Caption and legend", &choices.Caption, changed), checkOf("Dark colours", &choices.Dark, changed)
	problem := look.NewLine(look.Small)
	problem.Importance = widget.DangerImportance
	form := widget.NewForm(
		widget.NewFormItem("Search", selectOf(subjects, searchesName, &searches, changed)),
		widget.NewFormItem("Format", selectOf(mazeimage.Formats(), mazeimage.Format.Title, &choices.Format, changed)),
		widget.NewFormItem("Scale", scale),
		widget.NewFormItem("Show", look.Column(0, explored, caption, dark)))

	doc := p.doc
	dialog := p.host.Ask("Export", sized(dialogWidth+80, 0, container.NewVBox(form, problem)),
		host.Choice{Label: "Cancel"},
		host.Choice{Label: "Export…", Do: func() {
			prefs.Set(p.host.Prefs, exportKey, choices)
			if p.doc == doc { // unless another maze has finished loading meanwhile
				p.export(searches, choices)
			}
		}})
	validate = func() {
		format := choices.Format
		setEnabled(scale, format.IsPicture())
		setEnabled(dark, format.IsPicture())
		setEnabled(caption, format != mazeimage.JSON)
		setEnabled(explored, format != mazeimage.JSON && format != mazeimage.GIF)
		showProblem(dialog, problem, p.exportOptions(choices).Check(p.doc.maze, len(searches)))
	}
	validate()
}
