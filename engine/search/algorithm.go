package search

import (
	"fmt"
	"strings"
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

var algorithmNames = [...]struct{ name, title, summary string }{
	AStar: {"astar", "A*",
		"Expands the node whose cost so far plus estimate to the goal is least, so it heads for the goal and still finds a shortest path."},
	Dijkstra: {"dijkstra", "Dijkstra",
		"Expands the node that is cheapest to reach, so it spreads evenly in every direction and finds a shortest path."},
	BreadthFirst: {"bfs", "Breadth-first",
		"Expands nodes in the order it found them, a ring at a time, so it finds a path of the fewest moves."},
	DepthFirst: {"dfs", "Depth-first",
		"Expands the node it found last, following one passage to its end before it backs up to try another."},
	Greedy: {"greedy", "Greedy best-first",
		"Expands the node that looks nearest to the goal, whatever it cost to get there: often quick, but easily led astray."},
	Beam: {"beam", "Beam",
		"Spreads a ring at a time but keeps only the few nodes of each ring that look nearest to the goal, and drops the rest for good."},
	JumpPoint: {"jps", "Jump point search",
		"A* that leaps along straight lines and stops only where a wall may force a turn, so it finds a shortest path with far fewer nodes."},
}

// Algorithms returns every algorithm, in the order to offer them.
func Algorithms() []Algorithm { return count[Algorithm](len(algorithmNames)) }

// ParseAlgorithm returns the algorithm with a name such as "astar".
func ParseAlgorithm(name string) (Algorithm, error) {
	return parse("algorithm", name, Algorithms())
}

// String returns the name used on the command line, such as "astar".
func (a Algorithm) String() string { return algorithmNames[a].name }

// Title returns the name to show to people, such as "A*".
func (a Algorithm) Title() string { return algorithmNames[a].title }

// Summary returns a sentence on what the algorithm does.
func (a Algorithm) Summary() string { return algorithmNames[a].summary }

// UsesEstimate reports whether the algorithm heeds [Options.Estimate].
func (a Algorithm) UsesEstimate() bool { return a == AStar || a == Greedy || a == Beam }

// UsesWeight reports whether the algorithm heeds [Options.Weight].
func (a Algorithm) UsesWeight() bool { return a == AStar }

// UsesBeamWidth reports whether the algorithm heeds [Options.BeamWidth].
func (a Algorithm) UsesBeamWidth() bool { return a == Beam }

// An open node's rank adds up its g, its h, or both.
func (a Algorithm) ranksByCost() bool     { return a == AStar || a == Dijkstra || a == JumpPoint }
func (a Algorithm) ranksByEstimate() bool { return a.UsesEstimate() || a == JumpPoint }

// revises reports whether a cheaper way to an open node replaces the old one.
func (a Algorithm) revises() bool { return a.ranksByCost() || a == Greedy }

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
	Given                           // the places' own h, as it is
	Landmarks                       // on roads: bounds from the costs to and from a few far places, measured beforehand
)

var estimateNames = [...]struct{ name, title string }{
	Automatic:       {"auto", "Automatic"},
	Manhattan:       {"manhattan", "Manhattan"},
	Octile:          {"octile", "Octile"},
	Euclidean:       {"euclidean", "Euclidean"},
	ManhattanHeight: {"height", "Manhattan with height"},
	Given:           {"given", "Given h"},
	Landmarks:       {"landmarks", "Landmarks"},
}

// Estimates returns every estimate, in the order to offer them.
func Estimates() []Estimate { return count[Estimate](len(estimateNames)) }

// ParseEstimate returns the estimate with a name such as "octile".
func ParseEstimate(name string) (Estimate, error) { return parse("estimate", name, Estimates()) }

// String returns the name used on the command line, such as "octile".
func (e Estimate) String() string { return estimateNames[e].name }

// Title returns the name to show to people.
func (e Estimate) Title() string { return estimateNames[e].title }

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
