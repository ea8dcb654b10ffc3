package reversimodel

import (
	"context"
	"fmt"
	"sync"

	"edgewise/app/internal/reversitext"
	"edgewise/assets"
	"edgewise/engine/gamefile"
	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
	"edgewise/engine/review"
	"edgewise/internal/lists"
)

// An exercise is a position and a question. Its Event is the title, the note on
// its root the question, its main line the answer and a variation a tempting
// mistake. The note on each first move explains it.
type exercise struct {
	gametree.Tree
	exact bool // other moves are solved, not estimated
}

// lessons are built in, and a test reads them.
var lessons = sync.OnceValue(func() []exercise {
	file, _ := gamefile.Parse(context.Background(), "lessons.pgn", assets.Lessons, nil)
	return lists.Map(file.Games, func(game gamefile.Entry) exercise { return exercise{game.Tree(), true} })
})

// Lessons returns their titles.
func Lessons() []string { return lists.Map(lessons(), func(e exercise) string { return e.Event }) }

// exerciseOf asks for a better move than a mistake.
func exerciseOf(v review.Verdict) exercise {
	tree := gametree.New(reversi.Game{Start: v.Before, Moves: v.Better, Event: fmt.Sprintf("Move %d again", v.Ply)})
	cost := fmt.Sprintf("%s discs. %s", reversitext.Discs(v, v.Loss), v.Reason)
	tree.Root = tree.MainLine().
		WithNote(0, fmt.Sprintf("%v played %v here, and lost %s discs by it. Find a better move.", v.Before.Turn, v.Move, reversitext.Discs(v, v.Loss))).
		WithNote(1, fmt.Sprintf("The game's %v lost %s", v.Move, cost)).
		WithMoves(0, v.Played...).WithNote(1, "That is the move of the game. It loses "+cost)[0]
	return exercise{tree, v.Exact}
}

// An answer is a move, with what came of it.
type answer struct {
	line  []reversi.Square
	right bool
	text  string
}

// prepared returns the answer that the exercise has for a move.
func (e exercise) prepared(move reversi.Square) (a answer, found bool) {
	for i, node := range e.Root.Next {
		if node.Move == move {
			return answer{e.Game(e.MainLine().Via(0, node)).Moves, i == 0, node.Note}, true
		}
	}
	return a, false
}

// judge works out the answer for any other move.
func (e exercise) judge(ctx context.Context, move reversi.Square, options review.Options) (answer, error) {
	if e.exact {
		options.ExactFrom = e.Start.Of(reversi.Empty).Count()
	}
	verdicts, err := review.Game(ctx, reversi.Game{Start: e.Start, Moves: []reversi.Square{move}}, options, nil)
	if err != nil {
		return answer{}, err
	}
	v := verdicts[0]
	if len(verdicts.Mistakes()) == 0 {
		return answer{[]reversi.Square{move}, true, fmt.Sprintf("It is as good as %v, or within two discs of it.", e.Root.Next[0].Move)}, nil
	}
	return answer{v.Played, false, fmt.Sprintf("It loses %s discs against the best move. The board shows how.", reversitext.Discs(v, v.Loss))}, nil
}
