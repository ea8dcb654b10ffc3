// Package prefs keeps the user's preferences in one JSON file. Fyne's own store
// is not used, since it rewrites its file in place and a crash can empty it.
package prefs

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"

	"edgewise/internal/safefile"
)

const (
	formatVersion = 1
	maxFileBytes  = 1 << 20
)

// A Store holds preferences by key. Keys that this release does not know are
// kept, and a key's meaning never changes.
type Store struct {
	path   string
	values map[string]json.RawMessage
}

// DefaultPath returns where the user's preferences are kept, or "" if nowhere.
func DefaultPath() string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "edgewise", "preferences.json")
}

// Load reads the preferences at path. A missing or damaged file gives none.
func Load(path string) *Store {
	store := &Store{path: path}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() <= maxFileBytes {
		if data, err := os.ReadFile(path); err == nil {
			_ = json.Unmarshal(data, &store.values) // the defaults stand in for what is unreadable
		}
	}
	if store.values == nil {
		store.values = map[string]json.RawMessage{}
	}
	return store
}

// Get returns the value of a key, or fallback if it has none of that type.
// A file can hold anything, so the caller checks the value's range.
func Get[T any](s *Store, key string, fallback T) T {
	var value *T
	if err := json.Unmarshal(s.values[key], &value); err != nil || value == nil {
		return fallback
	}
	return *value
}

// Set changes the value of a key, until Save makes it last.
func Set[T any](s *Store, key string, value T) {
	if encoded, err := json.Marshal(value); err == nil {
		s.values[key] = encoded
	}
}

// Save writes the preferences to their file, if they have one.
func (s *Store) Save() error {
	if s.path == "" {
		return nil
	}
	Set(s, "version", max(formatVersion, Get(s, "version", 0)))
	if err := os.MkdirAll(filepath.Dir(s.path), 0o755); err != nil {
		return err
	}
	return safefile.Write(context.Background(), s.path, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(s.values)
	})
}
