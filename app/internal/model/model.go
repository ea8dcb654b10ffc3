// Package model is what the models of the two halves share: their jobs, the
// status line, and the user, of whom they can ask things. Like them it has no
// toolkit in it, and runs on the window's thread.
package model

import (
	"context"
	"image"

	"edgewise/app/internal/background"
	"edgewise/app/internal/prefs"
	"edgewise/app/internal/recovery"
)

// An Env is all that a model has of the world outside it.
type Env struct {
	Runner *background.Runner
	Prefs  *prefs.Store
	Status *Status
	User   User
	// Recovery keeps copies of unsaved work. It may be nil.
	Recovery *recovery.Store
	// Rough makes analyses that would take seconds shallow, for tests.
	Rough bool

	origins []func() Origin
}

// A User is whoever sits at the window.
type User interface {
	// ShowError says what failed, such as "Cannot open the maze", and why.
	ShowError(title string, err error)
	// AskToSave asks what to do with unsaved work, such as "The maze". The save
	// function calls its argument once the work is safely written.
	AskToSave(what string, save func(saved func()), proceed func())
	// PickSave asks for a file to write, suggesting a name. The path ends in the
	// name's extension or one of the others. The window stays in use meanwhile, so
	// take what is to be written before asking.
	PickSave(name string, others []string, onPicked func(path string))
	// Opened adds a file, just opened or saved, to the recent ones. It ignores "".
	Opened(path string)
	// Copy puts text on the clipboard.
	Copy(text string)
}

// Failed shows an error, if there is one.
func (e *Env) Failed(title string, err error) bool {
	if err != nil {
		e.User.ShowError(title, err)
	}
	return err != nil
}

// A Source is something to open: a file, or else text or a sample in memory.
type Source struct {
	Name string // for titles and messages
	Path string // absolute; "" if Data holds the content
	Data []byte
}

// A Sample is a card in the gallery.
type Sample struct {
	Title string
	// Picture runs in the background. The size is the most that it may have, in pixels.
	Picture func(ctx context.Context, size image.Point, dark bool) (image.Image, error)
	Open    func()
}
