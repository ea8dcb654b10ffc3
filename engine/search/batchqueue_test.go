package search

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine/maze"
)

func TestABatchQueueGivesTheLeastRank(t *testing.T) {
	queue := newBatchQueue(0.3, func(maze.Node) bool { return true }, func(batch []entry) []entry { return batch })
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		queue.clear() // with the last seed's entries still in it
		var ranks, waiting []float64
		for last := 0.0; len(ranks) < 1500; {
			for range random.IntN(4) {
				// Ties, the ends of batches, ranks gone by, and some beyond the circle or any batch.
				step := []float64{0, 0.25, random.Float64(), -random.Float64(), 1100 * random.Float64(), math.Exp(float64(seed) * 2 * random.Float64())}
				rank := max(0, last+step[random.IntN(len(step))])
				queue.push(entry{fromFloat(rank), maze.Node(len(ranks))})
				ranks, waiting = append(ranks, rank), append(waiting, rank)
			}
			for range random.IntN(4) {
				node := queue.pop()
				if len(waiting) == 0 && node == maze.NoNode {
					break
				}
				if slices.Sort(waiting); node == maze.NoNode || len(waiting) == 0 || ranks[node] != waiting[0] {
					t.Fatalf("seed %d: got node %d of %v", seed, node, waiting)
				}
				last, waiting = waiting[0], waiting[1:]
			}
		}
	}
}
