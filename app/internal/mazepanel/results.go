package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/engine/race"
)

var (
	resultHeadings = race.Table(nil)[0]
	resultColumns  = columns{6, 3, 3, 3.5, 2.5, 4}
)

// The resultTable has a row for each lane, filled in when its search is over.
type resultTable struct {
	panel   *Panel
	content fyne.CanvasObject
	rows    [mostLanes]fyne.CanvasObject
	cells   [mostLanes][]*widget.Label
}

func newResultTable(p *Panel) *resultTable {
	t := &resultTable{panel: p}
	header, headings := newTableRow(theme.SizeNameCaptionText)
	for column, heading := range headings {
		heading.Text, heading.TextStyle.Bold = resultHeadings[column], true
	}
	table := look.Column(0, header)
	for lane := range mostLanes {
		t.rows[lane], t.cells[lane] = newTableRow(theme.SizeNameText)
		table.Add(t.rows[lane])
	}
	card := container.NewStack(look.NewCard(), container.NewPadded(table))
	t.content = look.Padded(4, 4, card)
	return t
}

func newTableRow(size fyne.ThemeSizeName) (fyne.CanvasObject, []*widget.Label) {
	row := container.New(resultColumns)
	cells := make([]*widget.Label, len(resultHeadings))
	for column := range cells {
		cells[column] = look.NewLine(size)
		if column > 0 {
			cells[column].Alignment = fyne.TextAlignTrailing
		}
		row.Add(cells[column])
	}
	return snug(row), cells
}

func (t *resultTable) sync() {
	p := t.panel
	searches := p.settings.searches()
	for lane, cells := range t.cells {
		p.setVisible(t.rows[lane], lane < len(searches))
		if lane >= len(searches) {
			continue
		}
		row := []string{titleOf(searches[lane]), "–", "–", "–", "–", "–"}
		if r := p.runOf(lane); r != nil && r.isOverAt(p.playback.clock.step()) {
			row = race.Table([]race.Entry{r.Entry})[1]
		}
		for column, text := range row {
			look.SetText(cells[column], text)
		}
	}
}

// columns is a layout that shares a row's width in the given proportions.
type columns []float32

func (c columns) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var total, x float32
	for _, share := range c {
		total += share
	}
	for i, object := range objects {
		width := size.Width * c[i] / total
		object.Move(fyne.NewPos(x, 0))
		object.Resize(fyne.NewSize(width, size.Height))
		x += width
	}
}

func (c columns) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, objects[0].MinSize().Height)
}
