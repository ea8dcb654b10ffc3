package reversipanel

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/internal/words"
)

// A gameList is the dialog that chooses among a library's games.
type gameList struct {
	library *library
	dialog  *host.Dialog
	search  *searchField
	list    *widget.List
	count   *widget.Label

	found    []int // indexes of the library's games
	selected int   // an index of found
	steering bool  // the selection is not the mouse's, so opens nothing
}

func (p *Panel) showLibrary() {
	g := &gameList{library: p.library, count: look.NewLine(look.Normal)}
	g.list = widget.NewList(func() int { return len(g.found) }, newGameRow, g.fillRow)
	g.list.OnSelected = func(row widget.ListItemID) {
		if g.selected = row; !g.steering {
			g.dialog.Confirm.Tapped(nil)
		}
	}
	g.search = newSearchField(p.host, func(by int) { g.steer(g.selected + by) })
	g.search.Text, g.search.OnChanged = g.library.search, g.filter

	footer := container.NewBorder(nil, nil, nil, nil, g.count)
	if skipped := len(g.library.Skipped); skipped > 0 {
		button := widget.NewButton(words.Counted(skipped, "damaged game")+" skipped…", func() { p.showSkipped(g.library) })
		footer = container.NewBorder(nil, nil, nil, button, g.count)
	}
	content := container.NewBorder(g.search, footer, nil, nil, g.list)
	g.dialog = p.host.Ask("Choose a game", content, host.Choice{Label: "Cancel"}, host.Choice{Label: "Open", Do: func() {
		index := g.found[g.selected]
		p.replace(func() {
			p.library = g.library
			p.loadEntry(index)
		})
	}})
	g.dialog.Resize(fyne.NewSize(760, 560).Min(p.host.Window.Canvas().Size()))
	g.filter(g.library.search)
	p.host.Window.Canvas().Focus(g.search)
}

func (g *gameList) filter(search string) {
	l := g.library
	l.search, g.found = search, l.find(search)
	g.count.SetText(fmt.Sprintf("%d of %s in %s", len(g.found), words.Counted(len(l.Games), "game"), oneLine(l.name)))
	g.list.UnselectAll()
	g.list.Refresh()
	if len(g.found) == 0 {
		g.dialog.Confirm.Disable()
		return
	}
	g.dialog.Confirm.Enable()
	g.steer(slices.Index(g.found, l.current))
}

func (g *gameList) steer(row int) {
	g.steering = true
	g.list.Select(max(0, min(row, len(g.found)-1)))
	g.steering = false
}

func (g *gameList) fillRow(row widget.ListItemID, object fyne.CanvasObject) {
	for i, text := range g.library.columns(g.found[row]) {
		look.SetText(object.(*fyne.Container).Objects[i].(*widget.Label), text)
	}
}

func newGameRow() fyne.CanvasObject {
	return container.New(shares{0.1, 0.47, 0.1, 0.33}, look.NewLine(look.Normal), look.NewLine(look.Normal), look.NewLine(look.Normal), look.NewLine(look.Normal))
}

// shares lays out a row, giving each object its share of the width.
type shares []float32

func (s shares) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (s shares) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var x float32
	for i, object := range objects {
		place(object, x, 0, s[i]*size.Width, size.Height)
		x += s[i] * size.Width
	}
}

// A searchField passes on the keys that steer its list and answer its dialog.
type searchField struct {
	widget.Entry
	host  *host.Host
	steer func(rows int)
}

func newSearchField(h *host.Host, steer func(rows int)) *searchField {
	f := &searchField{host: h, steer: steer}
	f.ExtendBaseWidget(f)
	f.PlaceHolder = "Search by player, event, result, #number or opening, such as f5d6c3"
	return f
}

// TypedKey implements fyne.Focusable.
func (f *searchField) TypedKey(event *fyne.KeyEvent) {
	rows := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -10, fyne.KeyPageDown: 10}[event.Name]
	switch {
	case rows != 0:
		f.steer(rows)
	case event.Name == fyne.KeyEscape || event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter:
		f.host.DialogKey(event.Name)
	default:
		f.Entry.TypedKey(event)
	}
}

// scrollingText returns a dialog's text, which may be long.
func scrollingText(text string) fyne.CanvasObject {
	const tallest = 300
	paragraph := host.Paragraph(text)
	scroll := container.NewVScroll(paragraph)
	scroll.SetMinSize(fyne.NewSize(0, min(paragraph.MinSize().Height, tallest)))
	return scroll
}
