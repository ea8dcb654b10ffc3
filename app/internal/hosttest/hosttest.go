// Package hosttest runs panels in a headless window, for tests.
package hosttest

import (
	"context"
	"slices"
	"sync"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/model/modeltest"
)

// A Rig is a host whose window's thread is the test's goroutine. Fyne's test
// driver would run fyne.Do on the job's goroutine, which races.
type Rig struct {
	*host.Host
	*modeltest.Loop
	tb     testing.TB
	picker *scriptedPicker
}

// New returns a rig with empty preferences, which ends with the test.
func New(tb testing.TB) *Rig {
	app := test.NewTempApp(tb)
	app.Settings().SetTheme(look.Theme(look.Light))
	window := app.NewWindow("")
	window.Resize(fyne.NewSize(1340, 700))

	loop, picker := modeltest.NewLoop(tb), &scriptedPicker{}
	h := host.New(window, loop.Env.Runner, loop.Env.Prefs, picker)
	loop.Env, h.Rough = h.Env, true
	return &Rig{h, loop, tb, picker}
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

// Choose runs the first of a panel's menu items that has a label and is enabled.
func (r *Rig) Choose(panel *host.Panel, label string) {
	r.tb.Helper()
	for actions := slices.Concat(panel.File, panel.Own); len(actions) > 0; actions = actions[1:] {
		if a := actions[0]; a != nil && a.Label == label && a.Do != nil && a.IsEnabled() {
			r.Run(panel, a)
			return
		} else if a != nil {
			actions = append(actions, a.Submenu...)
		}
	}
	r.tb.Fatalf("no menu offers %q", label)
}
