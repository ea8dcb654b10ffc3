package mazefile

import (
	"cmp"
	"errors"
	"fmt"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
)

// WithEnds returns the maze ready to solve. From and to are as for [Locate];
// one that is empty keeps the file's own end, and it is an error if the file
// has none or leaves it in doubt.
func (f *File) WithEnds(from, to string) (maze.Maze, error) {
	m := f.Maze
	var err error
	if from != "" {
		if m.Starts, err = Locate(f.Maze, from); err != nil {
			return maze.Maze{}, f.badEnd("--from", err)
		}
	}
	if to != "" {
		if m.Goals, err = Locate(f.Maze, to); err != nil {
			return maze.Maze{}, f.badEnd("--to", err)
		}
	}
	if len(m.Starts) > 0 && len(m.Goals) > 0 {
		return m, nil
	}
	why := f.whyNoEnds(m)
	return maze.Maze{}, inputfile.Named(f.Name,
		inputfile.Errorf(why.line, "%s; choose the ends with --from and --to", why.cause))
}

func (f *File) badEnd(flag string, err error) error {
	line := 0
	if wall, ok := errors.AsType[blockedError](err); ok && f.lineOfRow != nil {
		line = f.lineOfRow(wall.cell.Y)
	}
	return &inputfile.Error{File: f.Name, Line: line, Cause: fmt.Errorf("%s: %w", flag, err)}
}

func (f *File) whyNoEnds(m maze.Maze) doubt {
	switch {
	case len(m.Starts) > 0:
		return cmp.Or(f.goalDoubt, doubt{cause: "the maze has no goal"})
	case len(m.Goals) > 0:
		return cmp.Or(f.startDoubt, doubt{cause: "the maze has no start"})
	}
	return cmp.Or(f.startDoubt, f.goalDoubt, doubt{cause: "the maze has no start or goal"})
}

// A doubt is why a file's own start or goal cannot be used.
type doubt struct {
	line  int
	cause string
}

// An end is the start or the goal, as a file gives it.
type end struct {
	nodes []maze.Node
	label string // such as "S" or "the gap at 1,0"
	doubt doubt
}

func (e end) missing() bool { return len(e.nodes) == 0 && e.doubt == doubt{} }

// setEnds gives the file its ends, and adds them to its summary.
func (f *File) setEnds(start, goal end) *File {
	f.Maze.Starts, f.startDoubt = start.nodes, start.doubt
	f.Maze.Goals, f.goalDoubt = goal.nodes, goal.doubt
	switch {
	case len(start.nodes) > 0 && len(goal.nodes) > 0:
		f.Summary = sentence(f.Summary, "from "+start.label+" to "+goal.label)
	case len(start.nodes) > 0:
		f.Summary = sentence(f.Summary, "from "+start.label, cmp.Or(goal.doubt.cause, "no goal marked"))
	case len(goal.nodes) > 0:
		f.Summary = sentence(f.Summary, "to "+goal.label, cmp.Or(start.doubt.cause, "no start marked"))
	default:
		f.Summary = sentence(f.Summary, cmp.Or(start.doubt.cause, goal.doubt.cause, "no ends marked"))
	}
	return f
}
