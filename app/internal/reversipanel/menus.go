package reversipanel

import (
	"slices"

	"fyne.io/fyne/v2"

	"edgewise/app/internal/host"
	"edgewise/app/internal/reversimodel"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/words"
)

type menu = []*host.Action

func (k *kit) addMenus(p *host.Panel) {
	a, files, options := &k.actions, k.Files, k.Options
	copyPosition := &host.Action{Label: "Copy Position", Do: files.CopyPosition}
	savePGN := &host.Action{Label: "As PGN…", Do: func() { files.Save(".pgn") }}
	typeEdge := host.InDepth(&host.Action{Label: "Type an Edge", Key: fyne.KeyF2, Do: func() {
		k.Inspector.ShowEdge()
		k.focusEdgeField()
	}})
	p.Undo, p.Redo, p.Copy, p.Save, p.Samples = a.undo, a.redo, copyPosition, savePGN, k.Samples()
	p.File = menu{
		a.newGame,
		{Label: "Save Game", Submenu: menu{
			savePGN,
			{Label: "As SGF…", Do: func() { files.Save(".sgf") }},
			{Label: "As GGF, for Edax and NBoard…", Do: func() { files.Save(".ggf") }},
			{Label: "As a Transcript…", Do: func() { files.Save(".txt") }},
		}},
		{Label: "Export Board", Submenu: menu{
			{Label: "As PNG…", Do: func() { k.ExportPicture(".png") }},
			{Label: "As SVG…", Do: func() { k.ExportPicture(".svg") }},
		}},
		a.exportTable,
		{Label: "Export Scanner", Submenu: menu{
			{Label: "As C…", Do: func() { files.ExportScanner(".c") }},
			{Label: "As Go…", Do: func() { files.ExportScanner(".go") }},
			{Label: "As Python…", Do: func() { files.ExportScanner(".py") }},
		}},
	}
	p.Own = menu{
		a.play, a.setUp, {Label: "Board", Submenu: k.boardMenu()}, nil,
		{Label: "Edge", Submenu: append(k.edgeMenu(), nil, typeEdge, a.findEdge)},
		{Label: "Method", Submenu: menu{
			choice("Exact", "", options.Method, stability.Exact),
			choice("Three Rules", "", options.Method, stability.Rules),
			choice("Scanner", "", options.Method, stability.Scanner),
		}},
		{Label: "Inspector", Submenu: slices.Concat(menu{a.edge, nil}, a.tabs, menu{nil, a.scanForward, a.scanBack, a.scanAll, nil, a.byDisc})},
		a.replay, nil,
		a.markAll, a.prove, nil,
		{Label: "Go To", Submenu: menu{a.first, a.previous, a.next, a.last, a.decisive, nil, a.games}},
		{Label: "Notes and Variations", Submenu: menu{a.note, nil, a.nextVariation, a.mainLine, a.promote, a.deleteVariation}},
		{Label: "Review", Submenu: menu{a.review, nil, a.nextMistake, a.betterLine, a.keepReview, a.resumeReview}},
		{Label: "Learn", Submenu: slices.Concat(menu{a.learn, nil}, a.lessons, menu{nil}, a.practise[:], menu{nil, a.tryAgain, a.showAnswer, a.nextExercise})},
		{Label: "Computer", Submenu: k.computerMenu()}, a.hints, a.stop, nil,
		{Label: "Copy", Submenu: menu{
			{Label: "Copy Edge Verdict", Key: fyne.KeyC, Modifier: host.Command | fyne.KeyModifierShift, Do: files.CopyVerdict},
			copyPosition,
			{Label: "Copy Moves", Do: files.CopyMoves, Enabled: func() bool { return len(k.Game.Now().Moves) > 0 }},
		}},
		{Label: "Options", Submenu: menu{
			toggle("Show Legal Moves", "", options.LegalMoves),
			toggle("Animate Flips", "", options.Animate),
			a.evaluation,
		}},
	}
	p.Keys = []host.KeyHelp{
		{Keys: "F, 5", Effect: "Click f5, and so on"},
		{Keys: "Right click", Effect: "Clear a square in Set Up"},
	}
}

func (k *kit) boardMenu() menu {
	transform := func(label string, key fyne.KeyName, by reversi.Symmetry) *host.Action {
		return &host.Action{Label: label, Key: key, Do: func() { k.Transform(by) }, Enabled: k.inOwnGame}
	}
	return menu{
		transform("Rotate Clockwise", fyne.KeyR, reversi.RotateClockwise),
		transform("Mirror Left to Right", "", reversi.MirrorColumns),
		transform("Mirror Top to Bottom", "", reversi.MirrorRows),
		transform("Mirror about a1–h8", "", reversi.Transpose),
		nil, k.actions.blackToMove, k.actions.whiteToMove, k.actions.clear,
	}
}

func (k *kit) edgeMenu() (edges menu) {
	in, sides := k.Inspector, stability.Sides()
	for _, side := range sides {
		edges = append(edges, &host.Action{
			Label: words.Capitalised(side.String()), Do: func() { in.Inspect(side) },
			Checked: func() bool { return in.Side() == side && !in.Verdict().Typed },
		})
	}
	turn := func(label string, key fyne.KeyName, by int) *host.Action {
		return &host.Action{Label: label, Key: key, Do: func() { in.Inspect(sides[(int(in.Side())+by)%len(sides)]) }}
	}
	disc := func(label string, key fyne.KeyName, by int) *host.Action {
		return &host.Action{Label: label, Key: key, Do: func() { in.MoveFocus(by) }, Enabled: func() bool { return in.Focus() != reversimodel.NoDisc }}
	}
	return append(edges,
		turn("Next Edge", fyne.KeyDown, 1), turn("Previous Edge", fyne.KeyUp, len(sides)-1), nil,
		disc("Next Disc", fyne.KeyPeriod, 1), disc("Previous Disc", fyne.KeyComma, -1),
	)
}

func (k *kit) computerMenu() menu {
	plays := func(label string, colour reversi.Colour) *host.Action {
		return &host.Action{Label: label, Do: func() { k.Opponent.TakeColour(colour) }, Checked: func() bool { return k.Game.Computer() == colour }}
	}
	actions := menu{
		{Label: "Computer Moves Now", Key: fyne.KeyReturn, Do: k.Opponent.MoveNow, Enabled: k.Game.CanPlay}, nil,
		plays("Plays Neither Colour", reversi.Empty),
		host.InDepth(plays("Plays Black", reversi.Black)), host.InDepth(plays("Plays White", reversi.White)), nil,
	}
	for i, name := range k.Options.Level.Names {
		actions = append(actions, choice(words.Capitalised(name), "", k.Options.Level, i))
	}
	return actions
}
