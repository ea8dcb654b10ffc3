package mazepanel

import (
	"fmt"

	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/engine/search"
)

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
	name := race.Entry{Options: searches[0]}.Title()
	if len(searches) > 1 {
		name += " beside " + searchesName(searches[1:])
	}
	return name
}

func askHowToExport(h *host.Host, e *mazemodel.Export) {
	subjects := [][]search.Options{e.Searches}
	if len(e.Searches) > 1 {
		subjects = append(subjects, e.Searches[:1], e.Searches[1:])
	}
	var validate func()
	changed := func() { validate(); h.Window.Canvas().Unfocus() }
	checkOf := func(label string, target *bool) *widget.Check {
		return &widget.Check{Text: label, Checked: *target, OnChanged: func(checked bool) { *target = checked; changed() }}
	}
	scale := selectOf(h, []float64{0, 1, 2, 4, 8, 16, 32, 64, 128}, scaleName, &e.Scale, changed)
	explored, caption, dark := checkOf("Explored cells", &e.Explored), checkOf("Caption and legend", &e.Caption), checkOf("Dark colours", &e.Dark)
	form := widget.NewForm(
		widget.NewFormItem("Search", selectOf(h, subjects, searchesName, &e.Searches, changed)),
		widget.NewFormItem("Format", selectOf(h, e.Formats(), mazeimage.Format.Title, &e.Format, changed)),
		widget.NewFormItem("Scale", scale),
		widget.NewFormItem("Show", look.Column(0, explored, caption, dark)))
	validate = askForm(h, "Export", form, host.Choice{Label: "Export…", Do: e.Confirm}, func() error {
		look.SetEnabled(scale, e.Format.IsPicture())
		look.SetEnabled(dark, e.Format.IsPicture())
		isDrawn := e.Format.IsPicture() || e.Format == mazeimage.Text
		look.SetEnabled(caption, isDrawn)
		look.SetEnabled(explored, isDrawn && e.Format != mazeimage.GIF)
		return e.Check()
	})
}
