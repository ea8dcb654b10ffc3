package shell

import (
	"fyne.io/fyne/v2"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/prefs"
)

// A menu is a title and its actions, which belong to a pane or to the window.
type menu struct {
	title    string
	sections []section
}

type section struct {
	owner   *pane // nil for the window's own actions
	actions []*host.Action
}

func (s *Shell) menuContents() []menu {
	reversi, maze := s.reversi.commands, s.maze.commands
	save := s.forActivePane("Save…", fyne.KeyS, func(c host.Commands) *host.Action { return c.Save })
	quit := &host.Action{Label: quitLabel, Key: fyne.KeyQ, Modifier: host.Command, Do: s.askToQuit}
	return []menu{
		{"File", []section{
			{nil, []*host.Action{s.actions.open, {Label: recentLabel, Submenu: []*host.Action{}}, s.actions.samples, save}},
			{s.maze, maze.File}, {s.reversi, reversi.File}, {nil, []*host.Action{quit}},
		}},
		{"Edit", []section{{nil, s.editActions()}}},
		{"Reversi", []section{{s.reversi, reversi.Own}}},
		{"Maze", []section{{s.maze, maze.Own}}},
		{"View", []section{{nil, s.viewActions()}}},
		{"Help", []section{{nil, []*host.Action{
			{Label: "Shortcuts", Key: fyne.KeyF1, Do: s.showShortcuts},
			{Label: "About Edgewise", Do: s.showAbout},
		}}}},
	}
}

func (s *Shell) editActions() []*host.Action {
	return []*host.Action{
		s.forActivePane("Undo", fyne.KeyZ, func(c host.Commands) *host.Action { return c.Undo }),
		s.forActivePane("Redo", fyne.KeyY, func(c host.Commands) *host.Action { return c.Redo }),
		nil,
		s.forActivePane("Copy", fyne.KeyC, func(c host.Commands) *host.Action { return c.Copy }),
		{Label: "Paste a Maze or a Game", Key: fyne.KeyV, Modifier: host.Command, Do: s.paste},
	}
}

// forActivePane returns an action that stands for one of the active pane's.
func (s *Shell) forActivePane(label string, key fyne.KeyName, choose func(host.Commands) *host.Action) *host.Action {
	return &host.Action{
		Label: label, Key: key, Modifier: host.Command,
		Do:      func() { choose(s.active.commands).Do() },
		Enabled: func() bool { action := choose(s.active.commands); return action != nil && action.IsEnabled() },
	}
}

func (s *Shell) viewActions() []*host.Action {
	themed := func(label string, mode look.Mode) *host.Action {
		return &host.Action{
			Label:   label,
			Do:      func() { prefs.Set(s.host.Prefs, themeKey, mode); s.applyTheme() },
			Checked: func() bool { return s.themeMode() == mode },
		}
	}
	window := s.host.Window
	return []*host.Action{
		s.actions.both, s.actions.reversi, s.actions.maze,
		{Label: "Switch Panel", Key: fyne.KeyF6, Do: func() { s.activate(s.other(s.active)) }},
		{Label: "Full Screen", Key: fyne.KeyF11, Do: func() { window.SetFullScreen(!window.FullScreen()) }, Checked: window.FullScreen},
		nil,
		themed("System Theme", look.System), themed("Light Theme", look.Light), themed("Dark Theme", look.Dark),
	}
}
