package layout

import "edgewise/internal/paint"

const (
	mostRounds  = 300
	relaxBudget = 50_000_000 // pulls, over all rounds
)

// A balance finds where a node's pulls agree best: their weighted mean.
type balance struct {
	sum    paint.Point
	weight float64
}

// pull asks for the node, now at a point, to be a distance from an anchor.
func (b *balance) pull(at, anchor paint.Point, distance, weight float64) {
	wanted := anchor.Add(at.Sub(anchor).Unit().Mul(distance))
	b.sum, b.weight = b.sum.Add(wanted.Mul(weight)), b.weight+weight
}

// relax moves each node in turn to suit its distances from its neighbours and
// from the pivots. Near things count for more than far ones.
func (n network) relax(points []paint.Point, p pivots, check checkpoint) error {
	rounds := min(mostRounds, 10*n.len(), relaxBudget/(len(p.distances)+len(n.links)))
	region := float64(n.len()) / float64(len(p.nodes))
	for round := range rounds {
		for node, at := range points {
			if node%checkEvery == 0 {
				if err := check(float64(round) / float64(rounds)); err != nil {
					return err
				}
			}
			var b balance
			for _, l := range n.from(node) {
				length := float64(l.length)
				b.pull(at, points[l.to], length, 0.25/max(length*length, 0.25))
			}
			for i, distance := range p.row(node) {
				// A pivot stands for its whole region, but only from afar.
				if d := float64(distance); d > 0 {
					b.pull(at, points[p.nodes[i]], d, max(1, min(region, d*d/16))/(d*d))
				}
			}
			points[node] = b.sum.Mul(1 / b.weight)
		}
	}
	return nil
}
