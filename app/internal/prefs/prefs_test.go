package prefs

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
)

func fileWith(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "preferences.json")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestSavedValuesAndUnknownKeysLast(t *testing.T) {
	path := fileWith(t, `{"version": 7, "from.the.future": [1, 2]}`)
	store := Load(path)
	Set(store, "theme", "dark")
	if err := store.Save(); err != nil {
		t.Fatal(err)
	}
	store = Load(path)
	if Get(store, "theme", "") != "dark" || Get(store, "from.the.future", [2]int{}) != [2]int{1, 2} || Get(store, "version", 0) != 7 {
		t.Errorf("read back %s", store.values)
	}
}

func TestDamagedFileGivesDefaults(t *testing.T) {
	for _, content := range []string{"", "null", "[]", `{"theme": "da`, "\x00\xff", `{"theme": 3}`, `{"theme": null}`} {
		store := Load(fileWith(t, content))
		if got := Get(store, "theme", "system"); got != "system" {
			t.Errorf("%q gave the theme %q", content, got)
		}
		Set(store, "theme", "light")
		if err := store.Save(); err != nil {
			t.Errorf("%q cannot be replaced: %v", content, err)
		}
	}
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	path := fileWith(t, `{"version": 1, "size": [3, 4], "theme": "light"}`)
	first, second := Load(path), Load(path)
	Set(first, "theme", "dark")
	Set(first, "size", [2]int{5, 6})
	Set(first, "speed", 9)
	// The second sets again what it has, as a window does when it closes.
	Set(second, "size", Get(second, "size", [2]int{}))
	Set(second, "speed", Get(second, "speed", 1))
	Set(second, "level", "club")
	if err := errors.Join(first.Save(), second.Save()); err != nil {
		t.Fatal(err)
	}
	saved := Load(path)
	if Get(saved, "theme", "") != "dark" || Get(saved, "size", [2]int{}) != [2]int{5, 6} || Get(saved, "speed", 0) != 9 || Get(saved, "level", "") != "club" {
		t.Errorf("read back %s", saved.values)
	}
	Set(second, "theme", "system")
	if err := errors.Join(second.Save(), first.Save()); err != nil || Get(Load(path), "theme", "") != "system" {
		t.Errorf("an old change was saved again (%v)", err)
	}
}

func TestWindowsThatCloseTogetherLoseNothing(t *testing.T) {
	const windows = 4
	path := fileWith(t, "{}")
	var closing sync.WaitGroup
	for i := range windows {
		store := Load(path)
		Set(store, strconv.Itoa(i), true)
		closing.Go(func() {
			if err := store.Save(); err != nil {
				t.Error(err)
			}
		})
	}
	closing.Wait()
	if saved := Load(path); len(saved.values) != windows+1 || Get(saved, "version", 0) != 1 {
		t.Errorf("read back %s", saved.values)
	}
}

func TestAnyPathIsKept(t *testing.T) {
	paths := []Path{"/mazes/été 100%.txt", "/mazes/\xe9t\xe9 100%.txt", `C:\mazes\a%20b.txt`}
	store := Load(fileWith(t, "{}"))
	Set(store, "recent", paths)
	if err := store.Save(); err != nil {
		t.Fatal(err)
	}
	store = Load(store.path)
	if got := Get(store, "recent", []Path(nil)); !slices.Equal(got, paths) {
		t.Errorf("read back %q", got)
	}
	if got := Get(store, "recent", []string{""}); got[0] != string(paths[0]) {
		t.Errorf("an older release reads %q", got)
	}
}
