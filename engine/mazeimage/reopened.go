package mazeimage

import (
	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

// reopenings returns each place that a search opened again after closing it,
// with the step that next closed it, or one past the last.
func reopenings(record *search.Record, places int) map[maze.Node]int {
	closedAgain, last := map[maze.Node]int{}, record.Steps()
	for n := range maze.Node(places) {
		if record.ExpandedAt(n) != search.Never && record.State(n, last) == search.Open {
			closedAgain[n] = last + 1
		}
	}
	for step := last; step > 0; step-- {
		if n := record.Expanded(step); record.ExpandedAt(n) != step {
			closedAgain[n] = step
		}
	}
	return closedAgain
}

// wasReopened reports whether a place has been opened a second time by the step on show.
func (s *scene) wasReopened(n maze.Node) bool {
	closedAgain, isEver := s.Frame.Trace.reopened[n]
	return isEver && s.record != nil && (s.Step >= closedAgain || s.record.Visit(n, s.Step).Reopened)
}

// markReopened draws a diamond, in the colour of the place's state.
func markReopened(state search.State) mark {
	return func(canvas paint.Canvas, colours *palette, centre paint.Point, radius float64) {
		canvas.Polygon(paint.Corners(centre, paint.Pt(radius, radius), 4), colours.text)
		canvas.Polygon(paint.Corners(centre, paint.Pt(radius, radius).Mul(0.76), 4), colours.solids[state])
	}
}
