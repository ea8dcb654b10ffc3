package reversipanel

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/engine/boardimage"
	"edgewise/engine/reversi"
)

// A scoreView has each player's discs, and the switch that marks every stable one.
type scoreView struct {
	*kit
	content        fyne.CanvasObject
	black, white   *scoreCard
	markAll, prove *host.Button
}

func newScoreView(k *kit) *scoreView {
	s := &scoreView{
		kit: k, black: newScoreCard(k, reversi.Black), white: newScoreCard(k, reversi.White),
		markAll: k.plainButton(k.actions.markAll, "Mark all"), prove: k.raisedButton(k.actions.prove, "Prove the rest"),
	}
	tools := look.Sized(220, 0, row(layout.NewSpacer(), s.prove, s.markAll))
	s.content = beside(container.NewGridWithColumns(2, s.black.content, s.white.content), tools)
	return s
}

func (s *scoreView) draw() {
	s.black.draw()
	s.white.draw()
	marked := s.Options.MarkAll.Get()
	relabel(s.markAll, "Mark all", either(marked, theme.CheckButtonCheckedIcon(), theme.CheckButtonIcon()))
	look.SetVisible(s.content, s.prove, marked && s.Survey.CanProve())
}

// A scoreCard is one player's discs. It is lit on that player's turn.
type scoreCard struct {
	*kit
	content             fyne.CanvasObject
	colour              reversi.Colour
	card                *look.Swatch
	name, discs, stable *widget.Label
}

func newScoreCard(k *kit, colour reversi.Colour) *scoreCard {
	c := &scoreCard{
		kit: k, colour: colour, card: look.NewCard(), name: look.NewLine(look.Normal), stable: &widget.Label{SizeName: look.Small},
		discs: &widget.Label{SizeName: theme.SizeNameSubHeadingText, TextStyle: fyne.TextStyle{Bold: true}},
	}
	palette := boardimage.Colours
	disc := &canvas.Circle{FillColor: either(colour == reversi.Black, palette.Black, palette.White), StrokeColor: palette.Unknown, StrokeWidth: 1}
	left := row(look.Gap(gap), container.NewCenter(look.Sized(20, 20, disc)), c.discs)
	c.content = container.NewStack(c.card, container.NewBorder(nil, nil, left, container.NewCenter(c.stable), look.Padded(2, 0, c.name)))
	return c
}

func (c *scoreCard) draw() {
	position, analysis := c.Game.Position(), c.Survey.Analysis()
	own := position.Of(c.colour)
	look.SetText(c.name, c.Game.Player(c.colour))
	look.SetText(c.discs, strconv.Itoa(own.Count()))
	look.SetText(c.stable, fmt.Sprintf("%d%s stable", (own&analysis.Stable).Count(), either(own&analysis.Unknown() != 0, "+", "")))
	c.card.SetColour(either(position.Turn == c.colour, theme.ColorNameSelection, theme.ColorNameHeaderBackground))
}

// A messageView is one line on the state of play, with a button that stops what is going on.
type messageView struct {
	*kit
	content  fyne.CanvasObject
	text     *widget.Label
	progress *widget.ProgressBar
	bar      fyne.CanvasObject
	stop     *host.Button
}

func newMessageView(k *kit) *messageView {
	m := &messageView{kit: k, text: look.NewLine(look.Normal), progress: widget.NewProgressBar(), stop: k.raisedButton(k.actions.stop, "Stop")}
	m.progress.TextFormatter = func() string { return "" } // the text has the words
	m.bar = container.NewCenter(container.NewGridWrap(fyne.NewSize(140, 8), m.progress))
	m.content = look.Sized(0, m.stop.MinSize().Height, beside(m.text, m.bar, look.Gap(gap), m.stop))
	return m
}

func (m *messageView) draw() {
	message, importance := m.Message(), widget.MediumImportance
	switch {
	case m.Replay.Active():
		importance = widget.HighImportance
	case message.Warning:
		importance = widget.WarningImportance
	}
	if message.Text != m.text.Text || importance != m.text.Importance {
		m.text.Importance = importance
		m.text.SetText(message.Text)
	}
	if m.Survey.Searching() {
		m.progress.SetValue(m.Survey.Analysis().Progress().Fraction())
	}
	relabel(m.stop, either(m.Replay.Active(), "Back to game", "Stop"), nil)
	look.SetVisible(m.content, m.bar, m.Survey.Searching())
	look.SetVisible(m.content, m.stop, m.Busy())
}

// relabel spares an unchanged button the work of laying itself out again.
func relabel(button *host.Button, text string, icon fyne.Resource) {
	if button.Text != text || button.Icon != icon {
		button.Icon = icon
		button.SetText(text)
	}
}
