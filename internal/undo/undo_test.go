package undo

import (
	"math/rand/v2"
	"testing"
)

// The oracle keeps every state in one list, with a cursor.
func TestAHistoryIsAListWithACursor(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const limit = 5
	h := History[int]{Limit: limit}
	states, at, saved := []int{0}, 0, 0
	for step := 1; step < 2000; step++ {
		switch random.IntN(5) {
		case 0, 1:
			h.Checkpoint()
			h.Now = step
			h.MarkEdited()
			states = append(states[max(0, at+1-limit):at+1], step)
			at = len(states) - 1
		case 2:
			h.Undo()
			at = max(0, at-1)
		case 3:
			h.Redo()
			at = min(len(states)-1, at+1)
		default:
			h.MarkSaved(h.Edition())
			saved = states[at]
		}
		if h.Now != states[at] || h.CanUndo() != (at > 0) || h.CanRedo() != (at < len(states)-1) || h.IsUnsaved() != (saved != states[at]) {
			t.Fatalf("step %d: got %+v, want %v at %d", step, h, states, at)
		}
	}
}
