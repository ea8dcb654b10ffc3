package shell

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"
	"go.uber.org/goleak"

	"edgewise/app/internal/host"
	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/prefs"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	smallMaze = "#####\n#S.E#\n#####\n"
	shortGame = "f5d6c3d3c4\n"

	menuBarHeight = 30 // which the headless window lacks
)

type rig struct {
	*hosttest.Rig
	*Shell
	t      testing.TB
	folder string
}

func newRig(t testing.TB) rig {
	r := rig{Rig: hosttest.New(t), t: t, folder: t.TempDir()}
	r.Shell = New(r.Host, "1.2.3")
	r.Settle()
	return r
}

func (r rig) file(name, content string) string {
	r.t.Helper()
	path := filepath.Join(r.folder, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		r.t.Fatal(err)
	}
	return path
}

// choose picks a menu item, and waits for its jobs.
func (r rig) choose(label string) {
	r.t.Helper()
	r.run(label)
	r.Settle()
}

// run picks the first menu item with a label.
func (r rig) run(label string) {
	r.t.Helper()
	i := slices.IndexFunc(r.menus.entries, func(e entry) bool { return e.action.Label == label && e.item.Action != nil })
	if i < 0 {
		r.t.Fatalf("no menu has %q", label)
	}
	r.menus.entries[i].item.Action()
}

func (r rig) shows(p *host.Panel, text string) bool {
	return strings.Contains(hosttest.Text(p.Content), text)
}

func TestFilesAreRoutedByContent(t *testing.T) {
	r := newRig(t)
	maze, game := r.file("input", smallMaze), r.file("partie été.map", shortGame)
	r.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(maze), storage.NewFileURI(game)})
	r.Settle()
	recent := r.recentFiles()
	if !r.shows(r.maze, "input: ") || r.active != r.reversi || !slices.Contains(recent, maze) || !slices.Contains(recent, game) {
		t.Errorf("the recent files are %q; the dialog says %q", recent, hosttest.Text(r.Dialog()))
	}
}

func TestPasteIsRoutedByContent(t *testing.T) {
	r := newRig(t)
	for text, want := range map[string]*host.Panel{smallMaze: r.maze, shortGame: r.reversi} {
		fyne.CurrentApp().Clipboard().SetContent(text)
		if r.choose("Paste a Maze or a Game"); r.active != want || r.InDialog() {
			t.Errorf("%q went to %s; the dialog says %q", text, r.active.Name, hosttest.Text(r.Dialog()))
		}
	}
}

func TestPasteGoesToAFocusedField(t *testing.T) {
	r := newRig(t)
	r.choose("Type the Start")
	fyne.CurrentApp().Clipboard().SetContent("3,4")
	if r.choose("Paste a Maze or a Game"); r.InDialog() || !r.shows(r.maze, "hills.txt") {
		t.Errorf("the text was opened as a file: %q", hosttest.Text(r.Dialog()))
	}
}

func TestUnreadableFilesAreNamed(t *testing.T) {
	r := newRig(t)
	for _, path := range []string{filepath.Join(r.folder, "gone.txt"), r.folder, r.file("empty", ""), r.file("noise", "\x00\x01\x02")} {
		r.Open([]string{path})
		r.Settle()
		if text := hosttest.Text(r.Dialog()); !strings.Contains(text, filepath.Base(path)) || !r.shows(r.maze, "hills.txt") {
			t.Errorf("opening %s says %q", path, text)
		}
		if r.typedKey(&fyne.KeyEvent{Name: fyne.KeyEscape}); r.InDialog() {
			t.Fatal("Esc left the dialog up")
		}
	}
}

func TestShortcutsWaitForADialog(t *testing.T) {
	r := newRig(t)
	r.choose("About Edgewise")
	if r.choose("Reversi Alone"); r.alone != nil || !strings.Contains(hosttest.Text(r.Dialog()), "1.2.3") {
		t.Errorf("the shortcut acted behind a dialog that says %q", hosttest.Text(r.Dialog()))
	}
}

func TestNoTwoActionsShareAKey(t *testing.T) {
	r := newRig(t)
	for i, a := range r.menus.entries {
		for _, b := range r.menus.entries[:i] {
			apart := a.action.Modifier == 0 && a.owner != b.owner && a.owner != nil && b.owner != nil
			if a.action.Key != "" && a.action.Keys() == b.action.Keys() && !apart {
				t.Errorf("%q and %q share %s", a.action.Label, b.action.Label, a.action.Keys())
			}
		}
	}
}

func TestLayoutAndThemeAreRemembered(t *testing.T) {
	r := newRig(t)
	r.split.SetOffset(0.5)
	r.Window.Resize(fyne.NewSize(1200, 720))
	r.choose("Dark Theme")
	r.choose("Maze Alone")
	r.rememberLayout()

	next := hosttest.New(t)
	next.Prefs = r.Prefs
	s := New(next.Host, "")
	if s.split.Offset != 0.5 || s.alone != s.maze || s.themeMode() != "dark" || next.Window.Canvas().Size().Width != 1200 {
		t.Errorf("divider %v, theme %s, size %v", s.split.Offset, s.themeMode(), next.Window.Canvas().Size())
	}
}

func TestAbsurdPreferencesAreIgnored(t *testing.T) {
	next := hosttest.New(t)
	prefs.Set(next.Prefs, sizeKey, [2]float32{-5, 1e9})
	prefs.Set(next.Prefs, dividerKey, 40)
	prefs.Set(next.Prefs, aloneKey, "Chess")
	prefs.Set(next.Prefs, recentKey, make([]string, 500))
	s := New(next.Host, "")
	if size := next.Window.Canvas().Size(); size.Width != defaultSize[0] || s.alone != nil || len(s.recentFiles()) > mostRecent {
		t.Errorf("the window is %v", size)
	}
}

func TestEverySampleFitsASmallScreen(t *testing.T) {
	r := newRig(t)
	r.choose("Options")
	r.Open([]string{r.file(strings.Repeat("très long ", 20)+".txt", smallMaze)})
	r.Settle()
	r.choose("Compare")
	r.choose("Edit the Maze")
	for i, sample := range slices.Concat(r.maze.Samples, r.reversi.Samples) {
		if i == len(r.maze.Samples) {
			r.showAlone(r.reversi)
		}
		if need := r.Window.Content().MinSize(); need.Width > defaultSize[0] || need.Height > defaultSize[1]-menuBarHeight {
			t.Errorf("the window needs %v", need)
		}
		sample.Open()
		r.Until(r.Status.IsIdle)
	}
}

func TestTheFirstScreenIsCalm(t *testing.T) {
	r := newRig(t)
	content := r.Window.Content()
	controls := len(hosttest.Find[*host.Button](content)) + len(hosttest.Find[*widget.Button](content)) + len(hosttest.Find[*widget.Check](content)) +
		len(hosttest.Find[*widget.Slider](content)) + len(hosttest.Find[*host.Field](content)) + len(r.menus.main.Items)
	if controls > 15 || !r.shows(r.reversi, "discs stable") || !r.shows(r.maze, "Press Solve") {
		t.Errorf("%d controls and menus, and the text %q", controls, hosttest.Text(content))
	}
}

func TestDepthComesWithFilesOfOneKind(t *testing.T) {
	r := newRig(t)
	maze, game := r.file("maze", smallMaze), r.file("game", shortGame)
	for want, paths := range map[*host.Panel][]string{r.maze: {maze}, r.reversi: {game}, nil: {maze, game}} {
		r.Open(paths)
		if r.Settle(); r.alone != want {
			t.Errorf("%q left the wrong view", paths)
		}
	}
}

func TestTheGalleryOpensASample(t *testing.T) {
	r := newRig(t)
	r.choose("Samples…")
	cards, pictures := hosttest.Find[*widget.Button](r.Dialog()), hosttest.Find[*canvas.Image](r.Dialog())
	pictures = slices.DeleteFunc(pictures, func(picture *canvas.Image) bool { return picture.Image == nil })
	if want := len(r.maze.Samples) + len(r.reversi.Samples); len(pictures) != want {
		t.Errorf("%d pictures for %d samples", len(pictures), want)
	}
	cards[1].Tapped(nil)
	if r.Until(r.Status.IsIdle); r.InDialog() || r.alone != r.maze || !r.shows(r.maze, "hill.txt") {
		t.Errorf("the window shows %q", hosttest.Text(r.Window.Content()))
	}
}

func TestTheNextActClearsTheStatusLine(t *testing.T) {
	r := newRig(t)
	r.choose("Copy")
	said := r.Status.Message()
	if r.choose("Reversi Alone"); !strings.HasPrefix(said, "Copied") || r.Status.Message() != "" {
		t.Errorf("the status line said %q, and then %q", said, r.Status.Message())
	}
}
