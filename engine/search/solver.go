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
	maze    maze.Maze
	options Options
	space   space
	sweeper *sweeper // nil where it cannot serve
	general frontier // made when first needed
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

// Prepare does the work that depends on the map alone, ignoring the maze's
// starts and goals. It fails if [Options.Check] does. Report may be nil.
func Prepare(ctx context.Context, m maze.Maze, options Options, report func(engine.Progress)) (*Solver, error) {
	if err := options.Check(m); err != nil {
		return nil, err
	}
	s := &Solver{maze: m, options: options.settled()}
	var err error
	if s.space, err = newSpace(m, s.options, watch{ctx, report}); err != nil {
		return nil, err
	}
	switch grid, isGrid := s.space.(*gridSpace); {
	case s.options.method().jumps:
		if s.general, err = newJumper(m, grid, watch{ctx, report}); err != nil {
			return nil, err
		}
	case isGrid && canSweep(m, s.options, grid):
		s.sweeper = newSweeper(m, grid)
	}
	return s, nil
}

// frontier returns the quickest frontier that can answer a query.
func (s *Solver) frontier(q *query) frontier {
	if s.sweeper != nil && (!s.options.method().ranksByEstimate || len(q.starts.nodes)+len(q.goals.nodes) == 2) {
		return s.sweeper
	}
	if s.general == nil {
		s.general = newExplorer(s.space, s.maze, s.options)
	}
	return s.general
}

// Solve finds a path from any of the starts to any of the goals. Finding none
// is not an error. Report may be nil.
func (s *Solver) Solve(ctx context.Context, starts, goals []maze.Node, report func(engine.Progress)) (Result, error) {
	began := time.Now()
	if err := s.checkEnds(starts, goals); err != nil {
		return Result{}, err
	}
	q := s.newQuery(starts, goals, watch{ctx, report})
	f := s.frontier(q)
	goal, err := q.search(f)
	if err != nil {
		return Result{}, err
	}
	result := Result{Found: goal != maze.NoNode, Expanded: q.expanded, LargestOpen: q.largestOpen, Record: q.record}
	if result.Found {
		if result.Cost = s.space.value(f.costOf(goal)); math.IsInf(result.Cost, 0) {
			return Result{}, errors.New("the path costs more than a number can hold")
		}
		if result.Path, err = q.trace(f, goal, s.likelyLength(result)); err != nil {
			return Result{}, err
		}
	}
	result.GaveUp = !result.Found && q.dropped
	result.Time = time.Since(began)
	return result, nil
}

// likelyLength returns how many nodes to make room for in a path. It is enough
// unless some moves cost less than 1.
func (s *Solver) likelyLength(r Result) int {
	if s.options.method().jumps {
		return int(r.Cost) + 1
	}
	return int(min(r.Cost+1, float64(r.Expanded)))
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
