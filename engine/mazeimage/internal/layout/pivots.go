package layout

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/mat"

	"edgewise/internal/paint"
	"edgewise/internal/progress"
)

const (
	smallNetwork = 120 // up to this size, every node is a pivot
	fewestPivots = 6
	pivotBudget  = 1_500_000 // nodes times pivots
)

// pivots are a few nodes spread over a network, with every node's distance from each.
type pivots struct {
	nodes     []int
	distances []float32 // a row for each node
}

func (p pivots) row(node int) []float32 { return p.distances[node*len(p.nodes):][:len(p.nodes)] }

func (n network) pivotCount() int {
	return min(n.len(), smallNetwork, max(fewestPivots, pivotBudget/n.len()))
}

// choosePivots takes each time the node farthest from those already taken.
func (n network) choosePivots(visited *progress.Counter) (pivots, error) {
	p := pivots{make([]int, n.pivotCount()), make([]float32, n.pivotCount()*n.len())}
	nearest := slices.Repeat([]float32{math.MaxFloat32}, n.len())
	distances := make([]float32, n.len())
	next := n.len() - 1 // the last that the split found lies on the rim
	for i := range p.nodes {
		p.nodes[i] = next
		if err := n.measure(distances, next, visited); err != nil {
			return p, err
		}
		for node, distance := range distances {
			p.row(node)[i], nearest[node] = distance, min(nearest[node], distance)
		}
		next = slices.Index(nearest, slices.Max(nearest))
	}
	return p, nil
}

// measure finds every node's distance from one. Lengths are about 1 and at most
// longestRoad, so a ring of buckets, each a unit wide, serves as the open list.
func (n network) measure(distances []float32, source int, visited *progress.Counter) error {
	for i := range distances {
		distances[i] = math.MaxFloat32
	}
	var ring [longestRoad + 2][]link
	distances[source], ring[0] = 0, []link{{int32(source), 0}}
	for at, open := 0, 1; open > 0; at++ {
		for bucket := &ring[at%len(ring)]; len(*bucket) > 0; *bucket, open = (*bucket)[1:], open-1 {
			way := (*bucket)[0]
			if way.length > distances[way.to] {
				continue // a shorter way has reached it since
			}
			if err := visited.Add(1); err != nil {
				return err
			}
			for _, l := range n.from(int(way.to)) {
				if distance := way.length + l.length; distance < distances[l.to] {
					due := &ring[int(distance)%len(ring)]
					distances[l.to], *due, open = distance, append(*due, link{l.to, distance}), open+1
				}
			}
		}
	}
	return nil
}

// project places the nodes along the two directions in which their distances
// from the pivots vary most.
func (p pivots) project(points []paint.Point, visited *progress.Counter) error {
	count := len(p.nodes)
	centred := p.centring(len(points))
	spread := mat.NewSymDense(count, nil)
	for node := range points {
		if err := visited.Add(1); err != nil {
			return err
		}
		spread.SymRankOne(spread, 1, centred(node))
	}
	var eigen mat.EigenSym
	if !eigen.Factorize(spread, true) {
		return errors.New("the network cannot be laid out")
	}
	var axes mat.Dense
	eigen.VectorsTo(&axes)
	// An axis comes out stretched by the fourth root of its eigenvalue.
	values := eigen.Values(nil)
	stretch := min(math.Pow(values[count-1]/math.Abs(values[count-2]), 0.25), 10)
	across, down := mat.VecDenseCopyOf(axes.ColView(count-1)), mat.VecDenseCopyOf(axes.ColView(count-2))
	for node := range points {
		row := centred(node)
		points[node] = paint.Pt(mat.Dot(row, across), mat.Dot(row, down)*stretch)
	}
	p.rescale(points)
	return nil
}

// centring returns a function that gives a node's squared distances, less the
// means of their row and column. Each call overwrites the last one's result.
func (p pivots) centring(nodes int) func(node int) *mat.VecDense {
	means, row := make([]float64, len(p.nodes)), make([]float64, len(p.nodes))
	for node := range nodes {
		for i, distance := range p.row(node) {
			means[i] += float64(distance*distance) / float64(nodes)
		}
	}
	vector := mat.NewVecDense(len(row), row)
	return func(node int) *mat.VecDense {
		sum := 0.0
		for i, distance := range p.row(node) {
			row[i] = float64(distance*distance) - means[i]
			sum += row[i]
		}
		for i := range row {
			row[i] -= sum / float64(len(row))
		}
		return vector
	}
}

// rescale brings the points to the scale of the distances, and shakes them a
// little to part those that the pivots cannot tell apart.
func (p pivots) rescale(points []paint.Point) {
	var byRoad, onPage float64
	for node, point := range points {
		byRoad += float64(p.row(node)[0])
		onPage += point.Sub(points[p.nodes[0]]).Len()
	}
	random := rand.New(rand.NewPCG(1, 2))
	for node, point := range points {
		shake := paint.Pt(random.Float64(), random.Float64()).Mul(0.05)
		points[node] = point.Mul(byRoad / max(onPage, 1e-9)).Add(shake)
	}
}
