package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"edgewise/app/internal/host"
	"edgewise/app/internal/reversimodel"
	"edgewise/engine/reversi"
)

// actions are those that have a button as well as a place in a menu.
type actions struct {
	newGame, games, exportTable    *host.Action
	undo, redo                     *host.Action
	play, setUp, clear             *host.Action
	blackToMove, whiteToMove       *host.Action
	first, previous, next, last    *host.Action
	decisive, replay, evaluation   *host.Action
	hints, markAll, prove, stop    *host.Action
	scanBack, scanForward, scanAll *host.Action
	byDisc                         *host.Action
	tabs                           []*host.Action

	edge, review, learn, findEdge *host.Action
	treeActions
	reviewActions
	drillActions
}

func newActions(k *kit) actions {
	a := actions{
		newGame:     &host.Action{Label: "New Reversi Game…", Hint: "Start a game, alone or against the computer", Do: k.askForNewGame},
		exportTable: &host.Action{Label: "Export Edge Table…", Hint: "Export all 6,561 edges as C, Go, CSV or JSON", Do: k.askToExportTable},
		games: host.InDepth(&host.Action{
			Label: "Choose a Game from the File…", Key: fyne.KeyL, Icon: theme.ListIcon(),
			Do: func() { k.showLibrary(k.Files.Library()) }, Enabled: func() bool { return k.Files.Library() != nil },
		}),
		markAll:    host.InDepth(toggle("Mark the Whole Board", fyne.KeyO, k.Options.MarkAll)),
		hints:      host.InDepth(toggle("Hints", fyne.KeyI, k.Hints.Wanted)),
		evaluation: host.InDepth(toggle("Graph the Evaluation", "", k.Options.Evaluation)),
		stop:       &host.Action{Label: "Stop", Hint: "Leave the line or the lesson, or stop thinking", Key: fyne.KeyEscape, Do: k.Stop, Enabled: k.Busy},
		prove: host.InDepth(&host.Action{
			Label: "Prove the Rest", Hint: "Search all legal play to settle the discs that are not known", Key: fyne.KeyK,
			Do: k.Survey.Prove, Enabled: k.Survey.CanProve,
		}),
	}
	a.markAll.Hint = "Mark every stable disc, not only the chosen edge's"
	a.hints.Hint, a.hints.Enabled = "Show what each legal move is worth", func() bool { return !k.Game.SettingUp.Get() && !k.Drill.Active() }
	a.undo, a.redo = host.UndoAndRedo(k.Game)
	a.addModes(k)
	a.addSteps(k)
	a.addInspector(k)
	a.treeActions, a.reviewActions, a.drillActions = newTreeActions(k), newReviewActions(k), newDrillActions(k)
	return a
}

func (a *actions) addModes(k *kit) {
	game := k.Game
	a.play, a.setUp = choice("Play", fyne.KeyP, game.SettingUp, false), host.InDepth(choice("Set Up", fyne.KeyU, game.SettingUp, true))
	a.play.Hint, a.setUp.Hint = "A click plays a legal move", "A click places or clears any disc"
	turn := func(colour reversi.Colour) *host.Action {
		return &host.Action{
			Label: colour.String() + " to Move", Do: func() { game.SetTurn(colour) },
			Enabled: game.SettingUp.Get, Checked: func() bool { return game.Position().Turn == colour },
		}
	}
	a.blackToMove, a.whiteToMove = turn(reversi.Black), turn(reversi.White)
	a.clear = &host.Action{
		Label: "Clear the Board", Icon: theme.DeleteIcon(), Do: func() { game.SetBoard(reversi.Board{}) },
		Enabled: func() bool { return game.SettingUp.Get() && game.Position().Board != reversi.Board{} },
	}
}

func (a *actions) addSteps(k *kit) {
	const farthest = 64
	step := func(label string, key fyne.KeyName, icon fyne.Resource, by int) *host.Action {
		return &host.Action{Label: label, Key: key, Icon: icon, Do: func() { k.Step(by) }, Enabled: func() bool { return k.CanStep(by) }}
	}
	a.first = step("Start of the Game", fyne.KeyHome, theme.MediaSkipPreviousIcon(), -farthest)
	a.previous = step("Previous Move", fyne.KeyLeft, theme.NavigateBackIcon(), -1)
	a.next = step("Next Move", fyne.KeyRight, theme.NavigateNextIcon(), 1)
	a.last = step("End of the Game", fyne.KeyEnd, theme.MediaSkipNextIcon(), farthest)
	a.decisive = &host.Action{
		Label: "Move That Decided the Edge", Hint: "Go to the move that decided the chosen edge", Key: fyne.KeyJ,
		Do: k.ShowDecidingMove, Enabled: func() bool { fate := k.Fate(); return fate.Decided && fate.Move != k.Game.Now().Ply },
	}
}

func (a *actions) addInspector(k *kit) {
	for tab, page := range pages {
		action := choice(page.name+" Tab", page.key, k.Inspector.Tab, reversimodel.Tab(tab))
		action.Hint = page.hint
		a.tabs = append(a.tabs, host.InDepth(action))
	}
	a.byDisc = toggle("Value Disc by Disc", "", k.Valuation.ByDisc)
	a.byDisc.Hint = "Show what each disc and each move is worth, by our small table and Iago's"
	a.edge = host.InDepth(&host.Action{Label: "Edge", Hint: "Inspect the chosen edge", Key: fyne.KeyF3, Do: k.Inspector.ShowEdge, Checked: k.Inspector.OnEdge})
	a.review = host.InDepth(choice("Review", fyne.KeyF4, k.Inspector.Tab, reversimodel.ReviewTab))
	a.learn = host.InDepth(choice("Learn", fyne.KeyF5, k.Inspector.Tab, reversimodel.LearnTab))
	a.review.Hint, a.learn.Hint = "What each move lost, and why", "Lessons on the edges, and your own mistakes to practise"
	a.findEdge = host.InDepth(&host.Action{
		Label: "Find This Edge", Hint: "Search the open games for the chosen edge", Key: fyne.KeySlash, Icon: theme.SearchIcon(),
		Do: k.Files.FindEdge, Enabled: func() bool { return k.Inspector.Focus() != reversimodel.NoDisc },
	})
	a.replay = &host.Action{
		Label: "Replay a Flip Line", Key: fyne.KeySpace, Icon: theme.MediaPlayIcon(),
		Do: k.Inspector.ReplayFlip, Enabled: func() bool { return k.Inspector.Verdict().Flippable() != 0 },
	}
	scan := func(label string, key fyne.KeyName, icon fyne.Resource, by int) *host.Action {
		return host.InDepth(&host.Action{
			Label: label, Key: key, Icon: icon, Do: func() { k.Scanner.Move(by) }, Enabled: func() bool { return k.Scanner.CanMove(by) },
		})
	}
	a.scanBack = scan("Scanner: Step Back", fyne.KeyLeftBracket, theme.NavigateBackIcon(), -1)
	a.scanForward = scan("Scanner: Step", fyne.KeyRightBracket, theme.NavigateNextIcon(), 1)
	a.scanAll = host.InDepth(&host.Action{Label: "Scanner: Run or Pause", Icon: theme.MediaPlayIcon(), Do: k.Scanner.RunOrPause, Checked: k.Scanner.Running})
}

func toggle(label string, key fyne.KeyName, option *reversimodel.Option[bool]) *host.Action {
	return &host.Action{Label: label, Key: key, Do: func() { option.Set(!option.Get()) }, Checked: option.Get}
}

// choice returns an action that gives an option one of its values.
func choice[T comparable](label string, key fyne.KeyName, option *reversimodel.Option[T], value T) *host.Action {
	return &host.Action{Label: label, Key: key, Do: func() { option.Set(value) }, Checked: func() bool { return option.Get() == value }}
}
