package reversipanel

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/prefs"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/internal/words"
)

const sideKey = "reversi.youPlay"

// userSides is indexed by the computer's colour.
var userSides = []string{reversi.Empty: "Both colours", reversi.Black: "White", reversi.White: "Black"}

func (p *Panel) askForNewGame() {
	levels := player.Levels()
	var names []string
	for _, level := range levels {
		names = append(names, words.Capitalised(level.Name))
	}
	description := look.NewLine(look.Normal)
	level := widget.NewSelect(names, nil)
	level.OnChanged = func(string) {
		description.SetText(levels[level.SelectedIndex()].Description)
		p.host.Window.Canvas().Unfocus()
	}
	level.SetSelectedIndex(p.options.level)

	side := p.newRadio([]string{userSides[reversi.White], userSides[reversi.Black], userSides[reversi.Empty]}, sideKey, func(chosen string) {
		if chosen == userSides[reversi.Empty] {
			level.Disable()
		} else {
			level.Enable()
		}
	})
	form := newForm(widget.NewLabel("You play"), side, widget.NewLabel("Computer"), level, widget.NewLabel(""), description)
	p.host.Ask("New game", form, host.Choice{Label: "Cancel"}, host.Choice{Label: "Start", Do: func() {
		p.replace(func() {
			p.options.level = level.SelectedIndex()
			p.startGame(reversi.Colour(slices.Index(userSides, side.Selected)))
		})
	}})
}

func (p *Panel) startGame(computer reversi.Colour) {
	game := reversi.Game{Start: reversi.Start()}
	name := "Edgewise (" + player.Levels()[p.options.level].Name + ")"
	switch computer {
	case reversi.Black:
		game.Black = name
	case reversi.White:
		game.White = name
	}
	p.library = nil
	p.load(game)
	p.opponent.colour = computer
}

// newRadio returns a row of options that remembers its choice. It keeps no
// focus, so that Enter and Esc still answer its dialog. onChanged may be nil.
func (p *Panel) newRadio(options []string, key string, onChanged func(string)) *widget.RadioGroup {
	radio := widget.NewRadioGroup(options, func(chosen string) {
		prefs.Set(p.host.Prefs, key, chosen)
		p.host.Window.Canvas().Unfocus()
		if onChanged != nil {
			onChanged(chosen)
		}
	})
	radio.Horizontal, radio.Required = true, true
	radio.SetSelected(options[max(0, slices.Index(options, prefs.Get(p.host.Prefs, key, "")))])
	return radio
}

// newForm lays out labels and fields, given in turn, at a dialog's width.
func newForm(cells ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(host.Paragraph(""), container.New(layout.NewFormLayout(), cells...))
}
