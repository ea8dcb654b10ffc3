package reversipanel

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/background"
	"edgewise/app/internal/look"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/engine/weights"
	"edgewise/widgets"
)

// A valuePage says what the chosen edge is worth, by our weights and by Iago's.
type valuePage struct {
	panel   *Panel
	slot    *background.Slot
	content fyne.CanvasObject
	text    *widget.Label

	asked     placedEdge
	valuation valuation
}

// A placedEdge is an edge in its position, which gives the X-squares and the stage.
type placedEdge struct {
	position reversi.Position
	side     stability.Side
}

type valuation struct {
	rows    []widgets.EdgeRow
	summary string
}

func newValuePage(p *Panel) *valuePage {
	v := &valuePage{panel: p, slot: p.host.Runner.NewSlot(), text: look.NewParagraph(look.Normal)}
	v.valuation.summary = "Loading the weights…"
	v.text.SizeName = theme.SizeNameCaptionText
	v.content = container.NewVScroll(look.Padded(-2, -6, v.text))
	return v
}

func (v *valuePage) follow() {
	p := v.panel
	subject := p.query.subject()
	asked := placedEdge{p.position(), subject.side}
	if subject.typed { // at the game's stage, with both X-squares empty
		const xSquares = reversi.Squares(1<<9 | 1<<14)
		asked.position.Board = subject.side.WithEdge(asked.position.With(xSquares, reversi.Empty), subject.edge)
	}
	if p.shownTab() != valueTab || asked == v.asked && v.valuation.rows != nil {
		return
	}
	v.asked = asked
	background.Run(v.slot, func(context.Context, func(struct{})) (valuation, error) {
		return asked.value(), nil
	}, nil, func(result valuation, err error) {
		if !p.failed("Cannot value the edge", err) {
			v.valuation = result
			p.draw()
		}
	})
}

func (v *valuePage) paint(view *widgets.EdgeView) { view.Rows = v.valuation.rows }

func (v *valuePage) draw() { look.SetText(v.text, v.valuation.summary) }

func (e placedEdge) value() valuation {
	ours, iago := weights.Fitted().Appraise(e.position, e.side), weights.Iago().Appraise(e.position, e.side)
	summary := fmt.Sprintf("Worth to Black: %s discs by our weights, %s points by Iago's.\n", signed(ours.Sum, 1), signed(iago.Sum, 0))
	var xSquares []string
	for i, disc := range ours.Discs {
		if e.side.Mask(disc.At.Set()) == 0 {
			xSquares = append(xSquares, fmt.Sprintf("%v (%s, %s)", disc.At, signed(disc.Value, 1), signed(iago.Discs[i].Value, 0)))
		}
	}
	if xSquares != nil {
		summary += "That counts " + listed(xSquares) + ". "
	}
	summary += fmt.Sprintf("Full tables: %s, %s.", signed(ours.Value, 1), signed(iago.Value, 0))
	return valuation{append(e.rows("Ours", weights.Fitted(), 1), e.rows("Iago", weights.Iago(), 0)...), summary}
}

// rows returns the value of each disc, and then the change by each move of each colour.
func (e placedEdge) rows(title string, w *weights.Weights, decimals int) []widgets.EdgeRow {
	now := w.Appraise(e.position, e.side)
	rows := []widgets.EdgeRow{
		reversi.Empty: {Title: title},
		reversi.Black: {Title: "plays", Disc: reversi.Black},
		reversi.White: {Title: "plays", Disc: reversi.White},
	}
	for _, disc := range now.Discs {
		for i := range e.side.Mask(disc.At.Set()).All() {
			rows[reversi.Empty].Captions[i] = widgets.Caption{Text: signed(disc.Value, decimals), Bold: true}
		}
	}
	for move := range e.side.Edge(e.position.Board).Moves() {
		change := w.AppraiseAfter(e.position, e.side, move).Sum - now.Sum
		rows[move.Colour].Captions[move.Index] = widgets.Caption{Text: signed(change, decimals), Colour: theme.ColorNamePrimary}
	}
	return rows
}
