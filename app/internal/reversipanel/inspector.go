package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
)

// inspectorView shows the verdict on the chosen edge, and under it a tab that explains it.
func inspectorView(v *host.View, k *kit) fyne.CanvasObject {
	marked := v.Text(look.NewHeading(""), func() string { return k.Inspector.Verdict().Marked() })
	marked.Importance = widget.HighImportance
	heading := headline(v, func() string { return k.Inspector.Verdict().Heading() })
	header := beside(heading, look.Sized(92, 0, newEdgeField(v, k)), widget.NewIcon(theme.NavigateNextIcon()), look.Sized(92, 0, marked))

	tabs, tools, bodies := row(), row(), container.NewStack()
	for i, page := range pages {
		action := k.actions.tabs[i]
		tabs.Add(tabButton(v, action, page.name))
		tools.Add(v.When(action.Checked, func(v *host.View) fyne.CanvasObject { return page.tools(v, &k.actions) }))
		bodies.Add(v.When(action.Checked, func(v *host.View) fyne.CanvasObject {
			text := v.Text(look.NewParagraph(look.Normal), func() string { return page.text(k) })
			top := look.Column(0, stripView(v, k, page.annotate))
			if page.lead != nil {
				top.Add(look.Snug(headline(v, func() string { return page.lead(k) })))
			}
			return container.NewBorder(top, nil, nil, nil, container.NewVScroll(text))
		}))
	}
	return container.NewBorder(look.Padded(2, 4, look.Column(0, header, beside(tabs, tools))), nil, nil, nil, bodies)
}

// tabButton shows by a line under it that its action is checked.
func tabButton(v *host.View, action *host.Action, name string) fyne.CanvasObject {
	unchecked, underline := *action, look.NewSwatch(theme.ColorNameBackground, fyne.NewSize(0, 2))
	unchecked.Checked = nil
	v.OnDraw(func() {
		underline.SetColour(either(action.Checked(), theme.ColorNamePrimary, theme.ColorNameBackground))
	})
	return look.Column(0, v.Button(&unchecked, "  "+name+"  "), underline)
}

// An edgeField shows the chosen edge as text, and judges one that is typed over it.
// It is not in the monospace face, whose O looks like a zero.
type edgeField struct {
	widget.Entry
	kit     *kit
	entered bool // the focus is new, and no click has placed the cursor
}

func newEdgeField(v *host.View, k *kit) *edgeField {
	f := &edgeField{kit: k}
	f.ExtendBaseWidget(f)
	f.PlaceHolder, f.Wrapping = "xxox-xxo", fyne.TextWrap(fyne.TextTruncateClip)
	v.OnDraw(func() {
		if text := k.Inspector.Text(); f.Text != text {
			f.SetText(text)
		}
	})
	f.OnChanged = func(text string) {
		if text != k.Inspector.Text() { // or it is the drawing's doing
			k.Inspector.Type(text)
		}
	}
	f.OnSubmitted = func(string) {
		if k.Inspector.Submit() {
			k.host.Window.Canvas().Unfocus()
		}
	}
	k.focusEdgeField = func() {
		k.host.Window.Canvas().Focus(f)
		f.selectAll()
	}
	return f
}

func (f *edgeField) selectAll() {
	f.entered = false
	f.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// Tapped selects the text at the first click, so that typing replaces it.
func (f *edgeField) Tapped(event *fyne.PointEvent) {
	if f.Entry.Tapped(event); f.entered {
		f.selectAll()
	}
}

// FocusGained implements fyne.Focusable.
func (f *edgeField) FocusGained() {
	f.entered = true
	f.kit.host.Touch(f.kit.panel)
	f.Entry.FocusGained()
}

// FocusLost implements fyne.Focusable.
func (f *edgeField) FocusLost() {
	f.Entry.FocusLost()
	f.kit.Inspector.EndTyping()
}

// TypedKey lets Esc leave the field.
func (f *edgeField) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		f.kit.host.Window.Canvas().Unfocus()
		return
	}
	f.Entry.TypedKey(event)
}
