package mazepanel

import (
	"fyne.io/fyne/v2"

	"edgewise/app/internal/host"
	"edgewise/app/internal/mazemodel"
)

func (a *actions) commands(m *mazemodel.Model) host.Commands {
	typeEnd := func(label string, key fyne.KeyName, which mazemodel.End) *host.Action {
		return &host.Action{Label: label, Key: key, Enabled: hasMaze(m), Do: a.inDepth(func() { a.typeEnd[which]() })}
	}
	p := a.playback
	return host.Commands{
		Undo: a.undo, Redo: a.redo, Save: a.save,
		Copy: &host.Action{Enabled: hasGrid(m), Do: m.Files.Copy},
		File: []*host.Action{a.newMaze, a.generate, a.export, a.exportAs},
		Own: []*host.Action{
			a.solve, a.compare,
			{Label: "Stop", Key: fyne.KeyEscape, Enabled: m.Solver.CanStop, Do: m.Solver.Stop},
			{Label: "Clear the Search", Key: fyne.KeyDelete, Enabled: m.Solver.HasResult, Do: m.Solver.Clear},
			{Label: "Playback", Submenu: []*host.Action{p.play, p.forward, p.back, p.toStart, p.toEnd, nil, p.faster, p.slower}},
			a.steps,
			nil,
			{Label: "Algorithm", Submenu: a.algorithms}, {Label: "Beside", Submenu: a.rivals},
			{Label: "Estimate", Submenu: a.estimates}, a.diagonals, a.options,
			nil,
			typeEnd("Type the Start", fyne.KeyF2, mazemodel.Start), typeEnd("Type the Goal", fyne.KeyF3, mazemodel.Goal),
			a.edit, {Label: "Paint", Submenu: a.tools},
			nil,
			{Label: "Zoom", Submenu: []*host.Action{a.zoomIn, a.zoomOut, a.zoomToFit}}, a.explored, a.walls,
		},
		Samples: m.Files.Samples(),
		Keys: []host.KeyHelp{
			{Keys: "W A S D, drag", Effect: "Pan (Shift-drag while editing)"},
			{Keys: "Click", Effect: "Place the start, then the goal"},
			{Keys: "Right click", Effect: "Place the goal"},
		},
	}
}
