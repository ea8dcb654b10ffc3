package reversipanel

import (
	"cmp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"go.uber.org/goleak"

	"edgewise/app/internal/host"
	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/model"
	"edgewise/widgets"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

// A user works the panel through what it offers: its widgets and menus.
type user struct {
	*hosttest.Rig
	t     testing.TB
	panel *host.Panel
}

// newUser starts with half a window, as the shell does.
func newUser(t testing.TB) *user {
	u := &user{Rig: hosttest.New(t), t: t}
	u.panel = New(u.Host)
	u.ShowAlone = func(*host.Panel) {
		u.panel.SetAlone(true)
		u.Window.Resize(fyne.NewSize(1304, 590))
	}
	u.Window.SetPadded(false)
	u.Window.SetContent(u.panel.Content)
	u.Window.Resize(fyne.NewSize(535, 590))
	return u
}

func (u *user) choose(label string) {
	u.t.Helper()
	u.Choose(u.panel, label)
}

func (u *user) moves() string {
	u.choose("Copy Moves")
	return fyne.CurrentApp().Clipboard().Content()
}

func (u *user) paste(text string) {
	u.panel.Open(model.Source{Name: "Pasted text", Data: []byte(text)})
	u.Until(u.Status.IsIdle)
}

func (u *user) board() *widgets.Board { return hosttest.Find[*widgets.Board](u.panel.Content)[0] }

func (u *user) strip() *widgets.EdgeStrip {
	return hosttest.Find[*widgets.EdgeStrip](u.panel.Content)[0]
}

// captions returns a row under the strip, with a dot for each blank.
func (u *user) captions(row int) string {
	var texts []string
	for _, caption := range u.strip().View().Rows[row].Captions {
		texts = append(texts, cmp.Or(caption.Text, "."))
	}
	return strings.Join(texts, " ")
}

// sees checks the text of the top dialog, or else of the panel.
func (u *user) sees(phrases ...string) {
	u.t.Helper()
	text := hosttest.Text(cmp.Or(u.Dialog(), u.panel.Content))
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			u.t.Errorf("%q is not on show:\n%s", phrase, text)
		}
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
