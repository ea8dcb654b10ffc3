package shell

import (
	"os"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/prefs"
)

func TestPreferencesSavedByAReleaseHold(t *testing.T) {
	saved, err := os.ReadFile("testdata/released/preferences-1.json")
	if err != nil {
		t.Fatal(err)
	}
	r := rig{Rig: hosttest.New(t), t: t, folder: t.TempDir()}
	r.Prefs = prefs.Load(r.file("preferences.json", string(saved)))
	r.Shell = New(r.Host, "")
	r.Settle()
	for label, want := range map[string]bool{
		"Dark Theme": true, "Maze Alone": true, "Greedy best-first": true, "Octile": true, "Three Rules": true, "Casual": true,
		"Animate Flips": true, "Show Explored Cells": false, "Show Legal Moves": false,
	} {
		i := slices.IndexFunc(r.menus.entries, func(e entry) bool { return e.action.Label == label })
		if i < 0 || r.menus.entries[i].action.Checked() != want {
			t.Errorf("%s is not %v", label, want)
		}
	}
	size := r.Window.Canvas().Size()
	if r.split.Offset != 0.5 || size != fyne.NewSize(1200, 720) || !slices.Equal(r.recentFiles(), []string{"/mazes/été.txt"}) {
		t.Errorf("divider %v, size %v, recent files %q", r.split.Offset, size, r.recentFiles())
	}
}
