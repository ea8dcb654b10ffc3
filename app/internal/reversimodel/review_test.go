package reversimodel

import (
	"fmt"
	"slices"
	"testing"

	"edgewise/app/internal/reversitext"
	"edgewise/engine/reversi"
	"edgewise/engine/review"
	"edgewise/engine/stability"
)

// blundered is a whole game in which each side took the first square that it could.
func blundered() reversi.Game {
	game := reversi.Game{Start: reversi.Start()}
	for p := game.Start; p.Turn != reversi.Empty; p, _ = p.Play(p.Moves().First()) {
		game.Moves = append(game.Moves, p.Moves().First())
	}
	return game
}

func reviewedRig(t *testing.T) rig {
	r := newRig(t)
	r.paste(blundered().Transcript())
	r.Settle()
	return r
}

func TestOpeningAGameReviewsItAndTheGraphAgrees(t *testing.T) {
	r := reviewedRig(t)
	verdicts, _ := review.Game(t.Context(), blundered(), r.reviewOptions(), nil)
	want(t, "the tab", r.Inspector.Tab.Get(), ReviewTab)
	want(t, "the verdicts", fmt.Sprint(r.Review.ofMainLine()), fmt.Sprint(verdicts))
	says(t, r.Status.Message(), "Pasted text (transcript)")

	black, white, estimated := r.Review.Bars()
	want(t, "estimated bars", estimated, 60-r.reviewOptions().ExactFrom)
	for _, v := range verdicts {
		own, other := black[v.Ply-1], white[v.Ply-1]
		if v.Before.Turn == reversi.White {
			own, other = other, own
		}
		want(t, "the bar before "+v.Move.String(), own-other, float32(v.Score))
	}
	blackScore, whiteScore := r.board().Score()
	want(t, "the last bar", black[60]-white[60], float32(blackScore-whiteScore))

	exact := verdicts.Mistakes()[slices.IndexFunc(verdicts.Mistakes(), func(v review.Verdict) bool { return v.Exact })]
	r.Game.GoTo(exact.Ply)
	want(t, "heading", r.Review.Heading(), fmt.Sprintf("%d. %v's %v loses %v discs; %v was best", exact.Ply, exact.Before.Turn, exact.Move, exact.Loss, exact.Best))
	r.Game.GoTo(verdicts[:50].Mistakes()[0].Ply)
	says(t, r.Review.Heading(), "loses ~")
	says(t, r.Review.Caption(), "Estimated lead")
}

func TestAStoppedReviewKeepsWhatIsDoneAndResumes(t *testing.T) {
	r := newRig(t)
	r.paste(wipeOut)
	r.Settle()
	r.Game.GoTo(1)
	r.tap("d6")
	r.Game.PromoteVariation() // no callback has run, so d6 is not judged
	r.Stop()
	r.Settle()
	want(t, "summary", r.Review.Summary(), "Stopped with 1 of 2 moves reviewed.")
	r.Review.Resume()
	r.Settle()
	want(t, "verdicts", len(r.Review.ofMainLine()), 2)
}

func TestTheReviewWaitsDuringAGameAgainstTheComputer(t *testing.T) {
	r := newRig(t)
	r.Options.Opening.Set(balancedOpening)
	r.Files.NewGame(0)
	r.Settle()
	want(t, "moves of the opening", len(r.Game.Now().Moves), 8)
	want(t, "verdicts", len(r.Review.ofMainLine()), 0)
	r.Inspector.Tab.Set(ReviewTab)
	r.Settle()
	want(t, "verdicts once asked for", len(r.Review.ofMainLine()), 8)
}

func TestAMistakeShowsItsBetterLineAndBecomesANote(t *testing.T) {
	r := reviewedRig(t)
	mistakes := r.Review.Mistakes()
	r.Review.ShowMistake(mistakes[0].Ply)
	r.Review.ShowNextMistake()
	second := mistakes[1]
	r.Step(1)
	better, _ := second.Before.Play(second.Best)
	want(t, "the board", r.board(), better.Board)
	want(t, "unsaved", r.asksToSave(), false)

	r.Game.NoteWriter()("Mine.")
	r.Review.KeepAsNotes()
	root := r.Game.Now().tree.Root
	r.Review.KeepAsNotes()
	want(t, "a second time", r.Game.Now().tree.Root, root)
	for _, v := range mistakes {
		r.Game.showMainLine(v.Ply)
		says(t, r.Game.Now().Note(v.Ply), v.Best.String()+" was best", v.Reason)
		r.Game.ShowAlternative(1)
		want(t, "the variation", reversitext.Moves(r.Game.Now().Moves[v.Ply-1:]), reversitext.Moves(v.Better))
	}
	says(t, r.Game.Now().tree.MainLine()[second.Ply].Note, "Mine.\n")
}

func TestFindThisEdge(t *testing.T) {
	r := newRig(t)
	r.Inspector.Type("-x-x-x-x")
	r.Files.FindEdge()
	r.Settle()
	says(t, r.Message().Text, "never arose in the 1 game open")

	r.sample("left edge lost")
	whole := r.Files.Library()
	var found *Library
	r.Files.OnOpened = func(l *Library) { found = l }
	r.Inspector.Type("--xxxxx-")
	r.Files.FindEdge()
	r.Settle()
	found.Find("")
	says(t, found.Account(), fmt.Sprintf("arose in %d of 40 games", len(found.Found)), "Its owner (here Black) won", "Next there came")
	for row := range found.Found {
		found.Select(row)
		r.Files.OpenSelected(found)
		edge, sought := r.Inspector.Verdict().Edge, stability.EdgeOf(0b0111_1100, 0)
		want(t, edge.String()+" is the edge", slices.Contains([]stability.Edge{edge, edge.Reversed(), edge.Swapped(), edge.Swapped().Reversed()}, sought), true)
		want(t, "the library", r.Files.Library(), whole)
	}
	r.Game.NoteWriter()("kept")
	r.Files.OpenSelected(found)
	want(t, "the note in the open game", r.Game.Now().Note(r.Game.Now().Ply), "kept")
	want(t, "asked to save", r.user.Discard != nil, false)
}
