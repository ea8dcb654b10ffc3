package search_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/search"
	"edgewise/internal/corpus"
)

// workloads are the mazes other than plain grids on which A* is timed. The
// queries of each differ only in their ends.
var workloads = []struct {
	name    string
	queries func(testing.TB) []maze.Maze
}{
	{"terraces-520", func(testing.TB) []maze.Maze { return []maze.Maze{terraces(520)} }},
	{"terraces-1040", func(testing.TB) []maze.Maze { return []maze.Maze{terraces(1040)} }},
	{"digits-300", func(testing.TB) []maze.Maze { return []maze.Maze{digits(300)} }},
	{"digits-1000", func(testing.TB) []maze.Maze { return []maze.Maze{digits(1000)} }},
	{"rome-short", func(tb testing.TB) []maze.Maze { return trips(tb, roadsOf(tb, "roads/rome99.gr"))[:10] }},
	{"rome-long", func(tb testing.TB) []maze.Maze { return trips(tb, roadsOf(tb, "roads/rome99.gr"))[30:] }},
	{"bremen-short", func(tb testing.TB) []maze.Maze { return trips(tb, roadsOf(tb, "roads/bremen_dist.gr"))[:10] }},
	{"bremen-long", func(tb testing.TB) []maze.Maze { return trips(tb, roadsOf(tb, "roads/bremen_dist.gr"))[30:] }},
	{"town-90000", func(tb testing.TB) []maze.Maze { return trips(tb, town(300))[15:25] }},
	{"andorra", func(tb testing.TB) []maze.Maze { return trips(tb, roadsOf(tb, "world/andorra.osm.pbf"))[15:25] }},
}

// terraces returns a height map of 26 square terraces, a tenth of them rocks, from
// a corner to the summit. Each has a cliff round it with one ramp, on alternate sides.
func terraces(side int) maze.Maze {
	random, tiles := rand.New(rand.NewPCG(1, 16)), make([]maze.Tile, side*side)
	breadth := side / 2 / int(maze.MaxHeight+1)
	for n := range tiles {
		x, y := n%side, n/side
		inset := min(x, y, side-1-x, side-1-y)
		level := inset / breadth
		isCliff, isCleared := level > 0 && inset%breadth == 0, y == side/2 || y == 0 || breadth < 10 // rocks would block a narrow terrace
		isRamp := y == side/2 && (x < side/2) == (level%2 == 0)
		if tiles[n] = maze.Tile(level); isCliff && !isRamp || !isCleared && random.IntN(10) == 0 {
			tiles[n] = maze.MaxHeight
		}
	}
	m := gridMaze(side, side, maze.Heights, maze.FourMoves, tiles)
	m.Goals[0] = maze.Node(side/2*side + side/2)
	return m
}

// digits returns a grid of random costs from 1 to 9, from corner to corner.
func digits(side int) maze.Maze {
	random, tiles := rand.New(rand.NewPCG(2, 16)), make([]maze.Tile, side*side)
	for n := range tiles {
		tiles[n] = maze.Tile(1 + random.IntN(9))
	}
	return gridMaze(side, side, maze.Costs, maze.FourMoves, tiles)
}

// town returns a square of crooked two-way streets, with positions, whose costs are not whole.
func town(side int) maze.Maze {
	random, points := rand.New(rand.NewPCG(3, 16)), make([]maze.Point, side*side)
	var arcs []maze.Arc
	for n := range points {
		points[n] = maze.Point{X: float64(n%side*100) + 60*random.Float64(), Y: float64(n/side*100) + 60*random.Float64()}
		for _, next := range []int{n - 1, n - side} {
			if next >= 0 && (n%side != 0 || next == n-side) && random.IntN(5) > 0 {
				cost := math.Hypot(points[n].X-points[next].X, points[n].Y-points[next].Y) * (1 + random.Float64()/4)
				arcs = append(arcs, maze.Arc{From: maze.Node(n), To: maze.Node(next), Cost: cost}, maze.Arc{From: maze.Node(next), To: maze.Node(n), Cost: cost})
			}
		}
	}
	return graphMaze(maze.Places{Count: len(points), Points: points}, arcs)
}

func roadsOf(tb testing.TB, name string) maze.Maze {
	file, err := mazefile.Load(tb.Context(), corpus.Path(tb, "mazes/"+name), mazefile.Options{}, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return file.Maze
}

// trips returns 40 seeded queries that have a path, the shortest first.
func trips(tb testing.TB, m maze.Maze) (queries []maze.Maze) {
	random, solver, costs := rand.New(rand.NewPCG(4, 16)), prepare(tb, m, search.Options{}), map[*maze.Node]float64{}
	for len(queries) < 40 {
		m.Starts, m.Goals = []maze.Node{maze.Node(random.IntN(m.Len()))}, []maze.Node{maze.Node(random.IntN(m.Len()))}
		if result := solveWith(tb, solver, m); result.Found {
			queries, costs[&m.Starts[0]] = append(queries, m), result.Cost
		}
	}
	slices.SortFunc(queries, func(a, b maze.Maze) int { return cmp.Compare(costs[&a.Starts[0]], costs[&b.Starts[0]]) })
	return queries
}
