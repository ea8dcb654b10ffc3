package shell

import (
	"path/filepath"
	"slices"

	"edgewise/app/internal/prefs"
)

const (
	recentKey     = "files.recent"
	mostRecent    = 10
	shortPathSize = 60
)

func (s *Shell) recentFiles() []string {
	paths := prefs.Get(s.host.Prefs, recentKey, []string(nil))
	return paths[:min(len(paths), mostRecent)]
}

func (s *Shell) rememberFile(path string) {
	others := slices.DeleteFunc(s.recentFiles(), func(other string) bool { return other == path })
	prefs.Set(s.host.Prefs, recentKey, append([]string{path}, others[:min(len(others), mostRecent-1)]...))
	s.host.RememberFolder(path)
	s.savePreferences()
	s.menus.listRecentFiles()
	s.menus.main.Refresh()
}

// shortPath returns a file's name and folder, short enough for a menu.
func shortPath(path string) string {
	name := []rune(filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path)))
	if len(name) <= shortPathSize {
		return string(name)
	}
	return string(name[:shortPathSize/2]) + "…" + string(name[len(name)-shortPathSize/2:])
}
