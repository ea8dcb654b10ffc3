// Package prefs keeps the user's preferences in one JSON file. Fyne's own store
// is not used, since it rewrites its file in place and a crash can empty it.
package prefs

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"edgewise/internal/safefile"
)

const (
	formatVersion = 1
	maxFileBytes  = 1 << 20

	lockWait, lockRetry = time.Second, 5 * time.Millisecond
)

// A Store holds preferences by key. Keys that this release does not know are
// kept, and a key's meaning never changes. Each window has its own store, and
// writes to the file only what it has changed.
type Store struct {
	path     string
	values   values // as this window has them
	defaults values // that it was given for keys with no value
	changes  values // since it last saved
}

type values map[string]json.RawMessage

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
	return &Store{path: path, values: read(path), defaults: values{}, changes: values{}}
}

func read(path string) (saved values) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() <= maxFileBytes {
		if data, err := os.ReadFile(path); err == nil {
			_ = json.Unmarshal(data, &saved) // the defaults stand in for what is unreadable
		}
	}
	if saved == nil {
		return values{}
	}
	return saved
}

// Reload takes a key's value from the file again, where another window may have changed it.
func (s *Store) Reload(key string) {
	if saved := read(s.path)[key]; saved != nil && s.changes[key] == nil {
		s.values[key] = saved
	}
}

// Get returns the value of a key, or fallback if it has none of that type.
// A file can hold anything, so the caller checks the value's range.
func Get[T any](s *Store, key string, fallback T) T {
	var value *T
	if err := json.Unmarshal(s.values[key], &value); err != nil || value == nil {
		s.defaults[key], _ = json.Marshal(fallback)
		return fallback
	}
	return *value
}

// Set changes the value of a key, until Save makes it last. To set the value
// that is in force is no change.
func Set[T any](s *Store, key string, value T) {
	encoded, err := json.Marshal(value)
	inForce, _ := json.Marshal(s.values[key]) // without the file's indents
	if s.values[key] == nil {
		inForce = s.defaults[key]
	}
	if err == nil && !bytes.Equal(encoded, inForce) {
		s.values[key], s.changes[key] = encoded, encoded
	}
}

// Save adds this window's changes to the file, if there is one.
func (s *Store) Save() error {
	if s.path == "" {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(s.path + ".lock")
	_, _ = lock.TryLockContext(ctx, lockRetry) // with no lock to be had, it is still best to save
	defer lock.Close()

	file := Load(s.path)
	maps.Copy(file.values, s.changes)
	Set(file, "version", max(formatVersion, Get(file, "version", 0)))
	err := safefile.Write(context.Background(), s.path, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(file.values)
	})
	if err == nil {
		clear(s.changes)
	}
	return err
}
