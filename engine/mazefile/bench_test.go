package mazefile

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/internal/corpus"
)

func benchmarkRead(b *testing.B, data []byte) {
	b.ReportAllocs()
	nodes := 0
	for b.Loop() {
		nodes = read(b, data).Maze.Len()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*nodes), "ns/node")
}

func BenchmarkReadPerfect4k(b *testing.B) {
	benchmarkRead(b, corpus.Read(b, "mazes/pictures/perfect4k.png"))
}

// BenchmarkReadCorpus reads every maze of the corpus that is text.
func BenchmarkReadCorpus(b *testing.B) {
	for _, folder := range []string{"heightmap", "micromouse", "movingai", "roads", "text"} {
		b.Run(folder, func(b *testing.B) {
			files := map[string][]byte{}
			for _, row := range corpus.Table(b, "mazes/expected.tsv") {
				if strings.HasPrefix(row["file"], folder+"/") {
					files[row["file"]] = corpus.Read(b, "mazes/"+row["file"])
				}
			}
			for b.Loop() {
				for _, data := range files {
					read(b, data)
				}
			}
		})
	}
}

func BenchmarkReadScan(b *testing.B) {
	p := newPage(generate(b, maze.Backtracker, 401, 301, 1), 150, color.Black, color.White)
	p.rotate(2, color.White)
	benchmarkRead(b, encoded(b, asJPEG, p))
}

// BenchmarkReadAtScale shows whether time and memory grow with the size alone.
func BenchmarkReadAtScale(b *testing.B) {
	for _, kind := range []struct {
		name    string
		largest int
		encode  func(b *testing.B, side int) []byte
	}{
		{"text", 1e8, func(b *testing.B, side int) []byte {
			return written(b, WriteText, generate(b, maze.Backtracker, side, side, 1))
		}},
		{"picture", 1e8, plainPicture},
		{"dimacs", 1e6, func(_ *testing.B, side int) []byte { return roadGrid(side, "a %d %d %d\n") }},
		{"roads", 1e6, func(_ *testing.B, side int) []byte { return roadGrid(side, "town %d,town %d,%d\n") }},
	} {
		for nodes := kind.largest / 100; nodes <= kind.largest; nodes *= 10 {
			b.Run(fmt.Sprintf("%s/%d", kind.name, nodes), func(b *testing.B) {
				benchmarkRead(b, kind.encode(b, int(math.Sqrt(float64(nodes)))|1))
			})
		}
	}
}

// plainPicture returns a black and white PNG, such as another program would make.
func plainPicture(b *testing.B, side int) []byte {
	picture := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.White, color.Black})
	for n, tile := range generate(b, maze.Backtracker, side, side, 1).Grid.Tiles() {
		picture.Pix[n] = uint8(tile & 1)
	}
	return encoded(b, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode, picture)
}

// roadGrid returns a square lattice of roads, each written in the given way.
func roadGrid(side int, layout string) (text []byte) {
	for n := 1; n < side*side; n++ {
		text = fmt.Appendf(text, layout, n, n+1, 10+n%7)
		text = fmt.Appendf(text, layout, n+1, max(1, n+1-side), 10+n%5)
	}
	return text
}
