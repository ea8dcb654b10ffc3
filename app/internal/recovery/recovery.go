// Package recovery keeps copies of unsaved work on disk, for the next start to
// offer if the program ends without asking.
//
// Each copy is a folder of ordinary files. Its window holds a lock on it, which the
// system lifts however the program ends, so a copy with no lock has been left behind.
package recovery

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

const (
	formatVersion = 1
	aboutFile     = "about.json"
)

// A Kind is what a copy holds. Its value names the file with the work in it.
type Kind string

// The kinds.
const (
	Maze Kind = "maze.txt"
	Game Kind = "game.pgn"
)

// A Store is the folder of copies, as one window uses it. A nil store keeps nothing.
type Store struct {
	folder    string
	onFailure func(error)

	keepers []*Keeper
	found   []*Copy // which it may still hold
	writers sync.WaitGroup
	closing context.Context
	hurry   func()
}

// NewStore returns the store beside a file of preferences, or nil for the path "".
// It calls onFailure, from any goroutine, when a copy cannot be kept.
func NewStore(preferences string, onFailure func(error)) *Store {
	if preferences == "" {
		return nil
	}
	s := &Store{folder: filepath.Join(filepath.Dir(preferences), "recovery"), onFailure: onFailure}
	s.closing, s.hurry = context.WithCancel(context.Background())
	return s
}

// Discard removes the copies of this window's work, which the user has given up.
func (s *Store) Discard() {
	if s != nil {
		for _, k := range s.keepers {
			k.Drop()
		}
	}
}

// Close writes what is still to be written, and leaves the copies for the next start.
func (s *Store) Close() {
	if s == nil {
		return
	}
	s.hurry()
	s.writers.Wait()
	for _, k := range s.keepers {
		if k.copy != nil {
			k.copy.Release()
		}
	}
	for _, c := range s.found {
		c.Release()
	}
}

// A Copy is one document's folder.
type Copy struct {
	About
	Edited time.Time

	folder string
	lock   *flock.Flock
}

// About is what a copy says of itself.
type About struct {
	Version int    `json:"version"`
	Kind    Kind   `json:"kind"`
	Name    string `json:"name"` // of the document
}

func newCopy(folder string) *Copy { return &Copy{folder: folder, lock: flock.New(folder + ".lock")} }

// LeftBehind returns the copies that no window has, the latest first. They are
// this window's until it releases them.
func (s *Store) LeftBehind() (copies []*Copy) {
	if s == nil {
		return nil
	}
	entries, _ := os.ReadDir(s.folder) // there is none until the first copy
	for _, entry := range entries {
		if c := newCopy(filepath.Join(s.folder, entry.Name())); entry.IsDir() && c.take() {
			copies = append(copies, c)
		}
	}
	slices.SortFunc(copies, func(a, b *Copy) int { return b.Edited.Compare(a.Edited) })
	s.found = append(s.found, copies...)
	return copies
}

// take locks a copy, if it is free and this release can read it.
func (c *Copy) take() bool {
	if isFree, _ := c.lock.TryLock(); !isFree {
		return false
	}
	about, err := os.ReadFile(c.Path(aboutFile))
	if cmp.Or(err, json.Unmarshal(about, &c.About)) == nil && (c.Version != formatVersion || c.Kind != Maze && c.Kind != Game) {
		c.Release()
		return false
	}
	for _, c.Kind = range []Kind{Maze, Game} { // the work is worth having even without its name
		work, err := os.Stat(c.WorkPath())
		if err == nil {
			c.Edited = work.ModTime()
			return true
		} else if !os.IsNotExist(err) {
			c.Release()
			return false
		}
	}
	c.Remove() // the program ended while making it, or removing it
	return false
}

// Path returns where one of the copy's files is.
func (c *Copy) Path(name string) string { return filepath.Join(c.folder, name) }

// WorkPath returns where the maze or the game is.
func (c *Copy) WorkPath() string { return c.Path(string(c.Kind)) }

// Release leaves the copy for another start.
func (c *Copy) Release() { _ = c.lock.Unlock() }

// Remove deletes the copy. Should that fail, it is only offered once more.
func (c *Copy) Remove() {
	_ = os.RemoveAll(c.folder)
	c.Release()
	_ = os.Remove(c.lock.Path())
}
