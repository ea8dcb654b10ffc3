package search

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/words"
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

	// Retime has [Solve] repeat a search that took under 0.1 s, with no record, and
	// give the least time: that of the search alone, with the processor's caches warm.
	Retime bool
}

// Check returns why the options do not apply to a maze, or nil if they do. It
// does not look at the maze's starts and goals.
func (o Options) Check(m maze.Maze) error {
	switch {
	case m.Grid == nil && m.Graph == nil:
		return errors.New("there is no maze to search")
	case m.Moves != 0 && m.Moves != maze.FourMoves && m.Moves != maze.EightMoves:
		return fmt.Errorf("a cell has 4 or 8 moves, not %d", m.Moves)
	case int(o.Algorithm) >= len(algorithmNames):
		return fmt.Errorf("there is no algorithm number %d", uint8(o.Algorithm))
	}
	o = o.settled()
	if !(o.Weight > 0 && o.Weight <= MaxWeight) {
		return fmt.Errorf("the weight must be above 0 and at most %d, not %v", MaxWeight, o.Weight)
	}
	if o.BeamWidth < 1 {
		return fmt.Errorf("the beam's width must be at least 1, not %d", o.BeamWidth)
	}
	if o.Algorithm == JumpPoint && (m.Graph != nil || m.Grid.Terrain() != maze.Flat) {
		return errors.New("jump point search needs a grid whose cells are plain floor or wall")
	}
	return o.Estimate.check(m)
}

// Warning returns a sentence on why the search can miss the shortest path
// through a maze. It is empty if the path is sure to be shortest, or if the
// options fail [Options.Check].
func (o Options) Warning(m maze.Maze) string {
	if o.Check(m) != nil {
		return ""
	}
	var further string
	if hasNoPositions(m) && !hasGivenEstimate(m) && o.Estimate != Landmarks {
		further = " These places have no positions to guide it."
	}
	if o = o.settled(); o.Algorithm == AStar && o.Estimate == Given {
		if warning := givenWarning(m); warning != "" {
			return warning
		}
	}
	switch {
	case o.Algorithm == BreadthFirst && !movesCostTheSame(m):
		return "Breadth-first search takes the fewest moves, and here moves differ in cost, so the path may not be the shortest."
	case o.Algorithm == DepthFirst:
		return "Depth-first search takes the first path it finds, which may be far from the shortest."
	case o.Algorithm == Greedy:
		return "Greedy search ignores the cost so far, so the path may not be the shortest." + further
	case o.Algorithm == Beam:
		return fmt.Sprintf("A beam of width %d drops nodes, so it may miss the shortest path, or every path.", o.BeamWidth) + further
	case o.Estimate.overestimates(m):
		return "Manhattan distance overestimates where diagonal moves are allowed, so the path may not be the shortest."
	case o.Weight > 1:
		return fmt.Sprintf("With a weight of %v the path may cost up to %v times as much as the shortest.", o.Weight, o.Weight)
	}
	return ""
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

// check returns why the estimate does not apply to a maze, or nil.
func (e Estimate) check(m maze.Maze) error {
	switch {
	case int(e) >= len(estimateNames):
		return fmt.Errorf("there is no estimate number %d", uint8(e))
	case e == ManhattanHeight && m.HasElevations():
		return errors.New("the estimate with height needs a height map of letters; on terrain the automatic one counts the climb")
	case e == ManhattanHeight && (m.Graph != nil || m.Grid.Terrain() != maze.Heights):
		return errors.New("the estimate with height needs a height map")
	case e == Given && !hasGivenEstimate(m):
		return errors.New("the given estimate needs places with an h of their own, and this maze has none")
	case e == Landmarks && m.Graph == nil:
		return errors.New("the landmarks estimate needs a road network, and this is a grid")
	case e == Landmarks && m.Len() > mostLandmarkPlaces:
		return fmt.Errorf("the landmarks estimate takes at most %s places", words.Count(mostLandmarkPlaces))
	case m.Graph == nil || e == Automatic || e == Given || e == Landmarks:
		return nil
	case e != Euclidean:
		return fmt.Errorf("the %s estimate needs a grid, and this is a road network", e.Title())
	case hasNoPositions(m):
		return errors.New("the Euclidean estimate needs positions, and these places have none")
	}
	return nil
}

// overestimates reports whether the estimate can exceed the true cost.
func (e Estimate) overestimates(m maze.Maze) bool {
	return hasDiagonals(m) && (e == Manhattan || e == ManhattanHeight)
}

func hasDiagonals(m maze.Maze) bool { return m.Graph == nil && m.Moves == maze.EightMoves }

func hasNoPositions(m maze.Maze) bool { return m.Graph != nil && m.Graph.Points() == nil }

func movesCostTheSame(m maze.Maze) bool {
	if m.Graph == nil {
		return !hasDiagonals(m) && m.Grid.Terrain() != maze.Costs && !m.HasElevations()
	}
	arcs := m.Graph.Arcs()
	return !slices.ContainsFunc(arcs, func(arc maze.Arc) bool { return arc.Cost != arcs[0].Cost })
}
