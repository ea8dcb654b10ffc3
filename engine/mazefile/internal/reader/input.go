package reader

import (
	"bytes"
	"context"
	"image"
	"iter"
	"slices"

	"edgewise/engine"
	"edgewise/internal/inputfile"
	"edgewise/internal/progress"
	"edgewise/internal/textfile"
)

// An Input is one file while it is being read. Whatever a reader chooses or
// leaves out goes in its Notes.
type Input struct {
	inputfile.Notes
	Ctx     context.Context
	Report  func(engine.Progress)
	Options Options
	Path    string   // empty unless it is on disk, where it may have companions
	Names   []string // the file's, after any that it has in an archive
	Data    []byte

	Projection string // the text of a .prj file that was in its archive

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
	fork.Notes, fork.Captions = in.Clone(), slices.Clip(in.Captions)
	return &fork
}

// WithText is Fork with another text, such as the file's own less a part.
func (in *Input) WithText(text textfile.Span) *Input {
	fork := in.Fork()
	fork.Text, fork.Sample, fork.document = text, sampleOf(text), nil
	return fork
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

// Counter begins a stage of so much work, in bytes or cells.
func (in *Input) Counter(stage string, total int) *progress.Counter {
	return progress.New(in.Ctx, in.Report).Counter(stage, total, 128<<10)
}

// Rows is [progress.Tracker.Rows] for a grid.
func (in *Input) Rows(stage string, width, height int) iter.Seq[int] {
	return progress.New(in.Ctx, in.Report).Rows(stage, image.Rect(0, 0, width, height))
}

// EachLine passes every line of a span to use, as one stage of progress. An
// error is put down to the line that it came from.
func (in *Input) EachLine(stage string, span textfile.Span, use func(number int, line []byte) error) error {
	counter := in.Counter(stage, len(span.Text))
	for number, line := range span.Lines() {
		if err := counter.Add(len(line) + 1); err != nil {
			return err
		}
		if err := use(number, line); err != nil {
			return inputfile.At(number, err)
		}
	}
	return nil
}
