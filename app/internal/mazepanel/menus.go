package mazepanel

import (
	"fyne.io/fyne/v2"

	"edgewise/app/internal/host"
	"edgewise/app/internal/mazemodel"
)

func (a *actions) addMenus(p *host.Panel, m *mazemodel.Model) {
	typeEnd := func(label string, key fyne.KeyName, which mazemodel.End) *host.Action {
		return host.InDepth(&host.Action{Label: label, Key: key, Enabled: hasMaze(m), Do: func() { a.typeEnd[which]() }})
	}
	b := a.playback
	p.Undo, p.Redo, p.Save, p.Copy = a.undo, a.redo, a.save, &host.Action{Enabled: canSave(m), Do: m.Files.Copy}
	p.File, p.Samples = []*host.Action{a.newMaze, a.graph.create, a.generate, a.export, a.exportAs, a.printPuzzle}, m.Files.Samples()
	p.Own = []*host.Action{
		a.solve, a.compare,
		{Label: "Stop", Key: fyne.KeyEscape, Enabled: m.Solver.CanStop, Do: m.Solver.Stop},
		{Label: "Clear the Search", Key: fyne.KeyDelete, Do: m.Solver.Clear,
			Enabled: func() bool { return m.Solver.HasResult() && !m.Graph.CanDelete() }},
		{Label: "Playback", Submenu: []*host.Action{b.play, b.forward, b.back, b.toStart, b.toEnd, a.guess, nil, b.faster, b.slower}},
		a.steps, nil,
		{Label: "Algorithm", Submenu: a.algorithms}, {Label: "Beside", Submenu: a.rivals},
		{Label: "Estimate", Submenu: a.estimates}, a.diagonals, {Label: "Streets", Submenu: a.streets.menu()}, a.options, nil,
		typeEnd("Type the Start", fyne.KeyF2, mazemodel.Start), typeEnd("Type the Goal", fyne.KeyF3, mazemodel.Goal),
		a.edit, {Label: "Paint", Submenu: a.tools}, {Label: "Graph", Submenu: a.graph.menu}, {Label: "Picture", Submenu: a.picture.menu()}, nil,
		{Label: "Zoom and Show", Submenu: []*host.Action{a.zoomIn, a.zoomOut, a.zoomToFit, nil, a.explored, a.walls}},
	}
	p.Keys = []host.KeyHelp{
		{Keys: "W A S D, drag", Effect: "Pan (Shift-drag while editing)"},
		{Keys: "Click", Effect: "Place the start, then the goal"},
		{Keys: "Right click", Effect: "Place the goal"},
	}
	const stride = 60
	pans := map[fyne.KeyName]fyne.Delta{fyne.KeyW: {DY: stride}, fyne.KeyA: {DX: stride}, fyne.KeyS: {DY: -stride}, fyne.KeyD: {DX: -stride}}
	p.TypedKey = func(key fyne.KeyName) {
		if offset, isPan := pans[key]; isPan {
			a.pan(offset)
		} else if key == fyne.KeyDelete && m.Graph.CanDelete() {
			m.Graph.Delete()
		}
	}
}
