package reversipanel

import (
	"testing"

	"fyne.io/fyne/v2"

	"edgewise/app/internal/hosttest"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

func TestStartsWithAnEdgeJudged(t *testing.T) {
	u := newUser(t)
	u.sees("Click a rail", "Top edge: 4 of 7 stable", "XXOx-xxO", "c1 is stable", "The three rules miss c1")
	want(t, "marked discs", u.panel.board.View().Stable, squares("a1 b1 c1 h1"))
	want(t, "classes", u.captions(0), "stable stable stable unstable . unstable unstable stable")
	want(t, "three rules", u.captions(1), "stable stable missed – . – – stable")
	want(t, "copied verdict", u.copied("Copy Edge Verdict"), "xxox-xxo -> XXOx-xxO")
}

func TestRailChoosesAnEdgeWhoseVerdictFollowsEdits(t *testing.T) {
	u := newUser(t)
	u.clickRail(stability.Left)
	u.sees("Left edge: 3 of 5 stable", "XXo--o-O", "a3 falls if Black plays a4")
	want(t, "marked discs", u.panel.board.View().Stable, squares("a1 a2 a8"))

	u.choose("Set Up")
	u.click("a7", "a7") // black, then white
	u.sees("Left edge: 5 of 6 stable", "XXo--OOO")
	u.panel.board.OnSquareTappedSecondary(square("a8"))
	u.Settle()
	u.sees("XXo--oo-")
	u.choose("Undo")
	u.sees("XXo--OOO")
}

func TestMethodsDiffer(t *testing.T) {
	u := newUser(t)
	u.choose("Three Rules")
	u.sees("Top edge: 3 of 7 stable", "XXox-xxO")
	want(t, "marked discs", u.panel.board.View().Stable, squares("a1 b1 h1"))
	u.choose("Scanner")
	u.sees("Top edge: 4 of 7 stable")
}

func TestTypedEdge(t *testing.T) {
	u := newUser(t)
	before := u.board()
	u.typeEdge("-xoxxxx-")
	u.sees("Typed edge: 1 of 6 stable", "-xOxxxx-")
	want(t, "the board in play", u.board(), before)

	u.typeEdge("xxq")
	u.sees("is not x, o or -")
	u.panel.inspector.field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	want(t, "the field after Esc", u.panel.inspector.field.Text, "-xoxxxx-")

	u.choose("Set Up", "Bottom")
	u.typeEdge("--oxxooo")
	u.sees("Bottom edge: 3 of 6 stable")
	want(t, "the edge in Set Up", stability.Bottom.Edge(u.board()).String(), "--oxxooo")
}

func TestReplayFlipsADiscAndGoesBack(t *testing.T) {
	u := newUser(t)
	before := u.board()
	u.begin("Replay a Flip Line")
	u.Until(func() bool { return u.board() != before })
	u.sees("White plays e1 and flips d1")
	want(t, "the board's edge", stability.Top.Edge(u.board()).String(), "xxoooooo")
	want(t, "the strip", u.panel.inspector.strip.View().Edge.String(), "xxoooooo")
	u.Settle()
	want(t, "the board afterwards", u.board(), before)
	want(t, "unsaved", u.panel.doc.unsaved(), false)
}

func TestReplayCanBeSteppedThrough(t *testing.T) {
	u := newUser(t)
	u.begin("Reversi: A Disc That Takes Three Moves to Flip")
	u.Until(u.panel.replay.active)
	before, disc := u.board(), square("a2")
	u.press(fyne.KeyRight, fyne.KeyRight)
	want(t, "the disc after two moves", u.board().At(disc), before.At(disc))
	u.press(fyne.KeyRight)
	want(t, "the disc after three", u.board().At(disc), before.At(disc).Opponent())
	u.press(fyne.KeyEscape)
	want(t, "the board after Esc", u.board(), before)
	u.sees("Semi-stable: a2")
}

func TestScannerFormsItsVerdictInTwoPasses(t *testing.T) {
	u := newUser(t)
	u.press(fyne.KeyS)
	want(t, "can step back", u.action("Scanner: Step Back").IsEnabled(), false)
	u.press("]", "]", "]")
	u.sees("Pass 1 reads c1, white", "3 of 16")
	want(t, "first pass", u.captions(0), "anchored anchored guarded . . . . .")
	want(t, "verdict so far", u.captions(2), "stable stable ? ? . ? ? ?")
	for range 20 {
		u.press("]")
	}
	u.sees("Pass 2 reads a1", "16 of 16")
	want(t, "verdict", u.panel.inspector.strip.View().Stable, 0b1000_0111)
	u.clickRail(stability.Left)
	u.sees("0 of 16")
}

func TestValueAddsUpIagosWeights(t *testing.T) {
	u := newUser(t)
	u.press(fyne.KeyV)
	want(t, "Iago's discs", u.captions(3), "+700 +1200 –200 +50 . +75 –25 –700")
	want(t, "after White's move", u.captions(5), ". . . . –5100 . . .")
	u.sees("+1100 points by Iago's", "discs by our weights")
}

func TestWholeBoard(t *testing.T) {
	u := newUser(t)
	u.choose("Reversi: Every Stable Disc on the Board")
	estimate := u.panel.board.View()
	if estimate.Stable != stability.Quick(u.board()) || estimate.Unknown == 0 {
		t.Fatalf("the estimate marks %x stable and %x unknown", estimate.Stable, estimate.Unknown)
	}
	u.begin("Prove the Rest")
	u.press(fyne.KeyEscape)
	want(t, "unknown once stopped", u.panel.board.View().Unknown, estimate.Unknown)

	u.choose("Prove the Rest")
	u.sees("not known: 0")
	want(t, "can prove more", u.action("Prove the Rest").IsEnabled(), false)
}

func TestLateBoardsAreExactUnasked(t *testing.T) {
	u := newUser(t)
	u.choose("Mark the Whole Board", "End of the Game")
	for range stability.AlwaysExactEmpties {
		u.press(fyne.KeyLeft)
		want(t, "unknown discs", u.panel.board.View().Unknown, 0)
	}
}

func TestInnerDiscShowsALineOrSaysThatThereIsNone(t *testing.T) {
	u := newUser(t)
	before := u.board()
	u.click("b2")
	u.sees("b2 is stable")
	u.click("d5")
	u.sees("flips d5")
	want(t, "d5", u.board().At(square("d5")), reversi.Black)
	u.click("e1") // leaves the line, and plays nothing
	want(t, "the board afterwards", u.board(), before)
}

func TestFlipsAreAnimatedAndThenRest(t *testing.T) {
	u := launch(t, hosttest.New(t))
	before := u.board()
	u.panel.board.OnSquareTapped(square("e1"))
	want(t, "the first frame's discs", u.panel.board.View().Before, before)
	want(t, "remaining", u.panel.board.View().Remaining, 1)
	u.Settle()
	want(t, "remaining at rest", u.panel.board.View().Remaining, 0)
}
