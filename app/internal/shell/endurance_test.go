package shell

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/model"
	"edgewise/assets"
	"edgewise/internal/lists"
	"edgewise/internal/town"
)

// A monkey uses the window at random, without waiting for jobs to end.
type monkey struct {
	rig
	random *rand.Rand
	files  []string
	near   string // the submenu of the view that it keeps to; or "" to wander
}

func pick[T any](m *monkey, from []T) T { return from[m.random.IntN(len(from))] }

func newMonkey(t *testing.T, seed uint64) *monkey {
	m := &monkey{rig: newRig(t), random: rand.New(rand.NewPCG(seed, 0))}
	samples, err := fs.Glob(assets.Samples, "samples/*")
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(filepath.Join(m.folder, "out"), 0o700); err != nil {
		t.Fatal(err)
	}
	m.files = append(m.files, m.file("town.osm", string(town.Plan{Blocks: 4}.XML())))
	m.files = append(m.files, m.file("slope.asc", "ncols 4\nnrows 3\ncellsize 30\n0 0 9 21\n0 -9999 12 30.5\n2 7 18 44\n"))
	for _, sample := range samples {
		data, _ := assets.Samples.ReadFile(sample)
		name := filepath.Base(sample)
		m.files = append(m.files, m.file(name, string(data)), m.file("cut-"+name, string(data[:len(data)/2])))
	}
	return m
}

func (m *monkey) act() {
	m.Pick(filepath.Join(m.folder, "out", pick(m, []string{"a", "b.png", "c.txt", "d.svg", "e.json", "g.csv", "h.md", "missing/f"})))
	switch roll := m.random.IntN(100); {
	case m.InDialog():
		pick(m, hosttest.Find[*widget.Button](m.Dialog())).Tapped(nil)
	case m.Dialog() != nil: // a drop-down list
		m.Window.Canvas().Overlays().Remove(m.Dialog())
	case m.near != "" && roll < 25:
		m.useSubmenu()
	case m.near != "" && roll < 35:
		pick(m, hosttest.Find[*host.Button](m.active.Content)).Tapped(nil)
	case m.near != "" && roll < 50:
		m.typeInField()
	case m.near != "":
		m.useMouse()
	case roll < 6:
		m.Open([]string{pick(m, m.files)})
	case roll < 50:
		m.useMenu()
	case roll < 58:
		m.typedKey(&fyne.KeyEvent{Name: pick(m, []fyne.KeyName{fyne.KeyEscape, fyne.KeySpace, fyne.KeyLeft, fyne.KeyRight, fyne.KeyReturn})})
	case roll < 66:
		pick(m, hosttest.Find[*host.Button](m.Window.Content())).Tapped(nil)
	default:
		m.useMouse()
	}
	if m.random.IntN(3) == 0 && !m.Status.IsIdle() {
		m.Until(m.Status.IsIdle)
	}
	m.Drain()
}

func (m *monkey) useMenu() {
	e := pick(m, m.menus.entries)
	// A change of theme refills Fyne's caches, slowly, so Large Text is left to one stop. Quitting comes last.
	if e.item.Action != nil && e.action.Label != quitLabel && !strings.HasSuffix(e.action.Label, " Theme") && e.action.Label != "Large Text" {
		e.item.Action()
	}
	m.Window.Canvas().Unfocus()
}

func (m *monkey) useSubmenu() {
	i := slices.IndexFunc(m.active.Own, func(a *host.Action) bool { return a != nil && a.Label == m.near })
	if i < 0 { // a file has opened in the other half
		return
	}
	staysInView := func(a *host.Action) bool { return a != nil && a.Do != nil && a.IsEnabled() && !a.IsChecked() }
	if usable := lists.Filter(m.active.Own[i].Submenu, staysInView); len(usable) > 0 {
		m.perform(entry{action: pick(m, usable), owner: m.active})
	}
	m.Window.Canvas().Unfocus()
}

func (m *monkey) typeInField() {
	if fields := hosttest.Find[*host.Field](m.active.Content); len(fields) > 0 {
		field := pick(m, fields)
		field.SetText(pick(m, []string{"", "0", "7", "A", "G", "2,1", "10,10,300,300", "-1e999"}))
		field.FocusLost()
	}
}

// useMouse hovers, clicks, drags or scrolls on one of the drawn widgets.
func (m *monkey) useMouse() {
	targets := slices.DeleteFunc(hosttest.Find[fyne.Widget](m.Window.Content()), func(w fyne.Widget) bool {
		return reflect.TypeOf(w).Elem().PkgPath() != "edgewise/widgets"
	})
	target := pick(m, targets)
	if m.near != "" {
		target = targets[0] // the maze or the board
	}
	somewhere := func() fyne.PointEvent {
		return fyne.PointEvent{Position: fyne.NewPos(m.random.Float32()*target.Size().Width, m.random.Float32()*target.Size().Height)}
	}
	event := &desktop.MouseEvent{PointEvent: somewhere(), Button: desktop.MouseButtonPrimary}
	if w, ok := target.(desktop.Hoverable); ok {
		w.MouseIn(event)
	}
	if w, ok := target.(desktop.Mouseable); ok {
		w.MouseDown(event)
		defer w.MouseUp(event)
	}
	if w, ok := target.(fyne.Draggable); ok && m.random.IntN(2) == 0 {
		w.Dragged(&fyne.DragEvent{PointEvent: somewhere(), Dragged: fyne.NewDelta(9, -7)})
		m.Drain()
		w.DragEnd()
	} else if w, ok := target.(fyne.Tappable); ok {
		w.Tapped(&event.PointEvent)
	} else if w, ok := target.(fyne.Scrollable); ok {
		w.Scrolled(&fyne.ScrollEvent{PointEvent: event.PointEvent, Scrolled: fyne.NewDelta(0, m.random.Float32()*200-80)})
	}
	// The headless driver paints nothing by itself.
	for _, raster := range hosttest.Find[*canvas.Raster](target) {
		raster.Generator(int(target.Size().Width), int(target.Size().Height))
	}
}

// dismissDialogs discards unsaved work, and cancels anything else.
func (m *monkey) dismissDialogs() {
	for m.Until(m.Status.IsIdle); m.Dialog() != nil && !m.InDialog(); { // a drop-down list
		m.Window.Canvas().Overlays().Remove(m.Dialog())
	}
	for ; m.InDialog(); m.Until(m.Status.IsIdle) {
		buttons := hosttest.Find[*widget.Button](m.Dialog())
		if i := slices.IndexFunc(buttons, func(b *widget.Button) bool { return b.Text == "Discard" }); i >= 0 {
			buttons[i].Tapped(nil)
		} else {
			m.DialogKey(fyne.KeyEscape)
		}
	}
}

func (m *monkey) play(actions int) {
	for range actions {
		m.act()
		if message := m.Status.Message() + hosttest.Text(m.Dialog()); strings.Contains(message, "internal error") {
			m.t.Fatal(message)
		}
	}
}

// A stop is a view that wandering would seldom reach, and how to get there.
type stop struct {
	file  string   // to open first; or ""
	items []string // of the menus, to choose in turn; or text for the field that one has focused
	shows string
	near  string
}

var stops = []stop{
	{"hill.txt", []string{"Maze Alone", "Guess the Next"}, "takes next", "Playback"},
	{"textbook.csv", []string{"Landmarks", "Solve", "Go to the End"}, "explored", "Playback"},
	{"reopening.csv", []string{"New Graph", "Select the Next Place", "Add or Select a Road", "G"}, "S to G", "Graph"},
	{"town.osm", []string{"Type the Start", "0,0", "Type the Goal", "0.001,0.001", "Solve", "Go to the End", "List the Streets Taken…"}, "Turn restrictions", "Streets"},
	{"slope.asc", []string{"Large Text", "Type the Start", "0,0", "Type the Goal", "3,2", "Solve", "Go to the End"}, "of climb", "Playback"},
	{"scan.jpg", []string{"Large Text", "Ends"}, "Correct the picture", "Picture"},
	{"wedge.pgn", []string{"Reversi Alone", "Find This Edge"}, "arose", "Edge"},
	{"wedge.pgn", []string{"Review"}, "60. ", "Review"},
	{"", []string{"Take the corner"}, "Take the corner", "Learn"},
	{"", []string{"Print a Puzzle…"}, "Print a puzzle", ""},
}

// visit goes to a stop, and plays there.
func (m *monkey) visit(s stop, actions int) {
	if m.dismissDialogs(); s.file != "" {
		m.Open([]string{filepath.Join(m.folder, s.file)})
	}
	m.dismissDialogs()
	m.Window.Canvas().Unfocus()
	for _, item := range s.items {
		if field, isTyping := m.Window.Canvas().Focused().(*host.Field); isTyping {
			field.SetText(item)
			m.Window.Canvas().Unfocus()
			continue
		}
		i := slices.IndexFunc(m.menus.entries, func(e entry) bool { return e.action.Label == item && e.item.Action != nil })
		m.Until(func() bool { return m.menus.entries[i].action.IsEnabled() || m.Runner.Idle() })
		m.run(item)
		m.Until(m.Status.IsIdle)
	}
	if text := hosttest.Text(m.Window.Content()) + hosttest.Text(m.Dialog()); !strings.Contains(text, s.shows) {
		m.t.Fatalf("%v is not reached:\n%s", s, text)
	}
	m.Window.Canvas().Unfocus()
	m.near = s.near
	m.play(actions)
	m.near = ""
}

// TestEndurance fails on a panic, a race or a leaked goroutine (see TestMain).
func TestEndurance(t *testing.T) {
	m := newMonkey(t, 1)
	atEach, wandering := 30, 300
	if testing.Short() {
		atEach, wandering = 8, 80
	}
	for _, s := range stops {
		m.visit(s, atEach)
	}
	m.play(wandering)
	m.dismissDialogs()
	m.askToQuit()
	if m.dismissDialogs(); !m.stopped {
		t.Error("the window did not close")
	}
}

// liveMegabytes returns the heap in use.
func liveMegabytes() float64 {
	runtime.GC()
	runtime.GC() // a sync.Pool outlasts one
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

func TestHiddenViewsLetGoOfAReplacedMaze(t *testing.T) {
	r := newRig(t)
	r.showAlone(r.maze)
	r.maze.Samples[0].Open() // a race, so that both panes show
	r.Until(r.Status.IsIdle)
	const side = 700
	field := "S" + strings.Repeat(strings.Repeat(".", side)+"#\n.", side) + strings.Repeat(".", side-1) + "E#\n"
	open := func(text string) float64 {
		r.maze.Open(model.Source{Name: "pasted", Data: []byte(text)})
		r.Until(r.Status.IsIdle)
		r.run("Solve")
		r.Until(r.Status.IsIdle)
		return liveMegabytes()
	}
	small, large := open(smallMaze), open(field)
	r.showAlone(nil)
	// A job that was cancelled may hold the large maze a little longer.
	for after, tries := open(smallMaze), 0; after-small > (large-small)/4; after = liveMegabytes() {
		if tries++; tries == 300 {
			t.Fatalf("in use: %.1f MB with a small maze, %.1f with a large one, and %.1f with the small one again", small, large, after)
		}
		time.Sleep(100 * time.Millisecond)
		r.Drain()
	}
}
