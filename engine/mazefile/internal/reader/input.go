package reader

import (
	"bytes"
	"context"
	"io"

	"edgewise/engine"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

// An Input is one file while it is being read. Whatever a reader chooses or
// leaves out goes in its Notes.
type Input struct {
	inputfile.Notes
	Ctx     context.Context
	Report  func(engine.Progress)
	Options Options
	Path    string // empty unless it is on disk, where it may have companions
	Data    []byte

	Text     textfile.Span // decoded, and out of any code fence
	Sample   Sample
	Captions [][]byte // the first few lines that Keep passed over

	document *document
}

// SetText takes the decoded text of the file.
func (in *Input) SetText(text []byte) {
	in.Text = textfile.Whole(text).Unfence(&in.Notes)
	in.Text = in.Keep(belowUnderlinedTitle(in.Text))
	in.Sample = sampleOf(in.Text)
}

// Keep returns the part of the text that is data, and notes the rest as skipped.
func (in *Input) Keep(part textfile.Span) textfile.Span {
	const mostCaptions = 50
	for _, outside := range []textfile.Span{in.Text.Before(part), in.Text.After(part)} {
		for _, line := range outside.Lines() {
			if len(line) > 0 && len(in.Captions) < mostCaptions {
				in.Captions = append(in.Captions, line[:min(len(line), SampleWidth)])
			}
		}
	}
	return in.Text.Keep(part, &in.Notes)
}

// Fork returns the input for one reader to try, leaving no notes on this one.
func (in *Input) Fork() *Input {
	fork := *in
	fork.Notes, fork.Captions = in.Clone(), in.Captions[:len(in.Captions):len(in.Captions)]
	return &fork
}

// belowUnderlinedTitle drops a first line that has a rule of = or - under it,
// unless that rule is the top of a maze.
func belowUnderlinedTitle(text textfile.Span) textfile.Span {
	rest := text
	var title []byte
	for len(title) == 0 && len(rest.Text) > 0 {
		title, rest = rest.CutFirst()
	}
	rule, rest := rest.CutFirst()
	next, _ := rest.CutFirst()
	isRule := len(rule) >= 3 && len(bytes.Trim(rule, "=- \t")) == 0
	if isRule && IsProse(title) && !bytes.ContainsAny(next, "=|") {
		return rest
	}
	return text
}

// A Meter reports the progress of one stage, and notices when it is cancelled.
type Meter struct {
	in          *Input
	stage       string
	done, total int
	nextReport  int
}

// Meter begins a stage of so much work.
func (in *Input) Meter(stage string, total int) *Meter {
	return &Meter{in: in, stage: stage, total: total}
}

// Add counts work done, in bytes or cells. It is cheap enough to call for each line.
func (m *Meter) Add(work int) error {
	const interval = 128 << 10
	if m.done += work; m.done < m.nextReport {
		return nil
	}
	m.nextReport = m.done + interval
	if m.in.Report != nil {
		m.in.Report(engine.Progress{Stage: m.stage, Done: int64(min(m.done, m.total)), Total: int64(m.total)})
	}
	return m.in.Ctx.Err()
}

// Reader lets a decoder that knows nothing of contexts be followed and stopped.
// It gives at most stride bytes between checks.
func (m *Meter) Reader(r io.Reader, stride int) io.Reader { return meteredReader{r, m, stride} }

type meteredReader struct {
	io.Reader
	progress *Meter
	stride   int
}

func (r meteredReader) Read(buffer []byte) (int, error) {
	if err := r.progress.in.Ctx.Err(); err != nil {
		return 0, err
	}
	n, err := r.Reader.Read(buffer[:min(len(buffer), r.stride)])
	if stop := r.progress.Add(n); stop != nil {
		return n, stop
	}
	return n, err
}

// EachLine passes every line of a span to use, as one stage of progress. An
// error is put down to the line that it came from.
func (in *Input) EachLine(stage string, span textfile.Span, use func(number int, line []byte) error) error {
	progress := in.Meter(stage, len(span.Text))
	for number, line := range span.Lines() {
		if err := progress.Add(len(line) + 1); err != nil {
			return err
		}
		if err := use(number, line); err != nil {
			return inputfile.At(number, err)
		}
	}
	return nil
}
