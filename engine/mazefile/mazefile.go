// Package mazefile reads mazes as people really have them (text grids, drawings,
// pictures and road networks) and saves grids as text or PNG.
//
// A format is told by its content. Where two readings are plausible the result
// is an [AmbiguityError], never a guess. Other errors read "FILE:LINE: cause".
package mazefile

import (
	"context"
	"errors"
	"io"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
)

// ErrNotAMaze says that a file's content is in none of the formats.
var ErrNotAMaze = errors.New("this is not a maze in any format that Edgewise reads")

// Options correct how a file is read. The zero value works everything out.
type Options struct {
	Format    Format
	Walls     string // the symbols that are walls, such as "#*" or "-1,9"
	Threshold uint8  // a picture's pixels darker than this are walls
	OneWay    bool   // each road of a list leads only from its first place
}

// A File is a maze and how it was understood.
type File struct {
	Maze      maze.Maze // an end that is missing or in doubt is left empty
	Name      string
	Format    Format
	Summary   string // such as "wall maze, walls #, from A to B"
	Walls     string // the symbols taken for walls, where Options.Walls applies
	Threshold uint8  // the threshold used, where Options.Threshold applies

	startDoubt, goalDoubt doubt
	lineOfRow             func(y int) int // nil unless the maze is a grid of text
}

// Load reads the maze in a file. Report may be nil.
func Load(ctx context.Context, path string, options Options, report func(engine.Progress)) (*File, error) {
	file, size, err := inputfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	in := &input{ctx: ctx, report: report, options: options, path: path}
	err = in.fill(file, size)
	return in.finish(path, err)
}

// ReadStream reads a maze from a pipe or the like. The name is for messages.
func ReadStream(ctx context.Context, name string, r io.Reader, options Options, report func(engine.Progress)) (*File, error) {
	in := &input{ctx: ctx, report: report, options: options}
	err := in.fill(r, 0)
	return in.finish(name, err)
}

// Read reads a maze from data, which it leaves unchanged. The name is for messages.
func Read(ctx context.Context, name string, data []byte, options Options, report func(engine.Progress)) (*File, error) {
	in := &input{ctx: ctx, report: report, options: options, data: data}
	return in.finish(name, nil)
}

// finish parses what was read, unless reading failed, and names the outcome.
func (in *input) finish(name string, err error) (*File, error) {
	var file *File
	if err == nil {
		file, err = in.parse()
	}
	switch {
	case in.ctx.Err() != nil:
		return nil, in.ctx.Err()
	case err != nil:
		return nil, inputfile.Named(name, err)
	}
	file.Name = name
	return file, nil
}
