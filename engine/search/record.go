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
	spans   []span   // by node
	moments timeline // by step

	// Changes of parent are listed only where the neighbours cannot tell them.
	lastRevision []int32 // by node: an index of revisions, or 0
	revisions    []revision

	space   space
	grid    *gridSpace // set if a node's parents are among its neighbours
	guide   guide
	options Options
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

// A moment is the state of the search after an expansion.
type moment struct {
	node maze.Node // that was expanded
	open int32     // the size of the open list
	g    cost      // of the node
}

// A timeline is a list of moments that grows without copying them.
type timeline struct {
	pages  []*[pageLength]moment
	length int
}

const pageLength = 1024

func (t *timeline) add(m moment) {
	if t.length%pageLength == 0 {
		t.pages = append(t.pages, new([pageLength]moment))
	}
	*t.at(t.length) = m
	t.length++
}

func (t *timeline) at(step int) *moment {
	return &t.pages[uint(step)/pageLength][uint(step)%pageLength]
}

// A revision is a step that found an open node a cheaper way.
type revision struct{ step, previous int32 }

func newRecord(s *Solver, g guide, w watch) (*Record, error) {
	spans, err := allocate[span](w, s.maze.Len())
	if err != nil {
		return nil, err
	}
	r := &Record{spans: spans, space: s.space, guide: g, options: s.options}
	if !s.options.method().jumps {
		r.grid, _ = s.space.(*gridSpace)
	}
	return r, nil
}

func (r *Record) noteRevision(node maze.Node, step int) {
	if r.grid != nil {
		return
	}
	if r.lastRevision == nil {
		r.lastRevision, r.revisions = make([]int32, len(r.spans)), make([]revision, 1)
	}
	r.revisions = append(r.revisions, revision{int32(step), r.lastRevision[node]})
	r.lastRevision[node] = int32(len(r.revisions) - 1)
}

// noteDrop makes a drop part of the step just ended, which completed a ring.
func (r *Record) noteDrop(node maze.Node, step int) {
	r.spans[node].left = leftAt(step, Dropped)
	r.moments.at(step).open--
}

// Steps returns the number of expansions, which is the last step.
func (r *Record) Steps() int { return r.moments.length - 1 }

// State returns where a node stands at a step. It inlines to one read of a
// flat array, with no branch on what it finds there.
func (r *Record) State(node maze.Node, step int) State {
	// A countdown that has passed is greater than this, and leaves a sign bit.
	s, next := r.spans[node], uint32(lastStep-min(step, lastStep))
	opened, left := (next-s.opened)>>31, (next-s.left>>1)>>31
	return State(opened + left + left&s.left)
}

// OpenedAt returns the step at which a node was opened, or Never.
func (r *Record) OpenedAt(node maze.Node) int { return stepOf(r.spans[node].opened) }

// ExpandedAt returns the step, from 1, at which a node was expanded, or Never.
func (r *Record) ExpandedAt(node maze.Node) int {
	left := r.spans[node].left
	if left&1 != 0 {
		return Never
	}
	return stepOf(left >> 1)
}

// Expanded returns the node that a step expanded: NoNode for step 0.
func (r *Record) Expanded(step int) maze.Node { return r.moment(step).node }

// OpenCount returns the size of the open list at a step.
func (r *Record) OpenCount(step int) int { return int(r.moment(step).open) }

func (r *Record) moment(step int) *moment { return r.moments.at(max(0, min(step, r.Steps()))) }
