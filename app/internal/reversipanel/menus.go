package reversipanel

import (
	"slices"

	"fyne.io/fyne/v2"

	"edgewise/app/internal/host"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/words"
)

type menu = []*host.Action

// Commands implements host.Panel.
func (p *Panel) Commands() host.Commands {
	a := &p.actions
	copyPosition := &host.Action{Label: "Copy Position", Do: p.copyPosition}
	savePGN := &host.Action{Label: "As PGN…", Do: func() { p.save(".pgn", nil) }}
	return host.Commands{
		Undo: a.undo, Redo: a.redo, Copy: copyPosition,
		Save: savePGN,
		File: menu{
			a.newGame,
			{Label: "Save Game", Submenu: menu{savePGN, {Label: "As a Transcript…", Do: func() { p.save(".txt", nil) }}}},
			{Label: "Export Board", Submenu: menu{
				{Label: "As PNG…", Do: func() { p.exportPicture(".png") }},
				{Label: "As SVG…", Do: func() { p.exportPicture(".svg") }},
			}},
			a.exportTable,
		},
		Own: menu{
			a.play, a.setUp, {Label: "Board", Submenu: p.boardMenu()}, nil,
			{Label: "Edge", Submenu: p.edgeMenu()},
			{Label: "Method", Submenu: a.methods},
			{Label: "Inspector", Submenu: slices.Concat(a.tabs, menu{nil, a.scanForward, a.scanBack, a.scanAll})},
			a.replay, nil,
			a.overlay, a.prove, nil,
			{Label: "Go To", Submenu: menu{a.first, a.previous, a.next, a.last, a.decisive, nil, a.games}},
			{Label: "Computer", Submenu: p.computerMenu()}, a.hints, a.stop, nil,
			{Label: "Copy Edge Verdict", Key: fyne.KeyC, Modifier: host.Command | fyne.KeyModifierShift, Do: p.copyVerdict},
			copyPosition,
			{Label: "Copy Moves", Do: p.copyMoves, Enabled: func() bool { return len(p.doc.Moves) > 0 }},
			{Label: "Options", Submenu: menu{
				p.toggle("Show Legal Moves", "", &p.options.legalMoves),
				p.toggle("Animate Flips", "", &p.options.animate),
				p.toggle("Graph the Evaluation", "", &p.options.evaluation),
			}},
		},
		Samples: p.sampleMenu(),
		Keys: []host.KeyHelp{
			{Keys: "F, 5", Effect: "Click f5, and so on"},
			{Keys: "Right click", Effect: "Clear a square in Set Up"},
		},
	}
}

func (p *Panel) boardMenu() menu {
	a := &p.actions
	transform := func(label string, key fyne.KeyName, by reversi.Symmetry) *host.Action {
		return &host.Action{Label: label, Key: key, Do: p.applying(func() { p.transform(by) })}
	}
	return menu{
		transform("Rotate Clockwise", fyne.KeyR, reversi.RotateClockwise),
		transform("Mirror Left to Right", "", reversi.MirrorColumns),
		transform("Mirror Top to Bottom", "", reversi.MirrorRows),
		transform("Mirror about a1–h8", "", reversi.Transpose),
		nil, a.blackToMove, a.whiteToMove, a.clear,
	}
}

func (p *Panel) edgeMenu() (edges menu) {
	q, sides := &p.query, stability.Sides()
	for _, side := range sides {
		edges = append(edges, &host.Action{
			Label: words.Capitalised(side.String()), Do: p.applying(func() { q.choose(side) }),
			Checked: func() bool { return q.typed == nil && q.side == side },
		})
	}
	turn := func(label string, key fyne.KeyName, by int) *host.Action {
		return &host.Action{Label: label, Key: key, Do: p.applying(func() { q.choose(sides[(int(q.side)+by)%len(sides)]) })}
	}
	disc := func(label string, key fyne.KeyName, by int) *host.Action {
		return &host.Action{
			Label: label, Key: key, Do: p.applying(func() { p.options.tab = whyTab; q.moveFocus(by) }),
			Enabled: func() bool { return q.focus() != noDisc },
		}
	}
	return append(edges,
		turn("Next Edge", fyne.KeyDown, 1), turn("Previous Edge", fyne.KeyUp, len(sides)-1),
		&host.Action{Label: "Type an Edge", Key: fyne.KeyF2, Do: p.inspector.field.edit}, nil,
		disc("Next Disc", fyne.KeyPeriod, 1), disc("Previous Disc", fyne.KeyComma, -1),
	)
}

func (p *Panel) computerMenu() menu {
	plays := func(label string, colour reversi.Colour) *host.Action {
		return &host.Action{
			Label: label, Do: p.applying(func() { p.opponent.takeColour(colour) }),
			Checked: func() bool { return p.opponent.colour == colour },
		}
	}
	actions := menu{
		{Label: "Computer Moves Now", Key: fyne.KeyReturn, Do: p.applying(p.opponent.moveNow), Enabled: p.opponent.canMove}, nil,
		plays("Plays Neither Colour", reversi.Empty), plays("Plays Black", reversi.Black), plays("Plays White", reversi.White), nil,
	}
	for i, level := range player.Levels() {
		actions = append(actions, choice(p, words.Capitalised(level.Name), "", &p.options.level, i))
	}
	return actions
}
