package shell

import (
	"cmp"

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
	show := func(label, hint string, key fyne.KeyName, p *host.Panel) *host.Action {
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
	a, button := s.actions, s.host.NewView(nil).Button
	choices := look.Segmented(button(a.both, "Both"), button(a.reversi, "Reversi"), button(a.maze, "Maze"))
	own := container.NewHBox(choices, look.Gap(8), button(a.open, "Open"), button(a.samples, "Samples"), look.Gap(8))
	return container.New(layout.NewCustomPaddedLayout(6, 2, 8, 8), container.NewBorder(nil, nil, own, nil, s.toolbar))
}

func (s *Shell) framed(p *host.Panel) fyne.CanvasObject {
	s.markers[p] = look.NewSwatch(theme.ColorNameBackground, fyne.NewSize(0, 2))
	return container.NewBorder(nil, s.markers[p], nil, nil, container.New(layout.NewCustomPaddedLayout(0, 0, 8, 8), p.Content))
}

// showAlone gives a panel the whole window, or with nil shows both.
func (s *Shell) showAlone(p *host.Panel) {
	if s.alone == p && len(s.stage.Objects) > 0 {
		return
	}
	s.host.Window.Canvas().Unfocus() // or a field that goes out of sight would keep the keys
	s.alone, s.active = p, cmp.Or(p, s.active)
	s.reversi.SetAlone(p == s.reversi)
	s.maze.SetAlone(p == s.maze)
	shown := map[*host.Panel]fyne.CanvasObject{nil: s.split, s.reversi: s.split.Leading, s.maze: s.split.Trailing}
	s.stage.Objects, s.toolbar.Objects = []fyne.CanvasObject{shown[p]}, []fyne.CanvasObject{cmp.Or(p, s.maze).Toolbar}
	s.stage.Refresh()
	s.toolbar.Refresh()
	s.host.Changed()
}

// activate gives a panel the keys, and the window too if the other had it.
func (s *Shell) activate(p *host.Panel) {
	if s.active = p; s.alone != nil {
		s.showAlone(p)
	}
	s.host.Changed()
}

func (s *Shell) draw() {
	for p, marker := range s.markers {
		if p == s.active && s.alone == nil {
			marker.SetColour(theme.ColorNamePrimary)
		} else {
			marker.SetColour(theme.ColorNameBackground)
		}
	}
	s.menus.sync()
}

func (s *Shell) switchPanel() {
	if s.active == s.maze {
		s.activate(s.reversi)
	} else {
		s.activate(s.maze)
	}
}
