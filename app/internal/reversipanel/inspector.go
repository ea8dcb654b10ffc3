package reversipanel

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/widgets"
)

// An inspector shows the verdict on the chosen edge, and under it a tab that explains it.
type inspector struct {
	*kit
	content, tabBar, body, tools *fyne.Container

	heading, marked, text *widget.Label
	field                 *edgeField
	underlines            []*look.Swatch // by tab
	pages                 []page         // by tab
	edge                  *stripView
}

func newInspector(k *kit) *inspector {
	in := &inspector{
		kit: k, heading: look.NewLine(theme.SizeNameSubHeadingText), field: newEdgeField(k), text: look.NewParagraph(look.Normal),
		marked: &widget.Label{Importance: widget.HighImportance, TextStyle: fyne.TextStyle{Bold: true}},
		pages:  []page{whyPage(k), scannerPage(k), valuePage(k), gamePage(k)},
		tabBar: row(), tools: container.NewStack(),
	}
	in.heading.TextStyle.Bold = true
	in.edge = newStripView(k, func(view *widgets.EdgeView) { in.page().annotate(view) })
	for _, action := range k.actions.tabs {
		underline := look.NewSwatch(theme.ColorNameBackground, fyne.NewSize(0, 2))
		in.underlines = append(in.underlines, underline)
		in.tabBar.Add(look.Column(0, k.plainButton(action, "  "+strings.TrimSuffix(action.Label, " Tab")+"  "), underline))
	}
	header := beside(in.heading, look.Sized(92, 0, in.field), widget.NewIcon(theme.NavigateNextIcon()), look.Sized(92, 0, in.marked))
	in.body = container.NewBorder(in.edge.strip, nil, nil, nil, container.NewVScroll(in.text))
	in.content = container.NewBorder(look.Padded(2, 4, look.Column(0, header, beside(in.tabBar, in.tools))), nil, nil, nil, in.body)
	return in
}

func (in *inspector) page() page { return in.pages[in.Inspector.Tab.Get()] }

func (in *inspector) draw() {
	v := in.Inspector.Verdict()
	look.SetText(in.heading, v.Heading())
	look.SetText(in.marked, v.Marked())
	look.SetText(in.text, in.page().text())
	in.field.draw()
	in.edge.draw()
	for i, underline := range in.underlines {
		underline.SetColour(either(i == int(in.Inspector.Tab.Get()), theme.ColorNamePrimary, theme.ColorNameBackground))
	}
	if tools := in.page().tools; !slices.Contains(in.tools.Objects, tools) {
		in.tools.Objects = []fyne.CanvasObject{tools}
		in.content.Refresh()
	}
	in.body.Layout.Layout(in.body.Objects, in.body.Size()) // the strip's height follows its rows
}

// An edgeField shows the chosen edge as text, and judges one that is typed over it.
// It is not in the monospace face, whose O looks like a zero.
type edgeField struct {
	widget.Entry
	kit     *kit
	entered bool // the focus is new, and no click has placed the cursor
}

func newEdgeField(k *kit) *edgeField {
	f := &edgeField{kit: k}
	f.ExtendBaseWidget(f)
	f.PlaceHolder, f.Wrapping = "xxox-xxo", fyne.TextWrap(fyne.TextTruncateClip)
	f.OnChanged = func(text string) {
		if text != k.Inspector.Text() { // or it is draw's doing
			k.Inspector.Type(text)
		}
	}
	f.OnSubmitted = func(string) {
		if k.Inspector.Submit() {
			k.host.Window.Canvas().Unfocus()
		}
	}
	return f
}

func (f *edgeField) draw() {
	if text := f.kit.Inspector.Text(); f.Text != text {
		f.SetText(text)
	}
}

func (f *edgeField) edit() {
	f.kit.host.Window.Canvas().Focus(f)
	f.selectAll()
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
