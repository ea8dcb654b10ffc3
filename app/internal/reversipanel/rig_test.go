package reversipanel

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"go.uber.org/goleak"

	"edgewise/app/internal/host"
	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/model"
	"edgewise/app/internal/prefs"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

// A user works the panel through what it offers: its board, menus and keys.
type user struct {
	*hosttest.Rig
	t       *testing.T
	panel   *Panel
	actions []*host.Action
}

func newUser(t *testing.T) *user {
	rig := hosttest.New(t)
	prefs.Set(rig.Prefs, animateKey, false)
	return launch(t, rig)
}

func launch(t *testing.T, rig *hosttest.Rig) *user {
	u := &user{Rig: rig, t: t, panel: New(rig.Host)}
	c := u.panel.Commands()
	u.actions = host.Flatten(slices.Concat(c.File, c.Own, menu{c.Undo, c.Redo}))
	u.Window.Resize(fyne.NewSize(465, 625))
	u.Window.SetContent(u.panel.Content())
	u.Settle()
	return u
}

func (u *user) action(label string) *host.Action {
	u.t.Helper()
	i := slices.IndexFunc(u.actions, func(a *host.Action) bool { return a.Label == label })
	if i < 0 {
		u.t.Fatalf("no menu has %q", label)
	}
	return u.actions[i]
}

// begin runs a menu item without waiting for what it starts.
func (u *user) begin(label string) {
	u.t.Helper()
	if !u.action(label).IsEnabled() {
		u.t.Fatalf("%q is disabled", label)
	}
	u.action(label).Do()
}

func (u *user) choose(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		u.begin(label)
		u.Settle()
	}
}

// press sends plain keys as the window would.
func (u *user) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if i := slices.IndexFunc(u.actions, func(a *host.Action) bool { return a.Key == key && a.Modifier == 0 && a.IsEnabled() }); i >= 0 {
			u.actions[i].Do()
		} else {
			u.panel.TypedKey(&fyne.KeyEvent{Name: key})
		}
		u.Settle()
	}
}

func (u *user) click(squares ...string) {
	for _, name := range squares {
		u.panel.board.OnSquareTapped(square(name))
		u.Settle()
	}
}

func (u *user) clickRail(side stability.Side) {
	u.panel.board.OnRailTapped(side)
	u.Settle()
}

func (u *user) paste(text string) {
	u.panel.Open(model.Source{Name: "Pasted text", Data: []byte(text)})
	u.Settle()
}

func (u *user) answer(label string) {
	u.t.Helper()
	u.Answer(label)
	u.Settle()
}

func (u *user) typeEdge(text string) {
	u.choose("Type an Edge")
	test.Type(u.panel.inspector.field, text)
	u.panel.inspector.field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.Settle()
}

func (u *user) copied(label string) string {
	u.choose(label)
	return fyne.CurrentApp().Clipboard().Content()
}

func (u *user) board() reversi.Board { return u.panel.board.View().Position.Board }

// captions returns a row under the strip, with a dot for each blank.
func (u *user) captions(row int) string {
	var texts []string
	for _, caption := range u.panel.inspector.strip.View().Rows[row].Captions {
		texts = append(texts, either(caption.Text == "", ".", caption.Text))
	}
	return strings.Join(texts, " ")
}

// sees checks the text of the top dialog, or else of the panel.
func (u *user) sees(phrases ...string) {
	u.t.Helper()
	text := hosttest.Text(either(u.Dialog() != nil, u.Dialog(), u.panel.Content()))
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

func square(name string) reversi.Square {
	s, err := reversi.ParseSquare(name)
	if err != nil {
		panic(err)
	}
	return s
}

func squares(names string) (set reversi.Squares) {
	for name := range strings.FieldsSeq(names) {
		set |= square(name).Set()
	}
	return set
}
