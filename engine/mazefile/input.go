package mazefile

import (
	"bytes"
	"context"

	"edgewise/engine"
	"edgewise/internal/textfile"
)

// An input is one file while it is being read.
type input struct {
	ctx     context.Context
	report  func(engine.Progress)
	options Options
	path    string // empty unless it is on disk, where it may have companions
	data    []byte

	text    textfile.Span // decoded, and out of any code fence
	sample  sample
	stamped bool // Edgewise saved it, so nothing about it need be guessed
}

func (in *input) setText(text []byte) {
	in.text = dropUnderlinedTitle(textfile.Whole(text).Unfence())
	in.sample = sampleOf(in.text)
}

// A meter reports the progress of one stage, and notices when it is cancelled.
type meter struct {
	in          *input
	stage       string
	done, total int
	nextReport  int
}

func (in *input) meter(stage string, total int) *meter {
	return &meter{in: in, stage: stage, total: total}
}

// add counts work done, in bytes or cells. It is cheap enough to call for each line.
func (m *meter) add(work int) error {
	const interval = 128 << 10
	if m.done += work; m.done < m.nextReport {
		return nil
	}
	m.nextReport = m.done + interval
	if m.in.report != nil {
		m.in.report(engine.Progress{Stage: m.stage, Done: int64(min(m.done, m.total)), Total: int64(m.total)})
	}
	return m.in.ctx.Err()
}

// eachLine passes every line of a span to use, as one stage of progress.
func (in *input) eachLine(stage string, span textfile.Span, use func(number int, line []byte) error) error {
	progress := in.meter(stage, len(span.Text))
	for number, line := range span.Lines() {
		if err := progress.add(len(line) + 1); err != nil {
			return err
		}
		if err := use(number, line); err != nil {
			return err
		}
	}
	return nil
}

// A sample is the first lines of a text, trimmed and none of them blank: enough
// to tell its format at a cost that does not grow with the file.
type sample [][]byte

const sampleLines, sampleWidth = 200, 2000

func sampleOf(text textfile.Span) sample {
	var lines sample
	for _, line := range text.Lines() {
		if line = bytes.TrimSpace(line); len(line) > 0 {
			lines = append(lines, line[:min(len(line), sampleWidth)])
		}
		if len(lines) == sampleLines {
			break
		}
	}
	return lines
}

func (s sample) count(fits func(line []byte) bool) int {
	n := 0
	for _, line := range s {
		if fits(line) {
			n++
		}
	}
	return n
}

// mostly reports whether the lines that fit are more than half of the sample,
// or half of it and the last: a title stands above the data.
func (s sample) mostly(fits func(line []byte) bool) bool {
	n := s.count(fits)
	return 2*n > len(s) || n > 0 && 2*n == len(s) && fits(s[len(s)-1])
}

// without returns the sample less the lines that are unwanted.
func (s sample) without(unwanted func(line []byte) bool) sample {
	var kept sample
	for _, line := range s {
		if !unwanted(line) {
			kept = append(kept, line)
		}
	}
	return kept
}

// A charset is a set of bytes.
type charset [256]bool

func charsOf(members string) *charset {
	var set charset
	for i := range len(members) {
		set[members[i]] = true
	}
	return &set
}

// strangers counts the bytes of text that are not in the set.
func (c *charset) strangers(text []byte) int {
	n := 0
	for _, b := range text {
		if !c[b] {
			n++
		}
	}
	return n
}

func (c *charset) spells(text []byte) bool { return c.strangers(text) == 0 }
