package host

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Chooser returns a drop-down list of actions, of which one is checked. Unlike
// widget.Select, it can show an entry disabled with the reason, and it never
// keeps the keyboard's focus.
func (v *View) Chooser(choices func() []*Action) *widget.Button {
	c := &widget.Button{Icon: theme.MenuDropDownIcon(), IconPlacement: widget.ButtonIconTrailingText, Alignment: widget.ButtonAlignLeading}
	c.OnTapped = func() {
		v.Touch()
		widget.ShowPopUpMenuAtRelativePosition(v.menuOf(choices()), v.host.Window.Canvas(), fyne.NewPos(0, c.Size().Height), c)
	}
	v.OnDraw(func() {
		for _, choice := range choices() {
			if choice.IsChecked() && c.Text != choice.Label {
				c.SetText(choice.Label)
			}
		}
	})
	return c
}

func (v *View) menuOf(choices []*Action) *fyne.Menu {
	menu := fyne.NewMenu("")
	for _, choice := range choices {
		item := &fyne.MenuItem{Label: choice.Label, Action: func() { v.run(choice) }, Checked: choice.IsChecked(), Disabled: !choice.IsEnabled()}
		if item.Disabled && choice.Barrier != nil {
			item.Label += "  (" + strings.TrimPrefix(choice.Barrier().Error(), strings.ToLower(choice.Label)+" ") + ")"
		}
		menu.Items = append(menu.Items, item)
	}
	return menu
}

// Choices returns an action for each value, of which the present one is checked.
func Choices[T comparable](values []T, label func(T) string, get func() T, set func(T)) []*Action {
	actions := make([]*Action, len(values))
	for i, value := range values {
		actions[i] = &Action{Label: label(value), Checked: func() bool { return get() == value }, Do: func() { set(value) }}
	}
	return actions
}
