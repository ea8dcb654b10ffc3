// Package race runs several searches on one maze and compares what they found.
package race

import (
	"context"
	"slices"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// A Verdict says how a search did against the true shortest path.
type Verdict uint8

// The verdicts.
const (
	Unjudged Verdict = iota
	Shortest
	Longer
	Missed // there is a path, and the search found none
	NoPath
)

// sameCost is the relative difference below which two costs differ only by rounding.
const sameCost = 1e-10

// An Entry is one search and its outcome.
type Entry struct {
	Options search.Options
	Result  search.Result
	Verdict Verdict
	Optimum float64   // the cost of a shortest path, if it is judged and there is one
	Unit    maze.Unit // of the costs
}

// Run solves a maze with each of the options in turn, and judges the results.
// It refuses options that do not apply before it runs any. Report may be nil.
func Run(ctx context.Context, m maze.Maze, options []search.Options, report func(engine.Progress)) ([]Entry, error) {
	for _, o := range options {
		if err := o.Check(m); err != nil {
			return nil, err
		}
	}
	entries := make([]Entry, len(options))
	for i, o := range options {
		result, err := search.Solve(ctx, m, o, report)
		if err != nil {
			return nil, err
		}
		entries[i] = Entry{Options: o, Result: result, Unit: m.Unit()}
	}
	if err := Judge(ctx, m, entries, report); err != nil {
		return nil, err
	}
	return entries, nil
}

// Judge sets the Verdict and Optimum of each entry. If none of them is sure of
// the shortest path, it runs one more search that is. Report may be nil.
func Judge(ctx context.Context, m maze.Maze, entries []Entry, report func(engine.Progress)) error {
	if len(entries) == 0 {
		return nil
	}
	best, err := optimum(ctx, m, entries, report)
	if err != nil {
		return err
	}
	for i := range entries {
		entries[i].Verdict, entries[i].Optimum = verdict(entries[i].Result, best), best.Cost
	}
	return nil
}

func optimum(ctx context.Context, m maze.Maze, entries []Entry, report func(engine.Progress)) (search.Result, error) {
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Options.Warning(m) == "" }); i >= 0 {
		return entries[i].Result, nil
	}
	return search.Solve(ctx, m, search.Options{}, report)
}

func verdict(result, best search.Result) Verdict {
	switch {
	case !best.Found:
		return NoPath
	case !result.Found:
		return Missed
	case result.Cost > best.Cost*(1+sameCost):
		return Longer
	}
	return Shortest
}
