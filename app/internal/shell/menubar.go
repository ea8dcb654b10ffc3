package shell

import (
	"fyne.io/fyne/v2"

	"edgewise/app/internal/host"
)

const (
	quitLabel   = "Quit"
	recentLabel = "Open Recent"
)

// A menuBar turns actions into Fyne's menus and keeps the two in step.
type menuBar struct {
	shell   *Shell
	main    *fyne.MainMenu
	recent  *fyne.MenuItem
	entries []entry
}

// An entry is an action in its place in a menu.
type entry struct {
	action *host.Action
	owner  *host.Panel
	item   *fyne.MenuItem
}

func newMenuBar(s *Shell) *menuBar {
	bar := &menuBar{shell: s, main: fyne.NewMainMenu()}
	for _, content := range s.menuContents() {
		built := fyne.NewMenu(content.title)
		for _, part := range content.sections {
			if len(built.Items) > 0 && len(part.actions) > 0 {
				built.Items = append(built.Items, fyne.NewMenuItemSeparator())
			}
			built.Items = append(built.Items, bar.items(part.owner, part.actions)...)
		}
		bar.main.Items = append(bar.main.Items, built)
	}
	bar.listRecentFiles()
	return bar
}

func (b *menuBar) items(owner *host.Panel, actions []*host.Action) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(actions))
	for i, action := range actions {
		if action == nil {
			items[i] = fyne.NewMenuItemSeparator()
			continue
		}
		item := &fyne.MenuItem{Label: action.Label, IsQuit: action.Label == quitLabel}
		items[i] = item
		if action.Label == recentLabel {
			b.recent = item
			continue
		}
		e := entry{action, owner, item}
		b.entries = append(b.entries, e)
		if action.Submenu != nil {
			// Fyne lets a long submenu run a little past the window's foot, and a separator takes the cut.
			item.ChildMenu = fyne.NewMenu("", append(b.items(owner, action.Submenu), fyne.NewMenuItemSeparator())...)
			continue
		}
		item.Shortcut = shortcutOf(action)
		item.Action = func() { b.shell.perform(e) }
	}
	return items
}

// sync rebuilds the bar only if an item changed, since that closes an open menu.
func (b *menuBar) sync() {
	changed := false
	for _, e := range b.entries {
		disabled, checked := !e.action.IsEnabled(), e.action.IsChecked()
		if e.item.Disabled != disabled || e.item.Checked != checked {
			e.item.Disabled, e.item.Checked, changed = disabled, checked, true
		}
	}
	if changed {
		b.main.Refresh()
	}
}

func (b *menuBar) listRecentFiles() {
	b.recent.ChildMenu = fyne.NewMenu("")
	for _, path := range b.shell.recentFiles() {
		item := fyne.NewMenuItem(shortPath(path), func() { b.shell.Open([]string{path}) })
		b.recent.ChildMenu.Items = append(b.recent.ChildMenu.Items, item)
	}
	if len(b.recent.ChildMenu.Items) == 0 {
		b.recent.ChildMenu.Items = []*fyne.MenuItem{{Label: "No recent files", Disabled: true}}
	}
}
