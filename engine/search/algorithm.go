package search

import (
	"fmt"
	"strings"

	"edgewise/engine/maze"
)

// An Algorithm is a way to search. The zero value is AStar.
type Algorithm uint8

// The algorithms.
const (
	AStar Algorithm = iota
	Dijkstra
	BreadthFirst
	DepthFirst
	Greedy
	Beam
	JumpPoint
)

var methods = [...]*method{
	AStar:        &aStar,
	Dijkstra:     &dijkstra,
	BreadthFirst: &breadthFirst,
	DepthFirst:   &depthFirst,
	Greedy:       &greedy,
	Beam:         &beam,
	JumpPoint:    &jumpPoint,
}

// A method is all that sets one algorithm apart from the others.
type method struct {
	name, title, summary string

	// An open node's rank adds up the cost so far, the estimate, or both.
	ranksByCost, ranksByEstimate bool
	// revises says whether a cheaper way to an open node replaces the old one.
	revises bool
	// inRings says that older open nodes come before newer ones.
	inRings bool
	// newList returns the open list, whose order is what makes the algorithm.
	newList func(Options) openList
	// jumps says that a jumper does the search, with an open list of its own.
	jumps bool

	usesEstimate, usesWeight, usesWidth bool

	refusal func(maze.Maze) error           // nil if it runs on any maze
	warning func(maze.Maze, Options) string // nil if its path is always shortest
}

// Algorithms returns every algorithm, in the order to offer them.
func Algorithms() []Algorithm { return count[Algorithm](len(methods)) }

// ParseAlgorithm returns the algorithm with a name such as "astar".
func ParseAlgorithm(name string) (Algorithm, error) {
	return parse("algorithm", name, Algorithms())
}

// String returns the name used on the command line, such as "astar".
func (a Algorithm) String() string { return methods[a].name }

// Title returns the name to show to people, such as "A*".
func (a Algorithm) Title() string { return methods[a].title }

// Summary returns a sentence on what the algorithm does.
func (a Algorithm) Summary() string { return methods[a].summary }

// UsesEstimate reports whether the algorithm heeds [Options.Estimate].
func (a Algorithm) UsesEstimate() bool { return methods[a].usesEstimate }

// UsesWeight reports whether the algorithm heeds [Options.Weight].
func (a Algorithm) UsesWeight() bool { return methods[a].usesWeight }

// UsesBeamWidth reports whether the algorithm heeds [Options.BeamWidth].
func (a Algorithm) UsesBeamWidth() bool { return methods[a].usesWidth }

// count returns the first n values of an enumeration.
func count[T ~uint8](n int) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = T(i)
	}
	return values
}

// parse returns the choice with a name, or an error that lists the choices.
func parse[T fmt.Stringer](kind, name string, choices []T) (T, error) {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = choice.String()
		if strings.EqualFold(strings.TrimSpace(name), names[i]) {
			return choice, nil
		}
	}
	var none T
	return none, fmt.Errorf("unknown %s %q: choose from %s", kind, name, strings.Join(names, ", "))
}
