package layout

import (
	"edgewise/internal/paint"
	"edgewise/internal/progress"
)

const (
	mostRounds  = 300
	relaxBudget = 50_000_000 // pulls, over all rounds
)

// rounds returns how often each node is moved.
func (n network) rounds() int {
	return min(mostRounds, 10*n.len(), relaxBudget/(n.pivotCount()*n.len()+len(n.links)))
}

// relax moves each node in turn to suit its distances from its neighbours and
// from the pivots. Near things count for more than far ones.
func (n network) relax(points []paint.Point, p pivots, visited *progress.Counter) error {
	region := float64(n.len()) / float64(len(p.nodes))
	for range n.rounds() {
		for node, at := range points {
			if err := visited.Add(1); err != nil {
				return err
			}
			// Each pull asks for a distance from an anchor. They agree best at their weighted mean.
			sum, weights := paint.Point{}, 0.0
			pull := func(anchor paint.Point, distance, weight float64) {
				wanted := anchor.Add(at.Sub(anchor).Unit().Mul(distance))
				sum, weights = sum.Add(wanted.Mul(weight)), weights+weight
			}
			for _, l := range n.from(node) {
				length := float64(l.length)
				pull(points[l.to], length, 0.25/max(length*length, 0.25))
			}
			for i, distance := range p.row(node) {
				// A pivot stands for its whole region, but only from afar.
				if d := float64(distance); d > 0 {
					pull(points[p.nodes[i]], d, max(1, min(region, d*d/16))/(d*d))
				}
			}
			points[node] = sum.Mul(1 / weights)
		}
	}
	return nil
}
