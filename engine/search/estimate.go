package search

import (
	"errors"
	"fmt"

	"edgewise/engine/maze"
)

// An Estimate is a way to guess the cost from a node to the nearest goal.
type Estimate uint8

// The estimates. On a grid of costs each is scaled by the cheapest cell, and on
// a graph by the smallest ratio of a road's cost to its length.
const (
	Automatic       Estimate = iota // the closest that never overestimates
	Manhattan                       // columns plus rows
	Octile                          // the cost on an empty grid with diagonal moves
	Euclidean                       // the straight line
	ManhattanHeight                 // the larger of Manhattan and the height still to climb
)

var estimateNames = [...]struct{ name, title string }{
	Automatic:       {"auto", "Automatic"},
	Manhattan:       {"manhattan", "Manhattan"},
	Octile:          {"octile", "Octile"},
	Euclidean:       {"euclidean", "Euclidean"},
	ManhattanHeight: {"height", "Manhattan with height"},
}

// Estimates returns every estimate, in the order to offer them.
func Estimates() []Estimate { return count[Estimate](len(estimateNames)) }

// ParseEstimate returns the estimate with a name such as "octile".
func ParseEstimate(name string) (Estimate, error) { return parse("estimate", name, Estimates()) }

// String returns the name used on the command line, such as "octile".
func (e Estimate) String() string { return estimateNames[e].name }

// Title returns the name to show to people.
func (e Estimate) Title() string { return estimateNames[e].title }

// check returns why the estimate does not apply to a maze, or nil.
func (e Estimate) check(m maze.Maze) error {
	switch {
	case int(e) >= len(estimateNames):
		return fmt.Errorf("there is no estimate number %d", uint8(e))
	case e == ManhattanHeight && (m.Graph != nil || m.Grid.Terrain() != maze.Heights):
		return errors.New("the estimate with height needs a height map")
	case m.Graph == nil || e == Automatic:
		return nil
	case e != Euclidean:
		return fmt.Errorf("the %s estimate needs a grid, and this is a road network", e.Title())
	case m.Graph.Points() == nil:
		return errors.New("the Euclidean estimate needs positions, and these places have none")
	}
	return nil
}

// overestimates reports whether the estimate can exceed the true cost.
func (e Estimate) overestimates(m maze.Maze) bool {
	return hasDiagonals(m) && (e == Manhattan || e == ManhattanHeight)
}

func hasDiagonals(m maze.Maze) bool { return m.Graph == nil && m.Moves == maze.EightMoves }
