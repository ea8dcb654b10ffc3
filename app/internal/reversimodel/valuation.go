package reversimodel

import (
	"context"
	"fmt"

	"edgewise/app/internal/background"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/engine/weights"
)

// A Valuation says what the chosen edge is worth, by our weights and by Iago's.
type Valuation struct {
	*shared
	slot      *background.Slot
	game      *Game
	inspector *Inspector

	asked placedEdge
	worth Worth
}

// A placedEdge is an edge in its position, which gives the X-squares and the stage.
type placedEdge struct {
	position reversi.Position
	side     stability.Side
}

// A Worth is a table with a column for each square of an edge, and its total in words.
type Worth struct {
	Rows    [6]WorthRow // three by our weights, and three by Iago's
	Summary string
}

// A WorthRow has the value of each disc, or the change by each move of one colour.
type WorthRow struct {
	Title  string
	Mover  reversi.Colour // Empty for the discs
	Values [stability.EdgeLength]string
}

// Worth returns the latest answer, which is empty until the weights are loaded.
func (v *Valuation) Worth() Worth { return v.worth }

func (v *Valuation) follow() {
	verdict := v.inspector.Verdict()
	asked := placedEdge{v.game.Position(), verdict.Side}
	if verdict.Typed { // at the game's stage, with both X-squares empty
		const xSquares = reversi.Squares(1<<9 | 1<<14)
		asked.position.Board = asked.side.WithEdge(asked.position.With(xSquares, reversi.Empty), verdict.Edge)
	}
	if !v.inspector.shows(ValueTab) || asked == v.asked && v.worth.Summary != "" {
		return
	}
	v.asked = asked
	stream(v.shared, v.slot, "Cannot value the edge", func(context.Context, func(Worth)) (Worth, error) {
		return asked.worth(), nil
	}, func(worth Worth) { v.worth = worth })
}

func (e placedEdge) worth() Worth {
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
	return Worth{[6]WorthRow(append(e.rows("Ours", weights.Fitted(), 1), e.rows("Iago", weights.Iago(), 0)...)), summary}
}

func (e placedEdge) rows(title string, w *weights.Weights, decimals int) []WorthRow {
	now := w.Appraise(e.position, e.side)
	rows := []WorthRow{
		reversi.Empty: {Title: title},
		reversi.Black: {Title: "plays", Mover: reversi.Black},
		reversi.White: {Title: "plays", Mover: reversi.White},
	}
	for _, disc := range now.Discs {
		for i := range e.side.Mask(disc.At.Set()).All() {
			rows[reversi.Empty].Values[i] = signed(disc.Value, decimals)
		}
	}
	for move := range e.side.Edge(e.position.Board).Moves() {
		rows[move.Colour].Values[move.Index] = signed(w.AppraiseAfter(e.position, e.side, move).Sum-now.Sum, decimals)
	}
	return rows
}
