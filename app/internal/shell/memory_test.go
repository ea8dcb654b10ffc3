//go:build !race

package shell

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"edgewise/app/internal/host"
)

// TestMemoryLevelsOff plays until the heap has held level for four rounds. A
// cache that fills, or a job that is caught running, only puts that off; a leak
// never lets it happen. The race detector would make this take many minutes.
func TestMemoryLevelsOff(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: slow (make test)")
	}
	// Fyne keeps closed dialogs for a minute, unless told otherwise at launch.
	if os.Getenv("FYNE_CACHE") == "" {
		again := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.v")
		again.Env = append(os.Environ(), "FYNE_CACHE=1ms")
		out, err := again.CombinedOutput()
		if t.Logf("%s", out); err != nil {
			t.Fatal(err)
		}
		return
	}
	const (
		actionsEach, slackMegabytes          = 500, 0.25
		levelRounds, leastRounds, mostRounds = 4, 6, 30
	)
	m := newMonkey(t, 2)
	var live []float64
	isLevel := func() bool { return live[len(live)-1]-slices.Min(live[len(live)-1-levelRounds:]) < slackMegabytes }
	for len(live) < leastRounds || !isLevel() {
		if len(live) == mostRounds {
			t.Fatalf("memory grows: %.1f MB", live)
		}
		began := time.Now()
		m.play(actionsEach)
		m.returnToFirstScreen(began)
		live = append(live, liveMegabytes())
	}
	t.Logf("megabytes live after each %d actions: %.1f", actionsEach, live)
	if written, _ := os.ReadDir(filepath.Join(m.folder, "out")); len(written) < 3 {
		t.Errorf("only %d files were saved or exported", len(written))
	}
}

// returnToFirstScreen shows and paints the same things each time, since a view
// keeps the pixels that it last painted.
func (m *monkey) returnToFirstScreen(lastPainted time.Time) {
	for _, p := range []*host.Panel{m.maze, m.reversi} {
		m.dismissDialogs()
		p.Samples[0].Open()
		m.dismissDialogs()
	}
	m.showAlone(nil)
	// Fyne empties its caches when it paints, but at most every ten seconds.
	for ; time.Since(lastPainted) < 10*time.Second; time.Sleep(50 * time.Millisecond) {
		m.Drain()
	}
	m.Window.Canvas().Capture()
}
