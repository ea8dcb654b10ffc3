// Package widgets holds Edgewise's Fyne widgets. They draw what they are given
// and report clicks through their OnXxx callbacks; they compute nothing and
// start no goroutine. Use them from Fyne's thread only.
package widgets
