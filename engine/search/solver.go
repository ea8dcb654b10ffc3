package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// ErrNoEnds is the error for a search without a start or without a goal.
var ErrNoEnds = errors.New("a search needs a start and a goal")

// usualPoll is how many expansions pass between looks at the context: a few milliseconds at most.
const usualPoll = 1 << 12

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
	Reach       *Reach        // from [Solve], where a grid has no path; otherwise nil
	Walk        *maze.Walk    // the measures of Path, on a grid of elevations; otherwise nil

	PrepareTime time.Duration // what [Prepare] took, once for all of a solver's queries
	Landmarks   []maze.Node   // the places that the estimate of that name measures from
}

// A Solver searches one map with one set of options, for any number of queries.
// Only its memory carries over from one query to the next. It is not safe for
// use by several goroutines at once.
type Solver struct {
	maze      maze.Maze
	options   Options
	space     *space
	estimator *estimator
	searcher  searcher

	tunesRoads  bool
	prepareTime time.Duration
}

// A searcher is one implementation of search, with the memory that it reuses.
type searcher interface {
	// search returns a path and its cost, or nil. The cost may be left as 0.
	search(*query) (path []maze.Node, length float64)
}

// Solve finds a path from any of a maze's starts to any of its goals. Finding
// none is not an error. Report may be nil.
func Solve(ctx context.Context, m maze.Maze, options Options, report func(engine.Progress)) (Result, error) {
	solver, err := Prepare(ctx, m, options, report)
	if err != nil {
		return Result{}, err
	}
	result, err := solver.Solve(ctx, m.Starts, m.Goals, report)
	if err == nil && options.Retime && result.Time < longestRetimed {
		result.Time, err = solver.retime(ctx, m.Starts, m.Goals)
	}
	if err == nil && m.Grid != nil && !result.Found && !result.GaveUp {
		result.Reach, err = newReach(m, solver.space, progress.Silent(ctx))
	}
	return result, err
}

const longestRetimed = 100 * time.Millisecond

// retime returns the least time of a search with no record, and leaves the solver keeping none.
func (s *Solver) retime(ctx context.Context, starts, goals []maze.Node) (time.Duration, error) {
	// A third run outvotes one that the system interrupted, and more settle a very short search.
	const mostRuns, patience, interruption = 20, time.Millisecond, 20 * time.Millisecond
	s.options.Record = false
	least := time.Hour
	for run := time.Duration(0); run < mostRuns && (run*least < patience || run < 3 && least < interruption); run++ {
		result, err := s.Solve(ctx, starts, goals, nil)
		if err != nil {
			return 0, err
		}
		least = min(least, result.Time)
	}
	return least, nil
}

// Prepare does the work that depends on the map alone. It fails if
// [Options.Check] does. Report may be nil.
func Prepare(ctx context.Context, m maze.Maze, options Options, report func(engine.Progress)) (*Solver, error) {
	err := options.Check(m)
	if err != nil {
		return nil, err
	}
	began := time.Now()
	s, t := &Solver{maze: m, options: options.settled()}, progress.New(ctx, report)
	s.tunesRoads = m.Graph != nil && m.Len() > mostTextbookPlaces
	if s.space, err = newSpace(m, s.options, t); err != nil {
		return nil, err
	}
	if s.estimator, err = newEstimator(m, s.options, s.space, t); err != nil {
		return nil, err
	}
	if err := s.chooseSearcher(s.space, false, len(m.Starts), len(m.Goals), t); err != nil {
		return nil, err
	}
	s.prepareTime = time.Since(began)
	return s, nil
}

// chooseSearcher gives the solver the quickest searcher for a query.
func (s *Solver) chooseSearcher(space *space, reopens bool, starts, goals int, t progress.Tracker) error {
	switch {
	case !s.options.Algorithm.ranksByCost():
		return use(s, newGeneralSearch, t)
	case s.options.Algorithm == JumpPoint:
		return use(s, newJumpSearch, t)
	case space.hillside != nil && !reopens:
		return use(s, newWalkAStar, t)
	case s.tunesRoads && !reopens:
		return use(s, newRoadAStar, t)
	case !space.exact:
		return use(s, newAStar, t)
	case s.fitsGridAStar(starts, goals):
		return use(s, newGridAStar, t)
	case s.fitsBucketAStar(starts, goals):
		return use(s, newBucketAStar, t)
	case space.fitsLabels():
		return use(s, newCostAStar, t)
	}
	return use(s, newGeneralSearch, t)
}

// use builds the solver a searcher, unless it has one of that type.
func use[T searcher](s *Solver, build func(*Solver, progress.Tracker) (T, error), t progress.Tracker) error {
	if _, has := s.searcher.(T); has {
		return nil
	}
	built, err := build(s, t)
	if err == nil {
		s.searcher = built
	}
	return err
}

// Solve finds a path from any of the starts to any of the goals. Finding none
// is not an error. Report may be nil.
func (s *Solver) Solve(ctx context.Context, starts, goals []maze.Node, report func(engine.Progress)) (Result, error) {
	return s.SolveWithEstimate(ctx, starts, goals, nil, report)
}

// SolveWithEstimate is [Solver.Solve] with the caller's estimate of the cost from
// a node to the nearest goal, in place of [Options.Estimate] unless it is nil. An
// estimate is an error unless [Algorithm.UsesEstimate] is true.
//
// If the estimate is never too high, A* with a weight of at most 1 finds a shortest
// path. The estimate need not be consistent: a closed node to which a cheaper way
// turns up is opened and expanded again. A negative estimate counts as 0, +Inf
// puts a node last, and NaN is an error. The estimate must give a node the same
// value throughout the call, and is not used after it.
func (s *Solver) SolveWithEstimate(ctx context.Context, starts, goals []maze.Node, estimate func(maze.Node) float64, report func(engine.Progress)) (Result, error) {
	q, err := s.newQuery(starts, goals, estimate, progress.New(ctx, report))
	if err != nil {
		return Result{}, err
	}
	began := time.Now()
	path, length := s.searcher.search(q)
	if length == 0 || q.reopens { // a reopened node may have shortened the way since
		length = q.lengthOf(path)
	}
	switch {
	case q.err != nil:
		return Result{}, q.err
	case math.IsInf(length, 0):
		return Result{}, errors.New("the path costs more than a number can hold")
	case q.record != nil:
		q.record.finish(q.open)
	}
	result := Result{
		Found: path != nil, Cost: length, Path: path, GaveUp: path == nil && q.dropped,
		Expanded: q.expanded, LargestOpen: q.largestOpen, Time: time.Since(began), Record: q.record, PrepareTime: s.prepareTime,
	}
	if l := s.estimator.landmarks; l != nil && estimate == nil {
		result.Landmarks = slices.Clone(l.places)
	}
	if s.maze.HasElevations() {
		result.Walk = s.maze.Grid.Walk(path)
	}
	return result, nil
}

// newQuery checks a question, and readies the solver for it.
func (s *Solver) newQuery(starts, goals []maze.Node, estimate func(maze.Node) float64, t progress.Tracker) (*query, error) {
	if len(starts) == 0 || len(goals) == 0 {
		return nil, ErrNoEnds
	}
	if estimate != nil && !s.options.Algorithm.UsesEstimate() {
		return nil, fmt.Errorf("the algorithm %v takes no estimate", s.options.Algorithm)
	}
	if err := cmp.Or(s.checkNodes("start", starts), s.checkNodes("goal", goals)); err != nil {
		return nil, err
	}
	q := &query{
		space: s.space, starts: sortNodes(starts), goals: sortNodes(goals), weight: s.options.Weight,
		tracker: t, stage: searching, nodes: s.maze.Len(), pollEvery: usualPoll,
	}
	q.h, q.isBlind = s.estimator.heuristic(q.goals.nodes), s.estimator.scale == 0
	if estimate == nil {
		if err := q.offerGiven(s.maze, s.options); err != nil {
			return nil, err
		}
	}
	if s.options.Algorithm == JumpPoint { // one jump may cross the whole map
		q.pollEvery = max(1, min(q.pollEvery, 1<<19/max(s.maze.Grid.Width(), s.maze.Grid.Height())))
	}
	if s.options.Record {
		q.record = &Record{spans: allocate[span](t, q.nodes), space: q.space, h: q.h, options: s.options}
	}
	if estimate != nil {
		q.useEstimate(estimate, s.maze)
	}
	return q, cmp.Or(s.chooseSearcher(q.space, q.reopens, len(starts), len(goals), t), t.Err())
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
