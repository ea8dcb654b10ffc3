package reversipanel

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"edgewise/app/internal/host"
	"edgewise/engine/reversi"
	"edgewise/widgets"
)

// valuePage leads with one figure. The small tables show only when asked for.
var valuePage = page{
	name: "Value", hint: "What the edge is worth", key: fyne.KeyV, annotate: annotateWorth,
	lead: func(k *kit) string { return cmp.Or(k.Valuation.Worth().Figure, "Loading the weights…") },
	text: func(k *kit) string {
		worth := k.Valuation.Worth()
		return either(k.Valuation.ByDisc.Get(), worth.Caption, worth.Sentence)
	},
	tools: func(v *host.View, a *actions) fyne.CanvasObject {
		return row(v.Check(a.byDisc, "Disc by disc"), v.Button(a.exportTable, "Export table…"))
	},
}

func annotateWorth(k *kit, view *widgets.EdgeView) {
	if !k.Valuation.ByDisc.Get() {
		view.Rows = []widgets.EdgeRow{{}} // keeps the strip in its place
		return
	}
	for _, worth := range k.Valuation.Worth().Rows {
		values, ofDiscs := widgets.EdgeRow{Title: worth.Title, Disc: worth.Mover}, worth.Mover == reversi.Empty
		for i, value := range worth.Values {
			values.Captions[i] = widgets.Caption{Text: value, Bold: ofDiscs, Colour: either(ofDiscs, "", theme.ColorNamePrimary)}
		}
		view.Rows = append(view.Rows, values)
	}
}
