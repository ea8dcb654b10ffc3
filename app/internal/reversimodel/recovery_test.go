package reversimodel

import (
	"os"
	"path/filepath"
	"testing"

	"edgewise/app/internal/model"
	"edgewise/engine/reversi"
)

// restart ends the program unasked, starts it again, and restores what is offered, if anything is.
func (r *rig) restart(folder string) (wasOffered bool) {
	r.Env.Recovery.Close()
	r.KeepCopies(folder)
	r.Model = New(r.Env)
	r.SetAlone(true)
	copies := r.Env.Recovery.LeftBehind()
	for _, c := range copies {
		r.Files.Restore(c)
		r.Until(r.Status.IsIdle)
	}
	return len(copies) > 0
}

func TestAGameOutlastsTheProgramUntilItIsSaved(t *testing.T) {
	r, folder := newRig(t), t.TempDir()
	r.restart(folder)
	r.paste("[Black \"Zoë\"]\n1. f5 {a note} d6 (1... f6) *")
	r.tap("c3", "d3")
	r.Opponent.TakeColour(reversi.White)
	for range 2 {
		r.restart(folder)
		now := r.Game.Now()
		want(t, "moves", r.moves(), "f5d6c3d3")
		want(t, "the rest", now.Black == "Zoë" && now.Note(1) == "a note" && now.HasAlternative(2), true)
		want(t, "computer", r.Game.Computer(), reversi.White)
	}
	r.Files.Save(".pgn")
	r.pick("game.pgn")
	want(t, "offered once saved", r.restart(folder), false)
}

func TestAnyPositionThatWasSetUpIsRestored(t *testing.T) {
	r, folder := newRig(t), t.TempDir()
	r.restart(folder)
	for _, board := range []reversi.Board{{}, {Black: squares("a1")}, {Black: squares("a1"), White: squares("b1")}, reversi.Start().Board} {
		r.Game.SettingUp.Set(true)
		r.Game.SetBoard(board)
		r.Game.SetTurn(reversi.White)
		r.restart(folder)
		want(t, "position "+r.user.Error, r.Game.Now().Start, reversi.Position{Board: board, Turn: reversi.White})
	}
}

func TestSaveReplacesAFileOfOneGameButNotOfMany(t *testing.T) {
	for content, isKept := range map[string]bool{"f5d6\n": false, "f5d6\n\nf5f6\n": true} {
		r, path := newRig(t), filepath.Join(t.TempDir(), "games.txt")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		r.Files.Open(model.Source{Name: "games.txt", Path: path})
		r.Until(r.Status.IsIdle)
		holdsAfter := func(ask func(string)) string {
			ask(".txt")
			r.user.Pick(path)
			r.Until(r.Status.IsIdle)
			now, _ := os.ReadFile(path)
			return string(now)
		}
		want(t, "after an export", holdsAfter(r.ExportPicture), content)
		says(t, r.user.Error, "read as input")
		r.tap("c3")
		want(t, "kept by Save", holdsAfter(r.Files.Save) == content, isKept)
	}
}
