package reversipanel

import (
	"cmp"
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/engine/boardimage"
	"edgewise/engine/reversi"
)

// A sidebar stands beside the board: the score, and the whole board's stable discs.
type sidebar struct {
	panel        *Panel
	content      *fyne.Container
	black, white *scoreCard
	legend       fyne.CanvasObject
	unknown      *widget.Label
	prove        fyne.CanvasObject
	progress     *widget.ProgressBar
	stop         fyne.CanvasObject
}

func newSidebar(p *Panel) *sidebar {
	s := &sidebar{
		panel: p, black: newScoreCard(reversi.Black), white: newScoreCard(reversi.White),
		unknown: newSmallLine(), progress: widget.NewProgressBar(),
		prove: p.button(p.actions.prove, "Prove the rest"), stop: p.button(p.actions.stop, "Stop"),
	}
	stable, flippable := newSmallLine(), newSmallLine()
	stable.Text, flippable.Text = "proven stable", "can flip"
	s.legend = column(0,
		keyed(discIcon(reversi.Black, &canvas.Polygon{Sides: 4, FillColor: boardimage.Colours.Stable}), stable),
		keyed(discIcon(reversi.Black, nil), flippable),
		keyed(discIcon(reversi.Black, &canvas.Circle{FillColor: discFills[reversi.Black], StrokeColor: boardimage.Colours.Unknown, StrokeWidth: 1.5}), s.unknown),
	)
	s.content = column(4, s.black.content, s.white.content, p.button(p.actions.overlay, "Whole board"), s.legend,
		s.prove, s.progress, layout.NewSpacer(), s.stop)
	return s
}

func (s *sidebar) draw() {
	p := s.panel
	s.black.draw(p, p.doc.Black)
	s.white.draw(p, p.doc.White)

	analysis, refining := &p.survey.analysis, p.survey.slot.Busy()
	setText(s.unknown, fmt.Sprintf("not known: %d", analysis.Unknown().Count()))
	if fraction := analysis.Progress().Fraction(); refining && fraction != s.progress.Value {
		s.progress.SetValue(fraction)
	}
	setVisible(s.content, s.legend, p.options.overlay)
	setVisible(s.content, s.prove, p.options.overlay && p.survey.canRefine())
	setVisible(s.content, s.progress, p.options.overlay && refining)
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
	c := &scoreCard{colour: colour, card: look.NewCard(), name: newLine(), discs: newLine(), stable: newSmallLine()}
	c.discs.TextStyle.Bold = true
	lines := column(0, keyed(discIcon(colour, nil), c.name), keyed(nil, c.discs), keyed(nil, c.stable))
	c.content = container.NewStack(c.card, container.New(layout.NewCustomPaddedLayout(4, 4, 0, 0), lines))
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
	setText(c.name, cmp.Or(oneLine(player), c.colour.String()))
	setText(c.discs, counted(own.Count(), "disc"))
	setText(c.stable, fmt.Sprintf("%d%s stable", (own&analysis.Stable).Count(), more))
	if lit := position.Turn == c.colour; lit != c.lit {
		c.lit = lit
		c.card.SetColour(map[bool]fyne.ThemeColorName{true: theme.ColorNameSelection, false: theme.ColorNameHeaderBackground}[lit])
	}
}

var discFills = [...]color.Color{reversi.Black: boardimage.Colours.Black, reversi.White: boardimage.Colours.White}

// discIcon returns a small disc, with a mark on it unless that is nil.
func discIcon(colour reversi.Colour, mark fyne.CanvasObject) fyne.CanvasObject {
	disc := &canvas.Circle{FillColor: discFills[colour], StrokeColor: boardimage.Colours.Unknown, StrokeWidth: 1}
	place(disc, 6, 1, 16, 16)
	icon := container.NewWithoutLayout(disc)
	if mark != nil {
		place(mark, 10, 5, 8, 8)
		icon.Add(mark)
	}
	return icon
}

// keyed indents a line, with an icon in the margin unless that is nil.
func keyed(icon fyne.CanvasObject, label *widget.Label) fyne.CanvasObject {
	line := container.NewStack(container.New(layout.NewCustomPaddedLayout(0, 0, 21, -4), snug(label)))
	if icon != nil {
		line.Add(icon)
	}
	return line
}
