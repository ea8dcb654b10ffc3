package mazefile

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/picture/trace"
	"edgewise/engine/mazefile/internal/reader"
)

func FuzzAnyText(f *testing.F)   { fuzzText(f, "") }
func FuzzHeightMap(f *testing.F) { fuzzText(f, HeightMap) }
func FuzzWalls(f *testing.F)     { fuzzText(f, Walls) }
func FuzzMatrix(f *testing.F)    { fuzzText(f, Matrix) }
func FuzzCosts(f *testing.F)     { fuzzText(f, Costs) }
func FuzzBoxes(f *testing.F)     { fuzzText(f, Boxes) }
func FuzzMovingAI(f *testing.F)  { fuzzText(f, MovingAI) }
func FuzzDIMACS(f *testing.F)    { fuzzText(f, DIMACS) }
func FuzzRoads(f *testing.F)     { fuzzText(f, Roads) }
func FuzzJSON(f *testing.F)      { fuzzText(f, JSON) }
func FuzzBits(f *testing.F)      { fuzzText(f, Bits) }
func FuzzPyamaze(f *testing.F)   { fuzzText(f, Pyamaze) }
func FuzzTiled(f *testing.F)     { fuzzText(f, Tiled) }
func FuzzAdjacency(f *testing.F) { fuzzText(f, Adjacency) }
func FuzzGraphML(f *testing.F)   { fuzzText(f, GraphML) }
func FuzzTerrain(f *testing.F)   { fuzzText(f, Terrain) }
func FuzzDOT(f *testing.F)       { fuzzText(f, DOT) }

// fuzzText gives every reader the files of every format, as --format may.
func fuzzText(f *testing.F, format Format) {
	for _, c := range readable {
		f.Add([]byte(c.text))
	}
	for _, c := range refused {
		f.Add([]byte(c[0]))
	}
	for _, c := range kinds {
		f.Add([]byte(c.text))
	}
	for _, d := range documents(rand.New(rand.NewPCG(1, 7))) {
		f.Add([]byte(d.text()))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkAnyInput(t, data, format) })
}

func FuzzPicture(f *testing.F) {
	m := generate(f, maze.Prim, 5, 5, 1)
	p := newPage(m, 3, color.Black, color.White)
	for _, encode := range []encoder{png.Encode, asJPEG, asGIF, bmp.Encode} {
		f.Add(encoded(f, encode, p.SubImage(p.Rect.Inset(12))))
	}
	f.Add(encoded(f, asJPEG, p))
	f.Add(written(f, WritePNG, m))
	f.Add([]byte("RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if size, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil && size.Width*size.Height > 1<<18 {
			t.Skip("valid, but slow")
		}
		checkAnyInput(t, data, Picture)
	})
}

// FuzzPixels gets past the decoders' checksums to the tracing itself.
func FuzzPixels(f *testing.F) {
	f.Add([]byte("\x00\x00\xff\x00\x00\x00\xff\xff\xff\x00\x00\x00\xff\x00\x00"), uint8(4), uint8(3), uint8(5))
	f.Add([]byte("\x01\x30\x00\x80\xff\xc0\x02\x50\x60\x70\x90\x03"), uint8(3), uint8(0), uint8(0))
	f.Fuzz(func(t *testing.T, shades []byte, across, scale, margin uint8) {
		width, block, edge := 1+int(across%16), 1+int(scale%10), int(margin%8)
		shades = shades[:min(len(shades), 16*width)]
		p := page{RGBA: image.NewRGBA(image.Rect(0, 0, width*block+2*edge, (len(shades)/width+1)*block+2*edge))}
		for i, shade := range shades {
			var c color.Color = color.Gray{shade}
			if shade == 1 || shade == 2 {
				c = []color.Color{green, red}[shade-1]
			}
			p.paint(image.Rect(0, 0, block, block).Add(image.Pt(edge+i%width*block, edge+i/width*block)), c)
		}
		file, err := trace.Trace(&reader.Input{Ctx: t.Context()}, p.RGBA)
		if err == nil {
			checkEnds(t, file.Maze)
		} else if !strings.Contains(err.Error(), "not a maze") {
			t.Fatal(err)
		}
	})
}

func FuzzScenario(f *testing.F) {
	f.Add([]byte("version 1\n0\tmaps/a.map\t3\t2\t0\t0\t1\t1\t1.41421\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		queries, err := ReadScenario("maze", data)
		if (err == nil) != (len(queries) > 0) {
			t.Errorf("%d queries and %v", len(queries), err)
		}
	})
}

// checkAnyInput demands an error that names the file, or a sound maze that can be saved.
func checkAnyInput(t *testing.T, data []byte, format Format) {
	_, _ = vet(t.Context(), data, true) // it must not panic
	file, err := Read(t.Context(), "maze", data, Options{Format: format}, nil)
	if err != nil {
		if !strings.HasPrefix(err.Error(), "maze:") {
			t.Errorf("the file is not named in: %v", err)
		}
		return
	}
	checkEnds(t, file.Maze)
	if m := file.Maze; m.Grid != nil && !isSameMaze(read(t, written(t, WriteText, m)).Maze, m) {
		t.Errorf("it is another maze once saved:\n%s", written(t, WriteText, m))
	} else if m.Graph != nil && file.Format == Roads && contentOf(read(t, written(t, WriteText, m)).Maze) != contentOf(m) {
		t.Errorf("it is another graph once saved:\n%s", written(t, WriteText, m))
	}
}

func checkEnds(t *testing.T, m maze.Maze) {
	for _, n := range append(m.Starts, m.Goals...) {
		if n < 0 || int(n) >= m.Len() || m.Grid != nil && m.Grid.Tiles()[n].Blocked() {
			t.Errorf("the end %d is off the maze or on a wall", n)
		}
	}
}
