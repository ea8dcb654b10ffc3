package reversipanel

import (
	"context"
	"fmt"
	"strconv"

	"edgewise/app/internal/background"
	"edgewise/engine/stability"
	"edgewise/internal/words"
)

// noDisc stands for the index of a disc on an edge that has none.
const noDisc = -1

// A subject is the edge in the inspector: a side of the board, or one typed in.
type subject struct {
	edge  stability.Edge
	side  stability.Side
	typed bool // a typed edge has the squares of the top side
}

func (s subject) title() string {
	if s.typed {
		return "Typed edge"
	}
	return words.Capitalised(s.side.String()) + " edge"
}

func (s subject) names(discs stability.Mask) (names []string) {
	for i := range discs.All() {
		names = append(names, s.side.Square(i).String())
	}
	return names
}

// A verdict is the engine's answer about an edge.
type verdict struct {
	subject
	method  stability.Method
	stable  stability.Mask // by the method
	exact   stability.Mask
	missed  stability.Mask // by the three rules
	classes [stability.EdgeLength]stability.Class
	lines   [stability.EdgeLength][]stability.EdgeMove
	reasons [stability.EdgeLength]string
	scan    stability.Trace
}

func judge(asked subject, method stability.Method) verdict {
	edge := asked.edge
	v := verdict{subject: asked, method: method, stable: method.Stable(edge), exact: edge.Stable(), scan: stability.Scan(edge)}
	v.missed = v.exact &^ edge.StableByRules()
	for i := range edge.Discs().All() {
		v.classes[i], v.lines[i], v.reasons[i] = edge.Class(i), edge.FlipLine(i), stability.Explain(edge, asked.side, i)
	}
	return v
}

// String returns the verdict as the edge command prints it.
func (v *verdict) String() string { return fmt.Sprintf("%v -> %s", v.edge, v.edge.Marked(v.stable)) }

func (v *verdict) heading() string {
	count := "no discs"
	if discs := v.edge.Discs().Count(); discs > 0 {
		count = strconv.Itoa(v.stable.Count()) + " of " + strconv.Itoa(discs) + " stable"
	}
	return v.title() + ": " + count
}

func (v *verdict) flippable() stability.Mask { return v.edge.Discs() &^ v.exact }

// firstOf returns the first square of the first set that has any, or noDisc.
func firstOf(sets ...stability.Mask) int {
	for _, set := range sets {
		for i := range set.All() {
			return i
		}
	}
	return noDisc
}

// A query keeps a verdict on the chosen edge as the board changes.
type query struct {
	panel *Panel
	slot  *background.Slot

	side  stability.Side
	typed *stability.Edge // looked at in place of the side
	disc  int             // the one that the user asked about, or noDisc

	verdict      verdict
	replayWanted bool // once the verdict is in
}

func (q *query) subject() subject {
	if q.typed != nil {
		return subject{*q.typed, stability.Top, true}
	}
	return subject{edge: q.side.Edge(q.panel.doc.position().Board), side: q.side}
}

func (q *query) follow() {
	asked, method := q.subject(), q.panel.options.method
	if q.verdict.subject == asked && q.verdict.method == method {
		q.slot.Cancel()
		q.replayIfWanted()
		return
	}
	background.Run(q.slot, func(context.Context, func(struct{})) (verdict, error) {
		return judge(asked, method), nil
	}, nil, func(v verdict, err error) {
		if q.panel.failed("Cannot judge the edge", err) {
			return
		}
		q.verdict = v
		q.replayIfWanted()
		q.panel.draw()
	})
}

func (q *query) replayIfWanted() {
	if q.replayWanted && q.verdict.flippable().Has(q.disc) {
		q.panel.replay.startOnEdge(&q.verdict, q.disc)
	}
	q.replayWanted = false
}

func (q *query) choose(side stability.Side) {
	q.side, q.typed, q.disc = side, nil, noDisc
	q.panel.host.Window.Canvas().Unfocus()
}

// focus returns the disc to explain: the user's, or else the most telling one.
func (q *query) focus() int {
	v := &q.verdict
	if v.edge.Discs().Has(q.disc) {
		return q.disc
	}
	return firstOf(v.missed, v.flippable(), v.exact)
}

// moveFocus goes to the next disc to the right (1) or the left (-1).
func (q *query) moveFocus(step int) {
	const length = stability.EdgeLength
	for i, tries := q.focus(), 0; tries < length; tries++ {
		if i = (i + step + length) % length; q.verdict.edge.Discs().Has(i) {
			q.disc = i
			return
		}
	}
}

// replayFocus replays the line of the disc in focus, or of the first that has one.
func (q *query) replayFocus() {
	if q.disc = q.focus(); !q.verdict.flippable().Has(q.disc) {
		q.disc = firstOf(q.verdict.flippable())
	}
	q.replayWanted = true
}
