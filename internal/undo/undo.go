// Package undo keeps the history of a document, and whether it needs saving.
package undo

import "slices"

// MostSteps is how far back a history goes.
const MostSteps = 500

// An Edition is equal for two states if saving one would do for the other.
type Edition int

// A History is a document's present state, and those before and after it. States
// are copied as values, so what they point to must never change.
type History[T any] struct {
	Now   T
	Limit int // fewer steps than MostSteps, for large states; or 0

	edition, latest, saved Edition
	past, future           []step[T]
}

type step[T any] struct {
	state   T
	edition Edition
}

// Checkpoint makes the present state one that Undo returns to.
func (h *History[T]) Checkpoint() {
	limit := MostSteps
	if h.Limit > 0 {
		limit = min(limit, h.Limit)
	}
	h.past = slices.Delete(h.past, 0, max(0, len(h.past)+1-limit))
	h.past, h.future = append(h.past, step[T]{h.Now, h.edition}), nil
}

// MarkEdited says that the present state holds work that someone would miss.
func (h *History[T]) MarkEdited() {
	h.latest++
	h.edition = h.latest
}

// Edition returns that of the present state. It is 0 until the first edit.
func (h *History[T]) Edition() Edition { return h.edition }

// MarkSaved says that an edition is on disk.
func (h *History[T]) MarkSaved(edition Edition) { h.saved = edition }

// IsUnsaved reports whether the present state differs from the one on disk.
func (h *History[T]) IsUnsaved() bool { return h.edition != h.saved }

// CanUndo reports whether there is an earlier state.
func (h *History[T]) CanUndo() bool { return len(h.past) > 0 }

// CanRedo reports whether there is a later state.
func (h *History[T]) CanRedo() bool { return len(h.future) > 0 }

// Undo goes back to the latest checkpoint, if there is one.
func (h *History[T]) Undo() { h.move(&h.past, &h.future) }

// Redo reverses an Undo, if there was one.
func (h *History[T]) Redo() { h.move(&h.future, &h.past) }

func (h *History[T]) move(from, to *[]step[T]) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, step[T]{h.Now, h.edition})
		h.Now, h.edition = (*from)[last].state, (*from)[last].edition
		*from = slices.Delete(*from, last, last+1)
	}
}
