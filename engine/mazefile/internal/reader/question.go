package reader

import (
	"strconv"

	"edgewise/internal/inputfile"
)

// A Setting is the option that a question is about.
type Setting string

// The settings, by the names of their flags.
const (
	FormatSetting Setting = "format"
	WallSetting   Setting = "wall"
	CostSetting   Setting = "cost"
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

// WithCost is the choice of a column or an attribute as the cost.
func (o Options) WithCost(name string) Choice {
	o.Cost = name
	if _, err := strconv.Atoi(name); err == nil {
		name = "column " + name
	}
	return Choice{"Cost is " + name, o}
}
