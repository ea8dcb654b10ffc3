package inputfile

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"

	"edgewise/engine"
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

// ReadAll reads r to its end or to the limit. The size is a hint, 0 if unknown.
func ReadAll(ctx context.Context, r io.Reader, size int64, report func(engine.Progress)) ([]byte, error) {
	data := make([]byte, 0, size+512) // room to meet the end without growing
	tracker, stop := progress.New(ctx, report), ctx.Err()
	for stop == nil {
		data = slices.Grow(data, 1)
		n, err := r.Read(data[len(data):min(cap(data), len(data)+chunkBytes)])
		data = data[:len(data)+n]
		switch {
		case int64(len(data)) > MaxBytes:
			return nil, errTooLarge
		case errors.Is(err, io.EOF):
			return data, nil
		case err != nil:
			return nil, err
		}
		stop = tracker.Report("Reading", len(data), int(size))
	}
	return nil, stop
}
