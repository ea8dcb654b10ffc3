package search

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine/maze"
)

// The ranks rise by steps that suit the buckets or are far too small or large for them, and sometimes fall.
func TestACalendarQueueGivesTheLeastRank(t *testing.T) {
	for seed := range uint64(60) {
		random, always := rand.New(rand.NewPCG(seed, 12)), func(maze.Node) bool { return true }
		queue, toRank := floatCalendar([]float64{0, 1e-300, 100, 1e308}[seed/2%4], always), fromFloat
		if seed%2 == 0 {
			queue, toRank = exactCalendar(1<<(seed/2), always), func(value float64) cost { return cost(min(value*100, 1<<61)) }
		}
		for range 3 {
			queue.clear()
			var values []float64 // by node
			var waiting []cost
			last, step := 0.0, math.Pow(10, float64(random.IntN(7)-3))
			for range 1500 {
				if random.IntN(20) < 11 {
					rise := []float64{0, 1, 2, random.Float64(), 3 * random.Float64(), -0.1, math.Inf(1)}[min(random.IntN(7), random.IntN(9))]
					values = append(values, max(0, last+step*rise))
					waiting = append(waiting, toRank(values[len(values)-1]))
					queue.push(entry{waiting[len(waiting)-1], maze.Node(len(values) - 1)})
					continue
				}
				node := queue.pop()
				if node == maze.NoNode && len(waiting) == 0 {
					continue
				}
				least := slices.Index(waiting, slices.Min(waiting))
				if node == maze.NoNode || toRank(values[node]) != waiting[least] {
					t.Fatalf("seed %d: got node %d, which has not the least rank, %d", seed, node, waiting[least])
				}
				if !math.IsInf(values[node], 0) {
					last = values[node]
				}
				waiting, values[node] = slices.Delete(waiting, least, least+1), -1
			}
		}
	}
}
