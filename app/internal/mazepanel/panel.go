// Package mazepanel shows a [mazemodel.Model]. Each view is a function that lays
// out some controls and binds them to the model; none holds state.
package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"edgewise/app/internal/host"
	"edgewise/app/internal/mazemodel"
	"edgewise/app/internal/model"
)

// Panel implements host.Panel.
type Panel struct {
	host             *host.Host
	model            *mazemodel.Model
	actions          *actions
	view             *host.View
	content, toolbar fyne.CanvasObject
}

// New returns the panel, whose model has started to load its first sample.
func New(h *host.Host) *Panel {
	p := &Panel{host: h}
	m := mazemodel.New(h.Env, p)
	a, v := newActions(h, m, func() { h.ShowAlone(p) }), h.NewView(p)
	p.model, p.actions, p.view = m, a, v

	p.toolbar = toolbar(v, m, a)
	header := v.When(isAlone(m), func(v *host.View) fyne.CanvasObject { return header(v, m, a) })
	p.content = container.NewBorder(header, nil, nil, drawers(v, m, a), container.NewBorder(nil, footer(v, m, a), nil, nil, lanes(v, m, a)))
	p.Changed()
	return p
}

// Changed implements mazemodel.Listener.
func (p *Panel) Changed() {
	p.view.Draw(p.content, p.toolbar)
	p.host.Changed()
}

// Content implements host.Panel.
func (p *Panel) Content() fyne.CanvasObject { return p.content }

// Toolbar implements host.Panel.
func (p *Panel) Toolbar() fyne.CanvasObject { return p.toolbar }

// SetAlone implements host.Panel.
func (p *Panel) SetAlone(alone bool) { p.model.Display.SetAlone(alone) }

// Commands implements host.Panel.
func (p *Panel) Commands() host.Commands { return p.actions.commands(p.model) }

// Open implements host.Panel.
func (p *Panel) Open(source model.Source) { p.model.Files.Open(source) }

// ConfirmDiscard implements host.Panel.
func (p *Panel) ConfirmDiscard(proceed func()) { p.model.Files.ConfirmDiscard(proceed) }

// TypedKey implements host.Panel.
func (p *Panel) TypedKey(event *fyne.KeyEvent) {
	const stride = 60
	pans := map[fyne.KeyName]fyne.Delta{
		fyne.KeyW: {DY: stride}, fyne.KeyA: {DX: stride}, fyne.KeyS: {DY: -stride}, fyne.KeyD: {DX: -stride},
	}
	if offset, isPan := pans[event.Name]; isPan {
		p.actions.pan(offset)
	}
}
