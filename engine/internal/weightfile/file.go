// Package weightfile is the JSON file in which fitted weights are kept.
//
// Each of its six stages has the small table, in discs, and the tables of package
// pattern, in tenths of a disc. A pattern's entry is its squares as a number in
// base 3 (0 empty, 1 the side to move, 2 its opponent), and an entry whose mirror
// image came earlier is left out.
package weightfile

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"edgewise/engine/internal/pattern"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

const (
	format  = "edgewise-weights"
	version = 1

	// PerDisc is the number of units of a table in one disc.
	PerDisc = 10
	// MaxDiscs is the most that any one weight may be worth.
	MaxDiscs = 1000
	// MaxBytes is the size of the largest file that is read.
	MaxBytes = 64 << 20
)

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = errors.New("the file is larger than the limit of 64 MiB for weights")

// A File is a set of fitted weights.
type File struct {
	header
	Origin Origin  `json:"origin"`
	Stages []Stage `json:"stages"`
}

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Origin says what the weights were fitted to.
type Origin struct {
	SelfPlayGames int    `json:"self_play_games"`
	OtherGames    int    `json:"other_games"`
	Seed          uint64 `json:"seed"`
}

// A Stage holds the weights of ten moves of the game.
type Stage struct {
	Small Small `json:"small"`
	// Tables holds each of pattern.Tables by its name, folded.
	Tables map[string]Weights `json:"tables"`
}

// Small is the small table, in discs.
type Small struct {
	Discs []Worth `json:"discs"` // in the order of pattern.Roles
	// Mobility is the worth of Iago's ratio of moves, with that of potential
	// moves added in Iago's proportion.
	Mobility float64 `json:"mobility"`
}

// Worth is what a disc in one role is worth.
type Worth struct {
	Square string  `json:"square"`
	Class  string  `json:"class"`
	Value  float64 `json:"value"`
	// Margin is half the 95% interval. It is left out if too few games had such a disc.
	Margin float64 `json:"margin,omitempty"`
}

// Encode returns the text of the file, with a line for each table.
func (f File) Encode() ([]byte, error) {
	f.header = header{format, version}
	text, err := json.Marshal(f)
	text = bytes.ReplaceAll(text, []byte(`],"`), []byte("],\n\""))
	text = bytes.ReplaceAll(text, []byte(`{"small"`), []byte("\n{\"small\""))
	return append(text, '\n'), err
}

// Decode reads and checks the text of a file.
func Decode(data []byte) (*File, error) {
	data, err := inputfile.Unpack(context.Background(), data)
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	var file File
	err = json.Unmarshal(text, &file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := textfile.Whole(text).LineAt(max(0, int(syntax.Offset)-1))
		return nil, inputfile.Errorf(line, "this is not a weights file in JSON: %v", syntax)
	}
	if err != nil {
		// Another kind or version of file is the likelier cause, so look at that first.
		_ = json.Unmarshal(text, &file.header)
	}
	if err := file.check(); err != nil {
		return nil, err
	}
	if err != nil {
		return nil, located(text, err)
	}
	return &file, file.checkStages()
}

// located words an error of decoding, with its line.
func located(text []byte, err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return inputfile.Errorf(textfile.Whole(text).LineAt(int(wrong.Offset)), "%q cannot hold this %s", wrong.Field, wrong.Value)
	}
	if bad, ok := errors.AsType[*badTable](err); ok {
		return inputfile.Errorf(textfile.Whole(text).LineAt(max(0, bytes.Index(text, bad.text))+bad.offset), "%w", bad)
	}
	return err
}

func (h header) check() error {
	switch {
	case h.Format != format:
		return inputfile.Errorf(1, `this is not a weights file: it lacks "format": %q`, format)
	case h.Version != version:
		return inputfile.Errorf(1, "the weights are of version %d, and this Edgewise reads version %d", h.Version, version)
	}
	return nil
}

func (f File) checkStages() error {
	if len(f.Stages) != pattern.Stages {
		return fmt.Errorf("there are %d stages, not %d", len(f.Stages), pattern.Stages)
	}
	for i, stage := range f.Stages {
		err := stage.Small.check()
		if err == nil {
			err = stage.checkTables()
		}
		if err != nil {
			return fmt.Errorf("stage %d: %w", i+1, err)
		}
	}
	return nil
}

func (s Stage) checkTables() error {
	for i, table := range pattern.Tables {
		if got, want := len(s.Tables[table.Name]), pattern.Foldings()[i].Weights; got != want {
			return fmt.Errorf("the table %q has %d weights, not %d", table.Name, got, want)
		}
	}
	if len(s.Tables) != pattern.TableCount {
		return fmt.Errorf("there are %d tables, not %d", len(s.Tables), pattern.TableCount)
	}
	return nil
}

func (s Small) check() error {
	if len(s.Discs) != pattern.RoleCount {
		return fmt.Errorf("the small table has %d rows, not %d", len(s.Discs), pattern.RoleCount)
	}
	if math.Abs(s.Mobility) > MaxDiscs {
		return fmt.Errorf("the small table's mobility is beyond %d discs", MaxDiscs)
	}
	for i, role := range pattern.Roles {
		switch row := s.Discs[i]; {
		case row.Square != role.Kind.String() || row.Class != role.Class.String():
			return fmt.Errorf("row %d of the small table is %q, %q and should be %q, %q", i+1, row.Square, row.Class, role.Kind, role.Class)
		case math.Abs(row.Value) > MaxDiscs || row.Margin < 0:
			return fmt.Errorf("row %d of the small table, %g ± %g, is out of range", i+1, row.Value, row.Margin)
		}
	}
	return nil
}

// Values returns the stage's tables unfolded.
func (s Stage) Values() (values pattern.Values) {
	for i, folding := range pattern.Foldings() {
		weights := s.Tables[pattern.Tables[i].Name]
		values[i] = make([]int16, len(folding.Weight))
		for entry, weight := range folding.Weight {
			values[i][entry] = weights[weight]
		}
	}
	return values
}
