// Package widgets holds Edgewise's Fyne widgets. They draw what they are given
// and report clicks through their OnXxx callbacks; they compute nothing and
// start no goroutine. Use them from Fyne's thread only.
package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// isDark reports whether a widget stands on a dark background. The theme's
// variant would not do: the user may have overridden it.
func isDark(w fyne.Widget) bool { return !themeColour(theme.ColorNameBackground, w).IsLight() }
