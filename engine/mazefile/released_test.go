package mazefile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The files were saved by releases, and contents.tsv has the mazes that went in.
func TestMazesSavedByAReleaseOpenWhole(t *testing.T) {
	folder := filepath.Join("testdata", "released")
	contents, err := os.ReadFile(filepath.Join(folder, "contents.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(contents)) {
		name, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
		for _, name := range []string{name + ".txt", name + ".png"} {
			file, err := Load(t.Context(), filepath.Join(folder, name), Options{}, nil)
			if err != nil {
				t.Fatal(err)
			}
			m, grid := file.Maze, file.Maze.Grid
			got := fmt.Sprintf("%dx%d terrain %d moves %d from %v to %v tiles %v",
				grid.Width(), grid.Height(), grid.Terrain(), m.Moves, m.Starts, m.Goals, grid.Tiles())
			if got != want {
				t.Errorf("%s\n gave %s\n want %s", name, got, want)
			}
		}
	}
}
