package search

import (
	"cmp"
	"errors"
	"fmt"

	"edgewise/engine/maze"
)

const (
	// DefaultBeamWidth is the width of a beam where Options give none.
	DefaultBeamWidth = 32
	// MaxWeight is the largest weight of an estimate.
	MaxWeight = 100
)

// Options choose an algorithm and tune it. The zero value is plain A*. An
// algorithm ignores the options that it does not use.
type Options struct {
	Algorithm Algorithm
	Estimate  Estimate
	Weight    float64 // multiplies A*'s estimate; zero means 1
	BeamWidth int     // nodes kept at each depth; zero means DefaultBeamWidth
	Record    bool    // whether to keep a [Record] for playback
}

// Check returns why the options do not apply to a maze, or nil if they do. It
// does not look at the maze's starts and goals.
func (o Options) Check(m maze.Maze) error {
	switch {
	case m.Grid == nil && m.Graph == nil:
		return errors.New("there is no maze to search")
	case m.Moves != 0 && m.Moves != maze.FourMoves && m.Moves != maze.EightMoves:
		return fmt.Errorf("a cell has 4 or 8 moves, not %d", m.Moves)
	case int(o.Algorithm) >= len(methods):
		return fmt.Errorf("there is no algorithm number %d", uint8(o.Algorithm))
	}
	o = o.settled()
	if !(o.Weight > 0 && o.Weight <= MaxWeight) {
		return fmt.Errorf("the weight must be above 0 and at most %d, not %v", MaxWeight, o.Weight)
	}
	if o.BeamWidth < 1 {
		return fmt.Errorf("the beam's width must be at least 1, not %d", o.BeamWidth)
	}
	if refusal := o.method().refusal; refusal != nil {
		return refusal(m)
	}
	return o.Estimate.check(m)
}

// Warning returns a sentence on why the search can miss the shortest path
// through a maze. It is empty if the path is sure to be shortest, or if the
// options fail [Options.Check].
func (o Options) Warning(m maze.Maze) string {
	if o.Check(m) != nil || o.method().warning == nil {
		return ""
	}
	return o.method().warning(m, o.settled())
}

// settled returns the options with defaults in place of those unset or unused.
func (o Options) settled() Options {
	settled := Options{Algorithm: o.Algorithm, Weight: 1, BeamWidth: DefaultBeamWidth, Record: o.Record}
	if o.Algorithm.UsesEstimate() {
		settled.Estimate = o.Estimate
	}
	if o.Algorithm.UsesWeight() {
		settled.Weight = cmp.Or(o.Weight, 1)
	}
	if o.Algorithm.UsesBeamWidth() {
		settled.BeamWidth = cmp.Or(o.BeamWidth, DefaultBeamWidth)
	}
	return settled
}

func (o Options) method() *method { return methods[o.Algorithm] }
