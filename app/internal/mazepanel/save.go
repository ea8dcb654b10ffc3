package mazepanel

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/mazefile"
)

// mostCopiedCells keeps Copy from choking the clipboard.
const mostCopiedCells = 1 << 22

// ConfirmDiscard implements host.Panel.
func (p *Panel) ConfirmDiscard(proceed func()) {
	if p.hasMaze() && p.doc.isUnsaved() {
		p.host.Touch(p)
		p.host.AskToSave("The maze", p.save, proceed)
	} else {
		proceed()
	}
}

// save asks for a file every time: a maze is saved in Edgewise's own spelling,
// which should not replace the user's original unasked. saved may be nil.
func (p *Panel) save(saved func()) {
	p.host.PickSave(p.doc.fileName(".txt"), []string{".png", ".maze"}, func(path string) {
		doc, snapshot := p.doc, p.doc.revision
		model.RunTask(p.saving, "Saving", func(ctx context.Context, _ func(engine.Progress)) (struct{}, error) {
			return struct{}{}, mazefile.Save(ctx, path, snapshot.maze)
		}, func(_ struct{}, err error) {
			if err != nil {
				p.host.ShowError("Cannot save the maze", err)
				return
			}
			doc.savedAs(path, snapshot.edit)
			p.host.Opened(path)
			p.host.Status.Say("Saved " + path)
			p.refresh()
			if saved != nil {
				p.ConfirmDiscard(saved) // there may be newer edits by now
			}
		})
	})
}

func (p *Panel) copyAsText() {
	m := p.doc.maze
	if m.Len() > mostCopiedCells {
		p.host.Status.Say("This maze is too large for the clipboard: save it instead.")
		return
	}
	var text strings.Builder
	if err := mazefile.WriteText(context.Background(), &text, m); err != nil {
		p.host.ShowError("Cannot copy the maze", err)
		return
	}
	fyne.CurrentApp().Clipboard().SetContent(text.String())
	p.host.Status.Say("Copied the maze as text.")
}
