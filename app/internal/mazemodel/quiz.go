package mazemodel

import (
	"fmt"
	"math"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
	"edgewise/engine/search"
	"edgewise/internal/words"
)

// A Quiz lets the user say which node the first search takes next, before it is shown.
type Quiz struct {
	m    *Model
	isOn bool
	round
}

// A round is the guesses about one search.
type round struct {
	trace   *mazeimage.Trace
	firsts  map[int]bool // by step: whether the first guess there was right
	verdict string       // on the last guess
	isRight bool
	step    int // at which the verdict holds
}

// IsOn reports whether a click is a guess. It is so only beside the Steps drawer,
// and not while clicks are needed to place the ends.
func (q *Quiz) IsOn() bool {
	return q.isOn && q.m.Display.Drawer == StepsDrawer && q.m.Document.HasEnds()
}

// Toggle starts guessing, from the beginning if the search is over, or stops.
func (q *Quiz) Toggle() {
	p := q.m.Playback
	if q.isOn, q.round = !q.IsOn(), (round{}); !q.isOn {
		q.m.redraw()
		return
	}
	if q.m.Display.open(StepsDrawer); p.clock.isAtEnd() {
		p.Begin()
	} else {
		p.Seek(p.Step())
	}
}

// Guess takes a step if the node is the next, or ties with it, and otherwise says why not.
func (q *Quiz) Guess(node maze.Node) {
	r, isOver := q.m.Pane(0).run()
	if r == nil {
		q.m.Playback.Begin()
	}
	if r == nil || isOver || node == maze.NoNode {
		return
	}
	if q.trace != r.trace {
		q.round = round{trace: r.trace, firsts: map[int]bool{}}
	}
	q.step = q.m.Playback.Step()
	record := r.Result.Record
	guess, next := record.Visit(node, q.step), record.Visit(record.Expanded(q.step+1), q.step)
	q.verdict, q.isRight = judge(q.m.Solver.scene.maze, r.Options.Algorithm, guess, next)
	if _, isTried := q.firsts[q.step]; !isTried {
		q.firsts[q.step] = q.isRight
	}
	if q.isRight {
		q.step++
	}
	q.m.Playback.Seek(q.step)
}

func judge(m maze.Maze, algorithm search.Algorithm, guess, next search.Visit) (verdict string, isRight bool) {
	name, nextName := words.Excerpt(m.Name(guess.Node)), words.Excerpt(m.Name(next.Node))
	// Only the order in which neighbours are listed parts the children of one node.
	ties, reason := guess.Parent == next.Parent, "another has waited longer"
	sameRank := math.Abs(guess.F-next.F) <= 1e-9*max(guess.F, next.F)
	switch algorithm {
	case search.BreadthFirst:
	case search.DepthFirst:
		reason = "another was opened later"
	case search.Beam:
		ties, reason = sameRank, "another comes before it in the beam"
	case search.Dijkstra:
		ties, reason = sameRank, "its g is "+amount(guess.G)+", and another is less"
	case search.Greedy:
		ties, reason = sameRank, "its h is "+amount(guess.H)+", and another is less"
	default:
		ties, reason = sameRank, "its f is "+amount(guess.F)+", and another is less"
	}
	switch {
	case guess.Node == next.Node:
		return "Correct: " + name + ".", true
	case guess.State == search.Closed:
		return "Not " + name + ": it is closed.", false
	case guess.State != search.Open:
		return "Not " + name + ": it is not on the open list.", false
	case ties:
		return fmt.Sprintf("Correct: %s ties with %s, which is taken first.", name, nextName), true
	}
	return "Not " + name + ": " + reason + ".", false
}

// A Verdict is what the quiz has to say at the moment on show.
type Verdict struct {
	Text             string
	IsRight, IsWrong bool
}

// Verdict judges the last guess, or asks for one.
func (q *Quiz) Verdict() Verdict {
	switch r, isOver := q.m.Pane(0).run(); {
	case r != nil && r.trace == q.trace && q.step == q.m.Playback.Step():
		return Verdict{q.verdict, q.isRight, !q.isRight}
	case isOver:
		return Verdict{Text: "The search is over. Home goes back to its start."}
	}
	return Verdict{Text: "Click what " + q.m.Pane(0).Algorithm().Title() + " takes next, in the maze or in the list."}
}

// Score counts the steps that were guessed at the first try.
func (q *Quiz) Score() string {
	if r, _ := q.m.Pane(0).run(); !q.IsOn() || r == nil || r.trace != q.trace {
		return ""
	}
	right := 0
	for _, isRight := range q.firsts {
		if isRight {
			right++
		}
	}
	return words.Count(right) + " of " + words.Count(len(q.firsts)) + " at the first try"
}
