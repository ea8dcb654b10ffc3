// Package shell is the window round the two panels: menus, keys, the divider,
// and the one Open that serves both.
package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazepanel"
	"edgewise/app/internal/reversipanel"
)

// A Shell fills a window.
type Shell struct {
	host    *host.Host
	version string

	reversi, maze *pane
	active        *pane // the one that plain keys and Undo, Copy and Save go to
	split         *container.Split
	stage         *fyne.Container // holds the split, or one pane alone
	alone         *pane           // nil while both show

	menus   *menuBar
	routing *host.Task
	stopped bool
}

// New fills the host's window, with a sample in each panel.
func New(h *host.Host, version string) *Shell {
	s := &Shell{host: h, version: version, routing: h.NewTask()}
	s.applyTheme()
	s.reversi = newPane("Reversi", reversipanel.New(h))
	s.maze = newPane("Maze", mazepanel.New(h, s.chooseFile))
	s.activate(s.maze)
	s.split = container.NewHSplit(s.reversi.content, s.maze.content)
	s.stage = container.NewStack()
	s.menus = newMenuBar(s)

	h.OnChanged = s.menus.sync
	h.OnOpened = s.rememberFile
	h.OnTouched = func(panel host.Panel) {
		if panel == s.reversi.Panel {
			s.activate(s.reversi)
		} else {
			s.activate(s.maze)
		}
	}

	window := h.Window
	window.SetPadded(false)
	window.SetContent(container.NewBorder(nil, look.Column(0, widget.NewSeparator(), h.Status.Content), nil, nil, s.stage))
	window.SetMainMenu(s.menus.main)
	window.Canvas().SetOnTypedKey(s.typedKey)
	window.SetOnDropped(s.dropped)
	window.SetCloseIntercept(s.askToQuit)
	s.restoreLayout()
	h.Status.Say("Click a rail beside the board to see its stable discs, or press Solve. Drop a maze or a game here to open it.")
	h.Changed()
	return s
}

func (s *Shell) askToQuit() {
	if s.host.InDialog() {
		s.host.Status.Say("Answer the open dialog first.")
		return
	}
	s.reversi.ConfirmDiscard(func() { s.maze.ConfirmDiscard(s.quit) })
}

func (s *Shell) quit() {
	s.Stop() // first, so that no job reaches for a window that has gone
	s.host.Window.Close()
}

// Stop ends every job and saves the preferences. Only its first call acts.
func (s *Shell) Stop() {
	if !s.stopped {
		s.stopped = true
		s.host.Runner.Shutdown()
		s.savePreferences()
	}
}

func (s *Shell) savePreferences() {
	s.rememberLayout()
	if err := s.host.Prefs.Save(); err != nil {
		s.host.Status.Say("Preferences: " + err.Error())
	}
}
