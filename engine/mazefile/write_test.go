package mazefile

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/maze"
)

func TestSavedTextIsPlainWhereItCanBe(t *testing.T) {
	for _, text := range []string{
		"#####\n#S.E#\n#####\n",
		"Sbc\nazE\n",
		"131\n192\n",
		"+---+---+\n| S | G |\n+   +   +\n|     G |\n+---+---+\n",
		"type octile\nheight 2\nwidth 3\nmap\n..@\n@..\n",
		"edgewise-maze 1 format=walls size=3x1 moves=8\nS.E\n",
		"edgewise-maze 1 format=costs size=3x2 moves=4 start=1,0 goal=2,1\n131\n1#2\n",
		"edgewise-maze 1 format=walls size=3x3 moves=4\n#.#\n#.#\n#.#\n",
	} {
		if got := string(written(t, WriteText, read(t, text).Maze)); got != text {
			t.Errorf("got\n%swant\n%s", got, text)
		}
	}
}

// This picture must open as the same maze in every release.
func TestAnOldSavedPictureStillOpens(t *testing.T) {
	file, err := Load(t.Context(), filepath.Join("testdata", "saved-1.png"), Options{}, nil)
	if want := read(t, "edgewise-maze 1 format=heightmap size=4x2 moves=8 goal=3,0\nSbmy\n#~zE").Maze; err != nil || !isSameMaze(file.Maze, want) {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestASavedPictureSurvivesAPaintProgram(t *testing.T) {
	m := generate(t, maze.Wilson, 21, 15, 1)
	saved := written(t, WritePNG, m)
	decoded, err := png.Decode(bytes.NewReader(saved))
	if err != nil {
		t.Fatal(err)
	}
	painted := image.NewRGBA(decoded.Bounds())
	draw.Draw(painted, painted.Rect, decoded, image.Point{}, draw.Src)
	const pngHeaderBytes = 33
	stamp := saved[pngHeaderBytes : bytes.Index(saved, []byte("PLTE"))-4]
	for _, wall := range []color.Color{color.Black, color.Gray{30}} {
		painted.Set(0, 0, wall)
		data := encoded(t, png.Encode, painted)
		for _, data := range [][]byte{data, slices.Insert(slices.Clone(data), pngHeaderBytes, stamp...)} {
			if file := read(t, data); !isSameMaze(file.Maze, m) {
				t.Errorf("with a wall of %v it is another maze: %s", wall, file.Summary)
			}
		}
	}
}

func TestSaveLeavesTheOldFileWhenItFails(t *testing.T) {
	folder := writeFiles(t, map[string]string{"old.txt": "old", "old.png": "old", "old.jpg": "old"})
	roads, grid := read(t, "A,B,1").Maze, read(t, "S.E").Maze
	for name, m := range map[string]maze.Maze{"old.txt": {}, "old.png": roads, "old.jpg": grid} {
		path := filepath.Join(folder, name)
		err := Save(t.Context(), path, m)
		if data, _ := os.ReadFile(path); err == nil || !strings.HasPrefix(err.Error(), path) || string(data) != "old" {
			t.Errorf("%s holds %q after %v", name, data, err)
		}
	}
}
