package host

import (
	"fyne.io/fyne/v2"

	"edgewise/app/internal/model"
)

// A Panel is one half of the window: the views of one model.
type Panel interface {
	Content() fyne.CanvasObject
	// Toolbar goes in the window's top row, right of the switch, Open and Samples,
	// while the panel is alone. With both on show, only the maze's is there.
	Toolbar() fyne.CanvasObject
	// SetAlone says whether the panel has the whole window, and so shows its depth.
	SetAlone(alone bool)
	// Commands is called once, when the menus are built.
	Commands() Commands
	// Open loads a source in the background. It asks before dropping unsaved
	// work, and on failure shows why and keeps what was open.
	Open(model.Source)
	// TypedKey handles a key that no action and no focused control took.
	TypedKey(*fyne.KeyEvent)
	// ConfirmDiscard calls proceed once no unsaved work is at stake.
	ConfirmDiscard(proceed func())
}

// Commands are a panel's entries in the menus. A nil in a list is a separator.
type Commands struct {
	// These go to the panel that was touched last, under the usual shortcuts.
	Undo, Redo, Copy, Save *Action

	File    []*Action // New, Export and the like
	Own     []*Action // the panel's own menu
	Samples []model.Sample
	Keys    []KeyHelp // what TypedKey and the mouse do, for the list of shortcuts
}

// KeyHelp is a row in the list of shortcuts.
type KeyHelp struct{ Keys, Effect string }
