package shell

import (
	"testing"

	"fyne.io/fyne/v2/theme"

	"edgewise/app/internal/prefs"
)

func TestLargeTextIsKeptAndStillFits(t *testing.T) {
	r := newRig(t)
	usual := theme.TextSize()
	r.run("Large Text")
	defer r.run("Large Text")
	if theme.TextSize() < 1.3*usual || !prefs.Get(r.Prefs, largeKey, false) {
		t.Errorf("text went from %v to %v, and the preference is %v", usual, theme.TextSize(), r.hasLargeText())
	}
	for _, label := range []string{
		"Reversi Alone", "Maze Alone", "Options", "Edit the Maze", "Steps", "Compare", "Greedy best-first", "Guess the Next", "Both Panels",
	} {
		r.run(label)
		r.Until(r.Status.IsIdle)
		const menuBar = 36
		if size := r.Window.Content().MinSize(); size.Width > defaultSize[0] || size.Height > defaultSize[1]-menuBar {
			t.Errorf("after %s the window needs %v", label, size)
		}
	}
}
