package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/engine/race"
)

// results is a table with a row for each pane.
func results(v *host.View, m *mazemodel.Model) fyne.CanvasObject {
	headings := race.Table(nil)[0]
	headings[2] = "Explored" // the command line's "Expanded"
	table := look.Column(0, resultRow(v, look.Small, func() []string { return headings }), resultRow(v, look.Normal, m.Pane(0).Row),
		v.When(m.Solver.IsRace, func(v *host.View) fyne.CanvasObject { return resultRow(v, look.Normal, m.Pane(1).Row) }))
	return look.Padded(4, 4, container.NewStack(look.NewCard(), container.NewPadded(table)))
}

func resultRow(v *host.View, size fyne.ThemeSizeName, texts func() []string) fyne.CanvasObject {
	row, now := container.NewGridWithRows(1), texts()
	v.OnDraw(func() { now = texts() })
	for column := range now {
		cell := v.Text(look.NewLine(size), func() string { return now[column] })
		if cell.TextStyle.Bold = size == look.Small; column > 0 {
			cell.Alignment = fyne.TextAlignTrailing
		}
		row.Add(cell)
	}
	return look.Snug(row)
}
