package weights

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"edgewise/assets"
	"edgewise/engine/internal/pattern"
	"edgewise/engine/internal/weightfile"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/inputfile"
)

// Fitted returns the full evaluation, learnt from self-play: a value for every
// edge with its X-squares, for other patterns, and for mobility and parity.
// The first call takes some tens of milliseconds.
func Fitted() *Weights { return fitted() }

var fitted = sync.OnceValue(func() *Weights {
	w, err := Parse("fitted", assets.Weights)
	if err != nil {
		panic(err) // the file is part of the program, and tested
	}
	return w
})

// Names returns the names of the built-in weights, strongest first.
func Names() []string { return []string{"fitted", "stable", "iago", "squares", "discs"} }

// builtIn is in the order of Names.
var builtIn = []func() *Weights{Fitted, Stable, Iago, Squares, Discs}

// Open returns the built-in weights of a name, or else reads the file at that path.
func Open(nameOrPath string) (*Weights, error) {
	if i := slices.Index(Names(), nameOrPath); i >= 0 {
		return builtIn[i](), nil
	}
	file, size, err := inputfile.Open(nameOrPath)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%w; the built-in weights are %s", err, strings.Join(Names(), ", "))
	case err != nil:
		return nil, err
	}
	defer file.Close()
	if size > weightfile.MaxBytes {
		return nil, inputfile.Named(nameOrPath, weightfile.ErrTooLarge)
	}
	return Read(nameOrPath, file)
}

// Read reads and checks a weights file. Its errors begin with the name.
func Read(name string, r io.Reader) (*Weights, error) {
	data, err := io.ReadAll(io.LimitReader(r, weightfile.MaxBytes+1))
	if err != nil {
		return nil, inputfile.Named(name, err)
	}
	return Parse(name, data)
}

// Parse is [Read] for a file that is in memory.
func Parse(name string, data []byte) (*Weights, error) {
	file, err := weightfile.Decode(data)
	if err != nil {
		return nil, inputfile.Named(name, err)
	}
	w := &Weights{name: name, perDisc: weightfile.PerDisc, classify: stability.Edge.Class, file: file, origin: file.Origin}
	values := new([Stages]pattern.Values)
	w.tables = values
	for stage, content := range file.Stages {
		values[stage] = content.Values()
		for i, row := range content.Small.Discs {
			w.small[stage] = append(w.small[stage], Worth{row.Square, pattern.Roles[i].Class, row.Value, row.Margin})
		}
	}
	w.edge = func(stage int, edge pattern.WideEdge) float64 {
		return float64(values[stage][pattern.Edge][edge.Index()]) / weightfile.PerDisc
	}
	reader := pattern.NewReader()
	w.judge = func(own, opposing reversi.Squares, ownMoves, opposingMoves int) int {
		const most = 64*weightfile.PerDisc - 1 // only a finished game is sure of every disc
		stage := &values[pattern.Stage((own | opposing).Count())]
		if ownMoves == 0 { // the tables know only positions with a move
			return -min(most, max(-most, reader.Sum(stage, opposing, own, opposingMoves, 0)))
		}
		return min(most, max(-most, reader.Sum(stage, own, opposing, ownMoves, opposingMoves)))
	}
	return w, nil
}

// Save writes fitted weights as the JSON that [Read] reads.
func (w *Weights) Save(to io.Writer) error {
	if w.file == nil {
		return fmt.Errorf("%s has no weights file: only fitted weights do", w.name)
	}
	text, err := w.file.Encode()
	if err == nil {
		_, err = to.Write(text)
	}
	return err
}

// Origin returns how many games of self-play and how many others the weights
// were fitted to: none, for the baselines.
func (w *Weights) Origin() (selfPlay, others int) { return w.origin.SelfPlayGames, w.origin.OtherGames }
