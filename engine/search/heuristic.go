package search

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// A heuristic estimates the cost from a node to the nearest goal: its h.
type heuristic func(maze.Node) cost

func manhattan(dx, dy int) cost { return cost(dx+dy) * straightCost }

func octile(dx, dy int) cost {
	return cost(max(dx, dy))*straightCost + cost(min(dx, dy))*(diagonalCost-straightCost)
}

func euclidean(dx, dy int) cost {
	return cost(math.Sqrt(float64(dx*dx+dy*dy)) * float64(straightCost))
}

// straightLine is quicker than math.Hypot. Lest the square overflow, it falls short beyond 10¹⁵⁰.
func straightLine(a, b maze.Point) float64 {
	dx, dy := a.X-b.X, a.Y-b.Y
	if square := dx*dx + dy*dy; square < 1e300 {
		return math.Sqrt(square)
	}
	return 1e150
}

// An estimator makes the heuristic that an [Estimate] names, for any goals.
type estimator struct {
	*space
	scale         float64               // turns a distance into a cost; 0 for no estimate
	distance      func(dx, dy int) cost // on a grid
	diagonalExtra cost                  // what distance adds for a cell along the shorter side; 0 if that varies
	climbs        bool                  // whether the estimate knows of heights
	ruler         ruler                 // on a hillside, in place of distance
	landmarks     *landmarks            // in place of distance; or nil
}

func newEstimator(m maze.Maze, o Options, s *space, t progress.Tracker) (e *estimator, err error) {
	e = &estimator{space: s, distance: func(int, int) cost { return 0 }}
	switch {
	case o.Estimate == Landmarks:
		e.scale = 1
		e.landmarks, err = latestLandmarks.of(m.Graph, t, newLandmarks)
		return e, err
	case !o.Algorithm.ranksByEstimate() || hasNoPositions(m):
		return e, nil
	case m.HasElevations():
		e.scale, e.ruler, e.climbs = 1, s.hillside.ruler(o.Estimate, hasDiagonals(m)), o.Estimate == Automatic
		return e, nil
	case o.Estimate == Euclidean:
		e.distance = euclidean
	case o.Estimate == Octile, o.Estimate == Automatic && hasDiagonals(m):
		e.distance, e.diagonalExtra = octile, diagonalCost-straightCost
	default:
		e.distance, e.diagonalExtra = manhattan, straightCost
	}
	e.climbs = m.Graph == nil && m.Grid.Terrain() == maze.Heights && (o.Estimate == Automatic || o.Estimate == ManhattanHeight)
	if e.scale, err = s.leastCostPerLength(t); e.scale == 0 || math.IsInf(e.scale, 0) {
		// Where g does not count, only the order of the estimates matters.
		e.scale = float64(bit(!o.Algorithm.ranksByCost()))
	}
	return e, err
}

// leastCostPerLength looks for the cheapest cell or road, since no path can cost
// less for its length than that.
func (s *space) leastCostPerLength(t progress.Tracker) (least float64, err error) {
	least = math.Inf(1)
	switch {
	case s.graph != nil:
		arcs, points := s.graph.Arcs(), s.graph.Points()
		err = t.Stretches(preparing, len(arcs), func(from, to int) {
			for _, arc := range arcs[from:to] {
				a, b := points[arc.From], points[arc.To]
				if length := math.Hypot(a.X-b.X, a.Y-b.Y); length != 0 {
					least = min(least, arc.Cost/length)
				}
			}
		})
	case !s.exact:
		err = t.Stretches(preparing, len(s.moves), func(from, to int) {
			for n := from; n < to; n++ {
				least = min(least, s.grid.Cost(maze.Node(n)))
			}
		})
	case s.cellCosts != nil:
		err = t.Stretches(preparing, len(s.moves), func(from, to int) { least = min(least, float64(slices.Min(s.cellCosts[from:to]))) })
	default:
		least = 1
	}
	return least, err
}

func (e *estimator) heuristic(goals []maze.Node) heuristic {
	switch {
	case e.scale == 0:
		return func(maze.Node) cost { return 0 }
	case e.landmarks != nil:
		return e.landmarks.heuristic(goals)
	case e.graph != nil:
		return e.onRoads(goals)
	case e.hillside != nil:
		return e.onHillside(goals)
	case e.exact:
		return e.onGrid(goals, cost(e.scale))
	}
	distance := e.onGrid(goals, 1)
	return func(node maze.Node) cost { return fromFloat(e.scale * distance(node).exactValue()) }
}

func (e *estimator) onRoads(goals []maze.Node) heuristic {
	points := e.graph.Points()
	if goal, scale := points[goals[0]], e.scale; len(goals) == 1 {
		// The usual case, with no loop.
		return func(node maze.Node) cost { return fromFloat(scale * straightLine(points[node], goal)) }
	}
	boxes := boxesRound(goals, func(goal maze.Node) (x, y, height float64) { return points[goal].X, points[goal].Y, 0 })
	return func(node maze.Node) cost {
		at, nearest := points[node], math.Inf(1)
		for i := range boxes {
			nearest = min(nearest, math.Hypot(boxes[i].gaps(at.X, at.Y)))
		}
		return fromFloat(e.scale * nearest)
	}
}

func (e *estimator) onGrid(goals []maze.Node, scale cost) heuristic {
	tiles := e.grid.Tiles()
	if goal, space := e.cell(goals[0]), e.space; len(goals) == 1 && e.diagonalExtra != 0 {
		// The usual case, with no loop and no further call.
		straight, extra, top := straightCost*scale, e.diagonalExtra*scale, int(tiles[goals[0]])*int(bit(e.climbs))
		return func(node maze.Node) cost {
			at := space.cell(node)
			dx, dy := abs(at.X-goal.X), abs(at.Y-goal.Y)
			h := cost(max(dx, dy))*straight + cost(min(dx, dy))*extra
			if dx < top && dy < top { // or else it is further than any climb
				h = max(h, cost(max(top-int(tiles[node]), 0))*straight)
			}
			return h
		}
	}
	boxes := boxesRound(goals, func(goal maze.Node) (x, y, height int) { return e.cell(goal).X, e.cell(goal).Y, int(tiles[goal]) })
	return func(node maze.Node) cost {
		at, nearest := e.cell(node), cost(math.MaxUint64)
		for i := range boxes {
			h := e.distance(boxes[i].gaps(at.X, at.Y))
			if climb := boxes[i].bottom - int(tiles[node]); e.climbs && climb > 0 {
				// One move may both climb and draw nearer, so the sum would overestimate.
				h = max(h, cost(climb)*straightCost)
			}
			nearest = min(nearest, h)
		}
		return nearest * scale
	}
}

// A box is a rectangle that holds goals, none lower than its bottom.
type box[T int | float64] struct{ minX, maxX, minY, maxY, bottom T }

// boxesRound returns a box for each goal, or one for all if there are too many
// to measure to one by one.
func boxesRound[T int | float64](goals []maze.Node, position func(maze.Node) (x, y, height T)) (boxes []box[T]) {
	const manyGoals = 16
	for i, goal := range goals {
		if x, y, height := position(goal); i == 0 || len(goals) <= manyGoals {
			boxes = append(boxes, box[T]{x, x, y, y, height})
		} else {
			b := boxes[0]
			boxes[0] = box[T]{min(b.minX, x), max(b.maxX, x), min(b.minY, y), max(b.maxY, y), min(b.bottom, height)}
		}
	}
	return boxes
}

// gaps returns how far a position lies outside the box.
func (b *box[T]) gaps(x, y T) (dx, dy T) {
	return max(b.minX-x, x-b.maxX, 0), max(b.minY-y, y-b.maxY, 0)
}

// useEstimate makes a caller's estimate the query's heuristic. A record gets its
// values and not the function, which may answer differently once the search is over.
func (q *query) useEstimate(estimate func(maze.Node) float64, m maze.Maze) {
	inexact := *q.space
	q.space, inexact.exact, q.reopens = &inexact, false, true
	var values []cost
	if r := q.record; r != nil {
		values = allocate[cost](q.tracker, m.Len())
		r.space, r.mayReopen, r.h = q.space, true, func(node maze.Node) cost { return values[node] }
	}
	q.h = func(node maze.Node) cost {
		h := max(estimate(node), 0)
		if math.IsNaN(h) {
			q.err = cmp.Or(q.err, fmt.Errorf("the estimate for %s is not a number", m.Name(node)))
		} else if values != nil {
			values[node] = fromFloat(h)
		}
		return fromFloat(h)
	}
}
