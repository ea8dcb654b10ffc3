// Package hosttest runs panels in a headless window, for tests.
package hosttest

import (
	"context"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"edgewise/app/internal/background"
	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/prefs"
)

// patience bounds a wait, so that a hang fails with a message.
const patience = 2 * time.Minute

// A Rig is a host whose window's thread is the test's goroutine. Fyne's test
// driver would run fyne.Do on the job's goroutine, which races.
type Rig struct {
	*host.Host
	tb     testing.TB
	queue  chan func()
	picker *scriptedPicker
}

// New returns a rig with empty preferences, which ends with the test.
func New(tb testing.TB) *Rig {
	app := test.NewTempApp(tb)
	app.Settings().SetTheme(look.Theme(look.Light))
	window := app.NewWindow("")
	window.Resize(fyne.NewSize(1340, 700))

	rig := &Rig{tb: tb, queue: make(chan func(), 1<<16), picker: &scriptedPicker{}}
	runner := background.NewRunner(func(callback func()) { rig.queue <- callback })
	store := prefs.Load(filepath.Join(tb.TempDir(), "preferences.json"))
	rig.Host = host.New(window, runner, store, rig.picker)
	tb.Cleanup(runner.Shutdown)
	return rig
}

// Until runs the jobs' callbacks until a condition holds.
func (r *Rig) Until(condition func() bool) {
	r.tb.Helper()
	timeout := time.After(patience)
	for !condition() {
		select {
		case callback := <-r.queue:
			callback()
		case <-timeout:
			r.tb.Fatalf("still waiting after %v; the status bar says %q", patience, r.Status.Message())
		}
	}
}

// Settle runs the jobs' callbacks until no job is left.
func (r *Rig) Settle() {
	r.tb.Helper()
	r.Until(r.Runner.Idle)
}

// Drain runs the callbacks that are waiting now.
func (r *Rig) Drain() {
	for range len(r.queue) {
		(<-r.queue)()
	}
}

// Pick sets the answer of the next file dialog. Without one it is cancelled.
func (r *Rig) Pick(path string) {
	r.picker.Lock()
	defer r.picker.Unlock()
	r.picker.next = path
}

type scriptedPicker struct {
	sync.Mutex
	next string
}

func (p *scriptedPicker) Open(context.Context, string) (string, error) {
	p.Lock()
	defer p.Unlock()
	path := p.next
	p.next = ""
	return path, nil
}

func (p *scriptedPicker) Save(ctx context.Context, folder, _ string) (string, error) {
	return p.Open(ctx, folder)
}
