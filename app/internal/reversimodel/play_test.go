package reversimodel

import (
	"image"
	"slices"
	"testing"

	"edgewise/app/internal/prefs"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

func TestPlayByMouseAndKeys(t *testing.T) {
	r := newRig(t)
	r.paste("f5")
	want(t, "legal moves", r.Scene().Legal, squares("f4 d6 f6"))
	r.tap("a1")
	says(t, r.Message().Text, "a1 flips nothing for White")
	r.tap("d6")
	r.TypeKey("C")
	r.TypeKey("3")
	want(t, "moves", r.moves(), "f5d6c3")

	r.Game.Undo()
	r.Game.Undo()
	r.Game.Redo()
	want(t, "after undo and redo", r.moves(), "f5d6")
	r.Game.GoTo(0)
	r.tap("f5")
	want(t, "after following the game", r.moves(), "f5d6")
	r.tap("f6")
	want(t, "after leaving it", r.moves(), "f5f6")
}

func TestPassAndEndAreSaid(t *testing.T) {
	r := newRig(t)
	r.paste(blackMustPass)
	want(t, "message", r.Message().Text, "Black has no move and passes. White to move.")
	want(t, "legal moves", r.Scene().Legal, squares("c5 e7"))

	r.Game.SettingUp.Set(true)
	r.Game.SetTurn(reversi.Black)
	want(t, "turn as set up", r.Game.Position().Turn, reversi.Black)
	r.Game.SettingUp.Set(false)
	says(t, r.Message().Text, "Black has no move and passes.")

	r.paste(wipeOut)
	r.user.Discard()
	r.Settle()
	want(t, "message", r.Message().Text, "Game over: Black wins 64–0.")
	says(t, r.Game.Now().TellFate(stability.Left), "never decided")
	want(t, "reading", r.Trend.Caption(), "Stable discs after move 9: Black 13, White 0")
	want(t, "can play", r.Game.CanPlay(), false)
}

func TestRotationCarriesTheGameAndTheChosenEdge(t *testing.T) {
	r := newRig(t)
	before := r.board()
	r.Transform(reversi.RotateClockwise)
	r.wantVerdict("Right edge: 4 of 7 discs stable", "XXOOxxx-")
	want(t, "the board", r.board(), before.Transformed(reversi.RotateClockwise))
	want(t, "moves", len(r.Game.Now().Moves), 60)
	want(t, "unsaved", r.Game.history.IsUnsaved(), false)
	r.Game.Undo()
	want(t, "the board after Undo", r.board(), before)
}

func TestComputerRepliesAndUndoTakesBackBoth(t *testing.T) {
	r := newRig(t)
	r.Files.NewGame(0)
	r.tap("f5")
	r.Settle()
	says(t, r.Message().Text, "The computer played", "Your move, as Black.")
	want(t, "moves", len(r.Game.Now().Moves), 2)
	want(t, "White", r.Game.Player(reversi.White), "Computer")
	r.Game.Undo()
	want(t, "the board", r.board(), reversi.Start().Board)
}

func TestComputerStreamsItsThoughtsAndCanBeStopped(t *testing.T) {
	r := newRig(t)
	r.Options.Level.Set(slices.Index(r.Options.Level.Names, "Master"))
	r.Opponent.TakeColour(reversi.White)
	r.Until(func() bool { return r.Opponent.thought != nil })
	says(t, r.Message().Text, "White is thinking: ")
	r.Stop()
	r.Settle()
	want(t, "moves on the board once stopped", r.Game.Now().Ply, 47)
	r.Opponent.MoveNow()
	r.Settle()
	want(t, "its move", r.Game.Now().LastMove(), square("d8"))
	want(t, "the edge that is followed", r.Inspector.Side(), stability.Bottom)
}

func TestHintsValueEveryLegalMove(t *testing.T) {
	r := newRig(t)
	r.Hints.Wanted.Set(true)
	r.Settle()
	scene := r.Scene()
	for s, note := range scene.Notes {
		want(t, "a note on "+reversi.Square(s).String(), note != "", scene.Moves().Has(reversi.Square(s)))
	}
	want(t, "the game's own move is best", scene.Best.Has(square("d8")), true)
	says(t, r.Message().Text, "Best for White: solved, +2")
	r.Game.SettingUp.Set(true)
	want(t, "notes in Set Up", r.Scene().Notes, [64]string{})
}

func TestWhenTheLeftEdgeWasLost(t *testing.T) {
	r := newRig(t)
	r.sample("left edge lost")
	says(t, r.Game.Now().TellFate(stability.Left), "Black lost the left edge at move 42 (a8), when White had 7 stable discs there.")
	r.ShowDecidingMove()
	r.wantVerdict("Left edge: 8 of 8 discs stable", "XOOOOOOO")
	r.Step(-1)
	if white := r.Scene().Stable & r.board().White; white.Count() > 4 {
		t.Errorf("White had %d stable discs there a move earlier", white.Count())
	}
	r.Settle()
	black, white := r.Trend.Bars()
	want(t, "the last bars", [2]float32{black[60], white[60]}, [2]float32{31, 33})
}

func TestOptionsAreRemembered(t *testing.T) {
	r := newRig(t)
	r.Options.Method.Set(stability.Scanner)
	r.Options.MarkAll.Set(true)
	r.Options.UserSide.Set(1)
	want(t, "the method as released", prefs.Get(r.Prefs, "reversi.method", ""), "fsm")
	want(t, "the side as released", prefs.Get(r.Prefs, "reversi.youPlay", ""), "White")
	next := New(r.Loop.Env).Options
	if next.Method.Get() != stability.Scanner || !next.MarkAll.Get() || next.NewOpponent() != reversi.Black {
		t.Error("the options differ at the next launch")
	}

	prefs.Set(r.Prefs, "reversi.method", "guess")
	prefs.Set(r.Prefs, "reversi.level", 99)
	if next := New(r.Loop.Env).Options; next.Method.Get() != stability.Exact || next.Level.Get() != 1 {
		t.Error("damaged preferences do not give the defaults")
	}
}

func TestEverySampleOpensAndHasAPicture(t *testing.T) {
	r := newRig(t)
	for i, card := range r.Samples() {
		card.Open()
		want(t, card.Title, r.Game.Now().Ply, samples[i].ply)
		want(t, card.Title, r.Inspector.Side(), samples[i].side)
		picture, err := card.Picture(t.Context(), image.Pt(120, 150), false)
		if err != nil || picture.Bounds().Size() != image.Pt(120, 120) {
			t.Errorf("%s: the picture fails, or has the wrong size: %v", card.Title, err)
		}
	}
}
