// Package mazepanel is the maze half of the window.
package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"edgewise/app/internal/host"
)

// Panel implements host.Panel.
type Panel struct{ host *host.Host }

// New returns the panel.
func New(h *host.Host, _ func()) *Panel { return &Panel{host: h} }

// Content implements host.Panel.
func (p *Panel) Content() fyne.CanvasObject { return container.NewStack() }

// Commands implements host.Panel.
func (p *Panel) Commands() host.Commands { return host.Commands{} }

// Open implements host.Panel.
func (p *Panel) Open(host.Source) {}

// TypedKey implements host.Panel.
func (p *Panel) TypedKey(*fyne.KeyEvent) {}

// ConfirmDiscard implements host.Panel.
func (p *Panel) ConfirmDiscard(proceed func()) { proceed() }
