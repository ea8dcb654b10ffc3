package search

import (
	"context"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// ForgetMemory makes the next query allocate the memory of its search, as the first does.
func (s *Solver) ForgetMemory() { s.searcher = nil }

// EstimateScale returns what the estimate multiplies a distance by.
func (s *Solver) EstimateScale() float64 { return s.estimator.scale }

// TuneRoads has even a small graph searched as a large one is.
func (s *Solver) TuneRoads() { s.tunesRoads = s.maze.Graph != nil }

// UseUpShortLabels leaves room for only a few more queries before the labels must be cleared.
func (s *Solver) UseUpShortLabels(queries shortLabel) {
	s.searcher.(*bucketAStar).zero = ^shortFlags - queries*shortLabel(s.space.shortRoom())
}

// CostAsIfHuge answers a query as it would be answered on a grid too large for labels.
func (s *Solver) CostAsIfHuge(ctx context.Context, starts, goals []maze.Node) (float64, error) {
	t := progress.Silent(ctx)
	q, err := s.newQuery(starts, goals, nil, t)
	if err != nil {
		return 0, err
	}
	general, err := newGeneralSearch(s, t)
	_, length := general.search(q)
	return length, err
}
