package trace

import (
	"bytes"
	"image/jpeg"
	"runtime"
	"testing"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/search"
	"edgewise/internal/puzzle"
)

// BenchmarkPhoto decodes, reads and solves a JPEG of 12 megapixels.
func BenchmarkPhoto(b *testing.B) {
	for _, shape := range puzzle.Shapes() {
		b.Run(string(shape), func(b *testing.B) {
			p := newPhoto(b, shape, 25, 87, 1)
			for _, spoil := range []func(){p.clutter, p.slant, p.shade, p.addNoise} {
				spoil()
			}
			var data bytes.Buffer
			if err := jpeg.Encode(&data, p.RGBA, &jpeg.Options{Quality: 90}); err != nil {
				b.Fatal(err)
			}
			p.RGBA = nil
			runtime.GC()
			b.ReportAllocs()
			for b.Loop() {
				picture, err := jpeg.Decode(bytes.NewReader(data.Bytes()))
				if err != nil {
					b.Fatal(err)
				}
				result := traced(b, picture, reader.Options{})
				if found, err := search.Solve(b.Context(), result.Maze, search.Options{}, nil); err != nil || !found.Found {
					b.Fatal(result.Summary, err)
				}
			}
		})
	}
}
