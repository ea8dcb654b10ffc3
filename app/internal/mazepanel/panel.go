// Package mazepanel shows a [mazemodel.Model]. Each view is a function that lays
// out some controls and binds them to the model; none holds state.
package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"edgewise/app/internal/host"
	"edgewise/app/internal/mazemodel"
)

// A listener implements mazemodel.Listener.
type listener struct {
	host *host.Host
	view *host.View
}

func (l listener) Changed() { l.view.Draw() }

// New returns the panel, whose model has started to load its first sample.
func New(h *host.Host) *host.Panel {
	p := &host.Panel{Name: "Maze"}
	v := h.NewView(p)
	m := mazemodel.New(h.Env, listener{h, v})
	a := newActions(h, p, m)
	a.addMenus(p, m)
	p.SetAlone, p.Open, p.ConfirmDiscard = m.Display.SetAlone, m.Files.Open, m.Files.ConfirmDiscard
	p.Restore = m.Files.Restore

	header := v.When(isAlone(m), func(v *host.View) fyne.CanvasObject { return header(v, m, a) })
	p.Content = container.NewBorder(header, nil, nil, drawers(v, m, a), container.NewBorder(nil, footer(v, m, a), nil, nil, panes(v, m, a)))
	p.Toolbar = toolbar(v, m, a)
	v.Draw()
	return p
}
