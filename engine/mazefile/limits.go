package mazefile

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/native"
	"edgewise/engine/mazefile/internal/picture"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/streets"
	"edgewise/engine/mazefile/internal/terrain"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

// headBytes is how much of a file is vetted before the rest is read.
const headBytes = 256 << 10

// fill reads all of r, unpacked, unless it is past a limit. The size is 0 if unknown.
func fill(in *reader.Input, file io.Reader, fileSize int64) error {
	r, size, err := inputfile.Unpacked(in.Ctx, file, fileSize)
	if err != nil {
		return err
	}
	if size > 0 && size < headBytes {
		in.Data, err = inputfile.ReadAll(in.Ctx, r, size, nil)
		return err
	}
	buffered := bufio.NewReaderSize(r, headBytes)
	head, err := buffered.Peek(headBytes)
	if errors.Is(err, io.EOF) {
		in.Data = head
		return nil
	} else if err != nil {
		return err
	}
	if isFilled, err := terrain.Fill(in, buffered, head, size); isFilled {
		return err
	}
	isCharacters, err := vet(in.Ctx, head, size == 0 || size > maze.MaxCells)
	if err != nil {
		return err
	}
	// A grid of characters states no size, so its cells are counted as they come.
	r = buffered
	if whole, canSeek := file.(io.ReaderAt); isCharacters && canSeek && size > 0 {
		_, err = io.Copy(&cellCounter{}, in.Counter("Measuring", int(size)).Reader(io.NewSectionReader(whole, 0, size), headBytes))
	} else if isCharacters {
		r = io.TeeReader(buffered, &cellCounter{})
	}
	if err == nil {
		in.Data, err = inputfile.ReadAll(in.Ctx, r, size, in.Report)
	}
	return err
}

// vet refuses a large file by its first bytes: binary data, or a stated size that
// is past the limits. If the file may be long enough to matter, it also reports
// whether it is a grid with a character for each cell.
func vet(ctx context.Context, head []byte, isLong bool) (isCharacters bool, err error) {
	if picture.Matches(head) {
		return false, picture.Vet(head)
	}
	if streets.IsPBF(head) {
		return false, nil
	}
	text, err := textfile.Decode(head)
	before, _, isWide := bytes.Cut(head, []byte{0})
	if _, isForeign := errors.AsType[inputfile.ForeignError](err); isForeign {
		return false, err
	} else if err != nil && isWide {
		_, inHeader := vet(ctx, before, false)
		return false, cmp.Or(inHeader, err)
	}
	if end := bytes.LastIndexByte(text, '\n'); end > 0 {
		text = text[:end+1] // the last line is cut short
	}
	in := &reader.Input{Ctx: ctx}
	in.SetText(text)
	for _, format := range signedFormats {
		if format.Vet != nil && format.Recognise(in) == reader.Sure {
			return false, format.Vet(in.Text)
		}
	}
	if !isLong || isWide || len(in.Sample) == 0 || native.IsStamped(in) {
		return false, nil
	}
	for formats := range claimants(in) {
		return slices.Contains([]string{reader.Walls, reader.HeightMap, reader.Costs, reader.Bits}, formats[0].Name), nil
	}
	return false, nil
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
