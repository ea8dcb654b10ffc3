package search

import (
	"context"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// A flooder is Dijkstra's algorithm with no goal: it finds the cost of the way to every place.
type flooder struct{ *roadAStar }

func flooderOf(graph *maze.Graph, t progress.Tracker) (flooder, error) {
	layout, err := newRoadLayout(graph, t)
	if err != nil {
		return flooder{}, err
	}
	return flooder{roadAStarOn(graph, layout, t)}, t.Err()
}

// backwardFlooderOf follows the roads the wrong way, and so finds the cost from every place.
func backwardFlooderOf(graph *maze.Graph, t progress.Tracker) (flooder, error) {
	arcs := slices.Clone(graph.Arcs())
	for i, arc := range arcs {
		arcs[i].From, arcs[i].To = arc.To, arc.From
	}
	reversed, err := maze.BuildGraph(t, maze.Places{Count: graph.Len()}, arcs)
	if err != nil {
		return flooder{}, err
	}
	return flooderOf(reversed, t)
}

// flood searches from the nearest of some sources.
func (f flooder) flood(ctx context.Context, sources ...maze.Node) error {
	q := &query{starts: sortNodes(sources), isBlind: true, tracker: progress.Silent(ctx), pollEvery: usualPoll}
	f.search(q)
	return q.err
}

// costTo returns the cost that the last flood found, or +Inf.
func (f flooder) costTo(node maze.Node) float64 {
	if l := f.labels[f.numbers[node]]; l != 0 {
		return l.g()
	}
	return math.Inf(1)
}
