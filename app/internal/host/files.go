package host

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"edgewise/app/internal/background"
	"edgewise/app/internal/prefs"
)

const lastFolderKey = "files.folder"

// A FilePicker asks the user for a file. It blocks until they answer, and
// returns "" if they cancel.
type FilePicker interface {
	Open(ctx context.Context, folder string) (string, error)
	Save(ctx context.Context, folder, name string) (string, error)
}

// PickOpen asks for a file to open.
func (h *Host) PickOpen(onPicked func(path string)) {
	h.pick(h.picker.Open, onPicked)
}

// PickSave implements model.User.
func (h *Host) PickSave(name string, others []string, onPicked func(path string)) {
	extension := filepath.Ext(name)
	h.pick(func(ctx context.Context, folder string) (string, error) {
		return h.picker.Save(ctx, folder, name)
	}, func(path string) {
		if typed := strings.ToLower(filepath.Ext(path)); typed == extension || slices.Contains(others, typed) {
			onPicked(path)
			return
		}
		// The system's dialog has confirmed only the name as it was typed.
		path += extension
		if _, err := os.Stat(path); err != nil {
			onPicked(path)
			return
		}
		h.Ask("Replace the file?", Paragraph(fmt.Sprintf("%s already exists.", path)),
			Choice{Label: "Cancel"}, Choice{"Replace", func() { onPicked(path) }})
	})
}

// RememberFolder makes the next file dialog start beside a file.
func (h *Host) RememberFolder(path string) {
	prefs.Set(h.Prefs, lastFolderKey, prefs.Path(filepath.Dir(path)))
}

func (h *Host) pick(ask func(ctx context.Context, folder string) (string, error), onPicked func(string)) {
	if h.picking.Busy() { // the system's dialog does not block the window
		return
	}
	h.Bar.warn("A file dialog is open, perhaps behind this window. Choose a file there, or cancel it.")
	folder := string(prefs.Get(h.Prefs, lastFolderKey, prefs.Path("")))
	background.Run(h.picking, func(ctx context.Context, _ func(struct{})) (string, error) {
		if _, err := os.Stat(folder); err != nil {
			folder, _ = os.UserHomeDir()
		}
		return ask(ctx, folder)
	}, nil, func(path string, err error) {
		h.Bar.warn("")
		if err != nil {
			h.ShowError("Cannot choose a file", err)
		} else if path != "" {
			h.RememberFolder(path)
			onPicked(path)
		}
	})
}
