// Package modeltest runs models with no window, for tests.
package modeltest

import (
	"path/filepath"
	"testing"
	"time"

	"edgewise/app/internal/background"
	"edgewise/app/internal/model"
	"edgewise/app/internal/prefs"
)

// timeout bounds a wait, so that a hang fails with a message.
const timeout = 2 * time.Minute

// A Loop stands in for the window's thread: jobs call back on the test's goroutine.
type Loop struct {
	Env   *model.Env
	tb    testing.TB
	queue chan func()
}

// NewLoop returns a loop with empty preferences and no user, which ends with the test.
func NewLoop(tb testing.TB) *Loop {
	l := &Loop{tb: tb, queue: make(chan func(), 1<<16)}
	l.Env = &model.Env{
		Runner: background.NewRunner(func(callback func()) { l.queue <- callback }),
		Prefs:  prefs.Load(filepath.Join(tb.TempDir(), "preferences.json")),
		Status: &model.Status{OnChange: func() {}},
		Rough:  true,
	}
	tb.Cleanup(l.Env.Runner.Shutdown)
	return l
}

// Until runs the jobs' callbacks until a condition holds.
func (l *Loop) Until(condition func() bool) {
	l.tb.Helper()
	late := time.After(timeout)
	for !condition() {
		select {
		case callback := <-l.queue:
			callback()
		case <-late:
			l.tb.Fatalf("still waiting after %v; the status line says %q", timeout, l.Env.Status.Message())
		}
	}
}

// Settle runs the jobs' callbacks until no job is left.
func (l *Loop) Settle() {
	l.tb.Helper()
	l.Until(l.Env.Runner.Idle)
}

// Drain runs the callbacks that are waiting now.
func (l *Loop) Drain() {
	for range len(l.queue) {
		(<-l.queue)()
	}
}

// A User keeps what a model tells or asks, for the test to read or answer.
type User struct {
	Error, Clipboard, Recent string
	Save, Discard            func()            // answer the latest AskToSave
	Pick                     func(path string) // answers the latest PickSave
}

// New returns a loop and its user.
func New(tb testing.TB) (*Loop, *User) {
	l, user := NewLoop(tb), &User{}
	l.Env.User = user
	return l, user
}

// ShowError implements model.User.
func (u *User) ShowError(title string, err error) { u.Error = title + ": " + err.Error() }

// AskToSave implements model.User.
func (u *User) AskToSave(_ string, save func(saved func()), proceed func()) {
	u.Save, u.Discard = func() { save(proceed) }, proceed
}

// PickSave implements model.User.
func (u *User) PickSave(_ string, _ []string, onPicked func(path string)) { u.Pick = onPicked }

// Opened implements model.User.
func (u *User) Opened(path string) { u.Recent = path }

// Copy implements model.User.
func (u *User) Copy(text string) { u.Clipboard = text }
