package search_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// walkingTime is Tobler's function as a pace: 6 km/h is 0.6 s a metre.
func walkingTime(grid *maze.Grid, from, to maze.Cell) float64 {
	across, down := grid.CellSize()
	metres := math.Hypot(float64(to.X-from.X)*across, float64(to.Y-from.Y)*down)
	slope := (float64(grid.Elevations()[grid.Node(to)]) - float64(grid.Elevations()[grid.Node(from)])) / metres
	return float64(metres * 0.6 * math.Exp(3.5*math.Abs(slope+0.05)))
}

// ground returns a maze from corner to corner.
func ground(width, height int, across, down float64, elevation func(x, y int) float64) maze.Maze {
	elevations := make([]float32, width*height)
	for n := range elevations {
		elevations[n] = float32(elevation(n%width, n/width))
	}
	grid, err := maze.NewElevationGrid(width, height, elevations, across, down)
	if err != nil {
		panic(err)
	}
	return maze.Maze{Grid: grid, Moves: maze.EightMoves, Starts: []maze.Node{0}, Goals: []maze.Node{maze.Node(len(elevations) - 1)}}
}

// randomGround is level or rough, in whole metres or not, with some voids.
func randomGround(random *rand.Rand) maze.Maze {
	roughness, voids, tilt, unit := oneOf(random, 0, 0.5, 2), oneOf(random, 0, 0.2), oneOf(random, 0, 0.1, -1), oneOf(random, 1, 0.01)
	m := ground(1+random.IntN(14), 1+random.IntN(14), oneOf(random, 2, 3.7), 4, func(x, y int) float64 {
		if x+y > 0 && random.Float64() < voids {
			return math.NaN()
		}
		return unit * math.Round((tilt*float64(x+y)+roughness*random.Float64())/unit)
	})
	m.Moves = oneOf(random, maze.FourMoves, maze.EightMoves, maze.EightMoves)
	return m
}

// mountains returns ridges of every size, and boulders, in whole metres.
func mountains(side int) maze.Maze {
	random := rand.New(rand.NewPCG(1, 2))
	across, down := make([]float64, 2*side), make([]float64, 2*side)
	for length := 8.0; length < 700; length *= 2.3 {
		for i := range across {
			across[i] += 2.5 * length * math.Sin(float64(i)/length+length)
			down[i] += 2 * length * math.Sin(float64(i)/length*1.3)
		}
	}
	return ground(side, side, 22.4, 30.9, func(x, y int) float64 {
		return math.Round((across[x]+down[y]+across[x+y]-down[x-y+side])/2 + 8*random.Float64())
	})
}

func TestUphillIsSlowerThanDownhill(t *testing.T) {
	m := ground(11, 1, 100, 100, func(x, _ int) float64 { return 5 * float64(x) })
	up := solve(t, m, search.Options{})
	m.Starts, m.Goals = m.Goals, m.Starts
	down := solve(t, m, search.Options{})
	// A kilometre at 6 km/h, and at 6·exp(−0.35).
	if !near(down.Cost, 600) || math.Abs(up.Cost-851.44) > 0.01 {
		t.Errorf("a kilometre at 1 in 20 takes %v s up and %v s down", up.Cost, down.Cost)
	}
	if w := up.Walk; w.Distance != 1000 || w.Climb != 50 || w.Descent != 0 || w.Profile[4] != (maze.Point{X: 400, Y: 20}) || down.Walk.Descent != 50 {
		t.Errorf("up is %+v, and down %+v", w, down.Walk)
	}
}

func TestTheEstimateOfAWalkIsConsistent(t *testing.T) {
	for seed := range seeds(200) {
		random := rand.New(rand.NewPCG(seed, 11))
		m := withRandomEnds(random, randomGround(random))
		for _, estimate := range []search.Estimate{search.Automatic, search.Octile, search.Euclidean} {
			h := prepare(t, m, search.Options{Estimate: estimate}).BuiltInEstimate(m.Goals)
			for n := range maze.Node(m.Len()) {
				for _, arc := range arcsFrom(m, n) {
					if h(n) > arc.Cost+h(arc.To)+1e-9 || slices.Contains(m.Goals, n) && h(n) != 0 {
						t.Fatalf("seed %d, %v: h falls from %v to %v along %+v", seed, estimate, h(n), h(arc.To), arc)
					}
				}
			}
		}
	}
}

// On an even slope it is the true time: straight, or in zigzags of 1 in 3.5.
func TestTheEstimateOfAWalkCanBeNoCloser(t *testing.T) {
	for _, rise := range []float64{0, 0.5, 2, -0.25, -2} {
		m := ground(9, 1, 7, 7, func(x, _ int) float64 { return rise * float64(x) })
		if h, r := prepare(t, m, search.Options{}).BuiltInEstimate(m.Goals)(0), solve(t, m, search.Options{}); !near(h, r.Cost) {
			t.Errorf("rising %v m in 7: estimated %v, took %v", rise, h, r.Cost)
		}
	}
	hairpin := ground(3, 3, 7, 7, func(x, y int) float64 {
		return 2 * [][]float64{{0, 1, 2}, {math.NaN(), math.NaN(), 3}, {6, 5, 4}}[y][x]
	})
	hairpin.Goals = []maze.Node{6}
	if h, r := prepare(t, hairpin, search.Options{}).BuiltInEstimate(hairpin.Goals)(0), solve(t, hairpin, search.Options{}); !near(h, r.Cost) {
		t.Errorf("round a hairpin: estimated %v, took %v", h, r.Cost)
	}
}

// These times span dozens of powers of ten.
func TestAWalkAmongCliffs(t *testing.T) {
	for seed := range seeds(40) {
		random := rand.New(rand.NewPCG(seed, 12))
		side := oneOf(random, 300.0, 90)
		m := ground(12, 12, side, side, func(int, int) float64 { return float64(random.IntN(2500)) })
		for _, algorithm := range []search.Algorithm{search.AStar, search.Dijkstra} {
			if got, want := solve(t, m, search.Options{Algorithm: algorithm}).Cost, shortest(m, byCost); math.Abs(got/want-1) > 1e-12 {
				t.Fatalf("seed %d: %v took %v, want %v", seed, algorithm, got, want)
			}
		}
	}
	if r := solve(t, ground(2, 1, 1, 1, func(x, _ int) float64 { return 8000 * float64(x) }), search.Options{}); !r.Found {
		t.Errorf("a sheer face gave %+v", r)
	}
}

func TestALongWalkAgreesWithTheTextbook(t *testing.T) {
	m := mountains(150)
	tuned := prepare(t, m, search.Options{})
	got, want := solveWith(t, tuned, m), solveBy(t, prepare(t, m, search.Options{}), m, tuned.BuiltInEstimate(m.Goals))
	if got.Cost != want.Cost || got.Expanded != want.Expanded || !slices.Equal(got.Path, want.Path) {
		t.Errorf("got %v s after %d cells, and the textbook %v s after %d", got.Cost, got.Expanded, want.Cost, want.Expanded)
	}
}

func TestAWalkNeedsAtMostTwelveBytesACell(t *testing.T) {
	m := mountains(701)
	for _, algorithm := range search.Algorithms() {
		if o := (search.Options{Algorithm: algorithm}); o.Check(m) == nil {
			if perCell := allocated(func() { solve(t, m, o) }) / float64(m.Len()); perCell > 12 {
				t.Errorf("%v takes %.1f bytes a cell", algorithm, perCell)
			}
		}
	}
}

// BenchmarkWalk crosses rough ground the size of an SRTM tile.
func BenchmarkWalk(b *testing.B) {
	m := mountains(3601)
	for _, algorithm := range []search.Algorithm{search.AStar, search.Dijkstra} {
		b.Run(algorithm.String(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				r := solve(b, m, search.Options{Algorithm: algorithm})
				b.ReportMetric(float64(r.Expanded), "expanded")
				b.ReportMetric(float64(r.Time.Nanoseconds())/float64(r.Expanded), "ns/node")
			}
		})
	}
}
