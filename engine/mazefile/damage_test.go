package mazefile

import (
	"compress/gzip"
	"errors"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"edgewise/engine"
	"edgewise/engine/maze"
)

func TestEveryFormatReadsAlikeHoweverItIsSaved(t *testing.T) {
	packer := gzip.NewWriter(nil) // making one costs more than reading a small maze
	asGzip := func(w io.Writer) io.WriteCloser { packer.Reset(w); return packer }
	eachSeed(t, 60, func(t *testing.T, random *rand.Rand) {
		for _, d := range documents(random) {
			for _, text := range []string{d.text(), asPeopleSave(random, d.text()), string(packed(d.text(), asGzip))} {
				if file := read(t, text); file.Format != d.format || meaning(file.Maze) != d.oracle(d.rows) {
					t.Fatalf("want %s, but read another maze (%s) from:\n%s", d.format, file.Understood(), text)
				}
			}
		}
	})
}

var word = regexp.MustCompile(`\w+`)

// damaged spoils one cell, line or header. It returns the text, and what the oracle can make of it.
func damaged(random *rand.Rand, d document) (text string, want []string) {
	// The first and last rows are the ones that pass for titles.
	y := oneOf(random, 0, len(d.rows)-1, random.IntN(len(d.rows)))
	d.rows = slices.Clone(d.rows)
	row := slices.Clone(d.rows[y])
	x := random.IntN(len(row))
	switch d.rows[y] = row; random.IntN(8) {
	case 0, 1:
		row[x] = oneOf(random, "?", "k", "null", "N/A", "-3", "oops")
	case 2:
		row[x] = oneOf(random, d.rows...)[x]
	case 3:
		d.rows[y] = slices.Delete(row, x, x+1)
	case 4:
		d.rows[y] = slices.Insert(row, x, row[x])
	case 5:
		d.rows = slices.Delete(d.rows, y, y+1)
	case 6:
		lines := d.lines()
		prefix := oneOf(random, "# ", "see ", "? ")
		want = []string{d.oracle(d.rows)} // where the prefix is no part of any cell
		lines[y], row[0] = prefix+lines[y], prefix+row[0]
		return d.head + strings.Join(lines, "\n") + "\n" + d.foot, append(want, d.oracle(d.rows))
	default:
		if found := word.FindAllStringIndex(d.head, -1); found != nil {
			at := oneOf(random, found...)
			d.head = d.head[:at[0]] + oneOf(random, "", "zz") + d.head[at[1]:]
		}
	}
	return d.text(), []string{d.oracle(d.rows)}
}

func TestDamageIsRefusedNotedOrReadRightly(t *testing.T) {
	eachSeed(t, 250, func(t *testing.T, random *rand.Rand) {
		for _, d := range documents(random) {
			clean := read(t, d.text())
			text, want := damaged(random, d)
			file, err := Read(t.Context(), "maze", []byte(text), Options{}, nil)
			if err != nil {
				if fault, ok := errors.AsType[*engine.FileError](err); !ok || fault.Line == 0 {
					t.Errorf("%v names no line, in:\n%s", err, text)
				}
				continue
			}
			isNew := func(note string) bool { return !slices.Contains(clean.Notes, note) }
			if !slices.ContainsFunc(file.Notes, isNew) && !slices.Contains(want, meaning(file.Maze)) {
				t.Errorf("silently read as %s:\n%s", file.Understood(), text)
			}
		}
	})
}

func TestAnyCostsAreSavedAndOpenedWhole(t *testing.T) {
	eachSeed(t, 100, func(t *testing.T, random *rand.Rand) {
		m := anyMaze(t, random)
		costs, old := make([]float64, m.Len()), m.Grid
		for n := range costs {
			costs[n] = oneOf(random, 1, 0.1, 12, random.Float64()*1e9)
		}
		costs[0] = 0.5
		grid, err := maze.NewCostGrid(old.Width(), old.Height(), costs)
		if err != nil {
			t.Fatal(err)
		}
		m.Grid = grid.Edit(func(tiles []maze.Tile) {
			for n, tile := range old.Tiles() {
				if tile.Blocked() {
					tiles[n] = tile
				}
			}
		})
		for _, data := range [][]byte{written(t, WriteText, m), written(t, WritePNG, m)} {
			if file := read(t, data); !isSameMaze(file.Maze, m) || meaning(file.Maze) != meaning(m) {
				t.Fatalf("%s gave another maze (%s)", file.Format, file.Understood())
			}
		}
	})
}
