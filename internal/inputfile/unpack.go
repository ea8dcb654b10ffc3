package inputfile

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"

	"edgewise/engine"
	"edgewise/internal/progress"
)

// MaxUnpackedBytes is the most that compressed data may unpack to, so that a
// small file cannot use up the memory.
const MaxUnpackedBytes = 64 << 20

// ErrUnpacksTooLarge refuses data that unpacks to more than MaxUnpackedBytes.
var ErrUnpacksTooLarge = errors.New("this unpacks to more than the limit of 64 MiB; save it uncompressed")

// mostGzipRatio lets a large gzip file past MaxUnpackedBytes. Real ones, such as
// the streets of a city, unpack to about ten times their size.
const mostGzipRatio = 32

const gzipMagic = "\x1f\x8b\x08"

// Unpacked returns what r holds and its size, unpacked if it is gzip. A size of
// 0 is one that is not known.
func Unpacked(ctx context.Context, r io.Reader, size int64) (io.Reader, int64, error) {
	buffered := bufio.NewReader(r)
	if magic, _ := buffered.Peek(len(gzipMagic)); string(magic) != gzipMagic {
		return buffered, size, nil
	}
	packed, err := ReadAll(ctx, buffered, size, nil)
	if err != nil {
		return nil, 0, err
	}
	most := min(max(MaxUnpackedBytes, mostGzipRatio*int64(len(packed))), MaxBytes)
	// A first pass that keeps nothing refuses a bomb before it takes any memory.
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		size, err = io.Copy(progress.Writer(ctx, io.Discard), io.LimitReader(unpacker, most+1))
	}
	switch {
	case ctx.Err() != nil:
		return nil, 0, ctx.Err()
	case size > MaxBytes:
		return nil, 0, errTooLarge
	case size > most:
		return nil, 0, ErrUnpacksTooLarge
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, 0, errors.New("the gzip file is truncated")
	case err != nil:
		return nil, 0, fmt.Errorf("the gzip file is damaged: %w", err)
	}
	return unpacker, size, unpacker.Reset(bytes.NewReader(packed))
}

// Unpack is [Unpacked] for data in memory. It returns other data as it is.
func Unpack(ctx context.Context, data []byte) ([]byte, error) {
	if !bytes.HasPrefix(data, []byte(gzipMagic)) {
		return data, nil
	}
	return ReadUnpacked(ctx, bytes.NewReader(data), int64(len(data)), nil)
}

// ReadUnpacked reads all that [Unpacked] returns.
func ReadUnpacked(ctx context.Context, r io.Reader, size int64, report func(engine.Progress)) ([]byte, error) {
	r, size, err := Unpacked(ctx, r, size)
	if err != nil {
		return nil, err
	}
	return ReadAll(ctx, r, size, report)
}

// Head returns up to so many bytes from the start of a file, unpacked if it is
// gzip. The data may be only the start of that file.
func Head(data []byte, most int) []byte {
	if unpacker, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		data, _ = io.ReadAll(io.LimitReader(unpacker, int64(most))) // it may break off
	}
	return data[:min(len(data), most)]
}
