package mazeimage

import (
	"slices"
	"testing"

	"edgewise/engine/maze"
)

func TestAReopenedPlaceIsMarkedFromThatStepOn(t *testing.T) {
	const cross, reopenedAt = 3, 4
	places := maze.Places{Count: 5, Estimates: []float64{4, 5, 3, 1, 0},
		Points: []maze.Point{{X: 0, Y: 2}, {X: 3, Y: 4}, {X: 3, Y: 0}, {X: 6, Y: 2}, {X: 10, Y: 2}}}
	arcs := []maze.Arc{{From: 0, To: 1, Cost: 1}, {From: 0, To: 2, Cost: 1}, {From: 1, To: cross, Cost: 1}, {From: 2, To: cross, Cost: 3}, {From: cross, To: 4, Cost: 4}}
	d, frame, result := solved(t, maze.Maze{Graph: must(maze.NewGraph(places, arcs)), Starts: []maze.Node{0}, Goals: []maze.Node{4}})
	frame.Explored, frame.Path = true, false
	for frame.Step = range result.Expanded + 1 {
		picture := drawn(d, frame, 600, 400)
		tip := d.Locate(d.Fit(picture.Rect.Size()), cross).Add(pt(0, -10))
		if isMarked := !near(colourAt(picture, tip), palettes[Light].paper, 40); isMarked != (frame.Step >= reopenedAt) {
			t.Errorf("at step %d, marked is %v", frame.Step, isMarked)
		}
	}
	if !slices.ContainsFunc(d.Legend(frame), func(e LegendEntry) bool { return e.Name == "Reopened" }) {
		t.Error("the legend does not explain the mark")
	}
}
