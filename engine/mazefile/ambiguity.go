package mazefile

import (
	"fmt"
	"strings"

	"edgewise/internal/inputfile"
)

// An AmbiguityError says that a file can be read in more than one way.
type AmbiguityError struct {
	Question string // such as "which symbols are walls?"
	Flag     string // the flag that settles it: "--wall" or "--format"
	Readings []Reading
}

// A Reading is one answer to an [AmbiguityError].
type Reading struct {
	Label   string  // such as "Walls are 1"
	Options Options // read the file again with these
}

func (e *AmbiguityError) Error() string {
	answers := make([]string, len(e.Readings))
	for i, reading := range e.Readings {
		if e.Flag == wallFlag {
			answers[i] = fmt.Sprintf("%s='%s'", e.Flag, reading.Options.Walls)
		} else {
			answers[i] = fmt.Sprintf("%s %s", e.Flag, reading.Options.Format)
		}
	}
	return fmt.Sprintf("ambiguous: %s Give %s", e.Question, strings.Join(answers, " or "))
}

const wallFlag, formatFlag = "--wall", "--format"

// askWalls returns an error that offers each choice as the walls.
func (in *input) askWalls(line int, question string, choices ...string) error {
	ambiguity := &AmbiguityError{Question: question, Flag: wallFlag}
	for _, walls := range choices {
		options := in.options
		options.Walls = walls
		ambiguity.Readings = append(ambiguity.Readings, Reading{"Walls are " + walls, options})
	}
	return &inputfile.Error{Line: line, Cause: ambiguity}
}

// askFormat returns an error that offers each of the formats.
func (in *input) askFormat(line int, question string, formats ...Format) error {
	ambiguity := &AmbiguityError{Question: question, Flag: formatFlag}
	for _, format := range formats {
		options := in.options
		options.Format = format
		ambiguity.Readings = append(ambiguity.Readings, Reading{"Read as " + string(format), options})
	}
	return &inputfile.Error{Line: line, Cause: ambiguity}
}
