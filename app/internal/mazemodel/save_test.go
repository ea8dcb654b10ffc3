package mazemodel

import (
	"image/gif"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
)

func TestPaintedMazeOpensAgainTheSame(t *testing.T) {
	for _, tool := range []Tool{WallTool, HeightTool, CostTool} {
		for _, name := range []string{"mine.txt", "mine.png"} {
			r := newRig(t, corridor)
			r.paint(tool, r.pointOn(2, 1), r.pointOn(4, 2))
			r.Files.Save()
			file, err := mazefile.Load(t.Context(), r.pick(name), mazefile.Options{}, nil)
			if err != nil {
				t.Fatal(err)
			}
			if got, want := file.Maze, r.Document.Maze(); got.Grid.Terrain() != want.Grid.Terrain() || r.Document.history.IsUnsaved() ||
				!slices.Equal(got.Grid.Tiles(), want.Grid.Tiles()) || !slices.Equal(got.Goals, want.Goals) {
				t.Errorf("tool %d saved as %s opens as %q", tool, name, file.Summary)
			}
		}
	}
}

func TestTheMazeIsWrittenAsItWasWhenAsked(t *testing.T) {
	r := newRig(t, corridor)
	r.Files.Save()
	r.paint(WallTool, r.pointOn(3, 1), r.pointOn(3, 1))
	if text := r.read(r.pick("maze.txt")); text != corridor+"\n" || !r.Document.history.IsUnsaved() {
		t.Errorf("saved %q, and the title is %q", text, r.Document.Title())
	}

	r = newRig(t, corridor)
	r.Files.Save()
	r.paste("A,B,1\nB,C,2")
	r.want(r.read(r.pick("maze.txt"))+r.Document.Title(), corridor, "pasted.txt: road network")

	r.paste(corridor)
	r.Files.ExportSolved()
	r.paste("A,B,1\nB,C,2")
	if text := r.read(r.pick("path.JSON")); !strings.Contains(text, `"cost":6`) || strings.Count(text, "\n") != 1 {
		t.Errorf("exported %s", text)
	}
}

func TestUnsavedWorkIsNeverDroppedUnasked(t *testing.T) {
	r := newRig(t, corridor)
	r.paint(WallTool, r.pointOn(3, 1), r.pointOn(3, 1))
	edited := r.Document
	r.paste("#####\n#S.E#\n#####")
	r.do(r.user.Save)
	if r.pick("no such folder/maze.txt"); r.Document != edited || r.user.Error == "" {
		t.Fatal("the edited maze is gone, or the failure untold")
	}
	r.do(r.user.Save)
	if text := r.read(r.pick("kept.txt")); !strings.Contains(text, "#S.#..#") || r.Document == edited {
		t.Errorf("saved %q, and %s is open", text, r.Document.Name)
	}
}

func TestRaceIsExportedAsAnAnimation(t *testing.T) {
	r := newRig(t, corridor)
	r.do(func() { r.Solver.Compare(true) })
	r.Files.ExportWith(func(e *Export) {
		e.Format = mazeimage.GIF
		e.Confirm()
	})
	animation, err := gif.DecodeAll(strings.NewReader(r.read(r.pick("race.gif"))))
	r.Files.ExportWith(func(e *Export) {
		if err != nil || len(animation.Image) < 5 || e.Format != mazeimage.GIF || len(e.Searches) != 2 {
			t.Errorf("decoding gave %v; the choices are %+v", err, e.ExportChoices)
		}
	})
}

func TestCopyGivesText(t *testing.T) {
	r := newRig(t, corridor)
	r.Files.Copy()
	r.want(r.user.Clipboard, corridor)
}
