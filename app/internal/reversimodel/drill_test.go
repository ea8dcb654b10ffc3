package reversimodel

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"edgewise/app/internal/edgeshape"
	"edgewise/assets"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

func TestTheSolverConfirmsEveryLesson(t *testing.T) {
	const clearLead = 6
	want(t, "lessons read", len(lessons()), strings.Count(string(assets.Lessons), "[Event "))
	for _, lesson := range lessons() {
		moves, err := player.Hints(t.Context(), lesson.Start, 1, nil)
		if err != nil || !moves[0].Exact || moves[0].Move != lesson.Root.Next[0].Move || moves[0].Score < moves[1].Score+clearLead || moves[1].Score >= 0 {
			t.Fatalf("%s: the answer is not the one move that wins: %v, %v", lesson.Event, moves, err)
		}
		want(t, lesson.Event+" has a question and a mistake", lesson.Root.Note != "" && len(lesson.Root.Next) > 1, true)
		for _, first := range lesson.Root.Next {
			score := moves[slices.IndexFunc(moves, func(m player.Thought) bool { return m.Move == first.Move })].Score
			says(t, first.Note, fmt.Sprintf("%v %s by %v.", lesson.Start.Turn, map[bool]string{true: "wins", false: "loses"}[score > 0], math.Abs(score)))
			a, _ := lesson.prepared(first.Move)
			end := newRecord(reversi.Game{Start: lesson.Start, Moves: a.line}).positions[len(a.line)]
			black, white := end.Score()
			if lesson.Start.Turn == reversi.White {
				black, white = white, black
			}
			want(t, lesson.Event+": the line ends the game at its score", end.Over() && float64(black-white) == score, true)
		}
	}
}

func TestTheClassicAttacksAreInTheirLessons(t *testing.T) {
	after := func(title, moves string) reversi.Position {
		p := lessons()[slices.Index(Lessons(), title)].Start
		for move := range strings.FieldsSeq(moves) {
			var err error
			if p, err = p.Play(square(move)); err != nil {
				t.Fatal(title, err)
			}
		}
		return p
	}
	shapeOf := func(p reversi.Position) edgeshape.Kind {
		return edgeshape.Of(stability.Top.Edge(p.Board), stability.Top)[0].Kind
	}
	const unbalanced, stoner = "Attack an unbalanced edge", "The Stoner trap"
	want(t, "the shape attacked", shapeOf(after(unbalanced, "")), edgeshape.Unbalanced)
	want(t, "the edge won", stability.Top.Edge(after(unbalanced, "b2 a1 b1 a2 h1").Board).String(), "xooooooo")

	want(t, "White can take a1 after b2", after(stoner, "b2").Moves().Has(square("a1")), false)
	want(t, "the shape after c1", shapeOf(after(stoner, "b2 g2 c1")), edgeshape.CornerAttack)
	want(t, "Black can take a1 after the capture", after(stoner, "b2 g2 c1 b1").Moves().Has(square("a1")), true)
	want(t, "and without b2", after(stoner, "c1 b1").Moves().Has(square("a1")), false)
}

func (r rig) outcome() string {
	verdict, why := r.Drill.Outcome()
	return verdict + " " + why
}

func TestALessonIsAskedJudgedAndPlayedOutInFrontOfTheGame(t *testing.T) {
	r := newRig(t)
	r.Files.NewGame(0)
	r.tap("f5") // and the computer is thinking
	own := r.Game.Now()
	r.Drill.StartLesson(0)
	want(t, "the question", r.Game.Position(), lessons()[0].Start)
	r.tap("a2")
	says(t, r.Message().Text, "flips nothing")
	r.tap("b8")
	r.Until(r.Drill.Answered)
	says(t, r.outcome(), "Not b8.", "loses 28 discs")
	r.Drill.TryAgain()
	r.tap("a7")
	says(t, r.outcome(), "Not a7.", "along the diagonal")
	r.Drill.TryAgain()
	r.tap("a1")
	says(t, r.outcome(), "Right: a1.", "Black wins by 8.")
	r.Until(func() bool { return r.Game.Now().Ply > 2 })

	r.Drill.Next()
	r.Drill.ShowAnswer()
	says(t, r.Drill.Title()+r.outcome(), "2 of 10", "The answer is g1.")
	r.Files.Save(".txt")
	_, saved := r.pick("game.txt")
	want(t, "what is saved", saved, "f5\n")
	want(t, "can undo", r.Game.CanUndo(), false)
	r.Stop()
	want(t, "the user's game", r.Game.Now(), own)
	r.Settle()
	want(t, "moves once the computer has answered", len(r.Game.Now().Moves), 2)

	for _, leave := range []func(){func() { r.Game.SettingUp.Set(true) }, func() { r.Inspector.Tab.Set(ReviewTab) }, func() { r.SetAlone(false) }} {
		r.Drill.StartLesson(1)
		leave()
		want(t, "back in the game", !r.Drill.Active() && len(r.Game.Now().Moves) == 2, true)
	}
}

func TestPractiseMyMistakes(t *testing.T) {
	r := reviewedRig(t)
	r.Drill.Practise(reversi.White)
	for i, v := range r.Drill.mistakesOf(reversi.White) {
		if i > 0 {
			r.Drill.Next()
		}
		want(t, "the position", r.Game.Position(), v.Before)
		want(t, "the mover", v.Before.Turn, reversi.White)
		r.TapSquare(v.Move)
		says(t, r.outcome(), "the move of the game")
		r.Drill.TryAgain()
		r.TapSquare(v.Best)
		want(t, "solved", r.Drill.Solved(), true)
	}
	want(t, "solved, with none left", r.Drill.Solved() && !r.Drill.HasNext(), true)
}
