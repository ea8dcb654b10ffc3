package reversipanel

import (
	"fmt"
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/engine/reversi"
	"edgewise/internal/boardscene"
	"edgewise/internal/paint"
)

// scoreView has each player's discs, and the switch that marks every stable one.
func scoreView(v *host.View, k *kit) fyne.CanvasObject {
	prove := buttonWhen(v, func() bool { return k.Options.MarkAll.Get() && k.Survey.CanProve() }, k.actions.prove, "Prove the rest")
	tools := container.NewStack(look.Gap(216), row(layout.NewSpacer(), prove, v.Check(k.actions.markAll, "Mark all")))
	return beside(container.NewGridWithColumns(2, scoreCard(v, k, reversi.Black), scoreCard(v, k, reversi.White)), tools)
}

// scoreCard is one player's discs. It is lit on that player's turn.
func scoreCard(v *host.View, k *kit, colour reversi.Colour) fyne.CanvasObject {
	card, name, stable := look.NewCard(), look.NewLine(look.Normal), &widget.Label{SizeName: look.Small, Alignment: fyne.TextAlignTrailing}
	discs := &widget.Label{SizeName: theme.SizeNameSubHeadingText, TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter}
	v.OnDraw(func() {
		position, analysis := k.Game.Position(), k.Survey.Analysis()
		own := position.Of(colour)
		look.SetText(name, k.Game.Player(colour))
		look.SetText(discs, strconv.Itoa(own.Count()))
		look.SetText(stable, fmt.Sprintf("%d%s stable", (own&analysis.Stable).Count(), either(own&analysis.Unknown() != 0, "+", "")))
		card.SetColour(either(position.Turn == colour, theme.ColorNameSelection, theme.ColorNameHeaderBackground))
	})
	swatch := canvas.NewRaster(func(width, height int) image.Image {
		pixels := image.NewRGBA(image.Rect(0, 0, width, height))
		c := new(paint.Raster).On(pixels)
		boardscene.DrawSwatch(c, c.Bounds().Centre(), float64(width), boardscene.Faces[colour])
		return pixels
	})
	left := row(look.Gap(gap), container.NewCenter(container.NewGridWrap(fyne.NewSquareSize(22), swatch)), look.Sized(30, 0, discs))
	return container.NewStack(card, container.NewBorder(nil, nil, left, look.Sized(70, 0, look.Padded(3, 0, stable)), look.Padded(2, 0, name)))
}

// messageView is one line on the state of play, with a button that stops what is going on.
func messageView(v *host.View, k *kit) fyne.CanvasObject {
	label := look.NewLine(look.Normal)
	v.OnDraw(func() {
		message := k.Message()
		importance := either(k.Replay.Active(), widget.HighImportance, either(message.Warning, widget.WarningImportance, widget.MediumImportance))
		if message.Text != label.Text || importance != label.Importance {
			label.Importance = importance
			label.SetText(message.Text)
		}
	})
	progress := v.When(k.Survey.Searching, func(v *host.View) fyne.CanvasObject {
		bar := &widget.ProgressBar{Max: 1, TextFormatter: func() string { return "" }} // the label has the words
		v.OnDraw(func() { bar.SetValue(k.Survey.Analysis().Progress().Fraction()) })
		return container.NewCenter(container.NewGridWrap(fyne.NewSize(140, 8), bar))
	})
	back := buttonWhen(v, k.Away, k.actions.stop, "Back to game")
	stop := buttonWhen(v, func() bool { return k.Busy() && !k.Away() }, k.actions.stop, "Stop")
	return look.Sized(0, 32, beside(label, progress, look.Gap(gap), back, stop))
}
