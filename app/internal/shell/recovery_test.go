package shell

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"edgewise/app/internal/host"
	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/prefs"
)

// afterACrash returns a folder with the recovery copies of a maze and a game, in format version 1.
func afterACrash(t *testing.T) string {
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "recovery"), os.DirFS("testdata/recovery")); err != nil {
		t.Fatal(err)
	}
	return folder
}

// startIn opens a window whose preferences and recovery copies are in a folder.
func startIn(t *testing.T, folder string) rig {
	r := rig{Rig: hosttest.New(t), t: t, folder: folder}
	r.Prefs = prefs.Load(filepath.Join(folder, "preferences.json"))
	r.KeepCopies(folder)
	r.Shell = New(r.Host, "")
	r.Settle()
	return r
}

func (r rig) quitDiscarding() {
	for r.askToQuit(); r.InDialog(); {
		r.Answer("Discard")
	}
	r.Recovery.Close()
}

func TestOnlyDiscardLosesTheWorkThatIsOffered(t *testing.T) {
	folder := afterACrash(t)
	start := func() rig {
		t.Helper()
		r := startIn(t, folder)
		if text := hosttest.Text(r.Dialog()); !strings.Contains(text, "garden.txt") || !strings.Contains(text, "A Reversi game") {
			t.Fatalf("the dialog says %q", text)
		}
		return r
	}
	r := start()
	r.DialogKey(fyne.KeyEscape)
	r.quitDiscarding()

	r = start()
	r.DialogKey(fyne.KeyReturn)
	if r.Settle(); !r.shows(r.maze, "Edited · garden.txt") || startIn(t, folder).InDialog() {
		t.Errorf("the maze was not restored, or a second window offers it: %q", hosttest.Text(r.maze.Content))
	}
	r.Stop() // as a signal does
	r.Recovery.Close()

	r = start()
	r.Answer("Restore")
	r.Settle()
	r.quitDiscarding()
	other := afterACrash(t)
	startIn(t, other).Answer("Discard")
	for _, folder := range []string{folder, other} {
		if left, _ := os.ReadDir(filepath.Join(folder, "recovery")); len(left) > 0 {
			t.Errorf("Discard left %v", left)
		}
	}
}

func TestAfterRandomActionsTheCopiesAreOfTheUnsavedWork(t *testing.T) {
	m, folder := newMonkey(t, 2), afterACrash(t)
	files := m.folder
	m.rig = startIn(t, folder)
	m.folder = files
	m.Answer("Restore")
	m.play(60)
	m.dismissDialogs()
	unsaved := 0
	for _, panel := range []*host.Panel{m.maze, m.reversi} {
		unsaved++
		panel.ConfirmDiscard(func() { unsaved-- })
	}
	m.Stop()
	m.Recovery.Close()
	if m.KeepCopies(folder); len(m.Recovery.LeftBehind()) != unsaved {
		t.Errorf("%d halves have unsaved work, and there are not as many copies", unsaved)
	}
}

func TestTwoWindowsShareTheirRecentFiles(t *testing.T) {
	folder := t.TempDir()
	first, second := startIn(t, folder), startIn(t, folder)
	paths := []string{filepath.Join(folder, "\xe9t\xe9", "b.txt"), filepath.Join(folder, "a.txt")}
	first.choose("Greedy best-first")
	first.rememberFile(paths[1])
	second.choose("Solve")
	second.rememberFile(paths[0])
	first.Stop()
	second.Stop()
	next := startIn(t, folder)
	if algorithm := prefs.Get(next.Prefs, "maze.algorithm", ""); !slices.Equal(next.recentFiles(), paths) || algorithm != "greedy" {
		t.Errorf("the recent files are %q, and the algorithm is %q", next.recentFiles(), algorithm)
	}
}
