package edgefind

import (
	"fmt"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// A Pattern is an edge to look for, on any side and read either way.
type Pattern struct {
	Edge         stability.Edge
	Any          stability.Mask // squares that may hold anything; empty in Edge
	EitherColour bool           // the edge may also have its colours swapped
}

// ParsePattern reads an edge in which ? stands for any square.
func ParsePattern(text string) (Pattern, error) {
	squares := strings.Join(strings.Fields(text), "")
	edge, err := stability.ParseEdge(strings.ReplaceAll(squares, "?", "-"))
	if err != nil {
		return Pattern{}, fmt.Errorf("%.40q is not a pattern: it needs 8 squares, each x, o, - or ?", strings.TrimSpace(text))
	}
	pattern := Pattern{Edge: edge}
	for i, symbol := range squares {
		if symbol == '?' {
			pattern.Any |= 1 << i
		}
	}
	return pattern, nil
}

// String returns the pattern as "-xxxxx-?".
func (p Pattern) String() string {
	text := []byte(p.Edge.String())
	for i := range p.Any.All() {
		text[i] = '?'
	}
	return string(text)
}

// Owner returns the colour with more discs in the pattern, or Black if neither has.
func (p Pattern) Owner() reversi.Colour {
	if p.Edge.Of(reversi.White).Count() > p.Edge.Of(reversi.Black).Count() {
		return reversi.White
	}
	return reversi.Black
}

func (p Pattern) fits(e stability.Edge) bool {
	return stability.EdgeOf(e.Of(reversi.Black)&^p.Any, e.Of(reversi.White)&^p.Any) == p.Edge
}

// A reading is how an edge fits a pattern. Its owner is Empty if it does not.
type reading struct {
	owner             reversi.Colour
	forward, backward bool
}

// readings returns the reading of every edge, by its index.
func (p Pattern) readings() *[stability.EdgeCount]reading {
	readings := new([stability.EdgeCount]reading)
	for e := range stability.Edges() {
		if forward, backward := p.fits(e), p.fits(e.Reversed()); forward || backward {
			readings[e.Index()] = reading{p.Owner(), forward, backward}
			if swapped := &readings[e.Swapped().Index()]; p.EitherColour && swapped.owner == reversi.Empty {
				*swapped = reading{p.Owner().Opponent(), forward, backward}
			}
		}
	}
	return readings
}
