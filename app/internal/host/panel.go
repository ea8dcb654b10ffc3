package host

import "fyne.io/fyne/v2"

// A Panel is one half of the window.
type Panel interface {
	Content() fyne.CanvasObject
	// Commands is called once, when the menus are built.
	Commands() Commands
	// Open loads a source in the background. It asks before dropping unsaved
	// work, and on failure shows why and keeps what was open.
	Open(Source)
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
	Samples []*Action
	Keys    []KeyHelp // what TypedKey and the mouse do, for the list of shortcuts
}

// KeyHelp is a row in the list of shortcuts.
type KeyHelp struct{ Keys, Effect string }

// A Source is something to open: a file, or else text or a sample in memory.
type Source struct {
	Name string // for titles and messages
	Path string // absolute; "" if Data holds the content
	Data []byte
}
