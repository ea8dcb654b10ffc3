package reader

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/internal/words"
)

// A Doubt is why a file's own start or goal cannot be used.
type Doubt struct {
	Line  int
	Cause string
}

// An End is the start or the goal, as a file gives it.
type End struct {
	Nodes []maze.Node
	Label string // such as "S" or "the gap at 1,0"
	Doubt Doubt
}

// EndAt returns the end that is one node.
func EndAt(n maze.Node, label string) End { return End{Nodes: []maze.Node{n}, Label: label} }

// InDoubt returns an end that cannot be used. The line may be 0.
func InDoubt(line int, cause string) End { return End{Doubt: Doubt{line, cause}} }

// Missing reports whether the file says nothing of the end.
func (e End) Missing() bool { return len(e.Nodes) == 0 && e.Doubt == Doubt{} }

// SetEnds gives the maze its ends, and adds them to the summary.
func (r *Result) SetEnds(start, goal End) *Result {
	r.Maze.Starts, r.StartDoubt = start.Nodes, start.Doubt
	r.Maze.Goals, r.GoalDoubt = goal.Nodes, goal.Doubt
	switch {
	case len(start.Nodes) > 0 && len(goal.Nodes) > 0:
		r.Summary = words.Clauses(r.Summary, "from "+start.Label+" to "+goal.Label)
	case len(start.Nodes) > 0:
		r.Summary = words.Clauses(r.Summary, "from "+start.Label, cmp.Or(goal.Doubt.Cause, "no goal marked"))
	case len(goal.Nodes) > 0:
		r.Summary = words.Clauses(r.Summary, "to "+goal.Label, cmp.Or(start.Doubt.Cause, "no start marked"))
	default:
		r.Summary = words.Clauses(r.Summary, cmp.Or(start.Doubt.Cause, goal.Doubt.Cause, "no ends marked"))
	}
	return r
}

// The keys under which a document gives its ends.
var (
	StartKeys = words.SetOf("start entry entrance source from begin origin startpos startposition startpoint startnode")
	GoalKeys  = words.SetOf("goal end exit target to finish destination dest endpos endposition endpoint goalpos goalnode")
)

// ParseCell reads "X,Y", which may be in brackets.
func ParseCell(text string) (maze.Cell, bool) {
	left, right, _ := strings.Cut(strings.Trim(text, "()[]"), ",")
	x, errX := strconv.Atoi(strings.TrimSpace(left))
	y, errY := strconv.Atoi(strings.TrimSpace(right))
	return maze.Cell{X: x, Y: y}, errX == nil && errY == nil
}

// CheckEnd returns an error if no path can start or finish on a cell.
func CheckEnd(grid *maze.Grid, cell maze.Cell) error {
	if !grid.Contains(cell) {
		return fmt.Errorf("%v is outside the maze, whose cells run from 0,0 to %d,%d", cell, grid.Width()-1, grid.Height()-1)
	}
	if tile := grid.At(cell); tile.Blocked() {
		return BlockedError{cell, tile, grid.IsVoid(grid.Node(cell))}
	}
	return nil
}

// A BlockedError says that an end is where no path may go.
type BlockedError struct {
	Cell   maze.Cell
	tile   maze.Tile
	isVoid bool
}

func (e BlockedError) Error() string {
	if e.isVoid {
		return e.Cell.String() + " is in a void, where the file has no elevation"
	}
	if e.tile == maze.Outside {
		return e.Cell.String() + " is in the margin, outside the maze's outer wall"
	}
	return e.Cell.String() + " is on a wall"
}
