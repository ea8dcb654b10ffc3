package host

import (
	"fyne.io/fyne/v2"

	"edgewise/app/internal/model"
	"edgewise/app/internal/recovery"
)

// A Panel is one half of the window: the views of one model.
type Panel struct {
	Name    string
	Content fyne.CanvasObject
	Toolbar fyne.CanvasObject // for the window's top row; with both halves on show, only the maze's is there

	// SetAlone says whether the panel has the whole window, and so shows its depth.
	SetAlone func(alone bool)
	// Open loads a source in the background. It asks before dropping unsaved
	// work, and on failure shows why and keeps what was open.
	Open func(model.Source)
	// Restore opens a recovery copy in the same way, as unsaved work.
	Restore func(*recovery.Copy)
	// ConfirmDiscard calls proceed once no unsaved work is at stake.
	ConfirmDiscard func(proceed func())
	// TypedKey handles a key that no action and no focused control took.
	TypedKey func(fyne.KeyName)

	// These go to the panel that was touched last, under the usual shortcuts.
	Undo, Redo, Copy, Save *Action

	File, Own []*Action // its part of the File menu, and its own menu; nil is a separator
	Samples   []model.Sample
	Keys      []KeyHelp // what TypedKey and the mouse do, for the list of shortcuts
}

// KeyHelp is a row in the list of shortcuts.
type KeyHelp struct{ Keys, Effect string }
