package search

import (
	"math"

	"edgewise/engine/maze"
)

// A State is where a node stands at some moment of a search.
type State uint8

// The states, in the order that a node passes through them.
const (
	Unseen  State = iota
	Open          // found, and waiting on the open list
	Closed        // expanded
	Dropped       // taken off the open list unexpanded, which only beam search does
)

// Never is the step of something that did not happen.
const Never = -1

// A Record tells what a search knew at each of its moments. Step n is the
// moment after n expansions: at step 0 only the starts are open, and at step
// [Record.Steps] the search is over. A later step means the same as that one.
//
// A Record never changes, and any number of goroutines may read it. It takes 8
// bytes a node and 16 an expansion.
type Record struct {
	spans      []span                   // by node: its first
	reopened   map[maze.Node][]span     // every span of a node that has several
	expansions []*[pageLength]expansion // in pages, so that growing copies none
	steps      int

	// Changes of parent are listed only where the neighbours cannot tell them.
	lastRevision []int32 // by node: an index of revisions, or 0
	revisions    []revision

	space     *space
	h         heuristic
	options   Options
	mayReopen bool // the estimate is a caller's
}

// A span is a node's time on the open list. Its fields count down as the steps
// go up, so that the zero value means never.
type span struct{ opened, left uint32 }

const lastStep = math.MaxInt32 - 1

func openedAt(step int) uint32 { return uint32(lastStep + 1 - step) }

func leftAt(step int, as State) uint32 { return openedAt(step)<<1 | uint32(as-Closed) }

// stepOf undoes openedAt.
func stepOf(countdown uint32) int {
	if countdown == 0 {
		return Never
	}
	return lastStep + 1 - int(countdown)
}

// An expansion is one step of a search. One more, of NoNode, ends the list.
type expansion struct {
	node       maze.Node
	openBefore int32 // the size of the open list
	g          cost
}

const pageLength = 1024

// A revision is a step that found a node a cheaper way.
type revision struct{ step, previous int32 }

// neighboursTell reports whether a node's parents can be found again from the
// steps that expanded its neighbours.
func (r *Record) neighboursTell() bool {
	return (r.space.exact || r.space.hillside != nil && !r.mayReopen) && r.options.Algorithm != JumpPoint
}

func (r *Record) noteFound(node maze.Node, first bool) {
	if first {
		r.spans[node].opened = openedAt(r.steps)
	} else if !r.neighboursTell() {
		if r.lastRevision == nil {
			r.lastRevision, r.revisions = make([]int32, len(r.spans)), make([]revision, 1)
		}
		r.revisions = append(r.revisions, revision{int32(r.steps), r.lastRevision[node]})
		r.lastRevision[node] = int32(len(r.revisions) - 1)
	}
}

// noteReopened starts a node a new span, which stays in spans until finish.
func (r *Record) noteReopened(node maze.Node) {
	if r.reopened == nil {
		r.reopened = map[maze.Node][]span{}
	}
	r.reopened[node] = append(r.reopened[node], r.spans[node])
	r.spans[node] = span{opened: openedAt(r.steps)}
	r.noteFound(node, false)
}

func (r *Record) noteExpanded(node maze.Node, g cost, open int) {
	r.add(expansion{node, int32(open), g})
	r.steps++
	r.spans[node].left = leftAt(r.steps, Closed)
}

func (r *Record) finish(open int) {
	r.add(expansion{node: maze.NoNode, openBefore: int32(open)})
	for node, spans := range r.reopened {
		r.reopened[node], r.spans[node] = append(spans, r.spans[node]), spans[0]
	}
}

func (r *Record) add(e expansion) {
	if uint(r.steps)%pageLength == 0 {
		r.expansions = append(r.expansions, new([pageLength]expansion))
	}
	*r.after(r.steps) = e
}

// after returns the expansion that follows a step.
func (r *Record) after(step int) *expansion {
	return &r.expansions[uint(step)/pageLength][uint(step)%pageLength]
}

// Steps returns the number of expansions, which is the last step.
func (r *Record) Steps() int { return r.steps }

// State returns where a node stands at a step. Unless nodes were reopened, it
// inlines to one read of a flat array, with no branch on what it finds there.
func (r *Record) State(node maze.Node, step int) State {
	// A countdown that has passed is greater than next, and leaves a sign bit.
	next := uint32(lastStep - min(step, lastStep))
	s := r.spans[node]
	if r.reopened != nil {
		for _, later := range r.reopened[node] {
			if later.opened > next {
				s = later
			}
		}
	}
	left := (next - s.left>>1) >> 31
	return State((next-s.opened)>>31 + left + left&s.left)
}

// OpenedAt returns the step at which a node was first opened, or Never.
func (r *Record) OpenedAt(node maze.Node) int { return stepOf(r.spans[node].opened) }

// ExpandedAt returns the step, from 1, at which a node was first expanded, or Never.
func (r *Record) ExpandedAt(node maze.Node) int {
	left := r.spans[node].left
	if left&1 != 0 {
		return Never
	}
	return stepOf(left >> 1)
}

// Expanded returns the node that a step expanded: NoNode for step 0.
func (r *Record) Expanded(step int) maze.Node {
	if step <= 0 {
		return maze.NoNode
	}
	return r.after(min(step, r.steps) - 1).node
}

// OpenCount returns the size of the open list at a step.
func (r *Record) OpenCount(step int) int { return int(r.after(max(0, min(step, r.steps))).openBefore) }
