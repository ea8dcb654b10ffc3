package layout

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/internal/paint"
	"edgewise/internal/progress"
)

// graphOf joins each node to those that links gives for it.
func graphOf(t *testing.T, count int, cost float64, links func(n int) []int) *maze.Graph {
	t.Helper()
	var arcs []maze.Arc
	for n := range count {
		for _, to := range links(n) {
			arcs = append(arcs, maze.Arc{From: maze.Node(n), To: maze.Node(to), Cost: cost})
		}
	}
	graph, err := maze.NewGraph(maze.Places{Count: count}, arcs)
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

func positions(t *testing.T, graph *maze.Graph) []paint.Point {
	t.Helper()
	points, err := Positions(progress.Silent(t.Context()), graph)
	if err != nil {
		t.Fatal(err)
	}
	return points
}

func lattice(side int) func(int) []int {
	return func(n int) []int { return []int{n - min(n%side, 1), n - side*min(n/side, 1)} }
}

func TestALatticeComesOutFlat(t *testing.T) {
	const side = 14
	graph := graphOf(t, side*side, 70, lattice(side))
	points := positions(t, graph)
	for a := range points {
		for b := range a {
			want := math.Hypot(float64(a%side-b%side), float64(a/side-b/side))
			if got := points[a].Sub(points[b]).Len(); got < 0.8*want || got > 1.6*want {
				t.Fatalf("nodes %d and %d are %.2f apart, want about %.2f", a, b, got, want)
			}
		}
	}
	if !slices.Equal(points, positions(t, graph)) {
		t.Error("a second layout differs")
	}
}

func TestOddGraphsKeepTheirNodesApart(t *testing.T) {
	for name, graph := range map[string]*maze.Graph{
		"no roads":   graphOf(t, 9, 1, func(int) []int { return nil }),
		"pairs":      graphOf(t, 10, 1, func(n int) []int { return []int{n ^ 1} }),
		"chain":      graphOf(t, 10, 1e300, func(n int) []int { return []int{max(n-1, 0)} }),
		"star":       graphOf(t, 10, 1, func(int) []int { return []int{0} }),
		"complete":   graphOf(t, 5, 1, func(int) []int { return []int{0, 1, 2, 3, 4} }),
		"free roads": graphOf(t, 9, 0, lattice(3)),
	} {
		points := positions(t, graph)
		for a := range points {
			for b := range a {
				if apart := points[a].Sub(points[b]).Len(); !(apart > 0.3 && apart < 20) {
					t.Errorf("%s: nodes %d and %d are %v apart", name, a, b, apart)
				}
			}
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Positions(progress.New(ctx, func(engine.Progress) { cancel() }), graphOf(t, 400, 1, lattice(20))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestDistancesAreThoseOfPlainRelaxation(t *testing.T) {
	const count = 300
	random, work := rand.New(rand.NewPCG(1, 2)), progress.Silent(t.Context())
	var arcs []maze.Arc
	for n := 1; n < count; n++ {
		for range 1 + n%2 {
			to := max(0, n-1-random.IntN(4))
			arcs = append(arcs, maze.Arc{From: maze.Node(n), To: maze.Node(to), Cost: math.Exp(4 * random.NormFloat64())})
		}
	}
	graph, err := maze.NewGraph(maze.Places{Count: count}, arcs)
	if err != nil {
		t.Fatal(err)
	}
	n, err := undirected(work, graph)
	if err != nil {
		t.Fatal(err)
	}
	got, want := make([]float32, count), slices.Repeat([]float32{math.MaxFloat32}, count)
	want[17] = 0
	for i := range count * count {
		for _, l := range n.from(i % count) {
			want[l.to] = min(want[l.to], want[i%count]+l.length)
		}
	}
	if err := n.measure(got, 17, work.Counter("", count, count)); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v and %v, want %v", got, err, want)
	}
}
