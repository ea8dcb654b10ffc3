// Package reversipanel is the views of the Reversi half. Each holds only its
// widgets: it draws from the model, and sends the model commands.
package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/model"
	"edgewise/app/internal/reversimodel"
)

// A view is a part of the panel.
type view interface{ draw() }

// A kit is what every view is made with.
type kit struct {
	*reversimodel.Model
	host    *host.Host
	panel   host.Panel
	actions actions
}

// Panel implements host.Panel.
type Panel struct {
	kit     *kit
	content *fyne.Container
	board   *boardView
	summary *summaryView
	depth   *depth // nil until the panel is first alone
	shown   view   // the summary or the depth
}

// New returns the panel, with a sample on its board.
func New(h *host.Host) *Panel {
	p := &Panel{content: container.NewStack()}
	k := &kit{Model: reversimodel.New(h.Env), host: h, panel: p}
	k.actions = newActions(k)
	p.kit, p.board, p.summary = k, newBoardView(k), newSummaryView(k)
	k.OnChange, k.Files.OnOpened = p.draw, k.showOpened
	p.SetAlone(false)
	return p
}

// Content implements host.Panel.
func (p *Panel) Content() fyne.CanvasObject { return p.content }

// Toolbar implements host.Panel.
func (p *Panel) Toolbar() fyne.CanvasObject { return p.deep().toolbar.content }

func (p *Panel) deep() *depth {
	if p.depth == nil {
		p.depth = newDepth(p.kit)
	}
	return p.depth
}

// SetAlone implements host.Panel.
func (p *Panel) SetAlone(alone bool) {
	p.kit.host.Window.Canvas().Unfocus() // or a hidden field would keep the keys
	p.shown, p.content.Layout = p.summary, arrangement{alone}
	p.content.Objects = []fyne.CanvasObject{p.board.board, p.summary.content}
	if alone {
		p.shown, p.content.Objects[1] = p.deep(), p.deep().content
	}
	p.kit.SetAlone(alone)
	p.content.Refresh()
}

func (p *Panel) draw() {
	p.board.draw()
	p.shown.draw()
	p.kit.host.Changed()
}

// Open implements host.Panel.
func (p *Panel) Open(source model.Source) { p.kit.Files.Open(source) }

// TypedKey implements host.Panel.
func (p *Panel) TypedKey(event *fyne.KeyEvent) { p.kit.TypeKey(string(event.Name)) }

// ConfirmDiscard implements host.Panel.
func (p *Panel) ConfirmDiscard(proceed func()) { p.kit.Files.ConfirmDiscard(proceed) }

func (k *kit) button(action *host.Action, text string) *host.Button {
	return k.host.Button(k.panel, action, text)
}

// raisedButton returns a button that stands out from the text round it.
func (k *kit) raisedButton(action *host.Action, text string) *host.Button {
	button := k.button(action, text)
	button.Importance = widget.MediumImportance
	return button
}

// plainButton returns a button that never shows whether its action is checked.
func (k *kit) plainButton(action *host.Action, text string) *host.Button {
	plain := *action
	plain.Checked = nil
	return k.button(&plain, text)
}

// onClick returns a widget's callback for a command.
func onClick[T any](k *kit, command func(T)) func(T) {
	return func(where T) {
		k.host.Touch(k.panel)
		command(where)
	}
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
