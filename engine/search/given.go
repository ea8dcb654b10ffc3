package search

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
	"edgewise/internal/words"
)

// An inconsistent h can double the work with each place, so a small file could
// fill any memory. A search may reopen this many times, and as often again as it has places.
const mostReopenings = 1 << 20

var errReopensTooOften = errors.New("the given h is so inconsistent that A* reopened places over a million times; choose another estimate")

func hasGivenEstimate(m maze.Maze) bool { return m.Graph != nil && m.Graph.Estimates() != nil }

// mayTakeGiven reports whether settled options ask for the places' own h, or leave the choice open.
func (o Options) mayTakeGiven(m maze.Maze) bool {
	return hasGivenEstimate(m) && o.Algorithm.UsesEstimate() && (o.Estimate == Given || o.Estimate == Automatic)
}

// offerGiven makes the places' own h the query's heuristic, if the options ask for
// that, or leave the choice open and it never overestimates for these goals.
func (q *query) offerGiven(m maze.Maze, o Options) error {
	if !o.mayTakeGiven(m) {
		return nil
	}
	if o.Estimate == Automatic {
		if a, err := auditGiven(q.tracker, m.Graph, q.goals.nodes); err != nil || a.overestimates > 0 {
			return err
		}
	}
	given := m.Graph.Estimates()
	q.h = func(node maze.Node) cost { return fromFloat(math.Abs(given[node])) } // the bits of -0 would rank last
	q.reopens, q.reopeningsLeft = true, mostReopenings+m.Len()
	return nil
}

// An audit is what is wrong with the places' own h, for some goals.
type audit struct {
	*maze.Graph

	overestimates int       // places whose h is more than their cost to a goal
	worstPlace    maze.Node // the one most so
	trueCost      float64   // from there to a goal

	inconsistencies int      // arcs along which h falls by more than they cost
	worstArc        maze.Arc // the one most so
}

// exceeds reports whether an estimate is above a sum by more than rounding.
func exceeds(h, sum float64) bool { return h > sum*(1+1e-12) }

func auditGiven(t progress.Tracker, graph *maze.Graph, goals []maze.Node) (audit, error) {
	a, h, worst := audit{Graph: graph}, graph.Estimates(), 0.0
	for _, arc := range graph.Arcs() {
		if through := arc.Cost + h[arc.To]; exceeds(h[arc.From], through) {
			if a.inconsistencies++; h[arc.From]-through > worst {
				a.worstArc, worst = arc, h[arc.From]-through
			}
		}
	}
	if a.inconsistencies == 0 && !slices.ContainsFunc(goals, func(goal maze.Node) bool { return h[goal] > 0 }) {
		return a, nil // a consistent h that is 0 at the goals never overestimates
	}
	fromGoals, err := backwardFlooderOf(graph, t)
	if err == nil {
		err = fromGoals.flood(t, goals...)
	}
	if err != nil {
		return a, err
	}
	worst = 0
	for n := range maze.Node(len(h)) {
		if trueCost := fromGoals.costTo(n); exceeds(h[n], trueCost) {
			if a.overestimates++; h[n]-trueCost > worst {
				a.worstPlace, a.trueCost, worst = n, trueCost, h[n]-trueCost
			}
		}
	}
	return a, nil
}

// auditFor audits the h of a maze for its own goals, and reports whether it has any.
func auditFor(ctx context.Context, m maze.Maze) (audit, bool) {
	isStray := func(goal maze.Node) bool { return goal < 0 || int(goal) >= m.Len() }
	if len(m.Goals) == 0 || slices.ContainsFunc(m.Goals, isStray) {
		return audit{}, false
	}
	a, err := auditGiven(progress.Silent(ctx), m.Graph, m.Goals)
	return a, err == nil
}

// givenWarning says where the places' own h overestimates, or returns "".
func givenWarning(m maze.Maze) string {
	if a, isDone := auditFor(context.Background(), m); isDone && a.overestimates > 0 {
		return "The given h " + a.overestimate() + ". The path may not be the shortest."
	}
	return ""
}

// Note says whether the search takes the places' own h, and where that is
// inconsistent. It is empty if they give none, or the options have no use for it.
// It may search the whole maze, and is empty too if that is cancelled.
func (o Options) Note(ctx context.Context, m maze.Maze) string {
	if o.Check(m) != nil || !o.settled().mayTakeGiven(m) {
		return ""
	}
	a, isDone := auditFor(ctx, m)
	const used = "The estimate is the given h, which never overestimates"
	const unlessChosen = ", unless you choose the given one."
	switch {
	case !isDone:
		return ""
	case a.overestimates > 0 && o.Estimate == Automatic && hasNoPositions(m):
		return "The given h is not used, as it " + a.overestimate() + ". The estimate is 0 everywhere" + unlessChosen
	case a.overestimates > 0 && o.Estimate == Automatic:
		return "The given h is not used, as it " + a.overestimate() + ". The estimate is the straight line" + unlessChosen
	case a.overestimates > 0 && a.inconsistencies > 0:
		return "The given h " + a.inconsistency() + "."
	case a.overestimates > 0:
		return ""
	case a.inconsistencies > 0 && o.Algorithm == AStar:
		return used + " but " + a.inconsistency() + ". A* may have to reopen closed places."
	case a.inconsistencies > 0:
		return used + " but " + a.inconsistency() + "."
	}
	return used + " and is consistent."
}

func (a audit) overestimate() string {
	where := "at " + words.Excerpt(a.Name(a.worstPlace))
	if a.overestimates > 1 {
		where = "at " + words.Counted(a.overestimates, "place") + ", most " + where
	}
	truth := "the best way from there costs " + figure(a.trueCost)
	if a.trueCost == 0 {
		truth = "it costs nothing to reach the goal from there"
	}
	return fmt.Sprintf("overestimates %s: h is %s, but %s", where, figure(a.Estimates()[a.worstPlace]), truth)
}

func (a audit) inconsistency() string {
	arc, h := a.worstArc, a.Estimates()
	where := "from " + words.Excerpt(a.Name(arc.From)) + " to " + words.Excerpt(a.Name(arc.To))
	if a.inconsistencies > 1 {
		where = "on " + words.Counted(a.inconsistencies, "road") + ", most " + where
	}
	return fmt.Sprintf("is inconsistent %s: h falls from %s to %s along a road that costs %s", where, figure(h[arc.From]), figure(h[arc.To]), figure(arc.Cost))
}

// figure writes a cost without the noise that adding decimals leaves.
func figure(value float64) string { return strconv.FormatFloat(value, 'g', 13, 64) }
