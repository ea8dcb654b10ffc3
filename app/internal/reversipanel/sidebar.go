package reversipanel

import (
	"cmp"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/engine/reversi"
)

// A sidebar stands beside the board: the score, and the whole board's stable discs.
type sidebar struct {
	panel        *Panel
	content      *fyne.Container
	black, white *scoreCard
	overlay      *host.Button
	legend       fyne.CanvasObject
	unknown      *widget.Label
	prove        fyne.CanvasObject
	progress     *widget.ProgressBar
	slimProgress fyne.CanvasObject
	stop         *host.Button
}

func newSidebar(p *Panel) *sidebar {
	s := &sidebar{
		panel: p, black: newScoreCard(reversi.Black), white: newScoreCard(reversi.White),
		unknown: look.NewLine(look.Small), progress: widget.NewProgressBar(),
		prove: p.button(p.actions.prove, "Prove the rest"), stop: p.button(p.actions.stop, "Stop"),
	}
	stable, flippable := look.NewLine(look.Small), look.NewLine(look.Small)
	stable.Text, flippable.Text = "proven stable", "can flip"
	s.legend = look.Column(2,
		keyed(discIcon(reversi.Black, noMark), flippable),
		keyed(discIcon(reversi.Black, unknownMark), s.unknown),
	)
	s.progress.TextFormatter = func() string { return "" } // the line above the board has the words
	s.slimProgress = look.Padded(4, 0, container.NewGridWrap(fyne.NewSize(sidebarWidth, 8), s.progress))
	s.overlay = p.flatButton(p.actions.overlay, "Mark all")
	s.overlay.Alignment = widget.ButtonAlignLeading
	diamond := keyed(discIcon(reversi.Black, stableMark), stable)
	s.content = look.Column(3, s.black.content, s.white.content, s.overlay, diamond, s.legend, s.prove, s.slimProgress, layout.NewSpacer(), s.stop)
	return s
}

func (s *sidebar) draw() {
	p := s.panel
	s.black.draw(p, p.doc.Black)
	s.white.draw(p, p.doc.White)

	analysis, refining := &p.survey.analysis, p.survey.searching()
	look.SetText(s.unknown, fmt.Sprintf("not known: %d", analysis.Unknown().Count()))
	if fraction := analysis.Progress().Fraction(); refining && fraction != s.progress.Value {
		s.progress.SetValue(fraction)
	}
	if box := either(p.options.overlay, theme.CheckButtonCheckedIcon(), theme.CheckButtonIcon()); box != s.overlay.Icon {
		s.overlay.SetIcon(box)
	}
	if text := either(p.replay.active(), "Back to game", "Stop"); text != s.stop.Text {
		s.stop.SetText(text)
	}
	setVisible(s.content, s.legend, p.options.overlay)
	setVisible(s.content, s.prove, p.options.overlay && p.survey.canRefine())
	setVisible(s.content, s.slimProgress, refining)
	setVisible(s.content, s.stop, p.actions.stop.IsEnabled())
}

// A scoreCard is one player's discs. It is lit on that player's turn.
type scoreCard struct {
	content             fyne.CanvasObject
	colour              reversi.Colour
	card                *look.Swatch
	lit                 bool
	name, discs, stable *widget.Label
}

func newScoreCard(colour reversi.Colour) *scoreCard {
	c := &scoreCard{colour: colour, card: look.NewCard(), name: look.NewLine(look.Normal), discs: widget.NewLabel(""), stable: look.NewLine(look.Small)}
	c.discs.TextStyle.Bold, c.discs.SizeName = true, theme.SizeNameHeadingText
	c.stable.Alignment = fyne.TextAlignTrailing
	counts := container.NewStack(c.discs, look.Padded(8, 0, c.stable))
	lines := look.Column(-6, keyed(discIcon(colour, noMark), c.name), counts)
	c.content = container.NewStack(c.card, look.Padded(4, -5, lines))
	return c
}

func (c *scoreCard) draw(p *Panel, player string) {
	position, analysis := p.position(), &p.survey.analysis
	own, more := position.Of(c.colour), ""
	if own&analysis.Unknown() != 0 {
		more = "+"
	}
	if p.opponent.colour == c.colour {
		player = "Computer"
	}
	look.SetText(c.name, cmp.Or(oneLine(player), c.colour.String()))
	look.SetText(c.discs, strconv.Itoa(own.Count()))
	look.SetText(c.stable, fmt.Sprintf("%d%s stable", (own&analysis.Stable).Count(), more))
	if lit := position.Turn == c.colour; lit != c.lit {
		c.lit = lit
		c.card.SetColour(either(lit, theme.ColorNameSelection, theme.ColorNameHeaderBackground))
	}
}
