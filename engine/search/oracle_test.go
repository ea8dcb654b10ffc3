package search_test

import (
	"math"
	"math/rand/v2"
	"slices"

	"edgewise/engine/maze"
)

// arcsFrom lists a node's moves, straight from the rules in package maze.
func arcsFrom(m maze.Maze, from maze.Node) []maze.Arc {
	if m.Graph != nil {
		return m.Graph.From(from)
	}
	var arcs []maze.Arc
	at := m.Grid.Cell(from)
	for i := range 9 {
		to := at.Add(maze.Cell{X: i%3 - 1, Y: i/3 - 1})
		if to == at || !canStep(m.Grid, at, to) {
			continue
		}
		cost := 1.0
		if m.Grid.Terrain() == maze.Costs {
			cost = m.Grid.Cost(m.Grid.Node(to))
		}
		if to.X != at.X && to.Y != at.Y {
			round := func(corner maze.Cell) bool { return canStep(m.Grid, at, corner) && canStep(m.Grid, corner, to) }
			if m.Moves != maze.EightMoves || !round(maze.Cell{X: at.X, Y: to.Y}) || !round(maze.Cell{X: to.X, Y: at.Y}) {
				continue
			}
			cost *= math.Sqrt2
		}
		if m.HasElevations() {
			cost = walkingTime(m.Grid, at, to)
		}
		arcs = append(arcs, maze.Arc{From: from, To: m.Grid.Node(to), Cost: cost})
	}
	return arcs
}

var boxWalls = map[maze.Cell]maze.Tile{{Y: -1}: maze.WallNorth, {X: 1}: maze.WallEast, {Y: 1}: maze.WallSouth, {X: -1}: maze.WallWest}

func canStep(grid *maze.Grid, from, to maze.Cell) bool {
	switch here, there := grid.At(from), grid.At(to); {
	case here.Blocked() || there.Blocked():
		return false
	case grid.Terrain() == maze.Heights:
		return there <= here+1
	case grid.Terrain() == maze.Boxes:
		return here&boxWalls[maze.Cell{X: to.X - from.X, Y: to.Y - from.Y}] == 0
	}
	return true
}

// moveCost returns the cost of the cheapest move between two nodes, or +Inf.
func moveCost(m maze.Maze, from, to maze.Node) float64 {
	cost := math.Inf(1)
	for _, arc := range arcsFrom(m, from) {
		if arc.To == to {
			cost = min(cost, arc.Cost)
		}
	}
	return cost
}

// shortest is Dijkstra's algorithm at its plainest. It returns +Inf for no path.
func shortest(m maze.Maze, price func(maze.Arc) float64) float64 {
	open, closed := map[maze.Node]float64{}, make([]bool, m.Len())
	for _, start := range m.Starts {
		open[start] = 0
	}
	for len(open) > 0 {
		node, g := maze.NoNode, math.Inf(1)
		for candidate, cost := range open {
			if cost < g {
				node, g = candidate, cost
			}
		}
		if slices.Contains(m.Goals, node) {
			return g
		}
		delete(open, node)
		closed[node] = true
		for _, arc := range arcsFrom(m, node) {
			if old, seen := open[arc.To]; !closed[arc.To] && (!seen || g+price(arc) < old) {
				open[arc.To] = g + price(arc)
			}
		}
	}
	return math.Inf(1)
}

func byCost(arc maze.Arc) float64 { return arc.Cost }

func byMoves(maze.Arc) float64 { return 1 }

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9 }

func gridMaze(width, height int, terrain maze.Terrain, moves maze.Moves, tiles []maze.Tile) maze.Maze {
	grid, err := maze.NewGrid(width, height, terrain, tiles)
	if err != nil {
		panic(err)
	}
	return maze.Maze{Grid: grid, Moves: moves, Starts: []maze.Node{0}, Goals: []maze.Node{maze.Node(len(tiles) - 1)}}
}

func graphMaze(places maze.Places, arcs []maze.Arc) maze.Maze {
	graph, err := maze.NewGraph(places, arcs)
	if err != nil {
		panic(err)
	}
	return maze.Maze{Graph: graph, Starts: []maze.Node{0}, Goals: []maze.Node{maze.Node(places.Count - 1)}}
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomMaze returns a small maze of any kind, whose node 0 is not blocked.
func randomMaze(random *rand.Rand) maze.Maze {
	if random.IntN(5) == 0 {
		return randomGraph(random)
	}
	if random.IntN(6) == 0 {
		return randomLayer(random)
	}
	if random.IntN(6) == 0 {
		return randomGround(random)
	}
	return randomGrid(random, 1+random.IntN(16), 1+random.IntN(16), oneOf(random, maze.Flat, maze.Heights, maze.Costs, maze.Boxes))
}

func randomGrid(random *rand.Rand, width, height int, terrain maze.Terrain) maze.Maze {
	tiles := make([]maze.Tile, width*height)
	walls, lowest := oneOf(random, 0, 0.02, 0.1, 0.25, 0.4), random.IntN(3)
	for n := range tiles {
		switch {
		case n > 0 && random.Float64() < walls:
			tiles[n] = oneOf(random, maze.Wall, maze.Outside)
		case terrain == maze.Heights:
			tiles[n] = maze.Tile(min(int(maze.MaxHeight), n%width*lowest/2+n/width/2+random.IntN(3)))
		case terrain == maze.Costs:
			tiles[n] = maze.Tile(lowest + random.IntN(oneOf(random, 2, 8)))
		case terrain == maze.Boxes:
			if n%width > 0 && !tiles[n-1].Blocked() && random.IntN(4) == 0 {
				tiles[n], tiles[n-1] = maze.WallWest, tiles[n-1]|maze.WallEast
			}
			if n >= width && !tiles[n-width].Blocked() && random.IntN(4) == 0 {
				tiles[n], tiles[n-width] = tiles[n]|maze.WallNorth, tiles[n-width]|maze.WallSouth
			}
		}
	}
	return gridMaze(width, height, terrain, oneOf(random, 0, maze.FourMoves, maze.EightMoves, maze.EightMoves), tiles)
}

// randomLayer returns a grid of costs that tiles cannot all hold.
func randomLayer(random *rand.Rand) maze.Maze {
	m := randomGrid(random, 1+random.IntN(16), 1+random.IntN(16), maze.Costs)
	costs, unit := make([]float64, m.Len()), oneOf(random, 0.25, 0.1, 7)
	for n := range costs {
		costs[n] = unit * m.Grid.Cost(maze.Node(n))
	}
	var err error
	if m.Grid, err = maze.NewCostGrid(m.Grid.Width(), m.Grid.Height(), costs); err != nil {
		panic(err)
	}
	return m
}

// randomGraph returns a graph with loops, parallel and one-way roads, places
// that coincide, and sometimes roads that are free or beat the straight line.
func randomGraph(random *rand.Rand) maze.Maze {
	places := maze.Places{Count: 1 + random.IntN(60)}
	for range places.Count {
		places.Points = append(places.Points, maze.Point{X: float64(random.IntN(20)), Y: float64(random.IntN(20))})
	}
	arcs, least := make([]maze.Arc, random.IntN(5*places.Count)), oneOf(random, 0, 0.3, 1)
	for i := range arcs {
		from, to := random.IntN(places.Count), random.IntN(places.Count)
		a, b := places.Points[from], places.Points[to]
		detour := least + oneOf(random, 0, random.Float64(), 3*random.Float64())
		arcs[i] = maze.Arc{From: maze.Node(from), To: maze.Node(to), Cost: detour * math.Hypot(a.X-b.X, a.Y-b.Y)}
	}
	if random.IntN(4) == 0 {
		places.Points = nil
	}
	return graphMaze(places, arcs)
}

// withRandomEnds returns the maze with one or several starts and goals.
func withRandomEnds(random *rand.Rand, m maze.Maze) maze.Maze {
	pick := func() (nodes []maze.Node) {
		for count := oneOf(random, 1, 1, 1, 1, 1, 1, 2, 4, 24); len(nodes) < count; {
			if node := maze.Node(random.IntN(m.Len())); m.Graph != nil || !m.Grid.Tiles()[node].Blocked() {
				nodes = append(nodes, node)
			}
		}
		return nodes
	}
	m.Starts, m.Goals = pick(), pick()
	return m
}
