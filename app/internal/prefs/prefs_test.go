package prefs

import (
	"os"
	"path/filepath"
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
