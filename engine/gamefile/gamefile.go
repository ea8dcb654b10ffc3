// Package gamefile reads and writes Reversi games and positions: transcripts,
// boards and OBF, links, JSON, GGF, PGN, SGF and WTHOR, gzipped or not. A format
// is told by its content.
//
// Every game is checked against the rules as it is read. A damaged one is
// skipped, and reported in [File.Skipped] as an [engine.FileError].
package gamefile

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"edgewise/engine"
	"edgewise/engine/reversi"
	"edgewise/internal/inputfile"
	"edgewise/internal/progress"
	"edgewise/internal/textfile"
)

// MaxGames is the most games that one file may hold.
const MaxGames = 2_000_000

// ErrNoGames says that the content is in none of the formats.
var ErrNoGames = errors.New("no Reversi game or position found: " +
	"expected a transcript such as f5d6c3, a board, JSON, GGF, PGN, SGF or WTHOR")

// A File is what was read.
type File struct {
	Format  string // "transcript", "board", "JSON", "GGF", "PGN", "SGF" or "WTHOR"
	Games   []Entry
	Skipped []error  // one for each damaged game, as "FILE:LINE: game N: cause"
	Notes   []string // what was chosen or left out, such as a title
}

// An Entry is a legal game or a position, with its place in the file. Its Game
// is the main line, and [Entry.Tree] has the rest.
type Entry struct {
	reversi.Game
	Number      int  // from 1, counting the skipped games too
	TurnAssumed bool // the file names no side to move, so Black was taken

	annotations *annotations // nil if there are none
}

// Load reads a file. The names in a WTHOR file come from the .JOU and .TRN
// files beside it, where there are any. Errors are those of [Parse].
func Load(ctx context.Context, path string, report func(engine.Progress)) (File, error) {
	file, size, err := inputfile.Open(path)
	if err != nil {
		return File{}, err
	}
	defer file.Close()
	data, err := fetch(ctx, file, size, report)
	return parse(ctx, &source{name: path, path: path, data: data}, err, report)
}

// Read is [Parse] for a stream, such as standard input.
func Read(ctx context.Context, name string, r io.Reader, report func(engine.Progress)) (File, error) {
	data, err := fetch(ctx, r, 0, report)
	return parse(ctx, &source{name: name, data: data}, err, report)
}

// Parse reads a file's content, or pasted text. The name, which may be empty,
// is only for messages. Unless it fails there is at least one game; if all are
// damaged, the error is the first of [File.Skipped].
func Parse(ctx context.Context, name string, data []byte, report func(engine.Progress)) (File, error) {
	data, err := inputfile.Unpack(ctx, data)
	return parse(ctx, &source{name: name, data: data}, err, report)
}

// fetch reads all of r, unpacked, unless its first bytes show that it holds no games.
func fetch(ctx context.Context, r io.Reader, size int64, report func(engine.Progress)) ([]byte, error) {
	r, size, err := inputfile.Unpacked(ctx, r, size)
	if err != nil {
		return nil, err
	}
	buffered := bufio.NewReaderSize(r, sniffBytes)
	head, err := buffered.Peek(sniffBytes)
	if errors.Is(err, io.EOF) {
		return head, nil
	} else if err == nil {
		_, err = formatOf(&source{data: head})
	}
	if err != nil && !errors.Is(err, textfile.ErrEmpty) {
		return nil, err
	}
	return inputfile.ReadAll(ctx, buffered, size, report)
}

// parse reads the games in a source, unless fetching it failed.
func parse(ctx context.Context, src *source, fetchErr error, report func(engine.Progress)) (File, error) {
	if fetchErr != nil {
		return File{}, inputfile.Named(src.name, fetchErr)
	}
	format, err := formatOf(src)
	if err != nil {
		return File{}, inputfile.Named(src.name, err)
	}
	src.tracker = new(progress.New(ctx, report))
	format.read(src)
	if err := cmp.Or(ctx.Err(), inputfile.Named(src.name, src.pastLimit)); err != nil {
		return File{}, err
	}
	file := src.file
	file.Format, file.Games, file.Notes = format.name, slices.Concat(append(src.earlier, file.Games)...), src.notes.List()
	switch {
	case len(file.Games) > 0:
		return file, nil
	case len(file.Skipped) == 1, len(file.Skipped) > 1 && format.matches(src):
		return file, file.Skipped[0]
	}
	return File{}, &engine.FileError{File: src.name, Line: min(1, len(src.text)), Cause: ErrNoGames}
}
