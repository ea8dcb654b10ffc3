package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/reversimodel"
)

// A gameList is the dialog that chooses among a library's games.
type gameList struct {
	library  *reversimodel.Library
	dialog   *host.Dialog
	list     *widget.List
	count    *widget.Label
	steering bool // the selection is not the mouse's, so opens nothing
}

func (k *kit) showLibrary(l *reversimodel.Library) {
	g := &gameList{library: l, count: look.NewLine(look.Normal)}
	g.list = widget.NewList(func() int { return len(l.Found) }, newGameRow, g.fillRow)
	g.list.OnSelected = func(row widget.ListItemID) {
		if !g.steering {
			l.Select(row)
			g.dialog.Confirm.Tapped(nil)
		}
	}
	search := &searchField{host: k.host, steer: g.steer}
	search.ExtendBaseWidget(search)
	search.PlaceHolder = "Search by player, event, result, #number or opening, such as f5d6c3"
	search.Text, search.OnChanged = l.Search, g.find

	damage := widget.NewButton(damageTitle(l)+"…", func() { k.showDamage(l) })
	damage.Hidden = len(l.Skipped) == 0
	title, top := "Choose a game", look.Column(0, search)
	if account := l.Account(); account != "" {
		title, top = "Games with this edge", look.Column(0, &widget.Label{Text: account, Truncation: fyne.TextTruncateClip}, search)
	}
	g.dialog = k.host.Ask(title, container.NewBorder(top, beside(g.count, damage), nil, nil, g.list),
		host.Choice{Label: "Cancel"}, host.Choice{Label: "Open", Do: func() { k.Files.OpenSelected(l) }})
	g.dialog.Resize(fyne.NewSize(760, 560).Min(k.host.Window.Canvas().Size()))
	g.find(l.Search)
	k.focusInDialog(search)
}

func (g *gameList) find(search string) {
	g.library.Find(search)
	g.count.SetText(g.library.Summary())
	g.list.UnselectAll()
	g.list.Refresh()
	look.SetEnabled(g.dialog.Confirm, len(g.library.Found) > 0)
	g.steer(0)
}

func (g *gameList) steer(rows int) {
	g.library.Select(g.library.Selected + rows)
	g.steering = true
	g.list.Select(g.library.Selected)
	g.steering = false
}

func (g *gameList) fillRow(row widget.ListItemID, object fyne.CanvasObject) {
	for i, text := range g.library.Columns(g.library.Found[row]) {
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
