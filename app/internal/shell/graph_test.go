package shell

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"edgewise/app/internal/host"
	"edgewise/app/internal/hosttest"
	"edgewise/engine/mazefile"
)

func TestAGraphIsBuiltWithTheKeyboardAlone(t *testing.T) {
	r := newRig(t)
	canvas := r.Window.Canvas()
	press := func(key fyne.KeyName, modifier fyne.KeyModifier) {
		for _, e := range r.menus.entries {
			if e.action.Key == key && e.action.Modifier == modifier && e.owner != r.reversi {
				r.perform(e)
			}
		}
		r.Settle()
	}
	enter := func(text string) {
		test.Type(canvas.Focused(), text)
		canvas.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		r.Settle()
	}
	press(fyne.KeyN, host.Command|fyne.KeyModifierShift)
	press(fyne.KeyP, 0)
	press(fyne.KeyZ, host.Command) // though the new name has the keyboard
	if text := hosttest.Text(r.Window.Content()); !strings.Contains(text, "New graph: road network, 2 places") {
		t.Fatalf("after undo the window says:\n%s", text)
	}
	press(fyne.KeyP, 0)
	enter("Dev")
	press(fyne.KeyReturn, 0)
	enter("Deva")
	press(fyne.KeyF5, 0)
	enter("G")
	test.Type(canvas.Focused(), "77") // and no Enter
	path := filepath.Join(r.folder, "graph.txt")
	r.Pick(path)
	press(fyne.KeyS, host.Command)
	file, err := mazefile.Load(t.Context(), path, mazefile.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if arcs := file.Maze.Graph.From(2); file.Maze.Name(2) != "Deva" || len(arcs) != 1 || arcs[0].To != 1 || arcs[0].Cost != 77 {
		t.Errorf("saved %s with the roads %v", file.Maze.Name(2), arcs)
	}
}
