package search_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"testing"
	"time"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/search"
)

// allocated returns the bytes that a job allocates, freed or not: never less
// than it needs at once.
func allocated(job func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	job()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

// hardMaze returns a maze of winding corridors whose goal is the cell furthest
// from its start, so that at any size a search has to cover nearly all of it.
func hardMaze(tb testing.TB, side int) maze.Maze {
	m, err := maze.Generate(tb.Context(), maze.Backtracker, side, side, 1, nil)
	if err != nil {
		tb.Fatal(err)
	}
	tiles, seen := m.Grid.Tiles(), make([]bool, m.Len())
	for queue := []int{int(m.Starts[0])}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		seen[n], m.Goals = true, append(m.Goals[:0], maze.Node(n))
		for _, next := range [4]int{n - side, n - 1, n + 1, n + side} {
			if next >= 0 && next < len(tiles) && !tiles[next].Blocked() && !seen[next] {
				queue = append(queue, next)
			}
		}
	}
	return m
}

func TestASearchNeedsAtMostTwelveBytesACell(t *testing.T) {
	const side = 701
	sealed := emptyRoom(side, maze.EightMoves)
	sealed.Grid = sealed.Grid.Edit(func(tiles []maze.Tile) {
		tiles[len(tiles)-2], tiles[len(tiles)-1-side] = maze.Wall, maze.Wall
	})
	hills, err := maze.Generate(t.Context(), maze.Hills, side, side, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	for name, m := range map[string]maze.Maze{
		"corridors": hardMaze(t, side), "empty": emptyRoom(side, maze.FourMoves), "sealed goal": sealed, "hills": hills,
		"terraces": terraces(side), "digits": digits(side),
	} {
		for _, algorithm := range search.Algorithms() {
			if o := (search.Options{Algorithm: algorithm}); o.Check(m) == nil {
				if perCell := allocated(func() { solve(t, m, o) }) / (side * side); perCell > 12 {
					t.Errorf("%v on %s takes %.1f bytes a cell", algorithm, name, perCell)
				}
			}
		}
	}
}

// A growth measures reading and solving files of rising size.
type growth struct{ seconds, bytes float64 }

func (g *growth) measure(b *testing.B, path, from, to string) {
	var m maze.Maze
	var readBytes, searchBytes float64
	var result search.Result
	job := func() []time.Duration {
		m = maze.Maze{}
		debug.FreeOSMemory() // so that every size starts as a new program does
		began := time.Now()
		readBytes = allocated(func() { m = load(b, path, from, to) })
		searchBytes = allocated(func() { result = solve(b, m, search.Options{}) })
		return []time.Duration{time.Since(began)}
	}
	var seconds float64
	for b.Loop() {
		seconds = inTurn(2, job)[0]
	}
	if !result.Found {
		b.Fatal("no path")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seconds, "s")
	b.ReportMetric(result.Time.Seconds(), "s-search")
	b.ReportMetric((readBytes+searchBytes)/1e6, "MB")
	b.ReportMetric(searchBytes/float64(m.Len()), "B/node-search")
	if g.seconds > 0 {
		b.ReportMetric(seconds/g.seconds, "x-time")
		b.ReportMetric((readBytes+searchBytes)/g.bytes, "x-memory")
	}
	g.seconds, g.bytes = seconds, readBytes+searchBytes
}

func load(b *testing.B, path, from, to string) maze.Maze {
	file, err := mazefile.Load(b.Context(), path, mazefile.Options{}, nil)
	if err != nil {
		b.Fatal(err)
	}
	m, err := file.WithEnds(from, to)
	if err != nil {
		b.Fatal(err)
	}
	return m
}

// BenchmarkScale reads and solves mazes of each kind, each ten times the size
// of the last, and reports how the time and the memory grow.
func BenchmarkScale(b *testing.B) {
	millions := []int{1, 10}
	if thorough {
		millions = append(millions, 100)
	}
	var text, picture, roads growth
	for _, size := range millions {
		b.Run(fmt.Sprintf("%dM-cells", size), func(b *testing.B) {
			m := hardMaze(b, int(math.Sqrt(float64(size)*1e6))|1)
			textPath, picturePath := filepath.Join(b.TempDir(), "maze.txt"), filepath.Join(b.TempDir(), "maze.png")
			for _, path := range []string{textPath, picturePath} {
				if err := mazefile.Save(b.Context(), path, m); err != nil {
					b.Fatal(err)
				}
			}
			b.Run("text", func(b *testing.B) { text.measure(b, textPath, "", "") })
			b.Run("picture", func(b *testing.B) { picture.measure(b, picturePath, "", "") })
		})
	}
	for _, side := range []int{316, 1000} {
		b.Run(fmt.Sprintf("%d-places", side*side), func(b *testing.B) {
			roads.measure(b, writeRoads(b, side), "1", fmt.Sprint(side*side))
		})
	}
}

// writeRoads saves a square town of crooked two-way streets as DIMACS files.
func writeRoads(b *testing.B, side int) string {
	random, base := rand.New(rand.NewPCG(1, 6)), filepath.Join(b.TempDir(), "town")
	points := make([]maze.Point, side*side)
	places := fmt.Appendf(nil, "p aux sp co %d\n", len(points))
	for n := range points {
		points[n] = maze.Point{X: float64(n%side*100 + random.IntN(60)), Y: float64(n/side*100 + random.IntN(60))}
		places = fmt.Appendf(places, "v %d %.0f %.0f\n", n+1, points[n].X, points[n].Y)
	}
	arcs := fmt.Appendf(nil, "p sp %d %d\n", len(points), 4*side*(side-1))
	for n, at := range points {
		for _, next := range []int{n + 1, n + side} {
			if next < len(points) && (next%side != 0 || next == n+side) {
				cost := math.Ceil(math.Hypot(at.X-points[next].X, at.Y-points[next].Y) * (1 + random.Float64()))
				arcs = fmt.Appendf(arcs, "a %d %d %d\na %[2]d %[1]d %[3]d\n", n+1, next+1, int(cost))
			}
		}
	}
	if err := errors.Join(os.WriteFile(base+".co", places, 0o600), os.WriteFile(base+".gr", arcs, 0o600)); err != nil {
		b.Fatal(err)
	}
	return base + ".gr"
}
