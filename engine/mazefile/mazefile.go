// Package mazefile reads mazes as people really have them (text grids, drawings,
// pictures, road networks, street maps and terrain, gzipped or not) and
// saves grids as text or PNG, and graphs as text.
//
// A format is told by its content. A reader accounts for every line and column,
// and says in [File.Notes] what it chose or left out. A fault in a file is an
// [engine.FileError]. Where two readings are plausible, its cause is an
// [AmbiguityError].
package mazefile

import (
	"context"
	"errors"
	"image"
	"io"
	"strings"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
)

// ErrNotAMaze says that a file's content is in none of the formats.
var ErrNotAMaze = reader.ErrNotAMaze

// Options correct how a file is read. The zero value works everything out.
type Options struct {
	Format    Format
	Walls     string // the symbols that are walls, such as "#*" or "-1,9"; or a Tiled map's layers
	Threshold uint8  // a picture's pixels darker than this are walls
	OneWay    bool   // each road of a list leads only from its first place
	Cost      string // the column or attribute that is a road's cost, or "none"

	Page     int             // of a PDF, from 1; 0 is the first
	Crop     image.Rectangle // the part of a picture to read; cells keep their coordinates
	Polarity Polarity        // of a picture

	Travel Travel // on streets; the default is by car
	Units  Units  // of the cells of an ESRI grid of terrain
}

// Units say what the size of a grid's cells is measured in. The zero value has it worked out.
type Units string

// The units. Elevations are in metres, but in feet where the cells are.
const (
	Metres  Units = reader.Metres
	Feet    Units = reader.Feet
	Degrees Units = reader.Degrees
)

// Travel says whose rules apply on streets.
type Travel string

// The ways to travel.
const (
	Car  Travel = reader.Car
	Foot Travel = reader.Foot
)

// Polarity says whether a picture's walls are darker or lighter than its floor.
// The zero value has it worked out.
type Polarity uint8

// The polarities.
const (
	DarkWalls  = Polarity(reader.DarkWalls)
	LightWalls = Polarity(reader.LightWalls)
)

func (o Options) forReader() reader.Options {
	return reader.Options{Format: string(o.Format), Walls: o.Walls, Threshold: o.Threshold, OneWay: o.OneWay, Cost: o.Cost,
		Page: o.Page, Crop: o.Crop, Polarity: reader.Polarity(o.Polarity), Travel: string(o.Travel), Units: string(o.Units)}
}

func optionsOf(o reader.Options) Options {
	return Options{Format(o.Format), o.Walls, o.Threshold, o.OneWay, o.Cost, o.Page, o.Crop, Polarity(o.Polarity), Travel(o.Travel), Units(o.Units)}
}

// A File is a maze and how it was understood.
type File struct {
	Maze      maze.Maze // an end that is missing or in doubt is left empty
	Name      string
	Format    Format
	Summary   string   // such as "wall maze, walls #, from A to B"
	Notes     []string // what was chosen or left out, such as a title or a column
	Walls     string   // the symbols taken for walls, where Options.Walls applies
	Threshold uint8    // the threshold used, where Options.Threshold applies
	Cost      string   // the column or attribute taken for the cost, where Options.Cost applies
	Costs     []string // those that could have been
	Pages     int      // of a PDF; otherwise 0
	Polarity  Polarity // the one used, where Options.Polarity applies
	Units     Units    // those used, where Options.Units applies

	options               reader.Options
	startDoubt, goalDoubt reader.Doubt
	lineOfRow             func(y int) int // nil unless the maze is a grid of text
	rival                 string          // a less likely format, or nothing
	between               func(ctx context.Context, start, goal maze.Cell) (*reader.Result, error)
}

// Understood returns the summary and the notes as one line.
func (f *File) Understood() string {
	return strings.Join(append([]string{f.Summary}, f.Notes...), "; ")
}

// Load reads the maze in a file. Report may be nil.
func Load(ctx context.Context, path string, options Options, report func(engine.Progress)) (*File, error) {
	file, size, err := inputfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	in := newInput(ctx, path, options, report)
	in.Path = path
	return finish(in, path, fill(in, file, size))
}

// ReadStream reads a maze from a pipe or the like. The name is for messages.
func ReadStream(ctx context.Context, name string, r io.Reader, options Options, report func(engine.Progress)) (*File, error) {
	in := newInput(ctx, name, options, report)
	return finish(in, name, fill(in, r, 0))
}

// Read reads a maze from data, which it leaves unchanged. The name is for messages.
func Read(ctx context.Context, name string, data []byte, options Options, report func(engine.Progress)) (*File, error) {
	in := newInput(ctx, name, options, report)
	var err error
	in.Data, err = inputfile.Unpack(ctx, data)
	return finish(in, name, err)
}

func newInput(ctx context.Context, name string, o Options, report func(engine.Progress)) *reader.Input {
	return &reader.Input{Ctx: ctx, Report: report, Options: o.forReader(), Names: []string{name}}
}

// finish parses what was read, unless reading failed, and names the outcome.
func finish(in *reader.Input, name string, err error) (*File, error) {
	var r *reader.Result
	options := in.Options
	if err == nil {
		r, err = parse(in)
	}
	switch {
	case in.Ctx.Err() != nil:
		return nil, in.Ctx.Err()
	case err != nil:
		return nil, inputfile.Named(name, exported(err))
	}
	return &File{
		Maze: r.Maze, Name: name, Format: Format(r.Format), Summary: r.Summary, Notes: in.List(),
		Walls: r.Walls, Threshold: r.Threshold, Cost: r.Cost, Costs: r.Costs, Pages: r.Pages, Polarity: Polarity(r.Polarity), Units: Units(r.Units),
		options: options, startDoubt: r.StartDoubt, goalDoubt: r.GoalDoubt, lineOfRow: r.LineOfRow, rival: r.Rival, between: r.Between,
	}, nil
}

// An AmbiguityError says that a file can be read in more than one way, or only
// in a way that its user should confirm.
type AmbiguityError struct {
	Question string // such as "which symbols are walls?"
	Flag     string // the flag that settles it: "--wall", "--format", "--cost", "--travel" or "--units"
	Readings []Reading
}

// A Reading is one answer to an [AmbiguityError].
type Reading struct {
	Label   string  // such as "Walls are 1"
	Options Options // read the file again with these
}

func (e *AmbiguityError) Error() string { return "ambiguous: " + e.Question }

func ambiguityOf(question *reader.Question) *AmbiguityError {
	ambiguity := &AmbiguityError{Question: question.Text, Flag: "--" + string(question.Setting)}
	for _, choice := range question.Choices {
		ambiguity.Readings = append(ambiguity.Readings, Reading{choice.Label, optionsOf(choice.Options)})
	}
	return ambiguity
}

// exported puts an [AmbiguityError] in the place of a reader's question.
func exported(err error) error {
	question, isQuestion := errors.AsType[*reader.Question](err)
	if fault, isFault := errors.AsType[*engine.FileError](err); isQuestion && isFault {
		fault.Cause = ambiguityOf(question)
	}
	return err
}
