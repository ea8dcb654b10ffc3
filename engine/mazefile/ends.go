package mazefile

import (
	"cmp"
	"errors"
	"fmt"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
)

// An EndError says why a maze has no start or goal to solve it with.
type EndError struct {
	IsGoal bool   // it is about the goal, not the start
	Given  string // what the user asked for; empty if the file's own end is at fault
	Cause  error
}

func (e *EndError) Error() string {
	switch {
	case e.Given == "":
		return e.Cause.Error()
	case e.IsGoal:
		return "the goal: " + e.Cause.Error()
	}
	return "the start: " + e.Cause.Error()
}

func (e *EndError) Unwrap() error { return e.Cause }

// WithEnds returns the maze ready to solve. From and to are as for [Locate];
// one that is empty keeps the file's own end. The cause of a failure is an
// [EndError], and also an [AmbiguityError] if the ends suit another reading of the file.
func (f *File) WithEnds(from, to string) (maze.Maze, error) {
	m := f.Maze
	for i, end := range []struct {
		given string
		nodes *[]maze.Node
	}{{from, &m.Starts}, {to, &m.Goals}} {
		var err error
		if end.given != "" {
			*end.nodes, err = Locate(f.Maze, end.given)
		}
		if err != nil {
			line := 0
			if wall, ok := errors.AsType[reader.BlockedError](err); ok && f.lineOfRow != nil {
				line = f.lineOfRow(wall.Cell.Y)
			}
			return maze.Maze{}, f.endFault(line, &EndError{IsGoal: i == 1, Given: end.given, Cause: err})
		}
	}
	var why reader.Doubt
	switch {
	case len(m.Starts) > 0 && len(m.Goals) > 0:
		return m, nil
	case len(m.Starts) > 0:
		why = cmp.Or(f.goalDoubt, reader.Doubt{Cause: "the maze has no goal"})
	case len(m.Goals) > 0:
		why = cmp.Or(f.startDoubt, reader.Doubt{Cause: "the maze has no start"})
	default:
		why = cmp.Or(f.startDoubt, f.goalDoubt, reader.Doubt{Cause: "the maze has no start or goal"})
	}
	return maze.Maze{}, f.endFault(why.Line, &EndError{IsGoal: len(m.Starts) > 0, Cause: errors.New(why.Cause)})
}

// endFault offers the rival format where an end is written as that would have it.
func (f *File) endFault(line int, fault *EndError) error {
	_, isCell := reader.ParseCell(fault.Given)
	if isGrid := f.Maze.Grid != nil; f.rival == "" || fault.Given == "" && isGrid || fault.Given != "" && isCell == isGrid {
		return inputfile.Named(f.Name, &engine.FileError{Line: line, Cause: fault})
	}
	question := "is this a grid of costs, whose ends are cells, or roads between numbered places, whose ends must be given by number?"
	ambiguity := ambiguityOf(&reader.Question{Text: question, Setting: reader.FormatSetting, Choices: []reader.Choice{f.options.As(f.rival)}})
	return &engine.FileError{File: f.Name, Line: 1, Cause: fmt.Errorf("%w; %w", fault, ambiguity)}
}
