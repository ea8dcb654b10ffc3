package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
)

// windowActions have both a button in the top row and a menu item.
type windowActions struct {
	open, samples       *host.Action
	both, reversi, maze *host.Action
}

func (s *Shell) newActions() windowActions {
	show := func(label, hint string, key fyne.KeyName, p *pane) *host.Action {
		return &host.Action{
			Label: label, Hint: hint, Key: key, Modifier: host.Command,
			Do: func() { s.showAlone(p) }, Checked: func() bool { return s.alone == p },
		}
	}
	return windowActions{
		open: &host.Action{Label: "Open…", Hint: "Open a maze or a game, or drop one on the window", Icon: theme.FolderOpenIcon(),
			Key: fyne.KeyO, Modifier: host.Command, Do: s.chooseFile},
		samples: &host.Action{Label: "Samples…", Hint: "Choose a maze or a position from the gallery", Icon: theme.GridIcon(),
			Key: fyne.KeyO, Modifier: host.Command | fyne.KeyModifierShift, Do: s.showGallery},
		both:    show("Both Panels", "The board and the maze, side by side", fyne.Key3, nil),
		reversi: show("Reversi Alone", "A large board, with reasons, values and the game", fyne.Key1, s.reversi),
		maze:    show("Maze Alone", "A large maze, with playback, the editor and options", fyne.Key2, s.maze),
	}
}

// topRow holds the switch, which never moves, then Open, Samples and a panel's toolbar.
func (s *Shell) topRow() fyne.CanvasObject {
	a := s.actions
	button := func(action *host.Action, text string) fyne.CanvasObject { return s.host.Button(nil, action, text) }
	choices := look.Segmented(button(a.both, "Both"), button(a.reversi, "Reversi"), button(a.maze, "Maze"))
	own := container.NewHBox(choices, look.Gap(8), button(a.open, "Open"), button(a.samples, "Samples"), look.Gap(8))
	return container.New(layout.NewCustomPaddedLayout(6, 2, 8, 8), container.NewBorder(nil, nil, own, nil, s.toolbar))
}

// showAlone gives a pane the whole window, or with nil shows both.
func (s *Shell) showAlone(p *pane) {
	s.alone = p
	s.reversi.SetAlone(p == s.reversi)
	s.maze.SetAlone(p == s.maze)
	s.stage.Objects, s.toolbar.Objects = []fyne.CanvasObject{s.split}, []fyne.CanvasObject{s.maze.Toolbar()}
	if p != nil {
		s.stage.Objects[0], s.toolbar.Objects[0] = p.content, p.Toolbar()
		s.activate(p)
	}
	s.markActive()
	s.stage.Refresh()
	s.toolbar.Refresh()
	s.host.Changed()
}

// activate gives a pane the keys, and the window too if the other had it.
func (s *Shell) activate(p *pane) {
	if s.active == p {
		return
	}
	s.active = p
	if s.alone != nil && s.alone != p {
		s.showAlone(p)
	}
	s.markActive()
	s.host.Changed()
}

func (s *Shell) markActive() {
	for _, p := range []*pane{s.reversi, s.maze} {
		colour := theme.ColorNameBackground
		if p == s.active && s.alone == nil {
			colour = theme.ColorNamePrimary
		}
		p.marker.SetColour(colour)
	}
}
