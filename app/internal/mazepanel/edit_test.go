package mazepanel

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
)

func TestAStrokeIsOneStepOfUndo(t *testing.T) {
	r := newRig(t, corridor)
	r.do("Floor")
	r.paint(maze.Cell{X: 2, Y: 2}, maze.Cell{X: 4, Y: 2})
	r.do("Diagonal Moves")
	if cost := r.runOf(0).Result.Cost; cost > 4.83 || !r.doc.isUnsaved() {
		t.Errorf("the cost is %v across the cleared middle", cost)
	}
	r.do("Undo")
	r.do("Undo")
	if r.doc.maze.Grid != r.doc.file.Maze.Grid || r.doc.isUnsaved() {
		t.Error("two undos did not restore the maze as opened")
	}
	r.do("Redo")
	if r.doc.maze.Grid.At(maze.Cell{X: 3, Y: 2}) != maze.Floor {
		t.Error("redo did not clear the middle again")
	}
}

func TestEndsAreNeverWalledOver(t *testing.T) {
	r := newRig(t, corridor)
	r.do("Wall")
	r.paint(maze.Cell{X: 0, Y: 1}, maze.Cell{X: 6, Y: 1})
	r.wantCost(6)
}

func TestPaintedMazeOpensAgainTheSame(t *testing.T) {
	for _, tool := range []string{"Wall", "Height", "Cost"} {
		for _, name := range []string{"mine.txt", "mine.png"} {
			r := newRig(t, corridor)
			r.do(tool)
			r.paint(maze.Cell{X: 2, Y: 1}, maze.Cell{X: 4, Y: 2})
			path := r.willPick(name)
			r.actions.save.Run()
			r.Settle()
			file, err := mazefile.Load(t.Context(), path, mazefile.Options{}, nil)
			if err != nil {
				t.Fatal(err)
			}
			if got, want := file.Maze, r.doc.maze; got.Grid.Terrain() != want.Grid.Terrain() || r.doc.isUnsaved() ||
				!slices.Equal(got.Grid.Tiles(), want.Grid.Tiles()) || !slices.Equal(got.Goals, want.Goals) {
				t.Errorf("%s saved as %s opens as %q", tool, name, file.Summary)
			}
		}
	}
}

func TestThinWallsArePaintedOnBothCells(t *testing.T) {
	grid, _ := maze.NewGrid(2, 2, maze.Boxes, make([]maze.Tile, 4))
	painted, _ := brush{tool: wallTool, size: 1}.stroke(maze.Maze{Grid: grid}, spot{1.05, 0}, spot{0.95, 1.1})
	if want := []maze.Tile{maze.WallEast, maze.WallWest, 0, 0}; !slices.Equal(painted.Grid.Tiles(), want) {
		t.Errorf("painted %v, want %v", painted.Grid.Tiles(), want)
	}
}

func TestUnsavedWorkIsNeverDroppedUnasked(t *testing.T) {
	r := newRig(t, corridor)
	r.do("Wall")
	r.paint(maze.Cell{X: 3, Y: 1}, maze.Cell{X: 3, Y: 1})
	edited := r.doc
	const other = "#####\n#S.E#\n#####"

	r.paste(other)
	r.Answer("Cancel")
	r.paste(other)
	r.Answer("Save…") // and the file dialog is cancelled
	r.Settle()
	r.paste(other)
	r.Pick(filepath.Join(t.TempDir(), "no such folder", "maze.txt"))
	r.Answer("Save…")
	r.Settle()
	r.Answer("OK")
	if r.doc != edited {
		t.Fatal("the edited maze is gone")
	}

	r.paste(other)
	path := r.willPick("kept")
	r.Answer("Save…")
	r.Settle()
	if _, err := os.Stat(path + ".txt"); err != nil || r.doc == edited {
		t.Errorf("saving gave %v, and %s is open", err, r.doc.name)
	}
}

func TestNewAndGeneratedMazesAreSolvable(t *testing.T) {
	r := newRig(t, "")
	r.do("New Maze…")
	r.Answer("Create")
	r.Settle()
	r.wantCost(24)
	for _, style := range maze.Styles() {
		r.create(recipe{Style: string(style), Width: 30, Height: 21, Seed: 5})
		r.Settle()
		r.do("Solve")
		if r.doc.maze.Grid.Width() != 30 || !r.runOf(0).Result.Found {
			t.Errorf("%s gave %s", style, r.doc.title())
		}
	}
	if _, err := parseRecipe(emptyStyle, "20000", "20000", "1"); err == nil {
		t.Error("a maze past the limit is accepted")
	}
}

func TestUndoIsBounded(t *testing.T) {
	doc := newRig(t, corridor).doc
	for range 2 * mostUndoSteps {
		doc.checkpoint()
	}
	if len(doc.past) != mostUndoSteps {
		t.Errorf("%d steps are kept", len(doc.past))
	}
}
