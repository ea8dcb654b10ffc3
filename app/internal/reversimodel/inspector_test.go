package reversimodel

import (
	"slices"
	"strings"
	"testing"

	"edgewise/app/internal/model/modeltest"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

func TestStartsWithAnEdgeJudged(t *testing.T) {
	r := newRig(t)
	r.wantVerdict("Top edge: 4 of 7 discs stable", "XXOOxxx-")
	says(t, r.Why(), "c1 is stable", "The three rules miss c1 and d1")
	want(t, "marked discs", r.Scene().Stable, squares("a1 b1 c1 d1"))
	r.Files.CopyVerdict()
	want(t, "copied verdict", r.user.Clipboard, "xxooxxx- -> XXOOxxx-")
}

func TestVerdictFollowsEdits(t *testing.T) {
	r := newRig(t)
	r.Inspector.Choose(stability.Left)
	r.wantVerdict("Left edge: 1 of 6 discs stable", "Xooxxx--")
	r.Game.SettingUp.Set(true)
	r.tap("a8", "a8") // black, then white
	r.wantVerdict("Left edge: 4 of 7 discs stable", "XOOxxx-O")
	r.ClearSquare(square("a1"))
	r.wantVerdict("Left edge: 1 of 6 discs stable", "-ooxxx-O")
	r.Game.Undo()
	want(t, "marked discs", r.Scene().Stable, squares("a1 a2 a3 a8"))
}

func TestAMethodIsNamedUnlessExact(t *testing.T) {
	r := newRig(t)
	r.Options.Method.Set(stability.Rules)
	r.wantVerdict("Top edge: 2 of 7 discs stable by the three rules", "XXooxxx-")
	want(t, "marked discs", r.Scene().Stable, squares("a1 b1"))
	r.Options.Method.Set(stability.Scanner)
	r.wantVerdict("Top edge: 4 of 7 discs stable by the scanner", "XXOOxxx-")
}

func TestInspectorFollowsPlay(t *testing.T) {
	r := newRig(t)
	r.tap("a7")
	want(t, "after a move on another edge", r.Inspector.Side(), stability.Left)
	r.Inspector.Choose(stability.Top)
	r.Game.Undo()
	want(t, "after its undoing", r.Inspector.Side(), stability.Left)

	r.Inspector.Choose(stability.Right)
	r.tap("h1") // which changes more of the top edge
	want(t, "after a move that changes the chosen edge too", r.Inspector.Side(), stability.Right)
	r.Game.Undo()
	r.Inspector.Choose(stability.Bottom)
	r.tap("h1")
	want(t, "after a move on two other edges", r.Inspector.Side(), stability.Top)
}

func TestInspectorFollowsEveryStepOfAGame(t *testing.T) {
	r := newRig(t)
	r.Game.GoTo(0)
	for r.CanStep(1) {
		before := r.Inspector.Side()
		r.Step(1)
		move, side := r.Game.Now().LastMove().Set(), r.Inspector.Side()
		const border reversi.Squares = 0xFF818181818181FF
		if move&border == 0 || before.Mask(move) != 0 {
			want(t, "the side after "+move.First().String(), side, before)
		} else if side.Mask(move) == 0 {
			t.Errorf("the %v edge is chosen after %v", side, move.First())
		}
	}
}

func TestTypedEdge(t *testing.T) {
	r := newRig(t)
	before := r.board()
	r.Inspector.Type("-xoxxxx-")
	want(t, "accepted", r.Inspector.Submit(), true)
	r.wantVerdict("Typed edge: 1 of 6 discs stable", "-xOxxxx-")
	want(t, "the board in play", r.board(), before)

	r.Inspector.Type("xxq")
	want(t, "accepted", r.Inspector.Submit(), false)
	says(t, r.Message().Text, "is not x, o or -")
	r.Inspector.EndTyping()
	want(t, "the text afterwards", r.Inspector.Text(), "-xoxxxx-")

	r.Game.SettingUp.Set(true)
	r.Inspector.Choose(stability.Bottom)
	r.Inspector.Type("--oxxooo")
	r.Inspector.Submit()
	r.wantVerdict("Bottom edge: 3 of 6 discs stable", "--oxxOOO")
}

func TestALineOfTheEdgeGameLeavesTheBoardAlone(t *testing.T) {
	r := newRig(t)
	before, frames := r.board(), []string{}
	r.OnChange = func() {
		want(t, "the board", r.board(), before)
		if edge, active := r.Replay.Edge(); active {
			frames = append(frames, edge.String())
		}
	}
	r.tap("f1")
	r.Until(func() bool { return !r.CanStep(1) })
	says(t, r.Message().Text, "White plays h1 and flips f1")
	r.Settle()
	want(t, "frames", strings.Join(slices.Compact(frames), " "), "xxooxxx- xxoooooo")
	want(t, "still replaying", r.Replay.Active(), false)
}

func TestReplayCanBeSteppedThrough(t *testing.T) {
	r := newRig(t)
	r.sample("three moves")
	const a2 = 1
	before := r.Inspector.Verdict().Edge.At(a2)
	for _, colour := range []reversi.Colour{before, before, before.Opponent()} {
		r.Step(1)
		edge, _ := r.Replay.Edge()
		want(t, r.Message().Text, edge.At(a2), colour)
	}
	r.Stop()
	want(t, "the game's place", r.Game.Now().Ply, 42)
	says(t, r.Why(), "Semi-stable: a2")
}

func TestFocusSkipsEmptySquares(t *testing.T) {
	r := newRig(t)
	for _, disc := range []int{1, 0, 6} {
		r.Inspector.MoveFocus(-1)
		want(t, "focus", r.Inspector.Focus(), disc)
	}
}

func TestScannerFormsItsVerdictInTwoPasses(t *testing.T) {
	r := newRig(t)
	want(t, "can step back", r.Scanner.CanMove(-1), false)
	r.Scanner.Move(3)
	says(t, r.Scanner.Text(), "Step 3 of 16", "Pass 1 reads c1, white")
	r.Scanner.Move(12)
	r.Scanner.RunOrPause()
	r.Settle()
	says(t, r.Scanner.Text(), "Step 16 of 16", "Pass 2 reads a1")
	step, _ := r.Scanner.Step()
	want(t, "verdict", step.Stable, 0b1111)

	r.Scanner.RunOrPause()
	r.Inspector.Tab.Set(WhyTab)
	want(t, "runs unseen", r.Scanner.Running(), false)
}

func TestWholeBoard(t *testing.T) {
	r := newRig(t)
	r.sample("Every stable disc")
	estimate := r.Scene()
	if estimate.Stable != stability.Quick(r.board()) || estimate.Unknown == 0 {
		t.Fatalf("the estimate marks %x stable and %x unknown", estimate.Stable, estimate.Unknown)
	}
	r.Survey.Prove()
	r.Stop()
	r.Settle()
	want(t, "unknown once stopped", r.Scene().Unknown, estimate.Unknown)
	r.Survey.Prove()
	r.Settle()
	want(t, "unknown once proven", r.Scene().Unknown, 0)
	want(t, "can prove more", r.Survey.CanProve(), false)
}

func TestLateBoardsAreExactUnasked(t *testing.T) {
	r := newRig(t)
	r.Options.MarkAll.Set(true)
	for empties := range stability.AlwaysExactEmpties + 1 {
		r.Game.GoTo(60 - empties)
		r.Settle()
		want(t, "unknown discs", r.Scene().Unknown, 0)
	}
}

func TestALegalLineIsReplayedOnTheBoard(t *testing.T) {
	r := newRig(t)
	r.Game.GoTo(52)
	before := r.board()
	r.tap("b2")
	says(t, r.Message().Text, "b2 is stable")
	r.tap("d5")
	r.Settle()
	says(t, r.Message().Text, "flips d5")
	want(t, "d5", r.board().At(square("d5")), reversi.Black)
	r.tap("h2") // leaves the line, and plays nothing
	want(t, "the board afterwards", r.board(), before)
}

func TestHalfAWindowRunsNoJobAndAnswersInTheStatusLine(t *testing.T) {
	loop, _ := modeltest.New(t)
	r := rig{Model: New(loop.Env), Loop: loop, t: t}
	r.Inspector.Tab.Set(ValueTab)
	r.Game.GoTo(52)
	want(t, "idle", r.Runner.Idle(), true)
	r.tap("c1")
	says(t, r.Status.Message(), "c1 is stable, wedged")
	r.tap("h1")
	says(t, r.Status.Message(), "h1 flips nothing")

	r.SetAlone(true)
	r.Game.SettingUp.Set(true)
	r.Inspector.Type("x------o")
	r.SetAlone(false)
	want(t, "idle again", r.Runner.Idle(), true)
	want(t, "setting up or typed", r.Game.SettingUp.Get() || r.Inspector.Verdict().Typed, false)
}
