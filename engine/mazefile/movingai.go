package mazefile

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

const movingAIWalls = "@OTW"

var (
	movingAISymbols = charsOf(".GS" + movingAIWalls)
	movingAIKey     = regexp.MustCompile(`(?i)^(type\s+octile|(height|width)\s+\S+|map)$`)
)

func looksLikeMovingAI(lines sample) bool {
	top := lines[:min(len(lines), 12)]
	return top.count(movingAIKey.Match) >= 3 || len(top) > 0 && bytes.HasPrefix(top[0], []byte("type octile"))
}

// A mapHeader is what stands above the rows of a Moving AI map.
type mapHeader struct {
	width, height int
	rows          textfile.Span
}

func readMapHeader(text textfile.Span) (mapHeader, error) {
	header := mapHeader{width: -1, height: -1, rows: text}
	for len(header.rows.Text) > 0 {
		number := header.rows.First
		var line []byte
		line, header.rows = header.rows.CutFirst()
		words := strings.Fields(strings.ToLower(excerpt(bytes.TrimSpace(line))))
		switch {
		case len(words) == 1 && words[0] == "map" && header.width >= 0 && header.height >= 0:
			return header, nil
		case len(words) == 2 && (words[0] == "width" || words[0] == "height"):
			if err := header.set(words[0], words[1]); err != nil {
				return header, inputfile.Errorf(number, "%w", err)
			}
		case number > text.First+sampleLines:
			header.rows.Text = nil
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
	if h.width < 0 || h.height < 0 {
		return nil
	}
	return maze.CheckSize(h.width, h.height)
}

func vetMovingAI(head textfile.Span) error {
	_, err := readMapHeader(head)
	return err
}

func readMovingAI(in *input) (*File, error) {
	header, err := readMapHeader(in.text)
	if err != nil {
		return nil, err
	}
	rows := header.rows.Trim(func(line []byte) bool { return len(line) != header.width && isSentence(line) })
	if len(rows.Text) == 0 {
		return nil, inputfile.Errorf(header.rows.First-1, "the file is truncated: no rows follow the header")
	}
	s, err := in.readSheet(rows, characters{})
	if err != nil {
		return nil, err
	}
	if err := header.check(s); err != nil {
		return nil, err
	}
	walls := movingAIWalls
	if in.options.Walls != "" {
		walls = in.options.Walls
	} else if err := s.checkAlphabet(movingAISymbols, "one of . G S @ O T W"); err != nil {
		return nil, err
	}
	file, err := in.toFile(s, maze.Flat, s.named(walls).tiles())
	if err != nil {
		return nil, err
	}
	file.Maze.Moves = maze.EightMoves
	file.Format, file.Walls, file.Summary = MovingAI, walls, "Moving AI map, 8 moves"
	return file.setEnds(end{}, end{}), nil
}

// check compares the stated size with the rows that are really there.
func (h mapHeader) check(s *sheet) error {
	switch {
	case s.height < h.height:
		return inputfile.Errorf(s.lineOfRow(s.height-1), "the file is truncated: it ends after %d of the %s that its header states",
			s.height, counted(h.height, "row"))
	case s.ragged != nil:
		return s.ragged
	case s.height > h.height:
		return inputfile.Errorf(s.lineOfRow(h.height), "there are more rows than the height of %d in the header", h.height)
	case s.width != h.width:
		return inputfile.Errorf(s.firstLine, "the rows have %s, but the header states a width of %d",
			counted(s.width, "cell"), h.width)
	}
	return nil
}
