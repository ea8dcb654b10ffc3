package mazefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/native"
	"edgewise/internal/inputfile"
	"edgewise/internal/safefile"
)

var (
	errNoMaze     = errors.New("there is no maze to save")
	errStreets    = errors.New("a street map cannot be saved as a maze; export its route instead")
	errNotAGrid   = errors.New("only a grid can be saved as a PNG; save a road network as .txt")
	errElevations = errors.New("a PNG cannot hold the elevations of terrain; save it as .txt, or export a picture of it")
)

// Save writes a maze to a file: a grid as a PNG if the name ends in .png, and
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
// only if that format cannot say everything. A graph is read back with the same
// names, positions, estimates, arcs and ends: it is a table of places and one of
// roads, under such a line.
func WriteText(ctx context.Context, w io.Writer, m maze.Maze) error {
	switch {
	case m.Streets() != nil:
		return errStreets
	case m.Graph != nil:
		return native.WriteGraph(ctx, w, m)
	case m.Grid == nil:
		return errNoMaze
	}
	// The reader is the judge of what the plain format can say.
	text, err := native.Text(ctx, m, func(plain []byte) bool {
		file, err := Read(ctx, "", plain, Options{}, nil)
		return err == nil && isSameMaze(file.Maze, m)
	})
	if err == nil {
		_, err = w.Write(text)
	}
	return err
}

// WritePNG writes a grid maze as a picture that is read back as the same tiles,
// ends and moves. A cell is a pixel (boxes take two, with their walls): walls
// are black, all else is light, and the ends are green and red.
func WritePNG(ctx context.Context, w io.Writer, m maze.Maze) error {
	if m.Grid == nil {
		return errNotAGrid
	}
	if m.HasElevations() {
		return errElevations
	}
	return native.WritePNG(ctx, w, m)
}

func isSameMaze(a, b maze.Maze) bool {
	sameEnds := func(a, b []maze.Node) bool {
		return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
	}
	return a.Grid != nil && b.Grid != nil && a.Grid.Width() == b.Grid.Width() && a.Grid.Terrain() == b.Grid.Terrain() &&
		slices.Equal(a.Grid.Tiles(), b.Grid.Tiles()) &&
		cmp.Or(a.Moves, maze.FourMoves) == cmp.Or(b.Moves, maze.FourMoves) &&
		sameEnds(a.Starts, b.Starts) && sameEnds(a.Goals, b.Goals)
}
