package recovery

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func window(t *testing.T, folder string) *Store {
	s := NewStore(filepath.Join(folder, "preferences.json"), func(err error) { t.Error(err) })
	t.Cleanup(s.Close)
	return s
}

func draft(text string) Draft {
	return Draft{Name: "a maze", Work: func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}}
}

// wantOffer checks what a new window is offered, and puts it off.
func wantOffer(t *testing.T, folder string, want ...string) {
	t.Helper()
	next := window(t, folder)
	defer next.Close()
	var got []string
	for _, c := range next.LeftBehind() {
		work, err := os.ReadFile(c.WorkPath())
		if got = append(got, string(work)); err != nil {
			t.Error(err)
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("offered %q, want %q", got, want)
	}
}

func TestTheLastDraftIsOfferedUntilItIsDropped(t *testing.T) {
	folder := t.TempDir()
	first := window(t, folder)
	keeper := first.NewKeeper(Maze)
	keeper.Keep(draft("saved since"))
	keeper.Drop()
	for i := range 100 {
		keeper.Keep(draft(strconv.Itoa(i)))
	}
	first.Close()
	wantOffer(t, folder, "99")
	wantOffer(t, folder, "99")

	second := window(t, folder)
	second.NewKeeper(Maze).Adopt(second.LeftBehind()[0])
	second.Discard()
	second.Close()
	if left, err := os.ReadDir(second.folder); len(left) > 0 || err != nil {
		t.Errorf("left %v (%v)", left, err)
	}
}

func TestWindowsLeaveEachOthersCopiesAlone(t *testing.T) {
	folder := t.TempDir()
	first, second := window(t, folder), window(t, folder)
	first.NewKeeper(Game).Keep(draft("first"))
	second.NewKeeper(Game).Keep(draft("second"))
	first.writers.Wait()
	second.writers.Wait()
	wantOffer(t, folder)
	second.Discard()
	second.Close()
	first.Close()
	wantOffer(t, folder, "first")

	if asking := window(t, folder); len(asking.LeftBehind()) == 1 {
		wantOffer(t, folder)
	}
}

func TestAFailureKeepsTheOlderCopyAndIsToldOnce(t *testing.T) {
	folder, failures := t.TempDir(), 0
	s := NewStore(filepath.Join(folder, "preferences.json"), func(error) { failures++ })
	keeper := s.NewKeeper(Maze)
	s.hurry()
	for _, d := range []Draft{draft("whole"), {Work: func(io.Writer) error { panic("a fault") }}, {Work: func(io.Writer) error { return errors.New("full") }}} {
		keeper.Keep(d)
		s.writers.Wait()
	}
	if s.Close(); failures != 1 {
		t.Errorf("told of %d failures", failures)
	}
	wantOffer(t, folder, "whole")
}

func TestOnlyACopyWithNoWorkIsClearedAway(t *testing.T) {
	folder := t.TempDir()
	s := window(t, folder)
	for path, content := range map[string]string{
		"begun/about.json": `{"version": 1, "kind": "maze.txt"}`,
		"later/about.json": `{"version": 2, "kind": "maze.txt"}`, "later/work": "later",
		"spoilt/about.json": `{"vers`, "spoilt/game.pgn": "spoilt",
		"whole/about.json": `{"version": 1, "kind": "maze.txt"}`, "whole/maze.txt": "whole",
	} {
		path = filepath.Join(s.folder, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Chtimes(filepath.Join(s.folder, "spoilt", "game.pgn"), time.Time{}, time.Unix(1e9, 0)); err != nil {
		t.Fatal(err)
	}
	if copies := s.LeftBehind(); len(copies) != 2 || copies[0].Kind != Maze || copies[1].Kind != Game {
		t.Errorf("offered %v", copies)
	}
	if left, _ := filepath.Glob(filepath.Join(s.folder, "*", aboutFile)); len(left) != 3 || filepath.Base(filepath.Dir(left[0])) != "later" {
		t.Errorf("left %q", left)
	}
}
