package reversimodel

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"edgewise/app/internal/model"
	"edgewise/app/internal/model/modeltest"
	"edgewise/engine/reversi"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	blackMustPass = "f5f6d3g5h5h4f7h6"
	wipeOut       = "f5f4c3c6c5d6f3c4c7"
)

// A rig is a model that has the whole window, and its user.
type rig struct {
	*Model
	*modeltest.Loop
	t    *testing.T
	user *modeltest.User
}

func newRig(t *testing.T) rig {
	loop, user := modeltest.New(t)
	r := rig{New(loop.Env), loop, t, user}
	r.SetAlone(true)
	return r
}

func (r rig) tap(names ...string) {
	for _, name := range names {
		r.TapSquare(square(name))
	}
}

func (r rig) paste(text string) {
	r.Files.Open(model.Source{Name: "Pasted text", Data: []byte(text)})
	r.Until(r.Status.IsIdle)
}

func (r rig) sample(title string) {
	r.Samples()[slices.IndexFunc(samples, func(s sample) bool { return strings.Contains(s.title, title) })].Open()
}

// pick answers the file dialog, and returns what was written.
func (r rig) pick(name string) (path, content string) {
	r.t.Helper()
	path = filepath.Join(r.t.TempDir(), name)
	r.user.Pick(path)
	r.Until(r.Status.IsIdle)
	data, err := os.ReadFile(path)
	if err != nil {
		r.t.Fatal(err, r.user.Error)
	}
	return path, string(data)
}

func (r rig) board() reversi.Board { return r.Scene().Board }
func (r rig) moves() string        { return r.Game.Now().Transcript() }

func (r rig) wantVerdict(heading, marked string) {
	r.t.Helper()
	want(r.t, "heading", r.Inspector.Verdict().Heading(), heading)
	want(r.t, "verdict", r.Inspector.Verdict().Marked(), marked)
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func says(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not in %q", phrase, text)
		}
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
