package mazepanel

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

const formWidth = 460

// askForm shows a form that can be confirmed only while check finds no fault. It
// returns what to call when a field changes.
func askForm(h *host.Host, title string, form fyne.CanvasObject, confirm host.Choice, check func() error) (changed func()) {
	problem := look.NewLine(look.Small)
	problem.Importance = widget.DangerImportance
	dialog := h.Ask(title, look.Sized(formWidth, 0, container.NewVBox(form, problem)), host.Choice{Label: "Cancel"}, confirm)
	changed = func() {
		text := ""
		if err := check(); err != nil {
			text = words.Sentence(err.Error())
		}
		look.SetEnabled(dialog.Confirm, text == "")
		look.SetText(problem, text)
	}
	changed()
	return changed
}

// shuffleButton returns a button that types a new seed.
func shuffleButton(seed *host.DialogEntry) *widget.Button {
	return widget.NewButtonWithIcon("", theme.ViewRefreshIcon(), func() { seed.SetText(strconv.FormatUint(mazemodel.NewSeed(), 10)) })
}

func nameOf[T ~string](value T) string { return string(value) }

// selectOf returns a list of values that writes the chosen one to target.
func selectOf[T any](h *host.Host, values []T, name func(T) string, target *T, onChanged func()) *host.DialogSelect {
	names := lists.Map(values, name)
	first := max(0, slices.Index(names, name(*target)))
	*target = values[first]
	return h.NewSelect(names, first, func(chosen int) {
		*target = values[chosen]
		onChanged()
	})
}
