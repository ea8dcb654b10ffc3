// Package search finds paths through mazes with A* and its relatives, on grids
// and road networks alike.
//
// [Solve] answers one question. For many on one map, [Prepare] a [Solver] and
// reuse it. With [Options.Record] set, the result carries a [Record], from which
// any moment of the search can be drawn.
package search

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"edgewise/engine"
	"edgewise/engine/maze"
)

// ErrNoEnds is the error for a search without a start or without a goal.
var ErrNoEnds = errors.New("a search needs a start and a goal")

// A Result is what a search found.
type Result struct {
	Found       bool
	Cost        float64       // of Path; a diagonal step is exactly √2
	Path        []maze.Node   // every node from the start to the goal; nil unless Found
	Expanded    int           // nodes taken from the open list, the goal among them
	LargestOpen int           // the most nodes that were open at once
	Time        time.Duration // searching and tracing the path, without preparing
	GaveUp      bool          // beam search dropped nodes and found nothing: a path may exist
	Record      *Record       // nil unless the options asked for it
}

// A Solver searches one map with one set of options, for any number of queries.
// Only its memory carries over from one query to the next. It is not safe for
// use by several goroutines at once.
type Solver struct {
	maze     maze.Maze
	options  Options
	space    space
	frontier frontier
}

// Solve finds a path from any of a maze's starts to any of its goals. Finding
// none is not an error. Report may be nil.
func Solve(ctx context.Context, m maze.Maze, options Options, report func(engine.Progress)) (Result, error) {
	solver, err := Prepare(ctx, m, options, report)
	if err != nil {
		return Result{}, err
	}
	return solver.Solve(ctx, m.Starts, m.Goals, report)
}

// Prepare does the work that depends on the map alone. It fails if
// [Options.Check] does. Report may be nil.
func Prepare(ctx context.Context, m maze.Maze, options Options, report func(engine.Progress)) (*Solver, error) {
	if err := options.Check(m); err != nil {
		return nil, err
	}
	s, w := &Solver{maze: m, options: options.settled()}, watch{ctx, report}
	var err error
	if s.space, err = newSpace(m, s.options, w); err != nil {
		return nil, err
	}
	if err := s.chooseFrontier(len(m.Starts), len(m.Goals), w); err != nil {
		return nil, err
	}
	return s, nil
}

// chooseFrontier makes sure that the solver has the quickest frontier for so
// many starts and goals.
func (s *Solver) chooseFrontier(starts, goals int, w watch) error {
	grid, isGrid := s.space.(*gridSpace)
	sweeps := isGrid && canSweep(s.maze, s.options, grid, starts, goals)
	if _, swept := s.frontier.(*sweeper); s.frontier != nil && swept == sweeps {
		return nil
	}
	var f frontier
	var err error
	switch {
	case sweeps:
		f, err = newSweeper(s.maze, grid, w)
	case s.options.method().jumps:
		f, err = newJumper(s.maze, grid, w)
	default:
		f, err = newExplorer(s.maze, s.options, s.space, w)
	}
	if err == nil {
		s.frontier = f
	}
	return err
}

// Solve finds a path from any of the starts to any of the goals. Finding none
// is not an error. Report may be nil.
func (s *Solver) Solve(ctx context.Context, starts, goals []maze.Node, report func(engine.Progress)) (Result, error) {
	w := watch{ctx, report}
	if err := s.checkEnds(starts, goals); err != nil {
		return Result{}, err
	}
	if err := s.chooseFrontier(len(starts), len(goals), w); err != nil {
		return Result{}, err
	}
	q, err := s.newQuery(starts, goals, w)
	if err != nil {
		return Result{}, err
	}
	began := time.Now()
	goal, err := q.search(s.frontier)
	if err != nil {
		return Result{}, err
	}
	result := Result{Expanded: q.expanded, LargestOpen: q.largestOpen, Record: q.record}
	if goal == maze.NoNode {
		result.GaveUp = q.dropped
	} else if err := s.addPath(&result, q, goal); err != nil {
		return Result{}, err
	}
	result.Time = time.Since(began)
	return result, nil
}

func (s *Solver) addPath(r *Result, q *query, goal maze.Node) (err error) {
	g := s.frontier.costOf(goal)
	if math.IsInf(s.space.value(g), 0) {
		return errors.New("the path costs more than a number can hold")
	}
	if r.Path, err = q.trace(s.frontier, goal, s.likelyLength(g, q)); err != nil {
		return err
	}
	if g == 0 { // perhaps because the frontier keeps no costs
		err = q.inStretches(tracing, len(r.Path)-1, func(from, to int) {
			for i := from; i < to; i++ {
				g = s.space.extend(g, r.Path[i], r.Path[i+1])
			}
		})
	}
	r.Found, r.Cost = true, s.space.value(g)
	return err
}

// likelyLength returns how many nodes to make room for in a path of some cost.
func (s *Solver) likelyLength(g cost, q *query) int {
	if s.options.method().jumps {
		return int(s.space.value(g)) + 1
	}
	return int(min(s.space.value(g)+1, float64(q.expanded)))
}

func (s *Solver) checkEnds(starts, goals []maze.Node) error {
	if len(starts) == 0 || len(goals) == 0 {
		return ErrNoEnds
	}
	if err := s.checkNodes("start", starts); err != nil {
		return err
	}
	return s.checkNodes("goal", goals)
}

func (s *Solver) checkNodes(role string, nodes []maze.Node) error {
	for _, node := range nodes {
		if node < 0 || int(node) >= s.maze.Len() {
			return fmt.Errorf("the %s, node %d, is not in the maze", role, node)
		}
		if s.maze.Graph == nil && s.maze.Grid.Tiles()[node].Blocked() {
			return fmt.Errorf("the %s %s is on a wall", role, s.maze.Name(node))
		}
	}
	return nil
}
