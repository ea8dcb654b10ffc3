// Package reader is what the readers of all maze formats share: the file being
// read, the result, and the ways of saying "not mine" and "which is meant?".
package reader

import (
	"cmp"
	"context"
	"errors"
	"image"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// The names of the formats.
const (
	HeightMap = "heightmap"
	Walls     = "walls"
	Matrix    = "matrix"
	Costs     = "costs"
	Boxes     = "boxes"
	MovingAI  = "movingai"
	JSON      = "json"
	Bits      = "bits"
	Pyamaze   = "pyamaze"
	Tiled     = "tiled"
	Picture   = "picture"
	DIMACS    = "dimacs"
	Roads     = "roads"
	Adjacency = "adjacency"
	GraphML   = "graphml"
	DOT       = "dot"
	Streets   = "streets"
	Terrain   = "terrain"
)

// The units of the cells of terrain.
const (
	Metres  = "metres"
	Feet    = "feet"
	Degrees = "degrees"
)

// The ways to travel on streets.
const (
	Car  = "car"
	Foot = "foot"
)

// Nouns names the formats in a summary or a question.
var Nouns = map[string]string{
	HeightMap: "height map", Walls: "wall maze", Matrix: "matrix", Costs: "grid of costs", Boxes: "box-drawn maze",
	Bits: "maze of wall bits", Roads: "road network", Adjacency: "list of neighbours", Terrain: "grid of elevations",
}

// Noun returns what to call a format in a question.
func Noun(format string) string { return cmp.Or(Nouns[format], format+" file") }

// A Verdict is how well a file fits a format.
type Verdict int

// The verdicts, from worst to best.
const (
	No    Verdict = iota
	Maybe         // it can be read so, but so could a file of another format
	Sure          // it has the format's signature, or the format explains its lines
)

// SureIf returns Sure or No.
func SureIf(fits bool) Verdict {
	if fits {
		return Sure
	}
	return No
}

// A Format recognises and reads one way of writing a maze as text.
type Format struct {
	Name string
	// Recognise may be shown only the start of a file. It claims a damaged file
	// too, so that Read can say what is wrong with it.
	Recognise func(*Input) Verdict
	Read      func(*Input) (*Result, error)
	// Vet refuses a file by the size that its first lines state. It may be nil.
	Vet func(textfile.Span) error
	// Wraps names the formats whose cells this one may hold.
	Wraps []string
}

var (
	// ErrOther is how Read takes back a verdict, once it has seen the whole file.
	ErrOther = errors.New("the file is in another format")
	// ErrNotAMaze says that a file is in no format.
	ErrNotAMaze = errors.New("this is not a maze in any format that Edgewise reads")
)

// RaggedError refuses a row that is not as long as the others.
func RaggedError(line, length, usual int) error {
	return inputfile.Errorf(line, "the rows differ in length: this one has %s where the others have %d", words.Counted(length, "cell"), usual)
}

// Options are the user's corrections: see the façade's.
type Options struct {
	Format    string
	Walls     string
	Threshold uint8
	OneWay    bool
	Cost      string
	Page      int
	Crop      image.Rectangle
	Polarity  Polarity
	Travel    string
	Units     string
}

// Polarity says whether a picture's walls are darker or lighter than its floor.
type Polarity uint8

// The polarities. Zero is neither.
const (
	DarkWalls Polarity = iota + 1
	LightWalls
)

// GridResult returns a grid as a maze of four moves, with no ends yet.
func GridResult(grid *maze.Grid, format, summary string) *Result {
	return &Result{Maze: maze.Maze{Grid: grid, Moves: maze.FourMoves}, Format: format, Summary: summary}
}

// A Result is a maze and how it was understood.
type Result struct {
	Maze      maze.Maze
	Format    string
	Summary   string
	Walls     string
	Threshold uint8
	Cost      string
	Costs     []string
	Pages     int
	Polarity  Polarity
	Units     string

	StartDoubt, GoalDoubt Doubt
	LineOfRow             func(y int) int // nil unless the maze is a grid of text
	// Rival is a less likely format, to offer if the user's ends do not fit this one.
	Rival string
	// Between reads a picture again for the user's own ends. It is nil where they cannot change the reading.
	Between func(ctx context.Context, start, goal maze.Cell) (*Result, error)
}

// A Setting is the option that a question is about.
type Setting string

// The settings, by the names of their flags.
const (
	FormatSetting Setting = "format"
	WallSetting   Setting = "wall"
	CostSetting   Setting = "cost"
	TravelSetting Setting = "travel"
	UnitsSetting  Setting = "units"
)

// A Question is the error for a file that can be read in more than one way.
type Question struct {
	Text    string
	Setting Setting
	Choices []Choice
}

// A Choice is one answer to a question: the options to read the file again with.
type Choice struct {
	Label   string
	Options Options
}

func (q *Question) Error() string { return q.Text }

// Ask returns a question about a line.
func Ask(line int, text string, setting Setting, choices ...Choice) error {
	return inputfile.At(line, &Question{text, setting, choices})
}

// As is the choice of a format.
func (o Options) As(format string) Choice {
	o.Format = format
	return Choice{"As a " + Noun(format), o}
}

// WithWalls is the choice of some symbols as the walls.
func (o Options) WithWalls(walls string) Choice {
	o.Walls = walls
	return Choice{"Walls are " + walls, o}
}

// InUnits is the choice of the units of a grid's cells.
func (o Options) InUnits(units string) Choice {
	o.Units = units
	return Choice{"In " + units, o}
}

// WithCost is the choice of a column or an attribute as the cost.
func (o Options) WithCost(name string) Choice {
	o.Cost = name
	if _, err := strconv.Atoi(name); err == nil {
		name = "column " + name
	}
	return Choice{"Cost is " + name, o}
}
