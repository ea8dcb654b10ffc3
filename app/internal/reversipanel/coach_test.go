package reversipanel

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/hosttest"
	"edgewise/engine/reversi"
	"edgewise/widgets"
)

func TestReviewAVariationAndANote(t *testing.T) {
	u := newUser(t)
	u.choose("Review")
	u.Settle()
	u.sees("47. Black's e8", "worst first")
	want(t, "estimated bars", hosttest.Find[*widgets.GameGraph](u.panel.Content)[0].View().Estimated > 0, true)
	hosttest.Find[*widget.List](u.panel.Content)[0].Select(0)
	u.sees("In place of")

	u.paste("f5d6c3")
	u.choose("Previous Move")
	u.board().OnSquareTapped(reversi.SquareAt(2, 4))
	u.choose("Edit the Note…")
	u.Settle()
	field := u.Window.Canvas().Focused().(*noteField)
	test.Type(field, "A try")
	u.Answer("OK")
	u.sees("A try", "in a variation from move 3")
	u.choose("Edit the Note…")
	u.Settle()
	field = u.Window.Canvas().Focused().(*noteField)
	test.Type(field, "Dropped")
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	u.choose("Next Variation of This Move")
	u.sees("No note here.")
	want(t, "the main line", u.moves(), "f5d6c3")
}

func TestALessonAndTheEdgeInIt(t *testing.T) {
	u := newUser(t)
	u.choose("Attack an unbalanced edge")
	u.sees("How does White attack it?")
	u.choose("Type an Edge")
	u.sees("Unbalanced edge. White can offer a1")
	u.board().OnSquareTapped(reversi.SquareAt(1, 1))
	u.sees("Right: b2.")
	u.choose("Stop")
	u.sees("Learn the edges")
	want(t, "the game", len(u.moves()), 120)
}

func TestFindThisEdgeListsTheGames(t *testing.T) {
	u := newUser(t)
	u.ShowAlone(u.panel)
	u.panel.Samples[len(u.panel.Samples)-1].Open()
	u.Answer("Cancel")
	u.choose("Find This Edge")
	u.Until(u.InDialog)
	u.sees("of 40 games", "Its owner", "edge, move")
}
