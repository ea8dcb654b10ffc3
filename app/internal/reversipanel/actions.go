package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// actions are those that have a button as well as a place in a menu.
type actions struct {
	newGame, games, exportTable    *host.Action
	undo, redo                     *host.Action
	play, setUp, clear             *host.Action
	blackToMove, whiteToMove       *host.Action
	first, previous, next, last    *host.Action
	decisive                       *host.Action
	hints, overlay, prove, stop    *host.Action
	replay                         *host.Action
	scanBack, scanForward, scanAll *host.Action
	methods, tabs                  []*host.Action
}

func newActions(p *Panel) actions {
	a := actions{
		newGame:     &host.Action{Label: "New Reversi Game…", Hint: "Start a game, alone or against the computer", Do: p.askForNewGame},
		exportTable: &host.Action{Label: "Export Edge Table…", Hint: "Export all 6,561 edges as C, Go, CSV or JSON", Do: p.askToExportTable},
		games: &host.Action{
			Label: "Choose a Game from the File…", Key: fyne.KeyL, Icon: theme.ListIcon(),
			Do: p.showLibrary, Enabled: func() bool { return p.library != nil },
		},
		undo:    &host.Action{Label: "Undo", Key: fyne.KeyZ, Modifier: host.Command, Icon: theme.ContentUndoIcon(), Do: p.applying(p.undo), Enabled: p.doc.canUndo},
		redo:    &host.Action{Label: "Redo", Key: fyne.KeyY, Modifier: host.Command, Icon: theme.ContentRedoIcon(), Do: p.applying(p.redo), Enabled: p.doc.canRedo},
		overlay: p.toggle("Mark the Whole Board", fyne.KeyO, &p.options.overlay),
		hints:   p.toggle("Hints", fyne.KeyI, &p.hints.wanted),
		stop:    &host.Action{Label: "Stop", Hint: "Leave the line, or stop thinking", Key: fyne.KeyEscape, Do: p.stop, Enabled: p.busy},
		prove: &host.Action{
			Label: "Prove the Rest", Hint: "Search all legal play to settle the discs that are not known", Key: fyne.KeyK,
			Do: p.applying(func() { p.options.overlay = true; p.survey.refine(p.survey.analysis.Unknown()) }), Enabled: p.survey.canRefine,
		},
	}
	a.overlay.Hint = "Mark every stable disc, not only the chosen edge's"
	a.hints.Hint, a.hints.Enabled = "Show what each legal move is worth", func() bool { return !p.settingUp }
	a.addModes(p)
	a.addSteps(p)
	a.addInspector(p)
	return a
}

func (a *actions) addModes(p *Panel) {
	a.play, a.setUp = choice(p, "Play", fyne.KeyP, &p.settingUp, false), choice(p, "Set Up", fyne.KeyU, &p.settingUp, true)
	a.play.Hint, a.setUp.Hint = "A click plays a legal move", "A click places or clears any disc"
	turn := func(colour reversi.Colour) *host.Action {
		return &host.Action{
			Label:   colour.String() + " to Move",
			Do:      p.applying(func() { p.setUp(reversi.Position{Board: p.position().Board, Turn: colour}) }),
			Enabled: func() bool { return p.settingUp },
			Checked: func() bool { return p.position().Turn == colour },
		}
	}
	a.blackToMove, a.whiteToMove = turn(reversi.Black), turn(reversi.White)
	a.clear = &host.Action{
		Label: "Clear the Board", Icon: theme.DeleteIcon(), Do: p.applying(func() { p.editBoard(reversi.Board{}) }),
		Enabled: func() bool { return p.settingUp && p.position().Board != reversi.Board{} },
	}
}

func (a *actions) addSteps(p *Panel) {
	const farthest = 64
	step := func(label string, key fyne.KeyName, icon fyne.Resource, by int) *host.Action {
		return &host.Action{
			Label: label, Key: key, Icon: icon,
			Do:      func() { at, _ := p.place(); p.goTo(at + by) },
			Enabled: func() bool { at, last := p.place(); return by < 0 && at > 0 || by > 0 && at < last },
		}
	}
	a.first = step("Start of the Game", fyne.KeyHome, theme.MediaSkipPreviousIcon(), -farthest)
	a.previous = step("Previous Move", fyne.KeyLeft, theme.NavigateBackIcon(), -1)
	a.next = step("Next Move", fyne.KeyRight, theme.NavigateNextIcon(), 1)
	a.last = step("End of the Game", fyne.KeyEnd, theme.MediaSkipNextIcon(), farthest)
	a.decisive = &host.Action{
		Label: "Move That Decided the Edge", Hint: "Go to the move that decided the chosen edge", Key: fyne.KeyJ,
		Do:      p.applying(func() { p.doc.goTo(p.doc.fateOf(p.query.side).move) }),
		Enabled: func() bool { fate := p.doc.fateOf(p.query.side); return fate.decided && fate.move != p.doc.ply },
	}
}

func (a *actions) addInspector(p *Panel) {
	a.tabs = []*host.Action{
		whyTab:     choice(p, "Why Tab", fyne.KeyW, &p.options.tab, whyTab),
		scannerTab: choice(p, "Scanner Tab", fyne.KeyS, &p.options.tab, scannerTab),
		valueTab:   choice(p, "Value Tab", fyne.KeyV, &p.options.tab, valueTab),
		gameTab:    choice(p, "Game Tab", fyne.KeyM, &p.options.tab, gameTab),
	}
	a.tabs[whyTab].Hint, a.tabs[scannerTab].Hint = "Why each disc is stable, or how it flips", "Step through the finite-state scanner"
	a.tabs[valueTab].Hint, a.tabs[gameTab].Hint = "What the edge is worth", "When each edge was decided, with a graph and the moves"
	a.methods = []*host.Action{
		choice(p, "Exact", "", &p.options.method, stability.Exact),
		choice(p, "Three Rules", "", &p.options.method, stability.Rules),
		choice(p, "Scanner", "", &p.options.method, stability.Scanner),
	}
	a.methods[0].Hint = "Judge the edge by trying every sequence of moves on it"
	a.methods[1].Hint = "Judge the edge by the classic rules: a full edge, a corner, a stable neighbour of the same colour"
	a.methods[2].Hint = "Judge the edge by a finite-state machine that reads it from each end"
	a.replay = &host.Action{
		Label: "Replay a Flip Line", Key: fyne.KeySpace, Icon: theme.MediaPlayIcon(),
		Do:      p.applying(func() { p.options.tab = whyTab; p.query.replayFocus() }),
		Enabled: func() bool { return p.query.verdict.flippable() != 0 },
	}
	scan := func(label string, key fyne.KeyName, icon fyne.Resource, by int) *host.Action {
		return &host.Action{
			Label: label, Key: key, Icon: icon,
			Do:      p.applying(func() { p.options.tab = scannerTab; p.inspector.scanner.move(by) }),
			Enabled: func() bool { return p.inspector.scanner.canMove(by) },
		}
	}
	a.scanBack = scan("Scanner: Step Back", fyne.KeyLeftBracket, theme.NavigateBackIcon(), -1)
	a.scanForward = scan("Scanner: Step", fyne.KeyRightBracket, theme.NavigateNextIcon(), 1)
	a.scanAll = &host.Action{
		Label: "Scanner: Run or Pause", Icon: theme.MediaPlayIcon(),
		Do: p.applying(func() { p.options.tab = scannerTab; p.inspector.scanner.runOrPause() }),
	}
}

// applying turns a change of state into an action's Do.
func (p *Panel) applying(change func()) func() { return func() { p.apply(change) } }

func (p *Panel) toggle(label string, key fyne.KeyName, option *bool) *host.Action {
	return &host.Action{Label: label, Key: key, Do: p.applying(func() { *option = !*option }), Checked: func() bool { return *option }}
}

// choice returns an action that gives an option one of its values.
func choice[T comparable](p *Panel, label string, key fyne.KeyName, option *T, value T) *host.Action {
	return &host.Action{Label: label, Key: key, Do: p.applying(func() { *option = value }), Checked: func() bool { return *option == value }}
}

func (p *Panel) button(action *host.Action, text string) *host.Button {
	return p.host.Button(p, action, text)
}

// flatButton returns a button that never shows whether its action is checked.
func (p *Panel) flatButton(action *host.Action, text string) *host.Button {
	plain := *action
	plain.Checked = nil
	button := p.button(&plain, text)
	button.Importance = widget.LowImportance
	return button
}
