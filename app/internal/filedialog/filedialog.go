//go:build cgo

// Package filedialog shows the system's own Open and Save dialogs.
package filedialog

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/sqweek/dialog"
)

// Native shows dialogs one at a time from one OS thread: GTK crashes if two
// are up at once or if it is called from a second thread.
type Native struct{ requests chan func() }

// NewNative starts the dialogs' thread, which lasts as long as the program.
func NewNative() *Native {
	native := &Native{requests: make(chan func())}
	go func() {
		runtime.LockOSThread()
		for show := range native.requests {
			show()
		}
	}()
	return native
}

// Open asks for a file to read. It has no filter: filters would hide files
// without an extension, and formats are told by content.
func (n *Native) Open(ctx context.Context, folder string) (string, error) {
	return n.ask(ctx, dialog.File().Title("Open a maze or a game").SetStartDir(folder).Load)
}

// Save asks for a file to write.
func (n *Native) Save(ctx context.Context, folder, name string) (string, error) {
	return n.ask(ctx, dialog.File().Title("Save").SetStartDir(folder).SetStartFile(name).Save)
}

func (n *Native) ask(ctx context.Context, show func() (string, error)) (string, error) {
	var path string
	answered := make(chan error, 1)
	request := func() {
		var err error
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("the file dialog cannot be shown: %v", cause)
			}
			answered <- err
		}()
		if path, err = show(); errors.Is(err, dialog.ErrCancelled) {
			err = nil
		}
	}
	select {
	case n.requests <- request:
	case <-ctx.Done():
		return "", ctx.Err()
	}
	select {
	case err := <-answered:
		return path, err
	case <-ctx.Done(): // a dialog cannot be closed from outside; it goes with the program
		return "", ctx.Err()
	}
}
