package mazemodel

import (
	"image"
	"testing"

	"edgewise/app/internal/model"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
)

func TestBadFileLeavesTheOpenMaze(t *testing.T) {
	r := newRig(t, corridor)
	before := r.Document
	r.paste("from,to,km\nA,B,1\nB,C,-2")
	if r.want(r.failure.Error(), "pasted.txt:3:"); r.Document != before {
		t.Error("the open maze was replaced")
	}
	r.do(func() { r.retry(mazefile.Options{Cost: "none"}) })
	r.want(r.Document.Title(), "each road to cost 1")
}

func TestAFileThatDoesNotOpenAtLaunchLeavesTheSample(t *testing.T) {
	for _, text := range []string{" ", "#####\n#S~~#\n#..E#\n#####"} {
		r := newRig(t, text)
		r.want(r.Document.Title(), "hills.txt")
	}
}

func TestWallSymbolsCanBeCorrected(t *testing.T) {
	r := newRig(t, "#######\n#S.*.E#\n#.....#\n#######")
	r.do(r.Solver.Solve)
	for symbols, cost := range map[string]float64{"#": 4, "#*": 6} {
		r.do(func() { r.Files.Reread(func(o *mazefile.Options) { o.Walls = symbols }) })
		r.wantCost(cost)
	}
}

func TestAmbiguityIsAsked(t *testing.T) {
	r := newRig(t, corridor)
	before := r.Document
	if r.paste("#####\n#S~~#\n#..E#\n#####"); len(r.previews) != 2 || r.Document != before {
		t.Fatalf("the previews are %+v", r.previews)
	}
	r.want(r.previews[1].Summary, "Wall maze, walls #~")
	if r.do(r.previews[1].Choose); r.Document.Maze().Grid.At(maze.Cell{X: 2, Y: 1}) != maze.Wall {
		t.Errorf("read as %q", r.Document.Title())
	}
	r.paste("A,B,1,20\nB,C,3,50")
	r.want(r.previews[1].Label+": "+r.previews[1].Summary, "Cost is column 4: From A to B costs 20.")
}

func TestEverySampleIsSolvedAndHasAPicture(t *testing.T) {
	r := newRig(t, "")
	for i, card := range r.Files.Samples() {
		r.do(card.Open)
		picture, err := card.Picture(t.Context(), image.Pt(60, 60), true)
		if runs := r.Solver.scene.runs; r.Document.Name != samples[i].file || len(runs) != len(samples[i].algorithms) || !runs[0].Result.Found ||
			err != nil || picture.Bounds().Dx() != 60 {
			t.Errorf("%s shows %s: %s; its picture gave %v", card.Title, r.Document.Name, r.Sentence(), err)
		}
	}
}

func TestAPictureEndsTheRaceAndTakesAThreshold(t *testing.T) {
	r := newRig(t, "")
	r.do(func() { r.Solver.Compare(true) }, func() { r.Files.replaceDocument(request{}, sample{file: "scan.jpg"}.read) }, r.Solver.Solve)
	lower := r.Display.Threshold() - 10
	r.do(func() { r.Files.SetThreshold(lower) })
	if _, frame := r.Pane(0).Frame(); r.Display.Threshold() != lower || !frame.Walls || !frame.Path || r.Solver.IsRace() {
		t.Errorf("the threshold is %d, want %d with the walls and one path shown", r.Display.Threshold(), lower)
	}
}

func TestSolveWaitsForTheMazeThatIsLoading(t *testing.T) {
	r := newRig(t, "")
	r.Files.Open(model.Source{Name: "next.txt", Data: []byte(corridor)})
	r.do(r.Solver.Solve)
	r.wantCost(6)
}
