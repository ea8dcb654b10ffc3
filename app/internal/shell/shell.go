// Package shell is the window round the two panels: menus, keys, the switch
// between them, the gallery, and the one Open that serves both.
package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazepanel"
	"edgewise/app/internal/model"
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
	toolbar       *fyne.Container // holds that of one pane
	alone         *pane           // nil while both show

	actions windowActions
	menus   *menuBar
	routing *model.Task
	stopped bool
}

// New fills the host's window, with a sample in each panel.
func New(h *host.Host, version string) *Shell {
	s := &Shell{host: h, version: version, routing: h.NewTask()}
	s.applyTheme()
	s.reversi = newPane("Reversi", reversipanel.New(h))
	s.maze = newPane("Maze", mazepanel.New(h))
	s.active = s.maze
	s.split = container.NewHSplit(s.reversi.content, s.maze.content)
	s.stage, s.toolbar, s.actions = container.NewStack(), container.NewStack(), s.newActions()
	s.menus = newMenuBar(s)

	h.OnChanged = s.menus.sync
	h.OnOpened = s.rememberFile
	h.OnTouched = func(panel host.Panel) { s.activate(s.paneOf(panel)) }
	h.OnDepth = func(panel host.Panel) {
		if p := s.paneOf(panel); s.alone != p {
			s.showAlone(p)
		}
	}

	window := h.Window
	window.SetPadded(false)
	window.SetContent(container.NewBorder(s.topRow(), look.Column(0, widget.NewSeparator(), h.Bar.Content), nil, nil, s.stage))
	window.SetMainMenu(s.menus.main)
	window.Canvas().SetOnTypedKey(s.typedKey)
	window.SetOnDropped(s.dropped)
	window.SetCloseIntercept(s.askToQuit)
	s.restoreLayout()
	h.Status.Say("Click a rail beside the board to see its stable discs, or press Solve. Drop a maze or a game here to open it.")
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
