package mazemodel

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"edgewise/app/internal/model"
)

// restart ends the program unasked, starts it again, and restores what is offered, if anything is.
func (r *rig) restart(folder string) (wasOffered bool) {
	r.Env.Recovery.Close()
	r.KeepCopies(folder)
	r.Model = New(r.Env, r)
	r.Display.SetAlone(true)
	r.Settle()
	copies := r.Env.Recovery.LeftBehind()
	for _, c := range copies {
		r.do(func() { r.Files.Restore(c) })
	}
	return len(copies) > 0
}

func TestEditsOutlastTheProgramUntilTheyAreSaved(t *testing.T) {
	r, folder := newRig(t, ""), t.TempDir()
	r.restart(folder)
	r.paste(corridor)
	r.paint(WallTool, r.pointOn(3, 1), r.pointOn(3, 1))
	r.do(r.Editor.ToggleDiagonals)
	edited := r.Document.Maze()
	for range 2 {
		r.restart(folder)
		r.want(r.Document.Title(), "Edited · pasted.txt")
		if now := r.Document.Maze(); !slices.Equal(now.Grid.Tiles(), edited.Grid.Tiles()) || now.Moves != edited.Moves || !(scene{maze: now}).hasEndsOf(edited) {
			t.Fatalf("restored %+v, want %+v", now, edited)
		}
	}
	r.Files.Save()
	if r.pick("saved.txt"); r.restart(folder) {
		t.Error("saved work was offered")
	}
}

func TestWorkThatWasGivenUpIsNotOffered(t *testing.T) {
	for name, act := range map[string]func(r *rig) (isKept bool){
		"undone":    func(r *rig) bool { r.do(r.Editor.Undo); return false },
		"redone":    func(r *rig) bool { r.do(r.Editor.Undo, r.Editor.Redo); return true },
		"discarded": func(r *rig) bool { r.paste(corridor); r.do(r.user.Discard); return false },
		"discarded for a file that does not open": func(r *rig) bool { r.paste("\x00"); r.do(r.user.Discard); return true },
	} {
		r, folder := newRig(t, ""), t.TempDir()
		r.restart(folder)
		r.paste(corridor)
		r.paint(WallTool, r.pointOn(3, 1), r.pointOn(3, 1))
		if isKept := act(r); r.restart(folder) != isKept {
			t.Errorf("%s: offered is not %v", name, isKept)
		}
	}
}

func TestAPaintedPictureIsRestoredAsItLooked(t *testing.T) {
	s, folder := newSheet(t, 200), t.TempDir()
	source := s.Document.source
	s.restart(folder)
	s.do(func() { s.Files.Open(source) })
	s.clickEnds()
	from, to := s.across()
	s.paint(WallTool, from, to)
	before := s.Document.history.Now
	s.restart(folder)
	now := s.Document.history.Now
	if now.Picture == nil || !slices.Equal(now.Grid.Tiles(), before.Grid.Tiles()) || !slices.Equal(now.traced.Tiles(), before.traced.Tiles()) {
		t.Fatalf("restored %s", s.Document.Title())
	}
	if r, g, b, _ := now.Picture.At(0, 0).RGBA(); r>>8 != 0xF4 || g>>8 != 0xEE || b>>8 != 0xE0 || !s.Solver.scene.isOf(now.Maze) || !s.Solver.scene.hasEndsOf(before.Maze) {
		t.Errorf("the paper is %x %x %x, or the scene is of another maze", r, g, b)
	}
}

func TestACopyThatDoesNotOpenStays(t *testing.T) {
	r, folder := newRig(t, ""), t.TempDir()
	path := filepath.Join(folder, "recovery", "a", "maze.txt")
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte{0}, 0o600)); err != nil {
		t.Fatal(err)
	}
	if r.restart(folder); !r.restart(folder) {
		t.Error("it is gone")
	}
	r.want(r.user.Error, path)
}

func TestOnlySaveReplacesAnOpenFileAndNeverAPicture(t *testing.T) {
	s := newSheet(t, 200)
	for name, content := range map[string][]byte{"maze.txt": []byte(corridor), "sheet.png": s.Document.source.Data} {
		r, path := newRig(t, ""), filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		r.do(func() { r.Files.Open(model.Source{Name: name, Path: path}) })
		if s.rig = r; r.Document.IsPicture() {
			s.clickEnds()
		}
		r.do(r.Files.ExportSolved, func() { r.user.Pick(path) })
		r.want(r.user.Error, name, "read as input")
		r.do(r.Files.Save, func() { r.user.Pick(path) })
		if isKept := bytes.Equal([]byte(r.read(path)), content); isKept != r.Document.IsPicture() {
			t.Errorf("%s: kept is %v", name, isKept)
		}
	}
}

func TestADrawnGraphIsRestored(t *testing.T) {
	r, folder := newRig(t, ""), t.TempDir()
	r.restart(folder)
	r.do(r.Files.CreateGraph, r.Graph.AddPlace, func() { r.Graph.Nudge(1, 0) })
	drawn := r.graphText()
	if !r.restart(folder) || r.graphText() != drawn || !r.Document.history.IsUnsaved() {
		t.Errorf("restored %q, want %q", r.graphText(), drawn)
	}
}
