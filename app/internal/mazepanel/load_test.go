package mazepanel

import (
	"strings"
	"testing"

	"edgewise/app/internal/host"
	"edgewise/app/internal/hosttest"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
)

func TestBadFileLeavesTheOpenMaze(t *testing.T) {
	r := newRig(t, corridor)
	before := r.doc
	r.paste("Sabqponm\nabcryxxl\naccszE\nacctuvwj\nabdefghi")
	r.wantShown(r.Dialog(), "pasted.txt:3:")
	if r.doc != before {
		t.Error("the open maze was replaced")
	}
}

func TestWallSymbolsCanBeCorrected(t *testing.T) {
	r := newRig(t, "#######\n#S.*.E#\n#.....#\n#######")
	r.do("Options")
	r.do("Solve")
	for symbols, cost := range map[string]float64{"#": 4, "#*": 6} {
		r.fill(r.drawer.reading.walls, symbols)
		r.wantCost(cost)
	}
}

func TestAmbiguityIsAsked(t *testing.T) {
	r := newRig(t, corridor)
	request := loadRequest{source: r.doc.source}
	r.explainFailure(request, &mazefile.AmbiguityError{Question: "which are walls?", Readings: []mazefile.Reading{
		{Label: "Hashes", Options: mazefile.Options{Walls: "#"}}, {Label: "Dots", Options: mazefile.Options{Walls: "."}},
	}})
	r.Answer("Dots")
	r.Settle()
	if r.doc.maze.Grid.At(maze.Cell{X: 2, Y: 1}) != maze.Wall {
		t.Errorf("read as %q; the dialog says %q", r.doc.title(), hosttest.Text(r.Dialog()))
	}
}

func TestThresholdRereadsThePicture(t *testing.T) {
	r := newRig(t, "")
	r.do("Scanned Puzzle")
	r.do("Options")
	lower := r.doc.file.Threshold - 10
	r.drawer.reading.threshold.OnChangeEnded(float64(lower))
	r.Settle()
	if r.doc.file.Threshold != lower || !r.lanes.frame(0).Walls || !r.runOf(0).Result.Found {
		t.Errorf("the threshold is %d, want %d with the walls and the path shown", r.doc.file.Threshold, lower)
	}
}

func TestPlacesAreChosenByName(t *testing.T) {
	r := newRig(t, "Zürich,Bern,125\nBern,Genève,160\nZürich,Genève,400")
	if r.do("Solve"); !strings.Contains(r.Status.Message(), "no start") {
		t.Errorf("the status is %q", r.Status.Message())
	}
	r.fill(r.ends.fields[startEnd], "zurich")
	r.fill(r.ends.fields[goalEnd], "Genva")
	r.wantShown(r.Dialog(), "Genève")
	r.Answer("OK")
	r.fill(r.ends.fields[goalEnd], "Genève")
	r.do("Solve")
	r.wantCost(285)
}

func TestSolveWaitsForTheMazeThatIsLoading(t *testing.T) {
	r := newRig(t, "")
	r.Open(host.Source{Name: "next.txt", Data: []byte(corridor)})
	r.do("Solve")
	r.wantCost(6)
}

func TestBadFileAtLaunchLeavesTheSample(t *testing.T) {
	window := hosttest.New(t)
	panel := New(window.Host, func() {})
	panel.Open(host.Source{Name: "empty.txt"})
	window.Settle()
	if !panel.hasMaze() || !window.InDialog() {
		t.Errorf("a maze is open: %v; the dialog says %q", panel.hasMaze(), hosttest.Text(window.Dialog()))
	}
}
