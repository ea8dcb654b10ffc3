package textgrid

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

const movingAIWalls = "@OTW"

var (
	movingAISymbols = charsOf(".GS" + movingAIWalls)
	movingAIKey     = regexp.MustCompile(`(?i)^(type\s+octile|(height|width)\s+\S+|map)$`)
)

// MovingAI is the format of the Moving AI benchmarks.
var MovingAI = reader.Format{Name: reader.MovingAI, Recognise: recogniseMovingAI, Read: readMovingAI, Vet: vetMovingAI}

func recogniseMovingAI(in *reader.Input) reader.Verdict {
	top := in.Sample.Top()
	return reader.SureIf(top.Count(movingAIKey.Match) >= 3 || len(top) > 0 && bytes.HasPrefix(top[0], []byte("type octile")))
}

// A mapHeader is what stands above the rows of a Moving AI map.
type mapHeader struct {
	width, height int // 0 until stated
	rows          textfile.Span
}

func readMapHeader(text textfile.Span, notes *inputfile.Notes) (mapHeader, error) {
	header := mapHeader{rows: text}
	for len(header.rows.Text) > 0 {
		number := header.rows.First
		var line []byte
		line, header.rows = header.rows.CutFirst()
		fields := strings.Fields(strings.ToLower(words.Excerpt(bytes.TrimSpace(line))))
		switch {
		case len(fields) == 1 && fields[0] == "map" && header.width > 0 && header.height > 0:
			return header, nil
		case len(fields) == 2 && (fields[0] == "width" || fields[0] == "height"):
			if err := header.set(fields[0], fields[1]); err != nil {
				return header, inputfile.At(number, err)
			}
		case number > text.First+reader.SampleLines:
			header.rows.Text = nil
		case !movingAIKey.Match(bytes.TrimSpace(line)):
			notes.Skip(number, line, "a title")
		}
	}
	return header, inputfile.Errorf(text.First, "the header is incomplete: it needs lines for height, width and map")
}

func (h *mapHeader) set(key, value string) error {
	size, err := strconv.Atoi(value)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("a %s of %s is more than the limit of 16,384×16,384 cells", key, value)
	case err != nil || size < 1:
		return fmt.Errorf("the %s must be a whole number above 0, not %q", key, value)
	case key == "width":
		h.width = size
	default:
		h.height = size
	}
	if h.width == 0 || h.height == 0 {
		return nil
	}
	return maze.CheckSize(h.width, h.height)
}

func vetMovingAI(head textfile.Span) error {
	_, err := readMapHeader(head, new(inputfile.Notes))
	return err
}

func readMovingAI(in *reader.Input) (*reader.Result, error) {
	header, err := readMapHeader(in.Text, &in.Notes)
	if err != nil {
		return nil, err
	}
	rows := header.rows.Trim(func(line []byte) bool { return len(line) != header.width && reader.IsSentence(line) })
	if len(rows.Text) == 0 {
		return nil, inputfile.Errorf(header.rows.First-1, "the file is truncated: no rows follow the header")
	}
	s, err := readSheet(in, header.rows.Keep(rows, &in.Notes), characters{})
	if err != nil {
		return nil, err
	}
	if err = header.check(s); err == nil && in.Options.Walls == "" {
		err = s.checkAlphabet(movingAISymbols, "one of . G S @ O T W")
	}
	if err != nil {
		return nil, err
	}
	walls := cmp.Or(in.Options.Walls, movingAIWalls)
	file, err := toResult(in, s, reader.MovingAI, maze.Flat, s.named(walls).tiles())
	if err != nil {
		return nil, err
	}
	file.Maze.Moves = maze.EightMoves
	file.Walls, file.Summary = walls, "Moving AI map, 8 moves"
	return file.SetEnds(reader.End{}, reader.End{}), nil
}

// check compares the stated size with the rows that are really there.
func (h mapHeader) check(s *sheet) error {
	switch {
	case s.height < h.height:
		return inputfile.Errorf(s.lineOfRow(s.height-1), "the file is truncated: it ends after %d of the %s that its header states",
			s.height, words.Counted(h.height, "row"))
	case s.ragged != nil:
		return s.ragged
	case s.height > h.height:
		return inputfile.Errorf(s.lineOfRow(h.height), "there are more rows than the height of %d in the header", h.height)
	case s.width != h.width:
		return inputfile.Errorf(s.firstLine, "the rows have %s, but the header states a width of %d",
			words.Counted(s.width, "cell"), h.width)
	}
	return nil
}
