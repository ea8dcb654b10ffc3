package mazefile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

// headBytes is how much of a file is vetted before the rest is read.
const headBytes = 256 << 10

// fill reads all of r, unless it is past a limit. The size is 0 if unknown.
func (in *input) fill(r io.Reader, size int64) error {
	buffered := bufio.NewReaderSize(r, headBytes)
	head, err := buffered.Peek(headBytes)
	if errors.Is(err, io.EOF) {
		in.data = head
		return nil
	} else if err != nil {
		return err
	}
	format, err := vet(head)
	if err != nil {
		return err
	}
	// A grid of characters states no size, so its cells are counted as they come.
	var source io.Reader = buffered
	if slices.Contains([]Format{Walls, HeightMap, Costs}, format) && bytes.IndexByte(head, 0) < 0 {
		if file, ok := r.(io.ReaderAt); ok && size > maze.MaxCells {
			whole := meteredReader{io.NewSectionReader(file, 0, size), in.meter("Measuring", int(size)), headBytes}
			_, err = io.Copy(&cellCounter{}, whole)
		} else if size == 0 {
			source = io.TeeReader(buffered, &cellCounter{})
		}
	}
	if err == nil {
		in.data, err = inputfile.ReadAll(in.ctx, source, size, in.report)
	}
	return err
}

// vet tells a large file's format by its first bytes, if it can. It refuses
// binary data, and a stated size that is past the limits.
func vet(head []byte) (Format, error) {
	if kind, isPicture := pictureKindOf(head); isPicture {
		return Picture, kind.vet(head)
	}
	text, err := textfile.Decode(head)
	if before, _, isBinary := bytes.Cut(head, []byte{0}); err != nil && isBinary {
		_, inHeader := vet(before)
		return "", cmp.Or(inHeader, err)
	}
	span := textfile.Whole(text)
	if _, whole := span.CutLast(); len(whole.Text) > 0 && !bytes.HasSuffix(text, []byte("\n")) {
		span = whole
	}
	lines := sampleOf(span)
	for _, format := range textFormats {
		if !format.matches(lines) {
			continue
		}
		if format.vet != nil {
			return format.name, format.vet(span)
		}
		return format.name, nil
	}
	return "", nil
}

// A cellCounter fails once the text written to it has too many characters for
// any grid, not counting the white space round each line.
type cellCounter struct {
	cells, lines int
	inRow        bool
	spaces       int // since the row's last other character
}

func (c *cellCounter) Write(text []byte) (int, error) {
	const captions = 1 << 20 // room for any title
	for _, b := range text {
		switch {
		case b > ' ' && utf8.RuneStart(b):
			c.cells, c.spaces, c.inRow = c.cells+c.spaces+1, 0, true
		case b == ' ' && c.inRow:
			c.spaces++
		case b == '\n':
			c.lines++
			fallthrough
		case b == '\r':
			c.spaces, c.inRow = 0, false
		}
	}
	if c.cells > maze.MaxCells+captions {
		return 0, inputfile.Errorf(c.lines+1, "the rows so far are more than the limit of 16,384×16,384 cells")
	}
	return len(text), nil
}
