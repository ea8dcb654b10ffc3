package search_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// A replay follows the textbook by hand, expanding the nodes that a record names.
type replay struct {
	maze    maze.Maze
	options search.Options
	visits  []search.Visit
	reopens bool
}

func newReplay(m maze.Maze, o search.Options) *replay {
	r := &replay{maze: m, options: o}
	for node := range maze.Node(m.Len()) {
		r.visits = append(r.visits, search.Visit{Node: node, Parent: maze.NoNode})
	}
	for _, start := range m.Starts {
		r.visits[start].State = search.Open
	}
	return r
}

func (r *replay) expand(node maze.Node) {
	r.visits[node].State = search.Closed
	if slices.Contains(r.maze.Goals, node) {
		return
	}
	revises := slices.Contains([]search.Algorithm{search.AStar, search.Dijkstra, search.Greedy}, r.options.Algorithm)
	for _, arc := range arcsFrom(r.maze, node) {
		v, g := &r.visits[arc.To], r.visits[node].G+arc.Cost
		margin := 1e-9 // for equal sums of 1 and √2 that round differently
		if r.maze.Graph != nil || r.maze.Grid.HasLayer() || r.maze.HasElevations() || r.reopens {
			margin = 0
		}
		if v.State == search.Unseen || v.State == search.Open && (revises || v.Parent == node) && g < v.G-margin ||
			v.State == search.Closed && r.reopens && g < v.G*(1-1e-12) {
			v.State, v.Parent, v.G = search.Open, node, g
		}
	}
}

func (r *replay) compare(record *search.Record, step int) error {
	for i, want := range r.visits {
		got := record.Visit(want.Node, step)
		if got.State == search.Dropped && want.State == search.Open && r.options.Algorithm == search.Beam {
			r.visits[i].State = search.Dropped
		} else if got.State != want.State || got.Parent != want.Parent || !near(got.G, want.G) {
			return fmt.Errorf("got %+v, want %+v", got, want)
		}
	}
	return nil
}

// checkStep returns an error unless a record agrees with itself about a step.
func checkStep(m maze.Maze, o search.Options, record *search.Record, step int, reopens bool) error {
	var open []search.Visit
	for node := range maze.Node(m.Len()) {
		v := record.Visit(node, step)
		opened, expanded := uint(record.OpenedAt(node)) <= uint(step), uint(record.ExpandedAt(node)) <= uint(step)
		if opened != (v.State != search.Unseen) || expanded != (v.State == search.Closed) && (!reopens || v.State != search.Open) {
			return fmt.Errorf("%+v was opened at %d and expanded at %d", v, record.OpenedAt(node), record.ExpandedAt(node))
		}
		if math.Abs(v.F-v.G-v.H) > 1e-6 && (v.F != v.H || o.Algorithm == search.AStar) {
			return fmt.Errorf("%+v does not add up", v)
		}
		if v.Parent != maze.NoNode && uint(record.ExpandedAt(v.Parent)) > uint(step) {
			return fmt.Errorf("the parent of %+v was not expanded", v)
		}
		if v.State == search.Open {
			open = append(open, v)
		}
	}
	best := record.BestOpen(step, 3)
	if record.OpenCount(step) != len(open) || len(best) != min(3, len(open)) {
		return fmt.Errorf("%d are open, but the count is %d and the best are %v", len(open), record.OpenCount(step), best)
	}
	if step == record.Steps() {
		return nil
	}
	if next := record.Expanded(step + 1); best[0].Node != next {
		return fmt.Errorf("the best are %+v, but %d is next", best, next)
	}
	ranked := !slices.Contains([]search.Algorithm{search.BreadthFirst, search.DepthFirst, search.Beam}, o.Algorithm)
	if ranked && slices.ContainsFunc(open, func(v search.Visit) bool { return v.F < best[0].F-1e-9 }) {
		return fmt.Errorf("%+v is next, but not the best of %+v", best[0], open)
	}
	return nil
}

func checkRecord(m maze.Maze, o search.Options, result search.Result, reopens bool) error {
	record, byHand, largest := result.Record, newReplay(m, o), 0
	byHand.reopens = reopens
	for step := range record.Steps() + 1 {
		largest = max(largest, record.OpenCount(step))
		if err := checkStep(m, o, record, step, reopens); err != nil {
			return fmt.Errorf("step %d: %w", step, err)
		}
		if step > 0 {
			byHand.expand(record.Expanded(step))
		}
		if err := byHand.compare(record, step); err != nil && o.Algorithm != search.JumpPoint {
			return fmt.Errorf("step %d: %w", step, err)
		}
	}
	if record.Steps() != result.Expanded || largest != result.LargestOpen && o.Algorithm != search.Beam {
		return fmt.Errorf("%d steps with at most %d open, but the result is %+v", record.Steps(), largest, result)
	}
	if result.Found {
		if goal := record.Visit(record.Expanded(math.MaxInt), math.MaxInt); goal.G != result.Cost || goal.H != 0 || goal.Node != result.Path[len(result.Path)-1] {
			return fmt.Errorf("the goal is %+v, but the result is %+v", goal, result)
		}
	}
	return nil
}

func TestARecordTellsEveryMoment(t *testing.T) {
	for seed := range seeds(120) {
		random := rand.New(rand.NewPCG(seed, 5))
		m := withRandomEnds(random, randomMaze(random))
		for _, o := range everyChoice(m) {
			plain := solve(t, m, o)
			o.Record = true
			solver := prepare(t, m, o)
			result := solveWith(t, solver, m)
			solveWith(t, solver, withRandomEnds(random, m)) // must leave the first record alone
			if plain.Record != nil || !sameSearch(plain, result) {
				t.Fatalf("seed %d, %+v: recording changed %+v to %+v", seed, o, plain, result)
			}
			if err := checkRecord(m, o, result, false); err != nil {
				t.Fatalf("seed %d, %+v: %v", seed, o, err)
			}
		}
	}
}

func TestALongRecord(t *testing.T) {
	m := emptyRoom(100, maze.FourMoves)
	record := solve(t, m, search.Options{Algorithm: search.Dijkstra, Record: true}).Record
	for node := range maze.Node(m.Len()) {
		step, at := record.ExpandedAt(node), m.Grid.Cell(node)
		if v := record.Visit(node, step); record.Expanded(step) != node || v.G != float64(at.X+at.Y) || record.State(node, -1) != search.Unseen {
			t.Fatalf("%v, expanded at step %d, is %+v", at, step, v)
		}
	}
}

func TestEstimates(t *testing.T) {
	m := hill(t) // the goal is 5 across, 2 down and 25 up
	for estimate, want := range map[search.Estimate]float64{
		search.Automatic: 25, search.ManhattanHeight: 25, search.Manhattan: 7,
		search.Octile: 3 + 2*math.Sqrt2, search.Euclidean: math.Sqrt(29),
	} {
		start := solve(t, m, search.Options{Estimate: estimate, Weight: 2, Record: true}).Record.Visit(0, 0)
		if math.Abs(start.H-2*want) > 1e-7 || math.Abs(start.F-2*want) > 1e-7 {
			t.Errorf("twice the %v estimate gives %+v, want %v", estimate, start, 2*want)
		}
	}
}
