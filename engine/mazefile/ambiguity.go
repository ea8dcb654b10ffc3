package mazefile

import (
	"errors"

	"edgewise/engine"
	"edgewise/engine/mazefile/internal/reader"
)

// An AmbiguityError says that a file can be read in more than one way, or only
// in a way that its user should confirm.
type AmbiguityError struct {
	Question string // such as "which symbols are walls?"
	Flag     string // the flag that settles it: "--wall", "--format" or "--cost"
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
		o := choice.Options
		ambiguity.Readings = append(ambiguity.Readings, Reading{choice.Label, Options{Format(o.Format), o.Walls, o.Threshold, o.OneWay, o.Cost}})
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
