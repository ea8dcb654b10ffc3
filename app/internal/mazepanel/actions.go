package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"edgewise/app/internal/host"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
)

const zoomStep = 1.5

// actions are those that more than one part of the panel shows.
type actions struct {
	open, save, export, exportAs       *host.Action
	solve, edit, options, undo, redo   *host.Action
	zoomIn, zoomOut, zoomToFit         *host.Action
	diagonals, explored, walls, oneWay *host.Action
}

func newActions(p *Panel, chooseFile func()) actions {
	isComing := func() bool { return p.hasMaze() || p.loading.Busy() }
	canExport := func() bool { return isComing() && !p.exporting.Busy() }
	return actions{
		open: &host.Action{Label: "Open…", Hint: "Open a maze or a game", Icon: theme.FolderOpenIcon(),
			Key: fyne.KeyO, Modifier: host.Command, Do: chooseFile},
		save: &host.Action{Label: "Save the maze as text or PNG", Icon: theme.DocumentSaveIcon(),
			Key: fyne.KeyS, Modifier: host.Command, Enabled: p.hasGrid, Do: func() { p.save(nil) }},
		export: &host.Action{Label: "Export Solved Maze…",
			Key: fyne.KeyE, Modifier: host.Command, Enabled: canExport, Do: p.onceLoaded(p.exportSolved)},
		exportAs: &host.Action{Label: "Export with Options…", Hint: "Export a picture, an animation or text", Icon: theme.DownloadIcon(),
			Key: fyne.KeyE, Modifier: host.Command | fyne.KeyModifierShift, Enabled: canExport, Do: p.onceLoaded(p.askHowToExport)},

		solve: &host.Action{Label: "Solve", Hint: "Search the maze and watch", Icon: theme.MediaPlayIcon(),
			Key: fyne.KeyR, Modifier: host.Command, Enabled: isComing, Do: p.onceLoaded(p.solve)},
		edit: &host.Action{Label: "Edit the Maze", Hint: "Paint walls, heights and costs on a grid", Icon: theme.DocumentCreateIcon(),
			Key: fyne.KeyB, Modifier: host.Command, Enabled: p.hasGrid,
			Checked: func() bool { return p.editor.isOpen }, Do: func() { p.editor.setOpen(!p.editor.isOpen) }},
		options: &host.Action{Label: "Options", Hint: "Estimate, weight and moves, and how the file was read", Icon: theme.SettingsIcon(),
			Key: fyne.KeyL, Modifier: host.Command,
			Checked: func() bool { return p.drawer.isOpen }, Do: func() { p.drawer.isOpen = !p.drawer.isOpen; p.refresh() }},
		undo: &host.Action{Label: "Undo", Icon: theme.ContentUndoIcon(), Key: fyne.KeyZ, Modifier: host.Command,
			Enabled: func() bool { return p.hasMaze() && len(p.doc.past) > 0 }, Do: func() { p.travel(p.doc.undo) }},
		redo: &host.Action{Label: "Redo", Icon: theme.ContentRedoIcon(), Key: fyne.KeyY, Modifier: host.Command,
			Enabled: func() bool { return p.hasMaze() && len(p.doc.future) > 0 }, Do: func() { p.travel(p.doc.redo) }},

		zoomIn: &host.Action{Label: "Zoom In", Icon: theme.ZoomInIcon(), Key: fyne.KeyEqual, Modifier: host.Command,
			Enabled: p.hasMaze, Do: func() { p.lanes.first().Zoom(zoomStep) }},
		zoomOut: &host.Action{Label: "Zoom Out", Icon: theme.ZoomOutIcon(), Key: fyne.KeyMinus, Modifier: host.Command,
			Enabled: p.hasMaze, Do: func() { p.lanes.first().Zoom(1 / zoomStep) }},
		zoomToFit: &host.Action{Label: "Show the Whole Maze", Icon: theme.ZoomFitIcon(), Key: fyne.Key0, Modifier: host.Command,
			Enabled: p.hasMaze, Do: func() { p.setView(mazeimage.View{}) }},

		diagonals: &host.Action{Label: "Diagonal Moves", Enabled: p.hasGrid, Do: p.toggleDiagonals,
			Checked: func() bool { return p.hasGrid() && p.doc.maze.Moves == maze.EightMoves }},
		explored: &host.Action{Label: "Show Explored Cells",
			Checked: func() bool { return p.settings.showExplored }, Do: p.toggleExplored},
		walls: &host.Action{Label: "Show What Is Wall", Enabled: func() bool { return p.hasMaze() && p.doc.maze.Picture != nil },
			Checked: func() bool { return p.showWalls }, Do: func() { p.showWalls = !p.showWalls; p.refresh() }},
		oneWay: &host.Action{Label: "Roads Are One-way", Enabled: p.wasRead,
			Checked: func() bool { return p.wasRead() && p.doc.reading.OneWay },
			Do:      func() { p.reread(func(o *mazefile.Options) { o.OneWay = !o.OneWay }) }},
	}
}

// Commands implements host.Panel.
func (p *Panel) Commands() host.Commands {
	a := p.actions
	return host.Commands{
		Undo: a.undo, Redo: a.redo, Save: a.save,
		Copy: &host.Action{Enabled: p.hasGrid, Do: p.copyAsText},
		File: []*host.Action{
			{Label: "New Maze…", Key: fyne.KeyN, Modifier: host.Command, Do: func() { p.askForNewMaze(false) }},
			{Label: "Generate a Maze…", Key: fyne.KeyG, Modifier: host.Command, Do: func() { p.askForNewMaze(true) }},
			a.export, a.exportAs,
		},
		Own: []*host.Action{
			a.solve,
			{Label: "Stop", Key: fyne.KeyEscape, Enabled: func() bool { return p.solving.Busy() || p.playback.isPlaying() }, Do: p.stop},
			{Label: "Clear the Search", Key: fyne.KeyDelete, Enabled: func() bool { return p.scene.runs != nil }, Do: p.clearSearch},
			{Label: "Playback", Submenu: p.playback.menu},
			nil,
			submenu("Algorithm", p.toolbar.algorithm.choices), submenu("Beside", p.toolbar.rival.choices),
			submenu("Estimate", p.drawer.estimate.choices), a.diagonals, a.options,
			nil,
			{Label: "Type the Start", Key: fyne.KeyF2, Enabled: p.hasMaze, Do: func() { p.ends.focus(startEnd) }},
			{Label: "Type the Goal", Key: fyne.KeyF3, Enabled: p.hasMaze, Do: func() { p.ends.focus(goalEnd) }},
			a.edit, {Label: "Paint", Submenu: p.editor.tools},
			nil,
			{Label: "Zoom", Submenu: []*host.Action{a.zoomIn, a.zoomOut, a.zoomToFit}}, a.explored, a.walls,
		},
		Samples: p.sampleActions(),
		Keys: []host.KeyHelp{
			{Keys: "W A S D, drag", Effect: "Pan (Shift-drag while editing)"},
			{Keys: "Click", Effect: "Place the start, then the goal"},
			{Keys: "Right click", Effect: "Place the goal"},
		},
	}
}

func (p *Panel) travel(move func()) {
	p.drag = drag{}
	move()
	p.changed()
}

func (p *Panel) toggleDiagonals() {
	p.doc.checkpoint()
	if p.doc.maze.Moves == maze.EightMoves {
		p.doc.maze.Moves = maze.FourMoves
	} else {
		p.doc.maze.Moves = maze.EightMoves
	}
	p.changed()
}

func (p *Panel) toggleExplored() {
	p.settings.showExplored = !p.settings.showExplored
	p.settings.save(p.host.Prefs)
	p.refresh()
}
