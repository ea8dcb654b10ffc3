package roads

import (
	"cmp"
	"errors"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// An edgeList is roads whose attributes have names, one of which will be the cost.
type edgeList struct {
	network
	edges          []edge
	attributeNames []string
	attributes     []*attribute
}

type edge struct {
	from, to maze.Node
	line     int32
	ways     ways
}

// An attribute is the values that edges have under one name, as costs.
type attribute struct {
	edges   []int32
	costs   []float64
	others  int   // values that are not even like a number
	fault   error // about the first value that is no cost
	isFault bool  // some value is like a number, and yet no cost
}

func (l *edgeList) addEdge(line int, from, to maze.Node, leads ways) error {
	if len(l.edges) >= maze.MaxArcs/2 {
		return errTooManyRoads
	}
	l.edges = append(l.edges, edge{from, to, int32(line), leads})
	return nil
}

// set gives the latest edge an attribute.
func (l *edgeList) set(line int, name, value string) error {
	const mostAttributes = 256
	i := slices.Index(l.attributeNames, name)
	if i < 0 {
		if i = len(l.attributes); i == mostAttributes {
			return errors.New("the edges have more than the limit of 256 different attributes")
		}
		l.attributeNames, l.attributes = append(l.attributeNames, name), append(l.attributes, &attribute{})
	}
	a := l.attributes[i]
	if !looksNumeric(value) {
		if a.others++; a.fault != nil {
			return nil
		}
	}
	if cost, err := table.Cost(value); err == nil {
		a.edges, a.costs = append(a.edges, int32(len(l.edges)-1)), append(a.costs, cost)
	} else {
		a.fault, a.isFault = cmp.Or(a.fault, inputfile.At(line, err)), a.isFault || looksNumeric(value)
	}
	return nil
}

// candidates returns the attributes that are named as a cost, or are mostly numbers.
func (l *edgeList) candidates() (indexes []int) {
	for i, a := range l.attributes {
		name := l.attributeNames[i]
		if isCostHeading(name) || !isID(name) && (len(a.costs) > 0 || a.isFault) && len(a.costs) >= a.others {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// build chooses the cost among the candidates, and makes the roads.
func (l *edgeList) build(format string, candidates []int) (*reader.Result, error) {
	if len(l.edges) == 0 {
		return nil, inputfile.Errorf(l.in.Text.First, "the graph has no edges")
	}
	chosen, err := chooseCost(l.in, int(l.edges[0].line), "attribute", l.attributeNames, candidates)
	if err != nil {
		return nil, err
	}
	costs, name := slices.Repeat([]float64{-1}, len(l.edges)), noCost
	if chosen >= 0 {
		a := l.attributes[chosen]
		if name = l.attributeNames[chosen]; a.fault != nil {
			return nil, a.fault
		}
		for i, edge := range a.edges {
			costs[edge] = a.costs[i]
		}
	}
	noteCost(l.in, "attribute", l.attributeNames, chosen, lists.Without(l.attributeNames, func(other string) bool { return other == name }))
	for i, e := range l.edges {
		if costs[i] < 0 {
			if costs[i] = 1; chosen >= 0 {
				l.in.Notef("a road on line %d has no %q, so it costs 1", e.line, words.Excerpt(name))
			}
		}
		if err := l.add(road{e.from, e.to, e.ways, costs[i], costs[i]}); err != nil {
			return nil, err
		}
	}
	result, err := l.result(format)
	if err == nil {
		result.Cost, result.Costs = name, pick(l.attributeNames, l.candidates())
	}
	return result, err
}
