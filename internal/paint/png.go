package paint

import (
	"bufio"
	"encoding/binary"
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

// A pngWriter takes the rows of an opaque picture from the top down. The
// standard encoder needs the whole picture in memory, and tries five filters on
// each row, which takes seconds on the largest mazes.
type pngWriter struct {
	out       io.Writer
	chunks    *bufio.Writer
	packer    *zlib.Writer
	row, last []byte // each a filter's number, then the pixels
	change    []byte // a row as its difference from the one above
	smooth    bool
}

// newPNGWriter begins a picture of a size. A smooth one, such as a photograph, packs
// best as differences between rows, and one of flat colours as it is.
func newPNGWriter(w io.Writer, size image.Point, smooth bool) (*pngWriter, error) {
	header := binary.BigEndian.AppendUint32(nil, uint32(size.X))
	header = append(binary.BigEndian.AppendUint32(header, uint32(size.Y)), 8, trueColour, 0, 0, 0)
	if _, err := io.WriteString(w, signature); err != nil {
		return nil, err
	}
	if _, err := (chunk{w, "IHDR"}).Write(header); err != nil {
		return nil, err
	}
	level := zlib.BestSpeed
	if size.X*size.Y <= smallPicture {
		level = 7
	}
	p := &pngWriter{out: w, chunks: bufio.NewWriterSize(chunk{w, "IDAT"}, 1<<16), smooth: smooth}
	p.row, p.change = make([]byte, 1+3*size.X), make([]byte, 1+3*size.X)
	var err error
	p.packer, err = zlib.NewWriterLevel(p.chunks, level)
	return p, err
}

// add writes the next rows.
func (p *pngWriter) add(band *image.RGBA) error {
	for y := band.Rect.Min.Y; y < band.Rect.Max.Y; y++ {
		p.row, p.last = pack(p.last, Row(band, band.Rect.Min.X, band.Rect.Max.X, y)), p.row
		row := p.row
		if p.smooth || slices.Equal(p.row, p.last) {
			row = p.change
			for i, value := range p.row {
				row[i] = value - p.last[i]
			}
			row[0] = filterUp
		}
		if _, err := p.packer.Write(row); err != nil {
			return err
		}
	}
	return nil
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

// close ends the picture.
func (p *pngWriter) close() error {
	if err := p.packer.Close(); err != nil {
		return err
	}
	if err := p.chunks.Flush(); err != nil {
		return err
	}
	_, err := chunk{p.out, "IEND"}.Write(nil)
	return err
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
