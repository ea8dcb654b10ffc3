package reversimodel

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"edgewise/app/internal/edgefind"
	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/gamefile"
	"edgewise/engine/reversi"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// findings narrow a library to the games in which an edge arose.
type findings struct {
	whole   *Library
	moments map[int]edgefind.Moment // by the game's index
	account string
}

// FindEdge searches the open games for the chosen edge, in either colour.
func (f *Files) FindEdge() {
	verdict, whole, history := f.inspector.Verdict(), f.library, f.game.history
	pattern, tree := edgefind.Pattern{Edge: verdict.Edge, EitherColour: true}, history.Now.tree
	entries := []gamefile.Entry{{Game: tree.Game(tree.MainLine())}}
	if whole != nil {
		entries = whole.Games
	}
	model.RunTask(f.finding, "Searching", func(ctx context.Context, report func(engine.Progress)) ([]edgefind.Moment, error) {
		return edgefind.Search(ctx, lists.Map(entries, func(e gamefile.Entry) reversi.Game { return e.Game }), pattern, report)
	}, func(moments []edgefind.Moment, err error) {
		defer f.act()()
		switch {
		case f.Failed("Cannot search the games", err) || f.game.history != history:
		case len(moments) == 0:
			f.tell(Notice{Text: fmt.Sprintf("%v never arose in the %s open.", pattern, words.Counted(len(entries), "game"))})
		case whole == nil:
			f.showMoment(moments[0])
			f.tell(Notice{Text: fmt.Sprintf("%v first arose at move %d. Open a file of many games to compare.", pattern, moments[0].Ply)})
		default:
			narrowed := *whole
			narrowed.Search, narrowed.findings = "", &findings{whole, map[int]edgefind.Moment{}, account(verdict, moments, len(entries))}
			for _, moment := range moments {
				narrowed.findings.moments[moment.Game] = moment
			}
			f.OnOpened(&narrowed)
		}
	})
}

// account says how often an edge arose, how its owner fared and what was played next.
func account(v Verdict, moments []edgefind.Moment, games int) string {
	const mostSequels = 3
	summary, owner := edgefind.Summarise(moments), edgefind.Pattern{Edge: v.Edge}.Owner()
	lines := []string{
		fmt.Sprintf("%v arose in %s of %s (%.1f%%), on any side and in either colour.",
			v.Edge, words.Count(summary.Games), words.Counted(games, "game"), 100*float64(summary.Games)/float64(games)),
		fmt.Sprintf("Its owner (here %v) %v.", owner, summary.Record),
	}
	for _, next := range summary.Next[:min(len(summary.Next), mostSequels)] {
		lines = append(lines, fmt.Sprintf("Next there came %v by the %s in %s: the owner won %s and lost %s.",
			next.On(v.Side), next.By(), words.Counted(next.Games, "game"), words.Count(next.Won), words.Count(next.Lost)))
	}
	return strings.Join(lines, "\n")
}

// Account sums up the edge that the library is narrowed to, or is "".
func (l *Library) Account() string {
	if l.findings == nil {
		return ""
	}
	return l.findings.account
}

// openMoment shows where the edge arose in a game. If that game is on the board, its changes stay.
func (f *Files) openMoment(found *findings, index int) {
	l, moment, tree := found.whole, found.moments[index], f.game.history.Now.tree
	if game := l.Games[index]; l == f.library && index == l.current && tree.Start == game.Start && slices.Equal(tree.Game(tree.MainLine()).Moves, game.Moves) {
		f.showMoment(moment)
		return
	}
	f.ConfirmDiscard(func() {
		defer f.act()()
		f.show(l, index)
		f.showMoment(moment)
	})
}

func (f *Files) showMoment(moment edgefind.Moment) {
	defer f.act()()
	f.game.showMainLine(moment.Ply)
	f.inspector.Choose(moment.Side)
	f.inspector.Tab.Set(WhyTab)
}
