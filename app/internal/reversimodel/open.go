package reversimodel

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"edgewise/app/internal/model"
	"edgewise/app/internal/opening"
	"edgewise/app/internal/recovery"
	"edgewise/engine"
	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
	"edgewise/internal/words"
)

// Files bring games to the board, and take them away.
type Files struct {
	*shared
	// OnOpened follows the opening of a file or a search in it, whose games the user should see.
	OnOpened func(*Library)

	options   *Options
	game      *Game
	inspector *Inspector

	library                             *Library // the file of many games that this one came from, or nil
	loading, saving, exporting, finding *model.Task

	origin model.Origin
	keeper *recovery.Keeper
	copied copiedGame // what the keeper was last given
}

// Library returns the file of many games that the game came from, or nil.
func (f *Files) Library() *Library { return f.library }

// Open reads a file in the background, and shows its first game.
func (f *Files) Open(source model.Source) {
	model.RunTask(f.loading, "Opening", func(ctx context.Context, report func(engine.Progress)) (*Library, error) {
		return readLibrary(ctx, source, report)
	}, func(opened *Library, err error) {
		if !f.Failed("Cannot open the game", err) {
			f.ConfirmDiscard(func() {
				f.User.Opened(source.Path)
				f.show(opened, 0)
				f.OnOpened(opened)
			})
		}
	})
}

// OpenSelected shows the game that is selected in a library.
func (f *Files) OpenSelected(l *Library) {
	index := l.Found[l.Selected]
	if l.findings != nil {
		f.openMoment(l.findings, index)
		return
	}
	f.ConfirmDiscard(func() { f.show(l, index) })
}

func (f *Files) show(l *Library, index int) {
	defer f.act()()
	f.load(l, index)
	entry, tab := l.Games[index], f.inspector.Tab
	if len(entry.Moves) > 0 {
		tab.Set(ReviewTab)
	} else if tab.Get() >= GameTab {
		tab.Set(WhyTab)
	}
	f.Status.Say(fmt.Sprintf("%s (%s): %s.", l.name, l.Format, l.describe(index)))
	if entry.TurnAssumed {
		f.notice = Notice{Text: "No side to move was given, so Black was taken. Set up changes it.", Warning: true}
	} else if len(l.Notes) > 0 {
		f.notice = Notice{Text: words.Sentence(oneLine(strings.Join(l.Notes, "; ")))}
	}
}

func (f *Files) load(l *Library, index int) {
	f.start(l.Games[index].Tree())
	f.origin = l.origin
	if l.current = index; len(l.Games) > 1 {
		f.library = l
	}
}

func (f *Files) start(tree gametree.Tree) {
	f.library, f.origin = nil, model.Origin{}
	f.game.load(tree)
	f.inspector.Choose(f.inspector.side)
}

// NewGame starts a game at a level, with the side and the opening that the options give.
func (f *Files) NewGame(level int) {
	if f.options.Opening.Get() != balancedOpening {
		f.newGame(level, reversi.Game{Start: reversi.Start()})
		return
	}
	model.RunTask(f.loading, "Finding an opening", func(context.Context, func(engine.Progress)) (reversi.Game, error) {
		return opening.Balanced(rand.Uint64()), nil
	}, func(game reversi.Game, err error) {
		if !f.Failed("Cannot find an opening", err) {
			f.newGame(level, game)
		}
	})
}

func (f *Files) newGame(level int, game reversi.Game) {
	f.ConfirmDiscard(func() {
		defer f.act()()
		f.options.Level.Set(level)
		f.inspector.ShowEdge() // the review would be advice
		computer := f.options.NewOpponent()
		switch name := "Edgewise (" + f.options.Level.Names[level] + ")"; computer {
		case reversi.Black:
			game.Black = name
		case reversi.White:
			game.White = name
		}
		f.start(gametree.New(game))
		f.game.computer = computer
	})
}

// ConfirmDiscard calls proceed once no unsaved work is at stake.
func (f *Files) ConfirmDiscard(proceed func()) {
	if !f.game.history.IsUnsaved() {
		proceed()
		return
	}
	what := "The Reversi game"
	if len(f.game.history.Now.Moves) == 0 {
		what = "The Reversi position"
	}
	// The game may go on while it is being saved, so ask again.
	f.User.AskToSave(what, func(saved func()) { f.save(".pgn", func() { f.ConfirmDiscard(saved) }) }, proceed)
}
