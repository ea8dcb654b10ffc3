package reversipanel

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/model"
	"edgewise/internal/corpus"
)

// written runs what asks for a file, and returns what it wrote there.
func (u *user) written(name string, ask func()) (path string, content []byte) {
	u.t.Helper()
	path = filepath.Join(u.t.TempDir(), name)
	u.Pick(path)
	ask()
	content, err := os.ReadFile(path)
	if err != nil {
		u.t.Fatal(err)
	}
	return path, content
}

func TestBadInputKeepsTheGame(t *testing.T) {
	u := newUser(t)
	before := u.board()
	u.paste("f5d6a1")
	u.sees("move 3", "a1 flips nothing")
	u.answer("OK")
	want(t, "the board", u.board(), before)
}

func TestCopiedPositionsPasteBack(t *testing.T) {
	u := newUser(t)
	for _, game := range []string{"f5", blackMustPass, wipeOut} {
		u.paste(game)
		position := u.panel.position()
		u.paste(u.copied("Copy Position"))
		want(t, game, u.panel.position(), position)
		want(t, "moves", len(u.panel.doc.Moves), 0)
	}
}

func TestManyGamesAreListedAndSearched(t *testing.T) {
	u := newUser(t)
	u.paste("f5d6c3\nf5a1\nf5f6e6\nc4e3\n")
	u.sees("3 of 3 games")
	u.Answer("1 damaged game skipped…")
	u.sees("Pasted text:2", "a1 flips nothing")
	u.answer("OK")

	search := hosttest.Find[*searchField](u.Dialog())[0]
	test.Type(search, "F5")
	u.sees("2 of 3 games")
	search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	want(t, "the chosen game", u.copied("Copy Moves"), "f5f6e6")

	u.press(fyne.KeyL)
	search = hosttest.Find[*searchField](u.Dialog())[0]
	test.Type(search, "nobody ")
	search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.sees("0 of 3 games")
	search.SetText("#4")
	hosttest.Find[*widget.List](u.Dialog())[0].OnSelected(0)
	want(t, "the clicked game", u.copied("Copy Moves"), "c4e3")
}

func TestSearchIgnoresCaseAndAccents(t *testing.T) {
	pgn := "[Black \"Zoë Ångström\"]\n1. f5 d6 *\n\n[White \"Zoe Abel\"]\n1. f5 f6 *\n"
	l, err := readLibrary(t.Context(), model.Source{Data: []byte(pgn)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for search, found := range map[string][]int{"": {0, 1}, "ZOÉ": {0, 1}, "angstrom zoe": {0}, "f5f6": {1}, "f6": nil, "#1": {0}, "é": {0, 1}} {
		if got := l.find(search); !slices.Equal(got, found) {
			t.Errorf("%q finds %v, want %v", search, got, found)
		}
	}
}

func TestUnsavedWorkIsNeverDroppedUnasked(t *testing.T) {
	u := newUser(t)
	asks := func() (asked bool) {
		asked = true
		u.panel.ConfirmDiscard(func() { asked = false })
		if asked {
			u.answer("Cancel")
		}
		return asked
	}
	u.press(fyne.KeyHome, fyne.KeyRight, fyne.KeyR)
	want(t, "asks about an untouched sample", asks(), false)

	u.paste("f5")
	u.click("d6")
	for _, replace := range []func(){
		func() { u.paste("c4") },
		func() { u.choose("Reversi: " + samples[0].label) },
		func() { u.choose("New Reversi Game…"); u.answer("Start") },
	} {
		replace()
		u.sees("not saved")
		u.answer("Cancel")
		want(t, "the game", u.copied("Copy Moves"), "f5d6")
	}

	u.paste("c4")
	u.answer("Save…") // and the file dialog is cancelled
	u.paste("c4")
	u.Pick(filepath.Join(t.TempDir(), "no such folder", "game.pgn"))
	u.answer("Save…")
	u.sees("cannot be saved")
	u.answer("OK")
	want(t, "the game after failed saves", u.copied("Copy Moves"), "f5d6")

	u.paste("c4")
	_, saved := u.written("game.txt", func() { u.answer("Save…") })
	want(t, "the saved game", string(saved), "f5d6\n")
	want(t, "the new game", u.copied("Copy Moves"), "c4")
	u.click("c3")
	u.choose("Undo")
	want(t, "asks once all is undone", asks(), false)
}

func TestSavedGameOpensAgain(t *testing.T) {
	u := newUser(t)
	u.press(fyne.KeyR) // so that it does not start as usual
	u.click("h5")
	game := u.panel.doc.Game
	path, _ := u.written("partie d'été.pgn", func() { u.choose("As PGN…") })
	want(t, "unsaved", u.panel.doc.unsaved(), false)
	u.paste("f5")
	u.panel.Open(model.Source{Name: filepath.Base(path), Path: path})
	u.Settle()
	want(t, "start", u.panel.doc.Start, game.Start)
	want(t, "moves", u.panel.doc.Transcript(), game.Transcript())
}

func TestExports(t *testing.T) {
	u := newUser(t)
	_, picture := u.written("board.png", func() { u.choose("As PNG…") })
	if _, err := png.Decode(bytes.NewReader(picture)); err != nil {
		t.Error(err)
	}
	_, svg := u.written("board.svg", func() { u.choose("As SVG…") })
	want(t, "the SVG has the verdict", strings.Contains(string(svg), "Top edge: 4 of 7 stable"), true)

	for name, mark := range map[string]string{"edges.c": "static const", "edges.H": "static const", "edges.go": "package ", "edges.csv": "xxox-xxo", "edges.json": `"xxox-xxo"`} {
		_, table := u.written(name, func() { u.choose("Export Edge Table…"); u.answer("Export…") })
		want(t, name+" has "+mark, strings.Contains(string(table), mark), true)
	}
}

// BenchmarkOpen9000Games covers all from the file to the list on show.
func BenchmarkOpen9000Games(b *testing.B) {
	path := corpus.Path(b, "reversi/wthor/WTH_2004.wtb")
	rig := hosttest.New(b)
	panel := New(rig.Host)
	for b.Loop() {
		panel.Open(model.Source{Name: filepath.Base(path), Path: path})
		rig.Until(rig.InDialog)
		rig.Answer("Cancel")
	}
}
