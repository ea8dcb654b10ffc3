package search

import (
	"cmp"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

const (
	mostLandmarks = 16
	// mostLandmarkPlaces keeps the table, of 128 bytes a place, to about a gigabyte.
	mostLandmarkPlaces = 10_000_000

	measuring = "Measuring from landmarks"
)

// landmarks is the estimate of Goldberg and Harrelson. Given the cost between every
// place and a landmark L, the triangle inequality says that the way from v to t costs
// at least cost(v, L) − cost(t, L), and at least cost(L, t) − cost(L, v).
//
// The costs are measured with every road rounded down to a whole number of units, so
// no rounding error can make a bound too high, or inconsistent. A cost beyond far, or
// of no way at all, counts as far, which keeps every bound true as well.
type landmarks struct {
	places     []maze.Node
	unit       float64 // a power of two
	potentials []potentials
}

const far = math.MaxInt32

// potentials holds cost(v, L) and −cost(L, v) for a place v and each landmark L,
// so that every bound is one of v's less the same one of t's.
type potentials [2 * mostLandmarks]int32

func (l *landmarks) heuristic(goals []maze.Node) heuristic {
	goal := l.potentials[goals[0]]
	for _, other := range goals[1:] { // a bound must hold for them all
		for i, p := range l.potentials[other] {
			goal[i] = max(goal[i], p)
		}
	}
	return func(node maze.Node) cost {
		here, bound := &l.potentials[node], int32(0)
		for i := 0; i < len(goal); i += 4 {
			bound = max(bound, max(here[i]-goal[i], here[i+1]-goal[i+1]), max(here[i+2]-goal[i+2], here[i+3]-goal[i+3]))
		}
		return fromFloat(float64(bound) * l.unit)
	}
}

// newLandmarks chooses landmarks that lie far out and far apart, and measures from them.
func newLandmarks(graph *maze.Graph, t progress.Tracker) (*landmarks, error) {
	const unitsToARoad = 1024
	_, exponent := math.Frexp(usualCost(graph))
	l := &landmarks{unit: math.Ldexp(1.0/unitsToARoad, max(exponent, -1000)), potentials: allocate[potentials](t, graph.Len())}
	arcs := slices.Clone(graph.Arcs())
	for i, arc := range arcs {
		arcs[i].Cost = min(math.Floor(arc.Cost/l.unit), far)
	}
	rounded, err := maze.BuildGraph(t, maze.Places{Count: graph.Len()}, arcs)
	if err != nil {
		return nil, err
	}
	forwards, errForwards := flooderOf(rounded, t)
	backwards, errBackwards := backwardFlooderOf(rounded, t)
	if err := cmp.Or(errForwards, errBackwards); err != nil {
		return nil, err
	}
	separations := slices.Repeat([]float64{far}, graph.Len()) // from the nearest landmark, either way
	count := min(mostLandmarks, int(math.Sqrt(float64(graph.Len()))), len(arcs))
	for i := range count {
		// Setting out from a sample of the roads gives each island its share of the landmarks.
		if t.Report(measuring, i, count) != nil || forwards.flood(t, arcs[len(arcs)/count*i].From) != nil {
			break
		}
		place := remotest(forwards, separations)
		if place == maze.NoNode || forwards.flood(t, place) != nil || backwards.flood(t, place) != nil {
			continue
		}
		l.places = append(l.places, place)
		for n := range l.potentials {
			from, to := min(forwards.costTo(maze.Node(n)), far), min(backwards.costTo(maze.Node(n)), far)
			l.potentials[n][2*i], l.potentials[n][2*i+1] = int32(to), -int32(from)
			separations[n] = min(separations[n], from, to)
		}
	}
	return l, t.Err()
}

// remotest returns the flooded place that is furthest from both the source of the
// flood and every landmark, or NoNode if none is any way from them.
func remotest(flooded flooder, separations []float64) maze.Node {
	best, furthest := maze.NoNode, 0.0
	for n, separation := range separations {
		if distance := flooded.costTo(maze.Node(n)); separation > furthest && distance > furthest && !math.IsInf(distance, 1) {
			best, furthest = maze.Node(n), min(separation, distance)
		}
	}
	return best
}
