package reversipanel

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/prefs"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

const (
	blackMustPass = "f5f6d3g5h5h4f7h6"
	wipeOut       = "f5f4c3c6c5d6f3c4c7"
)

func TestPlayByMouseAndKeys(t *testing.T) {
	u := newUser(t)
	u.paste("f5")
	want(t, "legal moves", u.panel.board.View().Legal, squares("f4 d6 f6"))
	u.click("a1")
	u.sees("a1 flips nothing for White")
	u.click("d6")
	u.press(fyne.KeyC, fyne.Key3)
	want(t, "moves", u.copied("Copy Moves"), "f5d6c3")

	u.choose("Undo", "Undo", "Redo")
	want(t, "after undo and redo", u.copied("Copy Moves"), "f5d6")
	u.press(fyne.KeyHome)
	u.click("f5")
	want(t, "after following the game", u.copied("Copy Moves"), "f5d6")
	u.click("f6")
	want(t, "after leaving it", u.copied("Copy Moves"), "f5f6")
}

func TestPassAndEndAreSaid(t *testing.T) {
	u := newUser(t)
	u.paste(blackMustPass)
	u.clickRail(stability.Top)
	u.sees("Black has no move and passes. White to move.")
	want(t, "legal moves", u.panel.board.View().Legal, squares("c5 e7"))

	u.choose("Set Up", "Black to Move")
	want(t, "turn as set up", strings.HasSuffix(u.copied("Copy Position"), " X"), true)
	u.choose("Play")
	u.sees("Black has no move and passes.")

	u.paste(wipeOut)
	u.answer("Discard")
	u.clickRail(stability.Left)
	u.sees("Game over: Black wins 64–0.", "never decided", "Move 9: 13–0")
	want(t, "the computer can move", u.action("Computer Moves Now").IsEnabled(), false)
}

func TestRotationCarriesTheGameAndTheChosenEdge(t *testing.T) {
	u := newUser(t)
	before := u.board()
	u.press(fyne.KeyR)
	u.sees("Right edge: 4 of 7 stable")
	want(t, "the board", u.board(), before.Transformed(reversi.RotateClockwise))
	want(t, "moves", len(u.panel.doc.Moves), 60)
	want(t, "unsaved", u.panel.doc.unsaved(), false)
	u.choose("Undo", "Mirror Left to Right")
	want(t, "the mirrored edge", stability.Top.Edge(u.board()).String(), "oxx-xoxx")
}

func TestComputerRepliesAndUndoTakesBackBoth(t *testing.T) {
	u := newUser(t)
	u.choose("New Reversi Game…")
	u.answer("Start")
	u.click("f5")
	u.sees("The computer played", "Your move, as Black.")
	want(t, "moves", len(u.panel.doc.Moves), 2)
	u.choose("Undo")
	want(t, "the board", u.board(), reversi.Start().Board)
}

func TestComputerStreamsItsThoughtsAndCanBeStopped(t *testing.T) {
	u := newUser(t)
	u.choose("Master")
	u.begin("Plays White")
	u.Until(func() bool { return u.panel.opponent.thought != nil })
	u.sees("White is thinking: ")
	u.press(fyne.KeyEscape)
	want(t, "moves on the board once stopped", u.panel.doc.ply, 47)
	u.press(fyne.KeyReturn)
	want(t, "moves on the board after Enter", u.panel.doc.ply, 48)
}

func TestHintsValueEveryLegalMove(t *testing.T) {
	u := newUser(t)
	u.choose("Hints")
	view := u.panel.board.View()
	for s, note := range view.Notes {
		want(t, "a note on "+reversi.Square(s).String(), note != "", view.Position.Moves().Has(reversi.Square(s)))
	}
	want(t, "best moves", view.Best, squares("e1 b4"))
	u.sees("Best for White: solved, +8")
	u.choose("Set Up")
	want(t, "notes in Set Up", u.panel.board.View().Notes, [64]string{})
}

func TestWhenTheLeftEdgeWasLost(t *testing.T) {
	u := newUser(t)
	u.choose("Reversi: When Was the Left Edge Lost?")
	u.sees("Black lost the left edge at move 42 (a8), when White had 7 stable discs there.")
	u.press(fyne.KeyJ)
	u.sees("XOOOOOOO")
	u.press(fyne.KeyLeft)
	if white := u.panel.board.View().Stable & u.board().White; white.Count() > 4 {
		t.Errorf("White had %d stable discs there a move earlier", white.Count())
	}

	graph := u.panel.gamePage.graph.View()
	want(t, "the cursor", graph.Current, 41)
	want(t, "stable discs at the end", [2]float32{graph.Black[60], graph.White[60]}, [2]float32{31, 33})
	u.choose("Graph the Evaluation")
	graph = u.panel.gamePage.graph.View()
	want(t, "the lead at the end", [2]float32{graph.Black[60], graph.White[60]}, [2]float32{0, 2})
}

func TestOptionsAreRemembered(t *testing.T) {
	u := newUser(t)
	u.choose("Three Rules", "Mark the Whole Board", "Master", "Show Legal Moves")
	want(t, "options at the next launch", launch(t, u.Rig).panel.options, u.panel.options)

	rig := hosttest.New(t)
	defaults := loadOptions(rig.Prefs)
	prefs.Set(rig.Prefs, methodKey, "guess")
	prefs.Set(rig.Prefs, levelKey, 99)
	want(t, "options from damaged preferences", loadOptions(rig.Prefs), defaults)
}

func TestEverySampleOpensAndNothingOutgrowsItsPlace(t *testing.T) {
	u := newUser(t)
	least := u.panel.Content().MinSize()
	u.Window.SetPadded(false)
	u.Window.Resize(least)
	for _, s := range samples {
		u.begin("Reversi: " + s.label)
		u.Until(func() bool { return !u.panel.query.slot.Busy() && !u.panel.inspector.value.slot.Busy() })
		want(t, s.label, u.panel.doc.ply, s.ply)
		if u.Dialog() != nil {
			u.sees("40 of 40 games")
			u.Answer("Cancel")
		}
		for _, mode := range []string{"Set Up", "Play"} {
			u.begin(mode)
			for i, part := range u.panel.content.Objects {
				if size := part.Size(); part.Visible() && size.Max(part.MinSize()).Subtract(size).Max(fyne.NewSquareSize(1)) != fyne.NewSquareSize(1) {
					t.Errorf("%s, %s: part %d needs %v and has %v", s.label, mode, i, part.MinSize(), size)
				}
			}
		}
		want(t, "minimum size", u.panel.Content().MinSize(), least)
	}
}

func TestWidePanelShowsTheGameBesideALargeBoard(t *testing.T) {
	u := newUser(t)
	u.Window.Resize(fyne.NewSize(1300, 625))
	u.Settle()
	u.sees("c1 is stable", "Black lost the top edge at move 48")
	if board := u.panel.board; board.Size().Width < 500 || u.panel.inspector.header.Position().X < board.Size().Width {
		t.Errorf("the board is %v and the inspector at %v", board.Size(), u.panel.inspector.header.Position())
	}
}

// BenchmarkStep covers a step through a game, from the key to every answer on show.
func BenchmarkStep(b *testing.B) {
	rig := hosttest.New(b)
	prefs.Set(rig.Prefs, animateKey, false)
	panel := New(rig.Host)
	rig.Window.SetContent(panel.Content())
	rig.Settle()
	for move := 0; b.Loop(); move++ {
		panel.showMove(move % 61)
		rig.Settle()
	}
}
