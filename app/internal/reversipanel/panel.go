// Package reversipanel is the views of the Reversi half. Each holds only its
// widgets: it draws from the model, and sends the model commands.
package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/reversimodel"
)

// A kit is what every view is made with.
type kit struct {
	*reversimodel.Model
	host    *host.Host
	panel   *host.Panel
	actions actions

	focusEdgeField func() // nil until the inspector is first on show
}

// New returns the panel, with a sample on its board.
func New(h *host.Host) *host.Panel {
	p := &host.Panel{Name: "Reversi"}
	k, v := &kit{Model: reversimodel.New(h.Env), host: h, panel: p}, h.NewView(p)
	k.actions = newActions(k)
	k.addMenus(p)
	p.Open, p.ConfirmDiscard, p.TypedKey = k.Files.Open, k.Files.ConfirmDiscard, func(key fyne.KeyName) { k.TypeKey(string(key)) }
	p.SetAlone, p.Restore, k.Files.OnOpened, k.OnChange = k.SetAlone, k.Files.Restore, k.showOpened, v.Draw

	summary := viewWhen(v, k, func() bool { return !k.IsAlone() }, summaryView)
	p.Content = container.New(arrangement{k.IsAlone}, boardView(v, k), summary, viewWhen(v, k, k.IsAlone, depthView))
	p.Toolbar = viewWhen(v, k, k.IsAlone, toolbarView)
	v.Draw()
	return p
}

func (k *kit) inOwnGame() bool { return !k.Drill.Active() }

// raised makes a button stand out from the text round it.
func raised(button *host.Button) *host.Button {
	button.Importance = widget.MediumImportance
	return button
}

// viewWhen returns a view that is on show while a condition holds.
func viewWhen(v *host.View, k *kit, isShown func() bool, build func(*host.View, *kit) fyne.CanvasObject) fyne.CanvasObject {
	return v.When(isShown, func(v *host.View) fyne.CanvasObject { return build(v, k) })
}

// buttonWhen returns a raised button that is on show while a condition holds.
func buttonWhen(v *host.View, isShown func() bool, action *host.Action, text string) fyne.CanvasObject {
	return v.When(isShown, func(v *host.View) fyne.CanvasObject { return raised(v.Button(action, text)) })
}

// onClick returns a widget's callback for a command.
func onClick[T any](v *host.View, command func(T)) func(T) {
	return func(where T) {
		v.Touch()
		command(where)
	}
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
