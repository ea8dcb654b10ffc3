package streets

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zlib"
	"google.golang.org/protobuf/encoding/protowire"

	"edgewise/internal/inputfile"
	"edgewise/internal/progress"
)

// mostBlockBytes is the format's own limit.
const mostBlockBytes = 32<<20 - 16

const rewrite = "rewrite it with osmium cat"

var (
	errTruncated = errors.New("the extract is truncated")
	errDamaged   = errors.New("the extract is damaged")
	errUnpacks   = errors.New("the extract unpacks to more than the limit of 32 MiB a block, or 2 GiB in all")
)

// A blockReader gives package osmpbf the blocks of a file, unpacked and vetted. Left to
// itself that unpacks without limit, takes some cuts for the end, and panics at a bad
// index in a goroutine of its own, where nothing can recover.
type blockReader struct {
	rest     []byte
	counter  *progress.Counter
	ready    bytes.Buffer
	unpacked int64
	lastWays int // how many the latest block holds
	err      error
}

func (r *blockReader) Read(p []byte) (int, error) {
	if r.ready.Len() == 0 && len(r.rest) > 0 && r.err == nil {
		before := len(r.rest)
		if r.err = r.next(); r.err == nil {
			r.err = r.counter.Add(before - len(r.rest))
		}
	}
	if r.err != nil {
		return 0, r.err
	}
	return r.ready.Read(p)
}

func (r *blockReader) take(size uint64) ([]byte, error) {
	if size > uint64(len(r.rest)) {
		return nil, errTruncated
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken, nil
}

// next moves a block from the file to what is ready.
func (r *blockReader) next() error {
	const typeField, sizeField, rawField = 1, 3, 1
	length, err := r.take(4)
	if err != nil {
		return err
	}
	header, err := r.take(uint64(binary.BigEndian.Uint32(length)))
	if err != nil {
		return err
	}
	var kind string
	var size uint64
	if !eachField(header, func(f field) bool {
		switch f.number {
		case typeField:
			kind = string(f.bytes)
		case sizeField:
			size = f.value
		}
		return true
	}) || kind != "OSMHeader" && kind != "OSMData" {
		return errDamaged
	}
	blob, err := r.take(size)
	if err != nil {
		return err
	}
	block, err := unpack(blob)
	if r.unpacked += int64(len(block)); r.unpacked > inputfile.MaxBytes {
		return errUnpacks
	} else if err == nil && kind == "OSMData" {
		r.lastWays, err = vetBlock(block)
	}
	if err != nil {
		return err
	}
	prefix := protowire.AppendVarint(protowire.AppendTag(nil, rawField, protowire.BytesType), uint64(len(block)))
	header = protowire.AppendString(protowire.AppendTag(nil, typeField, protowire.BytesType), kind)
	header = protowire.AppendVarint(protowire.AppendTag(header, sizeField, protowire.VarintType), uint64(len(prefix)+len(block)))
	for _, part := range [][]byte{binary.BigEndian.AppendUint32(nil, uint32(len(header))), header, prefix, block} {
		r.ready.Write(part)
	}
	return nil
}

func unpack(blob []byte) (block []byte, err error) {
	const rawField, sizeField, zlibField = 1, 2, 3
	var content field
	if !eachField(blob, func(f field) bool {
		if f.number != sizeField {
			content = f
		}
		return true
	}) || len(content.bytes) == 0 {
		return nil, errDamaged
	}
	switch content.number {
	case rawField:
		block = content.bytes
	case zlibField:
		var unpacker io.Reader
		if unpacker, err = zlib.NewReader(bytes.NewReader(content.bytes)); err == nil {
			block, err = io.ReadAll(io.LimitReader(unpacker, mostBlockBytes+1))
		}
	default:
		return nil, errors.New("the extract is packed with something other than zlib; " + rewrite)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	} else if len(block) > mostBlockBytes {
		return nil, errUnpacks
	}
	return block, nil
}
