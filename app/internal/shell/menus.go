package shell

import (
	"fyne.io/fyne/v2"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/prefs"
)

// A menu is a title and its actions, which belong to a panel or to the window.
type menu struct {
	title    string
	sections []section
}

type section struct {
	owner   *host.Panel // nil for the window's own actions
	actions []*host.Action
}

func (s *Shell) menuContents() []menu {
	save := s.forActivePanel("Save…", fyne.KeyS, func(c *host.Panel) *host.Action { return c.Save })
	quit := &host.Action{Label: quitLabel, Key: fyne.KeyQ, Modifier: host.Command, Do: s.askToQuit}
	return []menu{
		{"File", []section{
			{nil, []*host.Action{s.actions.open, {Label: recentLabel, Submenu: []*host.Action{}}, s.actions.samples, save}},
			{s.maze, s.maze.File}, {s.reversi, s.reversi.File}, {nil, []*host.Action{quit}},
		}},
		{"Edit", []section{{nil, s.editActions()}}},
		{"Reversi", []section{{s.reversi, s.reversi.Own}}},
		{"Maze", []section{{s.maze, s.maze.Own}}},
		{"View", []section{{nil, s.viewActions()}}},
		{"Help", []section{{nil, []*host.Action{
			{Label: "Shortcuts", Key: fyne.KeyF1, Do: s.showShortcuts},
			{Label: "About Edgewise", Do: s.showAbout},
		}}}},
	}
}

func (s *Shell) editActions() []*host.Action {
	return []*host.Action{
		s.forActivePanel("Undo", fyne.KeyZ, func(c *host.Panel) *host.Action { return c.Undo }),
		s.forActivePanel("Redo", fyne.KeyY, func(c *host.Panel) *host.Action { return c.Redo }),
		nil,
		s.forActivePanel("Copy", fyne.KeyC, func(c *host.Panel) *host.Action { return c.Copy }),
		{Label: "Paste a Maze or a Game", Key: fyne.KeyV, Modifier: host.Command, Do: s.paste},
	}
}

// forActivePanel returns an action that stands for one of the active panel's.
func (s *Shell) forActivePanel(label string, key fyne.KeyName, choose func(*host.Panel) *host.Action) *host.Action {
	return &host.Action{
		Label: label, Key: key, Modifier: host.Command,
		Do:      func() { choose(s.active).Do() },
		Enabled: func() bool { action := choose(s.active); return action != nil && action.IsEnabled() },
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
		{Label: "Switch Panel", Key: fyne.KeyF6, Do: s.switchPanel},
		{Label: "Full Screen", Key: fyne.KeyF11, Do: func() { window.SetFullScreen(!window.FullScreen()) }, Checked: window.FullScreen},
		{Label: "Large Text", Key: fyne.KeyF9, Checked: s.hasLargeText,
			Do: func() { prefs.Set(s.host.Prefs, largeKey, !s.hasLargeText()); s.applyTheme() }},
		nil,
		themed("System Theme", look.System), themed("Light Theme", look.Light), themed("Dark Theme", look.Dark),
	}
}
