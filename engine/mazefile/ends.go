package mazefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/picture/trace"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/roads"
	"edgewise/internal/inputfile"
	"edgewise/internal/words"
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
	between, err := f.Between(context.Background(), from, to)
	if err != nil {
		return maze.Maze{}, err
	}
	return between.Maze, nil
}

// Between is like [File.WithEnds], but returns the file as it is understood with
// those ends. In a picture they can change what is taken for wall, and a note
// tells of an end that was moved into a corridor.
func (f *File) Between(ctx context.Context, from, to string) (*File, error) {
	between := *f
	var err error
	if start, goal, ok := f.cellsToReadBetween(from, to); ok {
		err = between.reread(ctx, start, goal)
	} else {
		between.Maze, err = f.locateEnds(from, to)
	}
	if err != nil {
		return nil, err
	}
	if f.Maze.Streets() != nil {
		between.snapToStreets(from, to)
	}
	between.noteMove("start", from, between.Maze.Starts)
	between.noteMove("goal", to, between.Maze.Goals)
	return &between, nil
}

func (f *File) locateEnds(from, to string) (maze.Maze, error) {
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
	if f.Pages > 1 {
		why.Cause += fmt.Sprintf(" (page %d of %d)", max(1, f.options.Page), f.Pages)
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

// Locate returns the nodes that a user means by text: a cell as "X,Y", every
// cell of a height map with that letter, or a place by its name, in any case
// and with or without accents. It refuses a cell that is blocked or off the grid.
// In a picture, "10%,25%" is a share of the width and the height, and a point
// near a corridor snaps into it. On streets, "LAT,LON" or a street's name gives the
// nearest place on a road that may be travelled.
func Locate(m maze.Maze, text string) ([]maze.Node, error) {
	text = strings.TrimSpace(text)
	if s := m.Streets(); s != nil {
		return locateOnStreets(s, text)
	} else if m.Graph != nil {
		return roads.Locate(m.Graph, text)
	}
	grid := m.Grid
	if grid.Terrain() == maze.Heights && len(text) == 1 {
		return locateLetter(m, text[0])
	}
	cell, ok := parseCell(m, text)
	if !ok {
		return nil, fmt.Errorf("%q is not a cell; write it as X,Y, from 0,0 at the top left", words.Excerpt(text))
	}
	if m.Picture != nil && grid.Contains(cell) && grid.At(cell).Blocked() {
		cell = trace.Snap(grid, cell)
	}
	if err := reader.CheckEnd(grid, cell); err != nil {
		return nil, err
	}
	return []maze.Node{grid.Node(cell)}, nil
}

func locateLetter(m maze.Maze, letter byte) ([]maze.Node, error) {
	var nodes []maze.Node
	switch {
	case letter == 'S':
		nodes = m.Starts
	case letter == 'E':
		nodes = m.Goals
	case letter < 'a' || letter > 'z':
		return nil, fmt.Errorf("%q is neither a cell, as X,Y, nor a height from a to z", string(rune(letter)))
	default:
		for n, tile := range m.Grid.Tiles() {
			if tile == maze.Tile(letter-'a') {
				nodes = append(nodes, maze.Node(n))
			}
		}
	}
	if len(nodes) == 0 {
		return nil, fmt.Errorf("no cell of the map is %c", letter)
	}
	return nodes, nil
}
