package maze

import (
	"cmp"

	"edgewise/internal/words"
)

// A Leg is the part of a route that follows one street.
type Leg struct {
	Street string // empty if it has no name
	Metres float64
}

// String returns the leg as "Mill Street, 350 m".
func (l Leg) String() string {
	return cmp.Or(l.Street, "Unnamed road") + ", " + words.Distance(l.Metres)
}

// Legs returns the streets that a path takes. A few metres with no name, such as
// a crossing or a roundabout, count as part of the street before them.
func (s *Streets) Legs(path []Node) []Leg {
	const few = 50
	var legs []Leg
	for i := 1; i < len(path); i++ {
		if arc := s.arcBetween(path[i-1], path[i]); arc >= 0 {
			legs = appendLeg(legs, Leg{s.ways[s.wayOfArc[arc]].Name, s.graph.arcs[arc].Cost})
		}
	}
	var told []Leg
	for _, leg := range legs {
		if leg.Street == "" && leg.Metres < few && len(told) > 0 {
			leg.Street = told[len(told)-1].Street
		}
		told = appendLeg(told, leg)
	}
	return told
}

func appendLeg(legs []Leg, leg Leg) []Leg {
	if last := len(legs) - 1; last >= 0 && legs[last].Street == leg.Street {
		legs[last].Metres += leg.Metres
		return legs
	}
	return append(legs, leg)
}

// arcBetween returns the index of an arc, or -1. Parallel ones are equally long.
func (s *Streets) arcBetween(from, to Node) int {
	for i, arc := range s.graph.From(from) {
		if arc.To == to {
			return int(s.graph.first[from]) + i
		}
	}
	return -1
}

// StreetAt returns the name of a street that leads from a place, or nothing.
func (s *Streets) StreetAt(n Node) string {
	for _, way := range s.wayOfArc[s.graph.first[n]:s.graph.first[n+1]] {
		if name := s.ways[way].Name; name != "" {
			return name
		}
	}
	return ""
}

// Corners returns a path without the places that were added along straight
// stretches, but for its ends.
func (s *Streets) Corners(path []Node) (corners []Node) {
	for i, n := range path {
		if int(n) < s.surveyed || i == 0 || i == len(path)-1 {
			corners = append(corners, n)
		}
	}
	return corners
}
