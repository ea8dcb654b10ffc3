package stability

import "edgewise/engine/reversi"

// A Cover is what protects a disc on one side of it.
type Cover uint8

// The covers. A disc is stable exactly when one of its sides is anchored or
// both are guarded.
const (
	NoCover  Cover = iota // there is no disc, or this side has not been read yet
	Open                  // moves on this side can flip it, given an opposing disc beyond
	Guarded               // no moves on this side can ever flip it
	Anchored              // its own colour runs to the corner
)

// String returns "open", "guarded", "anchored" or nothing.
func (c Cover) String() string { return [...]string{"", "open", "guarded", "anchored"}[c] }

// A State is all that the scanner remembers of the squares it has read. The
// zero value is the state in which a pass starts.
type State uint8

// States returns every state of the scanner.
func States() []State {
	states := make([]State, len(machine()))
	for i := range states {
		states[i] = State(i)
	}
	return states
}

// Next returns the state after reading one more square.
func (s State) Next(square reversi.Colour) State { return machine()[s].next[square] }

// Cover returns what the state says of the disc just read, on the side read so far.
func (s State) Cover() Cover { return machine()[s].cover }

// Example returns the shortest start of an edge that leads to the state, as "-xo".
func (s State) Example() string { return machine()[s].example.String() }

// A Step is the scanner reading one square.
type Step struct {
	Backward bool // in the second pass, from square 7 down
	Index    int
	Read     reversi.Colour
	From, To State

	// What is known after the step.
	Before, After [EdgeLength]Cover // of each disc, towards square 0 and towards square 7
	Stable        Mask              // proven stable
	Flippable     Mask              // proven not to be
}

// A Trace is the scanner's two passes over an edge: one from each end.
type Trace [2 * EdgeLength]Step

// Stable returns the scanner's verdict, which is always that of [Edge.Stable].
func (t Trace) Stable() Mask { return t[len(t)-1].Stable }

// Scan runs the finite-state scanner over an edge.
func Scan(e Edge) (trace Trace) {
	var step Step
	for i := range EdgeLength {
		step.read(e, i)
		step.Before[i] = step.To.Cover()
		step.judge()
		trace[i] = step
	}
	step.Backward, step.To = true, 0
	for i := range EdgeLength {
		step.read(e, EdgeLength-1-i)
		step.After[step.Index] = step.To.Cover()
		step.judge()
		trace[EdgeLength+i] = step
	}
	return trace
}

func (s *Step) read(e Edge, i int) {
	s.Index, s.Read = i, e.At(i)
	s.From, s.To = s.To, s.To.Next(s.Read)
}

func (s *Step) judge() {
	switch before, after := s.Before[s.Index], s.After[s.Index]; {
	case before == Anchored || after == Anchored, before == Guarded && after == Guarded:
		s.Stable |= bit(s.Index)
	case after != NoCover:
		s.Flippable |= bit(s.Index)
	}
}
