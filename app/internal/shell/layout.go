package shell

import (
	"fyne.io/fyne/v2"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/prefs"
)

const (
	sizeKey    = "window.size"
	dividerKey = "window.divider"
	aloneKey   = "window.alone"
	themeKey   = "window.theme"
	largeKey   = "window.largeText"

	defaultDivider = 0.42
	largestWindow  = 8192
)

// defaultSize leaves room for a title bar and a task bar at 1366×768.
var defaultSize = [2]float32{1320, 690}

func (s *Shell) themeMode() look.Mode { return prefs.Get(s.host.Prefs, themeKey, look.System) }

func (s *Shell) hasLargeText() bool { return prefs.Get(s.host.Prefs, largeKey, false) }

func (s *Shell) applyTheme() {
	theme := look.Theme(s.themeMode())
	if s.hasLargeText() {
		theme = look.Large(theme)
	}
	fyne.CurrentApp().Settings().SetTheme(theme)
}

func (s *Shell) restoreLayout() {
	store := s.host.Prefs
	s.split.Offset = min(max(prefs.Get(store, dividerKey, defaultDivider), 0), 1)
	s.showAlone(map[string]*host.Panel{s.reversi.Name: s.reversi, s.maze.Name: s.maze}[prefs.Get(store, aloneKey, "")])
	size := prefs.Get(store, sizeKey, defaultSize)
	if min(size[0], size[1]) < 100 || max(size[0], size[1]) > largestWindow {
		size = defaultSize
	}
	s.host.Window.Resize(fyne.NewSize(size[0], size[1]))
}

func (s *Shell) rememberLayout() {
	store, size := s.host.Prefs, s.host.Window.Canvas().Size()
	if !s.host.Window.FullScreen() {
		prefs.Set(store, sizeKey, [2]float32{size.Width, size.Height})
	}
	prefs.Set(store, dividerKey, s.split.Offset)
	prefs.Set(store, aloneKey, "")
	if s.alone != nil {
		prefs.Set(store, aloneKey, s.alone.Name)
	}
}
