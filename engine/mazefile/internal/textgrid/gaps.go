package textgrid

import (
	"iter"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/words"
)

// compass has the steps north, east, south and west, in the order of the bits of a box.
var compass = [4]maze.Cell{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

// border yields the cells round the edge of a grid, clockwise from the top left.
func border(width, height int) iter.Seq[maze.Cell] {
	return func(yield func(maze.Cell) bool) {
		at := maze.Cell{}
		if !yield(at) {
			return
		}
		lengths := []int{width - 1, height - 1, width - 1, height - 2}
		if width == 1 || height == 1 {
			lengths = lengths[:2]
		}
		for side, length := range lengths {
			for range length {
				if at = at.Add(compass[(side+1)%4]); !yield(at) {
					return
				}
			}
		}
	}
}

// A gap is an opening in a maze's outer wall: the cells along it, in order.
type gap []maze.Node

// gapsInBorder returns the openings of a grid, or nil if it has no outer wall.
func gapsInBorder(grid *maze.Grid) []gap {
	if grid.Width() < 3 || grid.Height() < 3 {
		return nil
	}
	var gaps []gap
	open, length, inGap := 0, 0, false
	for cell := range border(grid.Width(), grid.Height()) {
		length++
		if grid.At(cell).Blocked() {
			inGap = false
			continue
		}
		if !inGap {
			gaps, inGap = append(gaps, nil), true
		}
		gaps[len(gaps)-1] = append(gaps[len(gaps)-1], grid.Node(cell))
		open++
	}
	if 3*open > length {
		return nil
	}
	if last := len(gaps) - 1; inGap && gaps[0][0] == 0 { // one gap turns the first corner
		gaps[0], gaps = append(gaps[last], gaps[0]...), gaps[:last]
	}
	return gaps
}

// endsAtGaps supplies the ends that are missing from the gaps that no end is in,
// if there are just enough. The upper gap is the way in.
func endsAtGaps(grid *maze.Grid, gaps []gap, start, goal reader.End) (reader.End, reader.End) {
	isEnd := func(n maze.Node) bool { return slices.Contains(start.Nodes, n) || slices.Contains(goal.Nodes, n) }
	var free []reader.End
	for _, g := range gaps {
		if middle := g[(len(g)-1)/2]; !slices.ContainsFunc(g, isEnd) {
			free = append(free, reader.EndAt(middle, "the gap at "+grid.Cell(middle).String()))
		}
	}
	slices.SortFunc(free, func(a, b reader.End) int { return int(a.Nodes[0] - b.Nodes[0]) })
	switch {
	case start.Missing() && goal.Missing() && len(free) == 2:
		return free[0], free[1]
	case start.Missing() && goal.Missing() && len(free) > 0:
		start.Doubt.Cause = "the outer wall has " + words.Counted(len(free), "gap") + " rather than two"
	case len(start.Nodes) > 0 && goal.Missing() && len(free) == 1:
		goal = free[0]
	case start.Missing() && len(goal.Nodes) > 0 && len(free) == 1:
		start = free[0]
	}
	return start, goal
}
