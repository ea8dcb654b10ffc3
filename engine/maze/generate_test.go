package maze

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"

	"edgewise/engine"
)

func mustGenerate(t *testing.T, style Style, width, height int, seed uint64) Maze {
	t.Helper()
	m, err := Generate(t.Context(), style, width, height, seed, nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// explore returns the cells that can be reached from the start, and the number of steps between them.
func explore(m Maze) (reached []bool, cells, moves int) {
	reached = make([]bool, m.Len())
	var visit func(Cell)
	visit = func(c Cell) {
		reached[m.Grid.Node(c)] = true
		cells++
		for _, to := range []Cell{{c.X + 1, c.Y}, {c.X - 1, c.Y}, {c.X, c.Y + 1}, {c.X, c.Y - 1}} {
			if m.Grid.At(to).Blocked() || m.Grid.At(to) > m.Grid.At(c)+1 {
				continue
			}
			if moves++; !reached[m.Grid.Node(to)] {
				visit(to)
			}
		}
	}
	visit(m.Grid.Cell(m.Starts[0]))
	return reached, cells, moves
}

func TestEverySizeIsExactAndSolvable(t *testing.T) {
	sizes := []int{1, 2, 3, 4, 5, 6, 9, 16, 27, 40, 75}
	for _, style := range Styles() {
		for i := 1; i < 4*len(sizes)*len(sizes); i++ {
			width, height := sizes[i%len(sizes)], sizes[i/len(sizes)%len(sizes)]
			if width*height > 1 {
				checkGenerated(t, style, width, height, uint64(i))
			}
		}
	}
}

func checkGenerated(t *testing.T, style Style, width, height int, seed uint64) {
	t.Helper()
	m, name := mustGenerate(t, style, width, height, seed), fmt.Sprintf("%s %dx%d seed %d", style, width, height, seed)
	tiles := m.Grid.Tiles()
	reached, cells, moves := explore(m)
	if m.Grid.Width() != width || m.Grid.Height() != height || m.Starts[0] == m.Goals[0] || !reached[m.Goals[0]] {
		t.Fatalf("%s has the wrong size or no solution", name)
	}
	if style == Hills {
		if slices.Max(tiles) > MaxHeight || tiles[m.Starts[0]] != 0 || int(tiles[m.Goals[0]]) != min(25, m.Len()-1) {
			t.Fatalf("%s does not climb from the bottom to the top", name)
		}
		return
	}
	for n, tile := range tiles {
		if reached[n] != (tile == Floor) || tile != Floor && tile != Wall {
			t.Fatalf("%s has tile %d at %s, reached: %v", name, tile, m.Name(Node(n)), reached[n])
		}
	}
	if isTree := moves == 2*(cells-1); style != Rooms && min(width, height) >= 3 && !isTree {
		t.Fatalf("%s has a loop", name)
	}
}

// People note seeds down, so a change here breaks a promise.
func TestASeedAlwaysGivesTheSameMaze(t *testing.T) {
	sum := func(m Maze) uint32 { return crc32.ChecksumIEEE(fmt.Append(nil, m.Grid.Tiles())) }
	for style, want := range map[Style]uint32{
		Backtracker: 0x68523a6f, Prim: 0xc219d13d, Wilson: 0xc8d7bea7, Rooms: 0x7e54fade, Hills: 0x736c2dec,
	} {
		if got := sum(mustGenerate(t, style, 61, 40, 7)); got != want {
			t.Errorf("%s: checksum %#x, want %#x", style, got, want)
		}
		if sum(mustGenerate(t, style, 61, 40, 8)) == want {
			t.Errorf("%s ignores its seed", style)
		}
	}
}

func TestWilsonIsUniform(t *testing.T) {
	const trees, each = 15, 200 // a lattice of 3×2 has 15 spanning trees
	counts := map[string]int{}
	for seed := range uint64(trees * each) {
		counts[fmt.Sprintf("%x", mustGenerate(t, Wilson, 7, 5, seed).Grid.Tiles())]++
	}
	for _, count := range counts {
		if len(counts) != trees || count < each*3/4 || count > each*5/4 {
			t.Fatalf("one of %d mazes came up %d times in %d", len(counts), count, trees*each)
		}
	}
}

func TestGenerateStopsAtAnyPoint(t *testing.T) {
	for _, style := range Styles() {
		for patience := 1; patience < 40; patience += 3 {
			ctx, cancel := context.WithCancel(t.Context())
			reports := 0
			_, err := Generate(ctx, style, 401, 401, 1, func(engine.Progress) {
				if reports++; reports == patience {
					cancel()
				}
			})
			if cancel(); reports >= patience && !errors.Is(err, context.Canceled) || reports > patience+1 {
				t.Errorf("%s, cancelled at report %d, made %d and gave %v", style, patience, reports, err)
			}
			if reports < patience {
				break // it finished, as it would with any more patience
			}
		}
	}
}

func TestGenerateRefuses(t *testing.T) {
	for _, size := range []Cell{{1, 1}, {0, 9}, {20000, 20000}} {
		if _, err := Generate(t.Context(), Prim, size.X, size.Y, 1, nil); err == nil {
			t.Errorf("size %v was accepted", size)
		}
	}
	if _, err := Generate(t.Context(), "spiral", 9, 9, 1, nil); err == nil {
		t.Error("an unknown style was accepted")
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, style := range Styles() {
		b.Run(string(style), func(b *testing.B) {
			for b.Loop() {
				if _, err := Generate(b.Context(), style, 1001, 1001, 1, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
