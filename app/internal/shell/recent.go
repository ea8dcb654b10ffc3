package shell

import (
	"path/filepath"
	"slices"

	"edgewise/app/internal/prefs"
	"edgewise/internal/lists"
)

const (
	recentKey     = "files.recent"
	mostRecent    = 10
	shortPathSize = 60
)

func (s *Shell) recentFiles() []string {
	paths := prefs.Get(s.host.Prefs, recentKey, []prefs.Path(nil))
	return lists.Map(paths[:min(len(paths), mostRecent)], func(path prefs.Path) string { return string(path) })
}

func (s *Shell) rememberFile(path string) {
	s.host.Prefs.Reload(recentKey)
	others := slices.DeleteFunc(s.recentFiles(), func(other string) bool { return other == path })
	paths := append([]string{path}, others[:min(len(others), mostRecent-1)]...)
	prefs.Set(s.host.Prefs, recentKey, lists.Map(paths, func(path string) prefs.Path { return prefs.Path(path) }))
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
