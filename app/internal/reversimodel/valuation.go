package reversimodel

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"edgewise/app/internal/background"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/engine/weights"
	"edgewise/internal/bitboard"
)

// A Valuation says what the chosen edge is worth.
type Valuation struct {
	*shared
	ByDisc *Option[bool] // adds the small tables, ours and Iago's

	slot      *background.Slot
	game      *Game
	inspector *Inspector

	asked placedEdge
	worth Worth
}

// A Worth is one figure for an edge, and behind it a table with a column for each square.
type Worth struct {
	Figure, Sentence string

	Rows    [6]WorthRow // three by our small table, and three by Iago's
	Caption string      // of the rows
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
	asked := place(v.inspector.Verdict(), v.game.Position(), v.game.SettingUp.Get())
	if !v.inspector.shows(ValueTab) || asked == v.asked && v.worth.Figure != "" {
		return
	}
	v.asked = asked
	stream(v.shared, v.slot, "Cannot value the edge", func(context.Context, func(Worth)) (Worth, error) {
		return asked.worth(), nil
	}, func(worth Worth) { v.worth = worth })
}

// A placedEdge is an edge with what else its worth depends on.
type placedEdge struct {
	position reversi.Position // gives the X-squares and the side to move
	side     stability.Side
	stage    int
	restaged bool // the stage is not the game's
}

// Games have hardly any developed edge before the first of these stages, or open
// one after the last, so there the tables know little of them.
const firstEdgeStage, lastOpenStage = 2, 4

func place(verdict Verdict, p reversi.Position, settingUp bool) placedEdge {
	e := placedEdge{position: p.Settled(), side: verdict.Side, stage: weights.StageOf(p.Board)}
	switch {
	case verdict.Typed:
		e.position.Board = e.side.WithEdge(p.With(bitboard.XSquares, reversi.Empty), verdict.Edge)
		e.stage = min(lastOpenStage, max(firstEdgeStage, e.stage))
	case verdict.Edge.Discs().Count() > 2 || e.side.Squares(verdict.Edge.Discs())&bitboard.Corners != 0:
		e.stage = max(firstEdgeStage, e.stage)
	}
	if e.position.Turn == reversi.Empty && (verdict.Typed || settingUp) { // it is no game's end
		e.position.Turn = reversi.Black
	}
	e.restaged = e.stage != weights.StageOf(p.Board)
	return e
}

func (e placedEdge) worth() Worth {
	rows := append(e.rows("Ours", weights.Fitted(), 1), e.rows("Iago", weights.Iago(), 0)...)
	iago := signed(weights.Iago().Appraise(e.position, e.side).Sum, 0) + " in all"
	if xSquares := e.xSquares(); xSquares != nil {
		iago += ", with " + listed(xSquares)
	}
	worth := Worth{Rows: [6]WorthRow(rows), Caption: fmt.Sprintf(
		"Single discs, blind to shape: ours in discs for moves %s, and Iago's in points (%s).",
		movesOf(e.stage), iago)}
	worth.Figure, worth.Sentence = e.figure()
	return worth
}

func (e placedEdge) figure() (figure, sentence string) {
	if edge := e.side.Edge(e.position.Board); e.position.Turn == reversi.Empty {
		black, white := edge.Of(reversi.Black).Count(), edge.Of(reversi.White).Count()
		return fmt.Sprintf("Worth %s discs to Black at the end", signed(float64(black-white), 1)),
			fmt.Sprintf("The game is over, and on this edge Black has %d and White %d.", black, white)
	}
	discs := weights.Contribution(e.position, e.side, e.stage)
	outcome := fmt.Sprintf("%.1f discs better", discs)
	switch {
	case signed(discs, 1) == "0":
		outcome = "no better"
	case discs < 0:
		outcome = fmt.Sprintf("%.1f discs worse", -discs)
	}
	sentence = fmt.Sprintf("In a typical position with %v to move, the computer expects Black to finish %s than with %s empty",
		e.position.Turn, outcome, listed(append([]string{"this edge"}, e.xSquares()...)))
	if e.restaged {
		sentence += "; this is the nearest stage at which it can judge such edges"
	}
	return fmt.Sprintf("Worth %s discs to Black in moves %s", signed(discs, 1), movesOf(e.stage)), sentence + "."
}

func movesOf(stage int) string { return strings.Replace(weights.StageName(stage), "-", "–", 1) }

// xSquares names those of the edge's X-squares that hold a disc.
func (e placedEdge) xSquares() (names []string) {
	for _, disc := range weights.Iago().Appraise(e.position, e.side).Discs {
		if e.side.Mask(disc.At.Set()) == 0 {
			names = append(names, disc.At.String())
		}
	}
	return names
}

func (e placedEdge) rows(title string, w *weights.Weights, decimals int) []WorthRow {
	// The stage is ours to choose, so each disc is looked up again.
	table := w.SmallTable(e.stage)
	value := func(disc weights.DiscValue) float64 {
		i := slices.IndexFunc(table, func(row weights.Worth) bool { return row.Square == disc.Worth.Square && row.Class == disc.Worth.Class })
		if disc.Colour == reversi.White {
			return -table[i].Value
		}
		return table[i].Value
	}
	rows := []WorthRow{
		reversi.Empty: {Title: title},
		reversi.Black: {Title: "plays", Mover: reversi.Black},
		reversi.White: {Title: "plays", Mover: reversi.White},
	}
	sum := 0.0
	for _, disc := range w.Appraise(e.position, e.side).Discs {
		sum += value(disc)
		for i := range e.side.Mask(disc.At.Set()).All() {
			rows[reversi.Empty].Values[i] = signed(value(disc), decimals)
		}
	}
	for move := range e.side.Edge(e.position.Board).Moves() {
		change := -sum
		for _, disc := range w.AppraiseAfter(e.position, e.side, move).Discs {
			change += value(disc)
		}
		rows[move.Colour].Values[move.Index] = signed(change, decimals)
	}
	return rows
}
