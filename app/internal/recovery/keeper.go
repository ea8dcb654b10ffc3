package recovery

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"edgewise/engine"
	"edgewise/internal/safefile"
)

// leastRest is the pause between two writes of a copy, so that a stroke of the brush is not a hundred.
const leastRest = 250 * time.Millisecond

// A Draft is a state of some unsaved work. Its functions run in the background.
type Draft struct {
	Name   string
	Work   func(io.Writer) error
	Extras []Extra
}

// An Extra is a file beside the work, which can be restored without it.
type Extra struct {
	File    string
	Write   func(io.Writer) error
	IsFixed bool // it never changes, so it is written once
}

// A Keeper keeps the copy of the document that one half has open. Its methods are
// for the window's thread, and never wait for the disk. Those of nil do nothing.
type Keeper struct {
	store *Store
	kind  Kind
	copy  *Copy // nil while all is saved

	mutex      sync.Mutex
	orders     []order
	isWriting  bool
	hasFailure bool // which the user has been told of; only the writer uses it
}

// An order is to write a draft to a copy, or with none to remove the copy.
type order struct {
	copy  *Copy
	draft *Draft
}

// NewKeeper returns a keeper with no copy.
func (s *Store) NewKeeper(kind Kind) *Keeper {
	if s == nil {
		return nil
	}
	k := &Keeper{store: s, kind: kind}
	s.keepers = append(s.keepers, k)
	return k
}

// Keep makes a draft the content of the copy.
func (k *Keeper) Keep(draft Draft) {
	if k == nil {
		return
	}
	if k.copy == nil {
		k.copy = newCopy(filepath.Join(k.store.folder, rand.Text()[:10]))
		k.copy.About = About{formatVersion, k.kind, draft.Name}
	}
	k.order(order{k.copy, &draft})
}

// Drop removes the copy, since its work is saved or given up.
func (k *Keeper) Drop() {
	if k != nil && k.copy != nil {
		k.order(order{copy: k.copy})
		k.copy = nil
	}
}

// Adopt goes on with a copy that has been restored, so the work is never without one.
func (k *Keeper) Adopt(restored *Copy) {
	k.Drop()
	k.copy = restored
}

// order supersedes any that is waiting for the same copy.
func (k *Keeper) order(o order) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if last := len(k.orders) - 1; last >= 0 && k.orders[last].copy == o.copy {
		k.orders = k.orders[:last]
	}
	if k.orders = append(k.orders, o); !k.isWriting {
		k.isWriting = true
		k.store.writers.Go(k.carryOutOrders)
	}
}

func (k *Keeper) nextOrder() (o order, ok bool) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.isWriting = len(k.orders) > 0; k.isWriting {
		o, k.orders = k.orders[0], k.orders[1:]
	}
	return o, k.isWriting
}

func (k *Keeper) carryOutOrders() {
	for o, ok := k.nextOrder(); ok; o, ok = k.nextOrder() {
		if o.draft == nil {
			o.copy.Remove()
			continue
		}
		began := time.Now()
		_, err := engine.Start(context.Background(), func(ctx context.Context, _ func(struct{})) (struct{}, error) {
			return struct{}{}, o.copy.write(ctx, o.draft) // as a job, so that a panic is only a failure
		}).Wait()
		if err != nil && !k.hasFailure {
			k.store.onFailure(err)
		}
		k.hasFailure = err != nil
		select {
		case <-time.After(max(leastRest, time.Since(began))): // a large maze takes at most half a core
		case <-k.store.closing.Done():
		}
	}
}

func (c *Copy) write(ctx context.Context, draft *Draft) error {
	// The lock comes before the folder, or another window could take that for one left behind.
	if err := os.MkdirAll(filepath.Dir(c.folder), 0o700); err != nil {
		return err
	}
	if _, err := c.lock.TryLock(); err != nil {
		return err
	}
	if err := os.MkdirAll(c.folder, 0o700); err != nil {
		return err
	}
	about := Extra{aboutFile, func(w io.Writer) error { return json.NewEncoder(w).Encode(c.About) }, true}
	for _, file := range append([]Extra{about, {File: string(c.Kind), Write: draft.Work}}, draft.Extras...) {
		if _, err := os.Stat(c.Path(file.File)); file.IsFixed && !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := safefile.Write(ctx, c.Path(file.File), file.Write); err != nil {
			return err
		}
	}
	return nil
}
