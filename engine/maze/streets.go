package maze

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
)

// A RoadClass is how important a road is, and so how heavily it is drawn.
type RoadClass uint8

// The classes, from the greatest to the least.
const (
	Motorway RoadClass = iota // or a trunk road
	MainRoad                  // primary or secondary
	ThroughRoad
	Street
	ServiceRoad
	Footway // or any other path or track
)

// A Way is a stretch of one street.
type Way struct {
	Name   string // may be empty
	Places []Node // in order
	Class  RoadClass
	// Forward and Backward say which ways it may be travelled. With neither, it is only drawn.
	Forward, Backward bool
}

// Streets is what a street map knows beyond its graph.
type Streets struct {
	graph      *Graph
	positions  []LatLon
	surveyed   int // the places from here on were added along straight stretches
	ways       []Way
	wayOfArc   []int32
	links      []link // by place
	projection projection
	credit     string
}

// placeSpacing is the longest stretch, in metres, that is left without a place.
const placeSpacing = 25

// BuildStreets returns the graph of some ways, whose places are indexes of the
// positions. An arc costs its great-circle length in metres. Places are added along
// long stretches, so that a route can start or end anywhere on a road; their numbers
// do not depend on which ways may be travelled. The credit says whose data it is.
//
// It keeps and changes both slices, which the caller must not use afterwards.
func BuildStreets(ctx context.Context, positions []LatLon, ways []Way, credit string) (*Graph, error) {
	s := &Streets{positions: positions, surveyed: len(positions), ways: ways, credit: credit}
	if err := s.check(); err != nil {
		return nil, err
	}
	vectors, sum := make([]vector, len(positions)), vector{}
	for n, position := range positions {
		vectors[n] = position.vector()
		sum = sum.plus(1, vectors[n])
	}
	vectors, err := s.addPlaces(ctx, vectors)
	if err != nil {
		return nil, err
	}
	s.projection = projectionAbout(sum.latLon())
	points := make([]Point, len(vectors))
	for n, v := range vectors {
		points[n] = s.projection.flatten(v)
	}
	arcs, wayOf := s.arcs(vectors)
	if s.graph, err = BuildGraph(ctx, Places{Count: len(points), Points: points}, arcs); err != nil {
		return nil, err
	}
	s.graph.streets, s.wayOfArc = s, make([]int32, len(arcs))
	next := slices.Clone(s.graph.first) // the graph keeps the order of the arcs out of a place
	for i, arc := range arcs {
		s.wayOfArc[next[arc.From]] = wayOf[i]
		next[arc.From]++
	}
	s.links = linksOf(s.graph)
	return s.graph, ctx.Err()
}

func (s *Streets) check() error {
	for _, p := range s.positions {
		if !(math.Abs(p.Lat) <= 90 && math.Abs(p.Lon) <= 180) {
			return fmt.Errorf("%v is not on the globe", p)
		}
	}
	for _, way := range s.ways {
		if len(way.Places) < 2 || way.Class > Footway || slices.Min(way.Places) < 0 || int(slices.Max(way.Places)) >= len(s.positions) {
			return errors.New("a way needs a known class, and two or more of the places")
		}
	}
	return nil
}

// addPlaces cuts long stretches into pieces. In a large map the pieces are longer,
// so that it grows by half at most.
func (s *Streets) addPlaces(ctx context.Context, vectors []vector) ([]vector, error) {
	const alwaysAffordable = 100_000
	length := 0.0
	for _, way := range s.ways {
		for i, n := range way.Places[1:] {
			length += vectors[way.Places[i]].distance(vectors[n])
		}
	}
	spacing := max(placeSpacing, length/float64(max(len(vectors)/2, alwaysAffordable)))
	var places []Node
	for w, way := range s.ways {
		if w%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		places = append(places[:0], way.Places[0])
		for i, n := range way.Places[1:] {
			from, to := vectors[way.Places[i]], vectors[n]
			for piece, pieces := 1.0, math.Ceil(from.distance(to)/spacing); piece < pieces; piece++ {
				position := from.plus(piece/(pieces-piece), to).latLon()
				places = append(places, Node(len(vectors)))
				s.positions, vectors = append(s.positions, position), append(vectors, position.vector())
			}
			places = append(places, n)
		}
		if len(places) > len(way.Places) {
			s.ways[w].Places = slices.Clone(places)
		}
	}
	return vectors, nil
}

func (s *Streets) arcs(vectors []vector) (arcs []Arc, wayOf []int32) {
	arcs, wayOf = make([]Arc, 0, 2*len(vectors)), make([]int32, 0, 2*len(vectors))
	for w, way := range s.ways {
		for i, to := range way.Places[1:] {
			from := way.Places[i]
			length := vectors[from].distance(vectors[to])
			if way.Forward {
				arcs, wayOf = append(arcs, Arc{from, to, length}), append(wayOf, int32(w))
			}
			if way.Backward {
				arcs, wayOf = append(arcs, Arc{to, from, length}), append(wayOf, int32(w))
			}
		}
	}
	return arcs, wayOf
}

// Streets returns the map that the graph was built from, or nil. The points of
// such a graph are in metres, and a place's name is its position.
func (g *Graph) Streets() *Streets { return g.streets }

// Streets returns the maze's street map, or nil if it is not one.
func (m Maze) Streets() *Streets {
	if m.Graph == nil {
		return nil
	}
	return m.Graph.streets
}

// Position returns where a place is.
func (s *Streets) Position(n Node) LatLon { return s.positions[n] }

// Ways returns every way. The caller must not change them.
func (s *Streets) Ways() []Way { return s.ways }

// Credit returns the line to show with the map or anything made from it. It may be empty.
func (s *Streets) Credit() string { return s.credit }
