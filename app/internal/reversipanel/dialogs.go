package reversipanel

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/background"
	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/reversimodel"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/internal/words"
)

func (k *kit) askForNewGame() {
	description := look.NewLine(look.Normal)
	describe := func(level int) { description.SetText(player.Levels()[level].Description) }
	level := k.host.NewSelect(k.Options.Level.Names, k.Options.Level.Get(), describe)
	describe(level.SelectedIndex())
	side := k.newRadio(k.Options.UserSide, func() { look.SetEnabled(level, k.Options.NewOpponent() != reversi.Empty) })
	form := newForm(widget.NewLabel("You play"), side, widget.NewLabel("Computer"), level, widget.NewLabel(""), description,
		widget.NewLabel("Opening"), k.newRadio(k.Options.Opening, func() {}))
	k.host.Ask("New game", form, host.Choice{Label: "Cancel"}, host.Choice{Label: "Start", Do: func() {
		k.host.ShowAlone(k.panel)
		k.Files.NewGame(level.SelectedIndex())
	}})
}

func (k *kit) askToExportTable() {
	format, values := k.newRadio(k.Options.TableFormat, func() {}), k.newRadio(k.Options.TableWeights, func() {})
	content := look.Column(0,
		host.Paragraph("All 6,561 edges, each with the mask of its stable discs and its value at each stage of the game."),
		newForm(widget.NewLabel("Format"), format, widget.NewLabel("Values"), values))
	k.host.Ask("Export the edge table", content, host.Choice{Label: "Cancel"}, host.Choice{Label: "Export…", Do: k.Files.ExportTable})
}

// focusInDialog waits until the key that opened the dialog is dealt with, or its
// letter would be typed into the field.
func (k *kit) focusInDialog(field fyne.Focusable) {
	canvas, slot := k.host.Window.Canvas(), k.Runner.NewSlot()
	dialog := canvas.Overlays().Top()
	background.Tick(slot, func(time.Duration) {
		if slot.Cancel(); canvas.Overlays().Top() == dialog {
			canvas.Focus(field)
		}
	})
}

// newRadio returns a row of an option's values. It keeps no focus, so that Enter
// and Esc still answer its dialog.
func (k *kit) newRadio(option *reversimodel.Option[int], onChanged func()) *widget.RadioGroup {
	radio := widget.NewRadioGroup(option.Names, func(chosen string) {
		option.Set(slices.Index(option.Names, chosen))
		k.host.Window.Canvas().Unfocus()
		onChanged()
	})
	radio.Horizontal, radio.Required = true, true
	radio.SetSelected(option.Names[option.Get()])
	return radio
}

// newForm lays out labels and fields, given in turn, at a dialog's width.
func newForm(cells ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(host.Paragraph(""), container.New(layout.NewFormLayout(), cells...))
}

// showOpened shows what a file holds besides the game on the board.
func (k *kit) showOpened(l *reversimodel.Library) {
	if len(l.Games) > 1 {
		k.showLibrary(l)
	} else if len(l.Skipped) > 0 {
		k.showDamage(l)
	}
}

func damageTitle(l *reversimodel.Library) string {
	return words.Counted(len(l.Skipped), "damaged game") + " skipped"
}

func (k *kit) showDamage(l *reversimodel.Library) {
	const tallest = 300
	paragraph := host.Paragraph(l.Damage())
	scroll := container.NewVScroll(paragraph)
	scroll.SetMinSize(fyne.NewSize(0, min(paragraph.MinSize().Height, tallest)))
	k.host.Ask(damageTitle(l), scroll, host.Choice{Label: "OK"})
}
