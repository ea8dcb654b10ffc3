package search

import (
	"runtime"
	"sync/atomic"
	"weak"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// These spare a caller of [Solve] who only moves the ends from preparing each time.
var (
	latestLayout    graphCache[*roadLayout]
	latestLandmarks graphCache[*landmarks]
)

// A graphCache keeps what was worked out from the latest graph, for as long as that
// graph lives. A graph never changes, and neither may the value, nor may it refer to the graph.
type graphCache[T any] struct{ latest atomic.Pointer[cached[T]] }

type cached[T any] struct {
	graph weak.Pointer[maze.Graph]
	value T
}

func (c *graphCache[T]) of(graph *maze.Graph, t progress.Tracker, build func(*maze.Graph, progress.Tracker) (T, error)) (T, error) {
	key := weak.Make(graph)
	if kept := c.latest.Load(); kept != nil && kept.graph == key {
		return kept.value, nil
	}
	value, err := build(graph, t)
	if err == nil {
		c.latest.Store(&cached[T]{key, value})
		runtime.AddCleanup(graph, c.forget, key)
	}
	return value, err
}

func (c *graphCache[T]) forget(graph weak.Pointer[maze.Graph]) {
	if kept := c.latest.Load(); kept != nil && kept.graph == graph {
		c.latest.CompareAndSwap(kept, nil)
	}
}
