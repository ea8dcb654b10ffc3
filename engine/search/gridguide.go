package search

import (
	"math"
	"slices"

	"edgewise/engine/maze"
)

func manhattan(dx, dy int) cost { return cost(dx+dy) * straightCost }

func octile(dx, dy int) cost {
	return cost(max(dx, dy))*straightCost + cost(min(dx, dy))*(diagonalCost-straightCost)
}

func euclidean(dx, dy int) cost {
	return cost(math.Sqrt(float64(dx*dx+dy*dy)) * float64(straightCost))
}

func (s *gridSpace) chooseEstimate(m maze.Maze, o Options, w watch) error {
	switch {
	case o.Estimate == Euclidean:
		s.distance = euclidean
	case o.Estimate == Octile, o.Estimate == Automatic && hasDiagonals(m):
		s.distance, s.diagonalExtra = octile, diagonalCost-straightCost
	default:
		s.distance, s.diagonalExtra = manhattan, straightCost
	}
	s.climbs = m.Grid.Terrain() == maze.Heights && (o.Estimate == Automatic || o.Estimate == ManhattanHeight)
	if s.tolls == nil {
		return nil
	}
	// No move can cost less than one into the cheapest cell.
	cheapest := maze.Wall
	err := w.inStretches(preparing, len(s.tolls), func(from, to int) { cheapest = min(cheapest, slices.Min(s.tolls[from:to])) })
	if cheapest > 0 || o.method().ranksByCost {
		s.scale = cost(cheapest)
	}
	return err
}

// A target is a rectangle of cells that holds goals, none lower than a height.
type target struct {
	low, high maze.Cell
	height    maze.Tile
}

func (s *gridSpace) targets(goals []maze.Node) []target {
	var targets []target
	for i, goal := range goals {
		at, height := s.grid.Cell(goal), s.grid.Tiles()[goal]
		if i == 0 || len(goals) <= manyGoals {
			targets = append(targets, target{at, at, height})
			continue
		}
		all := &targets[0]
		all.low = maze.Cell{X: min(all.low.X, at.X), Y: min(all.low.Y, at.Y)}
		all.high = maze.Cell{X: max(all.high.X, at.X), Y: max(all.high.Y, at.Y)}
		all.height = min(all.height, height)
	}
	return targets
}

func (s *gridSpace) guide(goals []maze.Node) guide {
	if s.distance == nil {
		return noGuide
	}
	targets, tiles := s.targets(goals), s.grid.Tiles()
	if goal, width := targets[0].low, s.width; len(goals) == 1 && s.diagonalExtra != 0 && !s.climbs {
		// The usual case, with no loop and no further call.
		straight, extra := straightCost*s.scale, s.diagonalExtra*s.scale
		return func(node maze.Node) cost {
			dx, dy := cost(abs(int(uint32(node)%width)-goal.X)), cost(abs(int(uint32(node)/width)-goal.Y))
			return max(dx, dy)*straight + min(dx, dy)*extra
		}
	}
	return func(node maze.Node) cost {
		at, nearest := s.cell(node), cost(math.MaxUint64)
		for _, t := range targets {
			h := s.distance(gap(at.X, t.low.X, t.high.X), gap(at.Y, t.low.Y, t.high.Y))
			if s.climbs && t.height > tiles[node] {
				// One move may both climb and draw nearer, so the sum would overestimate.
				h = max(h, cost(t.height-tiles[node])*straightCost)
			}
			nearest = min(nearest, h)
		}
		return nearest * s.scale
	}
}
