package inputfile

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"

	"edgewise/engine"
	"edgewise/internal/memory"
	"edgewise/internal/progress"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 2 << 30

// MaxNesting is how deep the brackets or elements of a file may go.
const MaxNesting = 100

// ErrTooDeep refuses a file that goes past MaxNesting.
var ErrTooDeep = errors.New("this is nested deeper than the limit of 100 levels")

const chunkBytes = 4 << 20

var (
	errTooLarge = errors.New("the file is larger than the limit of 2 GiB")
	errFolder   = errors.New("this is a folder, not a file")
)

// Open opens a file, refusing a folder or a file past the limit, and returns
// its size: 0 for a pipe. Its errors name the file.
func Open(path string) (*os.File, int64, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, 0, Named(path, err)
	case info.IsDir():
		return nil, 0, Named(path, errFolder)
	case info.Size() > MaxBytes:
		return nil, 0, Named(path, errTooLarge)
	}
	logOpened(path)
	file, err := os.Open(path)
	return file, info.Size(), Named(path, err)
}

// Read returns the content of a file, unpacked if it is gzip. Its errors name the file.
func Read(ctx context.Context, path string, report func(engine.Progress)) ([]byte, error) {
	file, size, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := ReadUnpacked(ctx, file, size, report)
	return data, Named(path, err)
}

// ReadAll reads r to its end or to the limit, if there is the memory for it. The
// size is a hint, 0 if unknown.
func ReadAll(ctx context.Context, r io.Reader, size int64, report func(engine.Progress)) ([]byte, error) {
	if err := memory.Check(size); err != nil {
		return nil, err
	}
	// Parts that are joined once take twice their size, where a growing slice leaves five times.
	var parts [][]byte
	part, total := make([]byte, 0, size+512), 0 // room to meet the end without another
	tracker, stop := progress.New(ctx, report), ctx.Err()
	for stop == nil {
		if len(part) == cap(part) {
			if err := memory.Check(int64(total)); err != nil {
				return nil, err
			}
			parts, part = append(parts, part), make([]byte, 0, min(total, chunkBytes))
		}
		n, err := r.Read(part[len(part):min(cap(part), len(part)+chunkBytes)])
		part, total = part[:len(part)+n], total+n
		switch {
		case int64(total) > MaxBytes:
			return nil, errTooLarge
		case errors.Is(err, io.EOF) && parts == nil:
			return part, nil
		case errors.Is(err, io.EOF):
			return bytes.Join(append(parts, part), nil), nil
		case err != nil:
			return nil, err
		}
		stop = tracker.Report("Reading", total, int(size))
	}
	return nil, stop
}
