package tiled

import (
	"bufio"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

// A tileID is the number of a tile, or 0 for an empty cell.
type tileID uint32

const (
	bytesPerTile = 4
	flipBits     = 0xF0000000 // which say how a tile is turned
)

// A layer is a grid of tiles, still encoded.
type layer struct {
	name                  string
	line                  int // on which its data begins
	encoding, compression string
	data                  string
}

// each passes the layer's tiles to use, and refuses more or fewer than the map's cells.
func (l layer) each(in *reader.Input, cells int, use func(n int, id tileID)) error {
	n, counter := 0, in.Counter("Reading the tiles", cells)
	add := func(id uint32) error {
		if n++; n > cells {
			return fmt.Errorf("the layer %q has more tiles than the map's %s", words.Excerpt(l.name), words.Counted(cells, "cell"))
		}
		use(n-1, tileID(id&^flipBits))
		return counter.Add(1)
	}
	read := l.readCSV
	if l.encoding == "base64" {
		read = l.readBase64
	}
	err := read(add)
	if err == nil && n < cells {
		err = fmt.Errorf("the layer %q has %s for the map's %s", words.Excerpt(l.name), words.Counted(n, "tile"), words.Counted(cells, "cell"))
	}
	return inputfile.At(l.line, err)
}

func (l layer) readCSV(add func(uint32) error) error {
	line := l.line
	for text := range strings.Lines(l.data) {
		for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r <= ' ' }) {
			id, err := strconv.ParseUint(field, 10, 32)
			if err != nil {
				return inputfile.Errorf(line, "%q is not the number of a tile", words.Excerpt(field))
			}
			if err := add(uint32(id)); err != nil {
				return err
			}
		}
		line++
	}
	return nil
}

func (l layer) readBase64(add func(uint32) error) error {
	packed := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(l.data), "")))
	data, err := l.unpacked(packed)
	if err != nil {
		return l.damaged(err)
	}
	defer data.Close()
	for buffered, id := bufio.NewReader(data), make([]byte, bytesPerTile); ; {
		if _, err := io.ReadFull(buffered, id); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return l.damaged(err)
		}
		if err := add(binary.LittleEndian.Uint32(id)); err != nil {
			return err
		}
	}
}

func (l layer) damaged(err error) error {
	return fmt.Errorf("the data of the layer %q is damaged: %w", words.Excerpt(l.name), err)
}

func (l layer) unpacked(packed io.Reader) (io.ReadCloser, error) {
	switch l.compression {
	case "":
		return io.NopCloser(packed), nil
	case "zlib":
		return zlib.NewReader(packed)
	case "gzip":
		return gzip.NewReader(packed)
	case "zstd":
		decoder, err := zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(64<<20))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	}
	return nil, fmt.Errorf("there is no compression %q", words.Excerpt(l.compression))
}
