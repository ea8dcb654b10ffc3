package mazemodel

import (
	"context"
	"strings"

	"edgewise/engine"
	"edgewise/engine/mazefile"
)

// mostCopiedCells keeps Copy from choking the clipboard.
const mostCopiedCells = 1 << 22

// ConfirmDiscard calls proceed once no unsaved work is at stake.
func (f *Files) ConfirmDiscard(proceed func()) {
	if f.m.Document.history.IsUnsaved() {
		f.m.env.User.AskToSave("The maze", f.save, proceed)
	} else {
		proceed()
	}
}

// Save writes the maze as it is now. It asks for a file every time: a maze is saved
// in Edgewise's own spelling, which should not replace the user's original unasked.
func (f *Files) Save() { f.save(nil) }

func (f *Files) save(saved func()) {
	doc := f.m.Document
	m, edition := doc.Maze(), doc.history.Edition()
	write := func(ctx context.Context, path string, _ func(engine.Progress)) error {
		return mazefile.Save(ctx, path, m)
	}
	f.m.env.SaveFile(f.saving, doc.origin, doc.fileName(".txt"), []string{".png", ".maze"}, write, func(path string) {
		doc.savedAs(path, edition)
		f.m.env.User.Opened(path)
		if f.m.redraw(); saved != nil {
			f.ConfirmDiscard(saved) // there may be newer edits by now
		}
	})
}

// Copy puts the maze on the clipboard as text.
func (f *Files) Copy() {
	var text strings.Builder
	if m := f.m.Document.Maze(); m.Len() > mostCopiedCells {
		f.m.say("This maze is too large for the clipboard: save it instead.")
	} else if !f.m.env.Failed("Cannot copy the maze", mazefile.WriteText(context.Background(), &text, m)) {
		f.m.env.User.Copy(text.String())
		f.m.say("Copied the maze as text.")
	}
}
