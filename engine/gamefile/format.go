package gamefile

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unsafe"

	"edgewise/engine"
	"edgewise/internal/inputfile"
	"edgewise/internal/memory"
	"edgewise/internal/progress"
	"edgewise/internal/textfile"
)

// A source is the content being read.
type source struct {
	data []byte
	text string // data decoded, unless the format is binary
	path string // where it came from, if it is a file

	name     string    // for messages
	file     File      // with the latest games
	earlier  [][]Entry // full lists of games, which are joined once: one list that grew would take five times the memory
	notes    inputfile.Notes
	tracker  *progress.Tracker // nil while the format is being told
	reported int               // bytes

	pastLimit error // of games or of memory; it ends the reading
}

// A format is one way of writing games down.
type format struct {
	name   string
	binary bool
	// matches must be cheap, and say yes to damaged games but no to mazes.
	matches func(*source) bool
	// read adds each game to the source, for as long as goOn lets it.
	read func(*source)
}

// formats are tried in this order: those with a signature, then plain lines.
var formats = []format{
	{name: "WTHOR", binary: true, matches: isWTHOR, read: readWTHOR},
	{name: "GGF", matches: isGGF, read: readGGF},
	{name: "SGF", matches: isSGF, read: readSGF},
	{name: "JSON", matches: isJSON, read: readJSON},
	{name: "PGN", matches: isPGN, read: readPGN},
	{name: "transcript", matches: isTranscript, read: readLines},
	boardFormat,
}

// boardFormat also takes what no format claims, since a board of few colours
// cannot be told from a maze.
var boardFormat = format{name: "board", matches: isBoard, read: readLines}

// sniffBytes is how much of a text is looked at to tell its format.
const sniffBytes = 32 << 10

// LooksLikeGame reports whether content is meant as Reversi games or positions,
// even damaged ones or those of another board size, rather than as a maze. It
// looks only at the first 32 KiB, so that much of a file is enough.
func LooksLikeGame(data []byte) bool {
	src := &source{data: inputfile.Head(data, sniffBytes)}
	format, err := formatOf(src)
	return err == nil && format.matches(src)
}

// formatOf tells the format, and decodes the source if it is text.
func formatOf(src *source) (format, error) {
	if inputfile.IsSVG(src.data) || inputfile.IsPDF(src.data) { // a path's "h2 h3" is no transcript
		return format{}, errors.New("this is an SVG or PDF picture, which is read only as a maze")
	}
	for _, f := range formats {
		if !f.binary && src.text == "" {
			text, err := textfile.Decode(src.data)
			if err == nil {
				err = memory.Check(int64(len(text)))
			}
			if err != nil {
				return format{}, err
			}
			src.text, src.data = string(text), nil
		}
		if f.matches(src) {
			return f, nil
		}
	}
	return boardFormat, nil
}

// head returns the part of the text that tells its format.
func (src *source) head() *source { return &source{text: src.text[:min(len(src.text), sniffBytes)]} }

// lines yields each line, trimmed and unwrapped, with its number.
func (src *source) lines() iter.Seq2[int, string] { return src.linesThrough(withoutBackticks) }

func (src *source) linesThrough(unwrap func(string) string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number, done := 0, 0
		for line := range strings.Lines(src.text) {
			number, done = number+1, done+len(line)
			// Files that were joined end to end keep their byte-order marks.
			if !yield(number, unwrap(strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")))) || !src.goOn(done, len(src.text)) {
				return
			}
		}
	}
}

// withoutBackticks unwraps a line from a chat, but leaves a fence on a line of its own.
func withoutBackticks(line string) string {
	if !strings.Contains(line, "`") {
		return line
	}
	inside := strings.TrimSpace(strings.Trim(line, "`"))
	if strings.HasPrefix(line, "```") && !isTranscriptLine(inside) && countSymbols(inside) < 8 {
		return line
	}
	return inside
}

// add takes a game that has been read to its end, or to a fault.
func (src *source) add(r *record) {
	number := src.count() + 1
	if src.pastLimit == nil {
		src.pastLimit = src.makeRoom()
	}
	if src.pastLimit != nil {
		return
	}
	if r.fault != nil {
		fault := fmt.Errorf("game %d: %w", number, r.fault)
		src.file.Skipped = append(src.file.Skipped, &engine.FileError{File: src.name, Line: r.line, Cause: fault})
	} else {
		src.file.Games = append(src.file.Games, Entry{Game: r.Game, Number: number, TurnAssumed: r.turnAssumed, annotations: r.annotations})
	}
}

// makeRoom returns the limit that another game would pass, if any.
func (src *source) makeRoom() error {
	if len(src.file.Games) == listLength {
		src.earlier, src.file.Games = append(src.earlier, src.file.Games), make([]Entry, 0, listLength)
	}
	switch count := src.count(); {
	case count >= MaxGames:
		return errors.New("the file holds more than the limit of 2 million games")
	case (count+1)%listLength == 0:
		return memory.Check(int64(len(src.earlier)) * listLength * int64(unsafe.Sizeof(Entry{}))) // to join them
	}
	return nil
}

const listLength = 1 << 12

func (src *source) count() int {
	return len(src.earlier)*listLength + len(src.file.Games) + len(src.file.Skipped)
}

// goOn is told how far a reader has got, and returns false to stop it.
func (src *source) goOn(done, total int) bool {
	if src.tracker == nil {
		return true
	}
	if src.pastLimit != nil {
		return false
	}
	if done-src.reported < 16<<10 {
		return src.tracker.Err() == nil
	}
	src.reported = done
	return src.tracker.Report("Checking games", done, total) == nil
}

// isRemark reports whether a line is blank, a comment or a code fence.
func isRemark(line string) bool {
	marks := []string{"%", "#", "//", "```", "~~~"}
	return line == "" || slices.ContainsFunc(marks, func(mark string) bool { return strings.HasPrefix(line, mark) })
}
