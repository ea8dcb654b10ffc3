package reversimodel

import (
	"fmt"
	"testing"

	"edgewise/engine/reversi"
)

func (r rig) mainLine() string {
	tree := r.Game.history.Now.tree
	return tree.Game(tree.MainLine()).Transcript()
}

func TestATrialMoveKeepsTheGame(t *testing.T) {
	r := newRig(t)
	r.paste("f5d6c3d3")
	r.Game.GoTo(1)
	r.tap("f6", "e6")
	want(t, "the line on show", r.moves(), "f5f6e6")
	says(t, r.Message().Text, "in a variation from move 2")
	r.Game.ShowMainLine()
	want(t, "back where it forked", fmt.Sprint(r.moves(), " ", r.Game.Now().Ply), "f5d6c3d3 1")

	r.tap("f6")
	want(t, "a known variation is followed", r.moves(), "f5f6e6")
	want(t, "alternatives", fmt.Sprint(r.Game.Now().Alternatives()), "[d6 c3 d3 f6 e6] 1")
	r.tap("d3")
	r.Game.DeleteVariation()
	want(t, "without the inner variation", r.moves(), "f5f6e6")
	r.Game.DeleteVariation()
	want(t, "without both", r.Game.history.Now.HasAlternative(2), false)
	r.Game.Undo()
	r.Transform(reversi.Transpose)
	want(t, "the turned variation", r.moves(), "e6f6f5")
	r.Game.PromoteVariation()
	want(t, "the main line", r.mainLine(), "e6f6f5")
	r.Game.ShowAlternative(1)
	want(t, "the old main line", r.moves(), "e6f4c3c4")
}

func TestAResignedGameKeepsItsEnd(t *testing.T) {
	r := newRig(t)
	r.paste("[Result \"0-1\"]\n1. f5 d6 0-1")
	r.tap("c3")
	want(t, "the line on show", r.moves(), "f5d6c3")
	r.Game.ShowMainLine()
	want(t, "the game", r.moves()+" "+r.Game.Now().Result, "f5d6 0-1")
}

func TestTheComputerAnswersAMoveThatIsTriedAgain(t *testing.T) {
	r := newRig(t)
	r.paste("f5d6c3d3")
	r.Game.GoTo(0)
	r.Opponent.TakeColour(reversi.White)
	r.tap("f5")
	r.Settle()
	want(t, "moves on the board", r.Game.Now().Ply, 2)
	want(t, "the game", r.mainLine(), "f5d6c3d3")
}

func TestNotesAndVariationsAreSavedOrMissed(t *testing.T) {
	const note = "Why {not} [this]?\n\\ \"yes\""
	r := newRig(t)
	r.paste("[Site \"Club\"]\n1. f5 {first} d6 *")
	r.Game.GoTo(1)
	r.tap("f6")
	write := r.Game.NoteWriter()
	r.tap("e6")
	write(note)
	r.Game.Undo()
	want(t, "the note once undone", r.Game.Now().Note(2), "")
	r.Game.Redo()

	r.Files.Save(".ggf")
	r.pick("game.ggf")
	says(t, r.Message().Text, "Saved without the variations, notes and tags")
	want(t, "asks to save what GGF left out", r.asksToSave(), true)
	for _, name := range []string{"game.sgf", "game.pgn"} {
		r.Files.Save(".pgn")
		_, saved := r.pick(name)
		want(t, "asks to save", r.asksToSave(), false)
		r.paste(saved)
		want(t, "the tags", fmt.Sprint(r.Game.Now().tree.Tags), "[{Site Club}]")
		r.Game.ShowAlternative(1)
		want(t, name, r.moves()+r.Game.Now().Note(1)+r.Game.Now().Note(2), "f5f6e6first"+note)
	}
	write("for a game that has gone")
	want(t, "the note", r.Game.Now().Note(2), note)
}
