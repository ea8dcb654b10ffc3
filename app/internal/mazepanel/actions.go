package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"edgewise/app/internal/host"
	"edgewise/app/internal/mazemodel"
	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
	"edgewise/engine/search"
)

// actions are the model's commands, as buttons, menu items and keys.
type actions struct {
	newMaze, generate, save, export, exportAs *host.Action
	printPuzzle                               *host.Action
	solve, compare, undo, redo                *host.Action
	steps, guess, edit, options               *host.Action
	zoomIn, zoomOut, zoomToFit                *host.Action
	diagonals, explored, walls                *host.Action
	algorithms, rivals, estimates, tools      []*host.Action
	playback                                  playbackActions
	picture                                   *pictureActions
	graph                                     *graphActions
	streets                                   streetActions

	// These need a widget's size or its focus, so the view that has it fills them in.
	zoom    func(factor float64)
	pan     func(fyne.Delta)
	typeEnd [2]func()
}

func newActions(h *host.Host, p *host.Panel, m *mazemodel.Model) *actions {
	a := &actions{playback: newPlaybackActions(m), picture: newPictureActions(m), graph: newGraphActions(m), streets: newStreetActions(h, m)}
	showAlone := func() { h.ShowAlone(p) }
	a.undo, a.redo = host.UndoAndRedo(m.Editor)
	a.addFileActions(h, m, showAlone)
	a.addSearchActions(m, showAlone)
	a.addViewActions(m, showAlone)
	return a
}

func isAlone(m *mazemodel.Model) func() bool { return func() bool { return m.Display.IsAlone } }
func hasMaze(m *mazemodel.Model) func() bool { return func() bool { return m.Document.HasMaze() } }
func hasGrid(m *mazemodel.Model) func() bool { return func() bool { return m.Document.HasGrid() } }
func canSave(m *mazemodel.Model) func() bool { return func() bool { return m.Document.CanSave() } }

func (a *actions) addFileActions(h *host.Host, m *mazemodel.Model, showAlone func()) {
	create := func(recipe mazemodel.Recipe) {
		showAlone()
		m.Files.Create(recipe)
	}
	a.newMaze = &host.Action{Label: "New Maze…", Key: fyne.KeyN, Modifier: host.Command,
		Do: func() { askForRecipe(h, m.Files.LastRecipe(), false, create) }}
	a.generate = &host.Action{Label: "Generate a Maze…", Key: fyne.KeyG, Modifier: host.Command,
		Do: func() { askForRecipe(h, m.Files.LastRecipe(), true, create) }}
	a.save = &host.Action{Label: "Save the maze as text, or a grid as PNG", Icon: theme.DocumentSaveIcon(),
		Key: fyne.KeyS, Modifier: host.Command, Enabled: canSave(m), Do: m.Files.Save}
	a.export = &host.Action{Label: "Export Solved Maze…", Hint: "Export a picture of the maze and its path", Icon: theme.DownloadIcon(),
		Key: fyne.KeyE, Modifier: host.Command, Enabled: m.Files.CanExport, Do: m.Files.ExportSolved}
	a.exportAs = &host.Action{Label: "Export with Options…", Hint: "Export a picture, an animation or text", Icon: theme.DownloadIcon(),
		Key: fyne.KeyE, Modifier: host.Command | fyne.KeyModifierShift, Enabled: m.Files.CanExport,
		Do: func() { m.Files.ExportWith(func(e *mazemodel.Export) { askHowToExport(h, e) }) }}
	a.printPuzzle = &host.Action{Label: "Print a Puzzle…", Key: fyne.KeyP, Modifier: host.Command, Enabled: m.Files.CanPrint,
		Do: func() { askWhatToPrint(h, m.Files.NextBooklet(), m.Files.Print) }}
}

func (a *actions) addSearchActions(m *mazemodel.Model, showAlone func()) {
	solver := m.Solver
	a.solve = &host.Action{Label: "Solve", Hint: "Search the maze and watch", Icon: theme.MediaPlayIcon(),
		Key: fyne.KeyR, Modifier: host.Command, Enabled: m.Files.HasOrAwaitsMaze, Do: solver.Solve}
	a.compare = &host.Action{Label: "Compare", Key: fyne.KeyK, Modifier: host.Command,
		Enabled: m.Files.HasOrAwaitsMaze, Checked: solver.IsRace, Do: func() {
			on := !solver.IsRace()
			showAlone()
			solver.Compare(on)
		}}
	a.diagonals = &host.Action{Label: "Diagonal Moves", Enabled: hasGrid(m), Do: m.Editor.ToggleDiagonals,
		Checked: func() bool { return m.Document.Maze().Moves == maze.EightMoves }}

	a.algorithms = host.Choices(search.Algorithms(), search.Algorithm.Title, func() search.Algorithm { return m.Settings.Algorithm },
		func(algorithm search.Algorithm) {
			solver.Configure(func(s *mazemodel.Settings) { s.Algorithm = algorithm })
		})
	a.rivals = host.Choices(search.Algorithms(), search.Algorithm.Title, func() search.Algorithm { return m.Settings.Rival },
		func(rival search.Algorithm) {
			solver.Configure(func(s *mazemodel.Settings) { s.Rival, s.Compare = rival, true })
		})
	for i, algorithm := range search.Algorithms() {
		barrier := func() error { return solver.Check(search.Options{Algorithm: algorithm}) }
		host.InDepth(a.algorithms[i]).Barrier, host.InDepth(a.rivals[i]).Barrier = barrier, barrier
	}
	a.estimates = host.Choices(search.Estimates(), search.Estimate.Title, func() search.Estimate { return m.Settings.Estimate },
		func(estimate search.Estimate) {
			solver.Configure(func(s *mazemodel.Settings) { s.Estimate = estimate })
		})
	for i, estimate := range search.Estimates() {
		a.estimates[i].Barrier = func() error { return solver.Check(search.Options{Estimate: estimate}) }
	}
}

func (a *actions) addViewActions(m *mazemodel.Model, showAlone func()) {
	const zoomStep = 1.5
	display := m.Display
	drawer := func(which mazemodel.Drawer, label, hint string, key fyne.KeyName, enabled func() bool) *host.Action {
		isOpen := func() bool { return display.Drawer == which }
		return &host.Action{Label: label, Hint: hint, Key: key, Modifier: host.Command, Enabled: enabled, Checked: isOpen, Do: func() {
			wasOpen := isOpen()
			if showAlone(); isOpen() == wasOpen { // a picture may open its tools unasked
				display.Toggle(which)
			}
		}}
	}
	a.steps = drawer(mazemodel.StepsDrawer, "Steps", "The open list with g, h and f, a step at a time", fyne.KeyT, hasMaze(m))
	a.guess = host.InDepth(&host.Action{Label: "Guess the Next", Key: fyne.KeyG, Checked: m.Quiz.IsOn, Do: m.Quiz.Toggle,
		Enabled: func() bool { return m.Document.HasEnds() }})
	a.edit = drawer(mazemodel.EditDrawer, "Edit the Maze", "Paint a grid, draw a graph of up to 1,000 places, or correct how a picture was read", fyne.KeyB,
		func() bool { return m.Document.HasGrid() || m.Document.CanEditGraph() })
	a.options = drawer(mazemodel.OptionsDrawer, "Options", "Estimate, weight and moves, and how the file was read", fyne.KeyL, hasMaze(m))
	a.tools = toolActions(m.Editor)

	a.zoomIn = &host.Action{Label: "Zoom In", Icon: theme.ZoomInIcon(), Key: fyne.KeyEqual, Modifier: host.Command,
		Do: func() { a.zoom(zoomStep) }}
	a.zoomOut = &host.Action{Label: "Zoom Out", Icon: theme.ZoomOutIcon(), Key: fyne.KeyMinus, Modifier: host.Command,
		Do: func() { a.zoom(1 / zoomStep) }}
	a.zoomToFit = &host.Action{Label: "Show the Whole Maze", Icon: theme.ZoomFitIcon(), Key: fyne.Key0, Modifier: host.Command,
		Do: func() { display.SetView(mazeimage.View{}) }}
	a.explored = &host.Action{Label: "Show Explored Cells", Checked: func() bool { return m.Settings.ShowExplored }, Do: display.ToggleExplored}
	a.walls = &host.Action{Label: "Show What Is Wall", Enabled: func() bool { return m.Document.IsPicture() && !display.NeedsWalls() },
		Checked: func() bool { return display.ShowWalls || display.NeedsWalls() }, Do: display.ToggleWalls}
}
