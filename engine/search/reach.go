package search

import (
	"fmt"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/progress"
	"edgewise/internal/words"
)

// A Reach is the part of a grid that the starts lead to, when it holds no goal.
// It is the same whichever algorithm searched.
type Reach struct {
	Cells int // how many were reached
	// Closest is a reached cell with the shortest straight line to any goal, and Goal is that goal.
	Closest, Goal maze.Cell

	reached []uint64 // a bit for each node
	unit    string   // what a cell is called
}

// Contains reports whether a cell was reached.
func (r *Reach) Contains(node maze.Node) bool { return r.reached[node>>6]>>(node&63)&1 != 0 }

// Gap says how far Closest is from Goal, such as "12 pixels".
func (r *Reach) Gap() string {
	return words.Counted(int(math.Round(math.Hypot(float64(r.Goal.X-r.Closest.X), float64(r.Goal.Y-r.Closest.Y)))), r.unit)
}

// String says how much was reached, and where it came closest.
func (r *Reach) String() string {
	return fmt.Sprintf("the search reached %s, and came closest to the goal at %v (%s away)", words.Counted(r.Cells, r.unit), r.Closest, r.Gap())
}

func newReach(m maze.Maze, s *space, t progress.Tracker) (*Reach, error) {
	r := &Reach{reached: make([]uint64, m.Len()/64+1), unit: "cell"}
	if m.Picture != nil {
		r.unit = "pixel"
	}
	if err := r.flood(m.Starts, s, t); err != nil {
		return nil, err
	}
	return r, r.findClosest(m.Grid, m.Goals, t)
}

// flood takes straight moves alone: a diagonal needs a way round its corner, so it reaches nothing more.
func (r *Reach) flood(starts []maze.Node, s *space, t progress.Tracker) error {
	var ring, next []maze.Node
	enter := func(node maze.Node) {
		if !r.Contains(node) {
			r.reached[node>>6] |= 1 << (node & 63)
			next = append(next, node)
		}
	}
	for _, start := range starts {
		enter(start)
	}
	for len(next) > 0 && t.Err() == nil {
		ring, next = next, ring[:0]
		r.Cells += len(ring)
		for _, node := range ring {
			for moves := s.moves[node] & straightMoves; moves != 0; moves = moves.rest() {
				enter(node + s.offsets[moves.first()])
			}
		}
	}
	return t.Err()
}

// findClosest takes one pass however many goals there are. For each row and column,
// it pairs the row's reached cell nearest the column with the column's goal nearest the row.
func (r *Reach) findClosest(grid *maze.Grid, goals []maze.Node, t progress.Tracker) error {
	goalRows := make([][]int, grid.Width())
	for _, goal := range slices.Sorted(slices.Values(goals)) {
		cell := grid.Cell(goal)
		goalRows[cell.X] = append(goalRows[cell.X], cell.Y)
	}
	var row []int // the columns reached
	least := math.MaxInt
	for y := 0; y < grid.Height() && t.Err() == nil; y++ {
		row = row[:0]
		for x := range grid.Width() {
			if r.Contains(grid.Node(maze.Cell{X: x, Y: y})) {
				row = append(row, x)
			}
		}
		columns := row
		for x := 0; x < grid.Width() && len(row) > 0; x++ {
			if len(goalRows[x]) == 0 {
				continue
			}
			columns, goalRows[x] = fromNearest(columns, x), fromNearest(goalRows[x], y)
			if dx, dy := columns[0]-x, goalRows[x][0]-y; dx*dx+dy*dy < least {
				least, r.Closest, r.Goal = dx*dx+dy*dy, maze.Cell{X: x + dx, Y: y}, maze.Cell{X: x, Y: y + dy}
			}
		}
	}
	return t.Err()
}

// fromNearest drops the sorted numbers before the one nearest to n.
func fromNearest(sorted []int, n int) []int {
	for len(sorted) > 1 && abs(sorted[1]-n) <= abs(sorted[0]-n) {
		sorted = sorted[1:]
	}
	return sorted
}
