package mazefile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
	"edgewise/internal/safefile"
)

var errNotAGrid = errors.New("only a grid can be saved as a maze file, not a road network")

// Save writes a grid maze to a file: as a PNG if the name ends in .png, and
// otherwise as text. If it fails, any old file is left whole.
func Save(ctx context.Context, path string, m maze.Maze) error {
	write := WriteText
	switch extension := strings.ToLower(filepath.Ext(path)); extension {
	case ".png":
		write = WritePNG
	case ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg", ".json", ".pdf":
		return inputfile.Named(path, fmt.Errorf("a maze is saved as .txt or .png, not as %s", extension))
	}
	return safefile.Write(ctx, path, func(w io.Writer) error { return write(ctx, w, m) })
}

// WriteText writes a grid maze so that it is read back as the same tiles, ends
// and moves. It uses the terrain's plain format, and adds a line above the rows
// only if that format cannot say everything.
func WriteText(ctx context.Context, w io.Writer, m maze.Maze) error {
	if m.Grid == nil {
		return errNotAGrid
	}
	in := &input{ctx: ctx}
	s, st, err := in.spell(m, layoutOf(m.Grid.Terrain(), true))
	if err != nil {
		return err
	}
	rows := s.lines(ctx)
	plain := rows
	if m.Moves == maze.EightMoves && st.terrain == maze.Flat && len(m.Starts)+len(m.Goals) == 0 {
		plain = fmt.Appendf(nil, "type octile\nheight %d\nwidth %d\nmap\n", st.height, st.width)
		for chunk := range slices.Chunk(rows, 1<<20) {
			if err := ctx.Err(); err != nil {
				return err
			}
			plain = append(plain, bytes.ReplaceAll(chunk, []byte{wallSymbol}, []byte("@"))...)
		}
	}
	// The reader is the judge of what the plain format can say.
	if file, err := Read(ctx, "", plain, Options{}, nil); err == nil && isSameMaze(file.Maze, m) {
		_, err = w.Write(plain)
		return err
	} else if ctx.Err() != nil {
		return ctx.Err()
	}
	if _, err := fmt.Fprintln(w, st); err != nil {
		return err
	}
	_, err = w.Write(rows)
	return err
}

// lines returns the sheet as text, or only part of it if the context ends.
func (s *sheet) lines(ctx context.Context) []byte {
	text := make([]byte, 0, len(s.cells)+s.height)
	for y := 0; y < s.height && ctx.Err() == nil; y++ {
		text = append(append(text, asBytes(s.row(y))...), '\n')
	}
	return text
}

func isSameMaze(a, b maze.Maze) bool {
	sameEnds := func(a, b []maze.Node) bool {
		return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
	}
	return a.Grid != nil && b.Grid != nil && a.Grid.Width() == b.Grid.Width() && a.Grid.Terrain() == b.Grid.Terrain() &&
		bytes.Equal(asBytes(a.Grid.Tiles()), asBytes(b.Grid.Tiles())) &&
		cmp.Or(a.Moves, maze.FourMoves) == cmp.Or(b.Moves, maze.FourMoves) &&
		sameEnds(a.Starts, b.Starts) && sameEnds(a.Goals, b.Goals)
}
