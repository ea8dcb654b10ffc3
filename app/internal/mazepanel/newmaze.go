package mazepanel

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/engine/maze"
)

// askForRecipe starts from the last recipe, in a generated style or else empty.
func askForRecipe(h *host.Host, r mazemodel.Recipe, generated bool, create func(mazemodel.Recipe)) {
	if !generated {
		r.Style = mazemodel.Empty
	} else if !slices.Contains(maze.Styles(), r.Style) {
		r.Style = maze.Styles()[0]
	}
	var validate func()
	changed := func() { validate() }
	entry := func(text string) *host.DialogEntry { return h.NewEntry(text, changed) }
	width, height, seed := entry(strconv.Itoa(r.Width)), entry(strconv.Itoa(r.Height)), entry(strconv.FormatUint(r.Seed, 10))
	style := selectOf(h, append([]maze.Style{mazemodel.Empty}, maze.Styles()...), nameOf, &r.Style, changed)
	shuffle := shuffleButton(seed)
	form := widget.NewForm(widget.NewFormItem("Style", style), widget.NewFormItem("Width", width), widget.NewFormItem("Height", height),
		widget.NewFormItem("Seed", container.NewBorder(nil, nil, nil, shuffle, seed)))
	validate = askForm(h, "New maze", form, host.Choice{Label: "Create", Do: func() { create(r) }}, func() error {
		look.SetEnabled(seed, r.Style != mazemodel.Empty)
		look.SetEnabled(shuffle, r.Style != mazemodel.Empty)
		return r.Parse(width.Text, height.Text, seed.Text)
	})
}
