package mazefile

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"golang.org/x/image/bmp"

	"edgewise/engine/maze"
)

func read[T string | []byte](tb testing.TB, data T) *File {
	tb.Helper()
	file, err := Read(tb.Context(), "maze", []byte(data), Options{}, nil)
	if err != nil {
		tb.Fatalf("%v, in:\n%.1500s", err, data)
	}
	return file
}

func generate(tb testing.TB, style maze.Style, width, height int, seed uint64) maze.Maze {
	tb.Helper()
	m, err := maze.Generate(tb.Context(), style, width, height, seed, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// eachSeed runs a property with many seeded sources of chance, or a tenth of them under -short.
func eachSeed(t *testing.T, count uint64, property func(*testing.T, *rand.Rand)) {
	if testing.Short() {
		count = (count + 9) / 10
	}
	for seed := uint64(0); seed < count && !t.Failed(); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { property(t, rand.New(rand.NewPCG(seed, 7))) })
	}
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// asPeopleSave dresses clean text in the ways that must make no difference.
func asPeopleSave(random *rand.Rand, text string) string {
	indent, trail := oneOf(random, "", "", "    ", "\t"), oneOf(random, "", "", "  ")
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, indent+strings.TrimRight(line, " \n")+trail)
	}
	if random.IntN(4) == 0 {
		lines = slices.Concat([]string{"```text"}, lines, []string{"```"})
	}
	above := oneOf(random, nil, nil, []string{"", ""}, []string{"My third maze"}, []string{"# Level 2", ""}, []string{"Puzzle", "======", ""})
	below := oneOf(random, nil, []string{""}, []string{"", " ", ""}, []string{"", "Have fun with it!"})
	text = strings.Join(slices.Concat(above, lines, below), oneOf(random, "\n", "\r\n", "\r"))
	switch random.IntN(6) {
	case 0:
		return "\uFEFF" + text
	case 1:
		var wide []byte
		for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
			wide = append(wide, byte(unit), byte(unit>>8))
		}
		return string(wide)
	}
	return text
}

func checkReadsAs(t *testing.T, random *rand.Rand, text string, format Format, want maze.Maze) {
	t.Helper()
	for _, data := range []string{text, asPeopleSave(random, text)} {
		if file := read(t, data); file.Format != format || !isSameMaze(file.Maze, want) {
			t.Fatalf("want %s, but read another maze (%s) from:\n%s", format, file.Summary, data)
		}
	}
}

func rowsOf(m maze.Maze, between string, symbolAt func(maze.Node, maze.Tile) string) string {
	var text strings.Builder
	for n, tile := range m.Grid.Tiles() {
		text.WriteString(symbolAt(maze.Node(n), tile))
		if (n+1)%m.Grid.Width() == 0 {
			text.WriteString("\n")
		} else {
			text.WriteString(between)
		}
	}
	return text.String()
}

func randomWalls(t *testing.T, random *rand.Rand) maze.Maze {
	return generate(t, oneOf(random, maze.Styles()[:4]...), 7+2*random.IntN(9), 7+2*random.IntN(7), random.Uint64())
}

// spelt writes a wall maze in the symbols for wall, floor, start and goal.
func spelt(m maze.Maze, between string, symbols ...string) string {
	return rowsOf(m, between, func(n maze.Node, tile maze.Tile) string {
		switch {
		case tile == maze.Wall:
			return symbols[0]
		case n == m.Starts[0]:
			return symbols[2]
		case n == m.Goals[0]:
			return symbols[3]
		}
		return symbols[1]
	})
}

func TestWallsInEverySpelling(t *testing.T) {
	eachSeed(t, 500, func(t *testing.T, random *rand.Rand) {
		m := randomWalls(t, random)
		wall, floor := oneOf(random, strings.Split("#%@*xX█01", "")...), oneOf(random, " ", ".")
		if wall == "1" || wall == "X" || wall == "x" {
			floor = oneOf(random, floor, map[string]string{"1": "0", "X": "O", "x": "o"}[wall])
		}
		ends := oneOf(random, "SE", "SG", "SF", "AB", "AF", "se", "sg", "ab", floor+floor)
		if floor == " " && random.IntN(8) == 0 {
			ends = "P."
		}
		checkReadsAs(t, random, spelt(m, "", wall, floor, ends[:1], ends[1:]), Walls, m)
	})
}

func TestMatricesInEverySpelling(t *testing.T) {
	eachSeed(t, 400, func(t *testing.T, random *rand.Rand) {
		m := randomWalls(t, random)
		symbols := strings.Fields(oneOf(random, "1 0 2 3", "1 0 S E", "1 0 0 0", "-1 0 1 2", "# . S G", "X O A B", "1.0 0.0 2.0 3.0"))
		between := oneOf(random, ",", ", ", ";", "\t", " ")
		text := spelt(m, between, symbols...)
		switch random.IntN(5) {
		case 0:
			text = strings.ReplaceAll(text, "\n", between+"\n")
		case 1:
			start, goal := m.Grid.Cell(m.Starts[0]), m.Grid.Cell(m.Goals[0])
			text = fmt.Sprintf("%d %d\n%d %d\n%d %d\n", m.Grid.Width(), m.Grid.Height(), start.X, start.Y, goal.X, goal.Y) + text
			if start.Y, start.X = start.X, start.Y; m.Grid.At(start) != maze.Wall {
				t.Skip("the ends could be read either way")
			}
		}
		checkReadsAs(t, random, text, Matrix, m)
	})
}

func randomGrid(t *testing.T, random *rand.Rand, terrain maze.Terrain, least int, tile func() maze.Tile) maze.Maze {
	width, height := least+random.IntN(12), least+random.IntN(9)
	tiles := make([]maze.Tile, width*height)
	for i := range tiles {
		tiles[i] = tile()
	}
	grid, err := maze.NewGrid(width, height, terrain, tiles)
	if err != nil {
		t.Fatal(err)
	}
	return maze.Maze{Grid: grid}
}

func TestHeightMapsReadBack(t *testing.T) {
	eachSeed(t, 300, func(t *testing.T, random *rand.Rand) {
		m := generate(t, maze.Hills, 6+random.IntN(30), 5+random.IntN(20), random.Uint64())
		checkReadsAs(t, random, rowsOf(m, "", func(n maze.Node, tile maze.Tile) string {
			if mark, ok := map[maze.Node]string{m.Starts[0]: "S", m.Goals[0]: "E"}[n]; ok {
				return mark
			}
			return string(rune('a' + tile))
		}), HeightMap, m)
	})
}

func TestCostsReadBack(t *testing.T) {
	eachSeed(t, 300, func(t *testing.T, random *rand.Rand) {
		m := randomGrid(t, random, maze.Costs, 4, func() maze.Tile { return maze.Tile(random.IntN(10)) })
		m.Starts, m.Goals = []maze.Node{0}, []maze.Node{maze.Node(m.Len() - 1)}
		between := oneOf(random, "", "", ",", " ")
		checkReadsAs(t, random, rowsOf(m, between, func(_ maze.Node, tile maze.Tile) string { return fmt.Sprint(tile) }), Costs, m)
	})
}

func TestMovingAIMapsReadBack(t *testing.T) {
	eachSeed(t, 300, func(t *testing.T, random *rand.Rand) {
		m := randomGrid(t, random, maze.Flat, 1, func() maze.Tile { return oneOf(random, maze.Floor, maze.Wall) })
		m.Moves = maze.EightMoves
		text := fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n", m.Grid.Height(), m.Grid.Width())
		checkReadsAs(t, random, text+rowsOf(m, "", func(_ maze.Node, tile maze.Tile) string {
			if tile == maze.Wall {
				return oneOf(random, "@", "O", "T", "W")
			}
			return oneOf(random, ".", "G", "S")
		}), MovingAI, m)
	})
}

// thinWalled returns the maze of thin walls that has a box for each junction of a wall maze.
func thinWalled(t *testing.T, walls *maze.Grid) maze.Maze {
	var tiles []maze.Tile
	for y := 1; y < walls.Height(); y += 2 {
		for x := 1; x < walls.Width(); x += 2 {
			tiles = append(tiles, sidesWalled(walls, maze.Cell{X: x, Y: y}))
		}
	}
	grid, err := maze.NewGrid(walls.Width()/2, walls.Height()/2, maze.Boxes, tiles)
	if err != nil {
		t.Fatal(err)
	}
	return maze.Maze{Grid: grid, Starts: []maze.Node{0}, Goals: []maze.Node{maze.Node(len(tiles) - 1)}}
}

func sidesWalled(walls *maze.Grid, c maze.Cell) (sides maze.Tile) {
	for side, step := range []maze.Cell{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
		if walls.At(c.Add(step)) == maze.Wall {
			sides |= 1 << side
		}
	}
	return sides
}

func TestBoxesInEverySpelling(t *testing.T) {
	eachSeed(t, 300, func(t *testing.T, random *rand.Rand) {
		walls := generate(t, oneOf(random, maze.Styles()[:3]...), 9+2*random.IntN(8), 9+2*random.IntN(6), random.Uint64())
		post, width, marked := oneOf(random, "+", "o", "Unicode"), 1+random.IntN(3), random.IntN(2) == 0
		dash, bar := "-", "|"
		if post == "Unicode" {
			dash, bar = "─", "│"
		}
		text := rowsOf(walls, "", func(n maze.Node, tile maze.Tile) string {
			switch c := walls.Grid.Cell(n); {
			case c.X%2 == 0 && c.Y%2 == 0 && post == "Unicode":
				return string([]rune(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")[sidesWalled(walls.Grid, c)])
			case c.X%2 == 0 && c.Y%2 == 0:
				return post
			case c.X%2 == 0:
				return map[maze.Tile]string{maze.Wall: bar, maze.Floor: " "}[tile]
			case tile == maze.Wall:
				return strings.Repeat(dash, width)
			case marked && c == maze.Cell{X: 1, Y: 1}:
				return fmt.Sprintf("%-*s", width, "S")
			case marked && c == maze.Cell{X: walls.Grid.Width() - 2, Y: walls.Grid.Height() - 2}:
				return fmt.Sprintf("%*s", width, "G")
			}
			return strings.Repeat(" ", width)
		})
		checkReadsAs(t, random, text, Boxes, thinWalled(t, walls.Grid))
	})
}

func TestPicturesReadBack(t *testing.T) {
	eachSeed(t, 100, func(t *testing.T, random *rand.Rand) {
		m := randomWalls(t, random)
		picture := image.NewPaletted(image.Rect(0, 0, m.Grid.Width(), m.Grid.Height()), color.Palette{color.White, color.Black})
		for n, tile := range m.Grid.Tiles() {
			picture.Pix[n] = uint8(tile & 1)
		}
		if file := read(t, encoded(t, oneOf[encoder](random, png.Encode, bmp.Encode, asGIF, asJPEG), picture)); !isSameMaze(file.Maze, m) {
			t.Errorf("read another maze (%s) from:\n%s", file.Summary, spelt(m, "", "#", ".", "S", "E"))
		}
	})
}

// anyMaze returns what the editor might make: any tiles, ends and moves.
func anyMaze(t *testing.T, random *rand.Rand) maze.Maze {
	terrain, blocked := maze.Terrain(random.IntN(4)), oneOf(random, 0, 0, 2, 5, 10)
	kinds := oneOf(random, 1, 2, 26, 26)
	m := randomGrid(t, random, terrain, 1, func() maze.Tile {
		return maze.Tile(random.IntN(min(kinds, []int{maze.Flat: 1, maze.Heights: 26, maze.Costs: 10, maze.Boxes: 1}[terrain])))
	})
	if terrain == maze.Boxes {
		m.Grid = thinWalled(t, randomWalls(t, random).Grid).Grid
	}
	m.Grid = m.Grid.Edit(func(tiles []maze.Tile) {
		for i := range tiles {
			if random.IntN(10) < blocked {
				tiles[i] = oneOf(random, maze.Wall, maze.Wall, maze.Wall, maze.Tile(255-blocked%2))
			}
		}
	})
	for _, ends := range []*[]maze.Node{&m.Starts, &m.Goals} {
		for _, n := range random.Perm(m.Len())[:min(m.Len(), oneOf(random, 0, 1, 1, 1, 3))] {
			if !m.Grid.Tiles()[n].Blocked() {
				*ends = append(*ends, maze.Node(n))
			}
		}
	}
	m.Moves = oneOf(random, maze.FourMoves, maze.FourMoves, maze.EightMoves)
	return m
}

func written(tb testing.TB, write func(context.Context, io.Writer, maze.Maze) error, m maze.Maze) []byte {
	tb.Helper()
	var data bytes.Buffer
	if err := write(tb.Context(), &data, m); err != nil {
		tb.Fatal(err)
	}
	return data.Bytes()
}

func TestAnyGridIsSavedAndOpenedAsTheSameMaze(t *testing.T) {
	eachSeed(t, 500, func(t *testing.T, random *rand.Rand) {
		m := anyMaze(t, random)
		text := written(t, WriteText, m)
		for _, data := range [][]byte{text, bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")), written(t, WritePNG, m)} {
			if file := read(t, data); !isSameMaze(file.Maze, m) {
				t.Fatalf("%s gave another maze (%s) for:\n%s", file.Format, file.Summary, text)
			}
		}
	})
}

// Tiny grids with no outer wall give the least evidence of their format.
func TestSmallOpenGridsAreNotTakenForAnythingElse(t *testing.T) {
	eachSeed(t, 2000, func(t *testing.T, random *rand.Rand) {
		terrain, kinds := oneOf(random, maze.Flat, maze.Flat, maze.Heights), 1+random.IntN(26)
		width, height := 2+random.IntN(6), 1+random.IntN(6)
		tiles := make([]maze.Tile, width*height)
		for i := range tiles {
			if tiles[i] = maze.Tile(random.IntN(kinds)); terrain == maze.Flat {
				tiles[i] = oneOf(random, maze.Floor, maze.Floor, maze.Wall)
			}
		}
		// The ends are in opposite corners, so that no row or column of spaces is lost.
		last := len(tiles) - 1
		tiles[0], tiles[last] = 0, map[maze.Terrain]maze.Tile{maze.Heights: maze.MaxHeight}[terrain]
		grid, err := maze.NewGrid(width, height, terrain, tiles)
		if err != nil || last < 2 {
			return
		}
		m := maze.Maze{Grid: grid, Starts: []maze.Node{0}, Goals: []maze.Node{maze.Node(last)}}
		text := spelt(m, "", oneOf(random, "#", "#", "X", "█"), oneOf(random, " ", "."), "S", "E")
		if terrain == maze.Heights {
			text = "S" + strings.TrimSpace(rowsOf(m, "", func(_ maze.Node, tile maze.Tile) string { return string(rune('a' + tile)) }))[1:]
			text = text[:len(text)-1] + "E"
		}
		if file := read(t, text); !isSameMaze(file.Maze, m) {
			t.Errorf("read another maze (%s) from:\n%s", file.Summary, text)
		}
	})
}
