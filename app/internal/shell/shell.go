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

	reversi, maze *host.Panel
	active        *host.Panel // the one that plain keys and Undo, Copy and Save go to
	split         *container.Split
	stage         *fyne.Container // holds the split, or one panel alone
	toolbar       *fyne.Container // holds that of one panel
	alone         *host.Panel     // nil while both show

	markers map[*host.Panel]*look.Swatch // a line along the foot of the active panel, while both show
	actions windowActions
	menus   *menuBar
	routing *model.Task
	stopped bool
}

// New fills the host's window, with a sample in each panel.
func New(h *host.Host, version string) *Shell {
	s := &Shell{host: h, version: version, routing: h.NewTask(), markers: map[*host.Panel]*look.Swatch{}}
	s.applyTheme()
	s.reversi, s.maze = reversipanel.New(h), mazepanel.New(h)
	s.active, s.actions = s.maze, s.newActions()
	s.split = container.NewHSplit(s.framed(s.reversi), s.framed(s.maze))
	s.stage, s.toolbar = container.NewStack(), container.NewStack()
	s.menus = newMenuBar(s)
	h.OnChanged, h.OnOpened, h.OnTouched, h.ShowAlone = s.draw, s.rememberFile, s.activate, s.showAlone

	window := h.Window
	window.SetPadded(false)
	window.SetContent(container.NewBorder(s.topRow(), look.Column(0, widget.NewSeparator(), h.Bar.Content), nil, nil, s.stage))
	window.SetMainMenu(s.menus.main)
	s.listenToKeys()
	window.SetOnDropped(s.dropped)
	window.SetCloseIntercept(s.askToQuit)
	s.restoreLayout()
	h.Status.Say("Click a rail beside the board to see its stable discs, or press Solve. Drop a maze or a game here to open it.")
	s.offerCopies(h.Recovery.LeftBehind())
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
	s.host.Recovery.Discard()
	s.Stop() // before closing, so that no job reaches for a window that has gone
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
