package paint

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"io"
	"slices"

	"github.com/klauspost/compress/zlib"
)

const (
	signature  = "\x89PNG\r\n\x1a\n"
	trueColour = 2

	filterNone = 0
	filterUp   = 2

	// Pictures up to this many pixels are worth compressing well.
	smallPicture = 4 << 20
)

// WritePNG writes the picture as pixels. The standard encoder needs the whole
// picture in memory, and tries five filters on each row, which takes seconds on
// the largest mazes.
func (p Picture) WritePNG(w io.Writer) error {
	level := zlib.BestSpeed
	if p.Size.X*p.Size.Y <= smallPicture {
		level = 7
	}
	out := bufio.NewWriter(w) // which keeps its first error for Flush
	fmt.Fprint(out, signature)
	header := binary.BigEndian.AppendUint64(nil, uint64(p.Size.X)<<32|uint64(p.Size.Y))
	_, _ = chunk{out, "IHDR"}.Write(append(header, 8, trueColour, 0, 0, 0))
	chunks := bufio.NewWriterSize(chunk{out, "IDAT"}, 1<<16)
	packer := must(zlib.NewWriterLevel(chunks, level))
	if err := cmp.Or(p.writeRows(packer), packer.Close(), chunks.Flush()); err != nil {
		return err
	}
	_, _ = chunk{out, "IEND"}.Write(nil)
	return out.Flush()
}

// writeRows writes each row as a filter's number, then the pixels. A photograph
// packs best as differences between rows, and a picture of flat colours as it is.
func (p Picture) writeRows(w io.Writer) error {
	length := 1 + 3*p.Size.X
	row, last, change := make([]byte, length), make([]byte, length), make([]byte, length)
	return p.Bands(func(band *image.RGBA) (err error) {
		for y := band.Rect.Min.Y; y < band.Rect.Max.Y && err == nil; y++ {
			row, last = pack(last, Row(band, 0, p.Size.X, y)), row
			filtered := row
			if p.Photo || slices.Equal(row, last) {
				for i, value := range row {
					change[i] = value - last[i]
				}
				filtered, change[0] = change, filterUp
			}
			_, err = w.Write(filtered)
		}
		return err
	})
}

// pack drops each pixel's opacity: the next pixel is written over it.
func pack(dst, pixels []byte) []byte {
	length := 1 + len(pixels)/4*3
	dst = slices.Grow(dst[:0], length+1)[:length+1]
	dst[0] = filterNone
	for at := 1; len(pixels) >= 4; at, pixels = at+3, pixels[4:] {
		SetPixel(dst[at:at+4], Pixel(pixels))
	}
	return dst[:length]
}

// A chunk wraps each write as one PNG chunk of its kind.
type chunk struct {
	out  io.Writer
	kind string
}

func (c chunk) Write(data []byte) (int, error) {
	whole := binary.BigEndian.AppendUint32(make([]byte, 0, len(data)+12), uint32(len(data)))
	whole = append(append(whole, c.kind...), data...)
	if _, err := c.out.Write(binary.BigEndian.AppendUint32(whole, crc32.ChecksumIEEE(whole[4:]))); err != nil {
		return 0, err
	}
	return len(data), nil
}
