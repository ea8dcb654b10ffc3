package mazeimage

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

func rubble(side int) maze.Maze {
	random := rand.New(rand.NewPCG(1, 2))
	return gridMaze(side, side, maze.Flat, func(x, y int) maze.Tile {
		if random.IntN(4) == 0 && x+y > 4 && x+y < 2*side-6 {
			return maze.Wall
		}
		return maze.Floor
	})
}

// BenchmarkFrame draws 900×600 frames while a search plays and the view moves
// along the path. A scale of 0 fits the whole maze.
func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct {
		name   string
		build  func() maze.Maze
		scales []float64
	}{
		{"rubble1024", func() maze.Maze { return rubble(1024) }, []float64{0, 1.01}},
		{"hills1024", func() maze.Maze { return hills(1024) }, []float64{0, 1.01, 10, 23, 61}},
		{"corridors4097", func() maze.Maze { return corridors(4097) }, []float64{0, 0.26, 0.51, 1.01, 3, 23}},
		{"boxes512", func() maze.Maze { return boxed(512) }, []float64{0, 3.1}},
		{"roads40k", func() maze.Maze { return streets(200, true) }, []float64{0, 8, 25, 70}},
		{"roads1M", func() maze.Maze { return streets(1000, true) }, []float64{0, 3}},
	} {
		b.Run(c.name, func(b *testing.B) {
			d, frame, result := solved(b, c.build())
			for _, scale := range c.scales {
				b.Run(fmt.Sprint("scale", scale), func(b *testing.B) { benchmarkFrames(b, d, frame, result, scale) })
			}
		})
	}
}

func benchmarkFrames(b *testing.B, d *Drawing, frame Frame, result search.Result, scale float64) {
	const cycle = 50
	dst := image.NewRGBA(image.Rectangle{Max: viewport})
	for i := 0; b.Loop(); i = (i + 17) % cycle {
		frame.Step = result.Expanded * (i + 1) / cycle
		if scale > 0 {
			middle := d.Locate(View{Scale: scale}, result.Path[len(result.Path)*i/cycle])
			frame.View = d.Clamp(View{scale, pt(450.3, 300.3).Sub(middle)}, viewport)
		}
		d.Draw(dst, frame)
	}
}

func BenchmarkPrepare(b *testing.B) {
	for name, build := range map[string]func() maze.Maze{
		"walls512":  func() maze.Maze { return rubble(512) },
		"hills512":  func() maze.Maze { return hills(512) },
		"walls4096": func() maze.Maze { return rubble(4096) },
		"layout40k": func() maze.Maze { return streets(200, false) },
		"layout1M":  func() maze.Maze { return streets(1000, false) },
		"placed1M":  func() maze.Maze { return streets(1000, true) },
	} {
		b.Run(name, func(b *testing.B) {
			m := build()
			for b.Loop() {
				must(Prepare(b.Context(), m, nil))
			}
		})
	}
}

type byteCounter struct{ bytes int }

func (c *byteCounter) Write(data []byte) (int, error) {
	c.bytes += len(data)
	return len(data), nil
}

func BenchmarkExport(b *testing.B) {
	for _, c := range []struct {
		name   string
		build  func() maze.Maze
		format Format
	}{
		{"corridors4001.png", func() maze.Maze {
			m := corridors(4001)
			m.Picture = image.NewGray(image.Rect(0, 0, 4001, 4001))
			return m
		}, PNG},
		{"rubble512.gif", func() maze.Maze { return rubble(512) }, GIF},
		{"hills512.gif", func() maze.Maze { return hills(512) }, GIF},
	} {
		b.Run(c.name, func(b *testing.B) {
			m, out := c.build(), &byteCounter{}
			entries := raced(b, m, search.Dijkstra)
			for b.Loop() {
				if err := Export(b.Context(), out, m, entries, ExportOptions{Format: c.format}, nil); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(out.bytes)/float64(b.N)/1e6, "MB")
		})
	}
}
