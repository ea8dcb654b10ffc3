package reversipanel

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/model"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/corpus"
	"edgewise/widgets"
)

func depthOf(u *user) *fyne.Container {
	return u.panel.Content.(*fyne.Container).Objects[2].(*fyne.Container)
}

func TestHalfAWindowHasABoardASentenceAndWhy(t *testing.T) {
	u := newUser(t)
	want(t, "the text", hosttest.Text(u.panel.Content), "Top edge: 4 of 7 discs stable")
	want(t, "the board is large", u.board().Size().Height >= 500, true)
	want(t, "views built for the depth", len(depthOf(u).Objects), 0)

	u.Status.Say("stale")
	u.board().OnRailTapped(stability.Left)
	u.sees("Left edge: 1 of 6 discs stable")
	want(t, "the status line", u.Status.Message(), "")

	buttons := hosttest.Find[*host.Button](u.panel.Content)
	want(t, "buttons", len(buttons), 1)
	test.Tap(buttons[0])
	u.sees("Left edge: 1 of 6 discs stable", "Xooxxx--", "Semi-stable: a2")
}

func TestEachTabWritesUnderTheStrip(t *testing.T) {
	u := newUser(t)
	u.choose("Why Tab")
	want(t, "classes", u.captions(0), "stable stable stable stable unstable unstable unstable .")
	want(t, "three rules", u.captions(1), "stable stable missed missed – – – .")
	for range 3 {
		u.choose("Scanner: Step")
	}
	want(t, "first pass", u.captions(0), "anchored anchored guarded . . . . .")
	want(t, "verdict so far", u.captions(2), "stable stable ? ? ? ? ? .")
	u.choose("Value Tab")
	u.Settle()
	u.sees("discs to Black in moves 41–50")
	want(t, "no wall of numbers", u.captions(0), ". . . . . . . .")
	u.choose("Value Disc by Disc")
	want(t, "Iago's corner", strings.HasPrefix(u.captions(3), "+700 +1200"), true)
	u.choose("Game Tab")
	u.sees("Black lost the top edge at move 60")
	graph := hosttest.Find[*widgets.GameGraph](u.panel.Content)[0].View()
	want(t, "the graph", [3]int{graph.Current, len(graph.Black), len(graph.Flags)}, [3]int{47, 61, 4})
}

func TestAFlipLineMovesTheStripAndAMoveTheBoard(t *testing.T) {
	u := newUser(t)
	before := u.board().View().Position.Board
	u.choose("Replay a Flip Line")
	u.choose("Next Move")
	u.sees("White plays h1 and flips e1")
	want(t, "the strip", u.strip().View().Edge.String(), "xxoooooo")
	want(t, "the board", u.board().View().Position.Board, before)

	u.board().OnSquareTapped(reversi.SquareAt(7, 0))
	want(t, "the first frame's discs", u.board().View().Before, before)
	want(t, "remaining", u.board().View().Remaining, 1)
	u.Settle()
	want(t, "remaining at rest", u.board().View().Remaining, 0)
}

func TestEdgeField(t *testing.T) {
	u := newUser(t)
	u.choose("Type an Edge")
	field := u.Window.Canvas().Focused().(*edgeField)
	test.Type(field, "-xoxxxx-")
	u.sees("Typed edge: 1 of 6 discs stable", "-xOxxxx-")
	test.Type(field, "q")
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.sees("is not x, o or -")
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	want(t, "the field after Esc", field.Text, "-xoxxxx-")
	u.choose("Left")
	want(t, "the field after a side is chosen", field.Text, "xooxxx--")
}

func TestGameList(t *testing.T) {
	u := newUser(t)
	u.paste("f5d6c3\nf5a1\nf5f6e6\nc4e3\n")
	u.sees("3 of 3 games")
	u.Answer("1 damaged game skipped…")
	u.sees("Pasted text:2", "a1 flips nothing")
	u.Answer("OK")

	search := hosttest.Find[*searchField](u.Dialog())[0]
	test.Type(search, "F5")
	search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	want(t, "the chosen game", u.moves(), "f5f6e6")

	u.choose("Choose a Game from the File…")
	search = hosttest.Find[*searchField](u.Dialog())[0]
	test.Type(search, "nobody ")
	search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.sees("0 of 3 games")
	search.SetText("#4")
	hosttest.Find[*widget.List](u.Dialog())[0].OnSelected(0)
	want(t, "the clicked game", u.moves(), "c4e3")
}

func TestNewGameDialog(t *testing.T) {
	u := newUser(t)
	u.choose("New Reversi Game…")
	hosttest.Find[*widget.RadioGroup](u.Dialog())[0].SetSelected("White")
	u.Answer("Start")
	u.Settle()
	u.sees("Your move, as White.")
}

func TestNothingOutgrowsItsPlace(t *testing.T) {
	u := newUser(t)
	u.ShowAlone(u.panel)
	least := u.panel.Content.MinSize()
	u.Window.Resize(least)
	for _, sample := range u.panel.Samples {
		sample.Open()
		u.Drain()
		if depth := depthOf(u); depth.Size().Max(depth.MinSize()) != depth.Size() {
			t.Errorf("%s needs %v and has %v", sample.Title, depth.MinSize(), depth.Size())
		}
		want(t, "minimum size", u.panel.Content.MinSize(), least)
	}
	u.sees("40 of 40 games")
}

// BenchmarkStep covers a step through a game, from the key to every answer on show.
func BenchmarkStep(b *testing.B) {
	u := newUser(b)
	u.choose("Animate Flips")
	u.ShowAlone(u.panel)
	u.Settle()
	for move := 0; b.Loop(); move++ {
		u.choose([]string{"Previous Move", "Next Move"}[move/40%2])
		u.Settle()
	}
}

// BenchmarkOpen9000Games covers all from the file to the list on show.
func BenchmarkOpen9000Games(b *testing.B) {
	path, u := corpus.Path(b, "reversi/wthor/WTH_2004.wtb"), newUser(b)
	for b.Loop() {
		u.panel.Open(model.Source{Name: filepath.Base(path), Path: path})
		u.Until(u.InDialog)
		u.Answer("Cancel")
	}
}
