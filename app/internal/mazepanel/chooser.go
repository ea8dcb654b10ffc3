package mazepanel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
)

// A choice is one entry of a chooser or of a submenu.
type choice struct {
	label    string
	isChosen func() bool
	choose   func()
	barrier  func() error // why it cannot be chosen now; may be nil
}

func (c choice) check() error {
	if c.barrier == nil {
		return nil
	}
	return c.barrier()
}

// A chooser is a drop-down list. Unlike widget.Select, it can show an entry
// disabled with the reason, and it never keeps the keyboard's focus.
type chooser struct {
	widget.Button
	choices []choice
}

func (p *Panel) newChooser(choices []choice) *chooser {
	c := &chooser{choices: choices}
	c.ExtendBaseWidget(c)
	c.OnTapped = func() {
		p.host.Touch(p)
		widget.ShowPopUpMenuAtRelativePosition(c.menu(), p.host.Window.Canvas(), fyne.NewPos(0, c.Size().Height), c)
	}
	c.Icon, c.IconPlacement, c.Alignment = theme.MenuDropDownIcon(), widget.ButtonIconTrailingText, widget.ButtonAlignLeading
	return c
}

func (c *chooser) menu() *fyne.Menu {
	menu := fyne.NewMenu("")
	for _, entry := range c.choices {
		item := &fyne.MenuItem{Label: entry.label, Action: entry.choose, Checked: entry.isChosen()}
		if err := entry.check(); err != nil {
			reason := strings.TrimPrefix(err.Error(), strings.ToLower(entry.label)+" ")
			item.Label, item.Disabled = entry.label+"  ("+reason+")", true
		}
		menu.Items = append(menu.Items, item)
	}
	return menu
}

func (c *chooser) sync() {
	for _, entry := range c.choices {
		if entry.isChosen() && c.Text != entry.label {
			c.SetText(entry.label)
		}
	}
}

// submenu returns the same choices for the menu bar.
func submenu(label string, choices []choice) *host.Action {
	menu := &host.Action{Label: label}
	for _, entry := range choices {
		menu.Submenu = append(menu.Submenu, &host.Action{
			Label: entry.label, Do: entry.choose, Checked: entry.isChosen,
			Enabled: func() bool { return entry.check() == nil },
		})
	}
	return menu
}
