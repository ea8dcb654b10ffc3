package mazepanel

import (
	"strings"
	"testing"

	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/model"
	"edgewise/engine/maze"
	"edgewise/widgets"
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
	before := r.doc
	r.paste("#####\n#S~~#\n#..E#\n#####")
	r.wantShown(r.Dialog(), "Wall maze, walls #~")
	if previews := hosttest.Find[*widgets.MazeView](r.Dialog()); len(previews) != 2 || r.doc != before || strings.Contains(hosttest.Text(r.Dialog()), "--") {
		t.Errorf("%d previews, and the dialog says %q", len(previews), hosttest.Text(r.Dialog()))
	}
	r.Answer("Walls are #~")
	r.Settle()
	if r.InDialog() || r.doc.maze.Grid.At(maze.Cell{X: 2, Y: 1}) != maze.Wall {
		t.Errorf("read as %q; the dialog says %q", r.doc.title(), hosttest.Text(r.Dialog()))
	}
}

func TestNotesAreShownAndTheCostCanBeChanged(t *testing.T) {
	r := newRig(t, "from,to,km,minutes\nA,B,5,30\nB,C,4,20")
	r.do("Options")
	r.fill(r.ends.fields[startEnd], "A")
	r.fill(r.ends.fields[goalEnd], "C")
	r.do("Solve")
	r.wantCost(9)
	r.wantShown(r.Content(), `left out column "minutes"`)
	r.drawer.reading.cost.menu().Items[1].Action()
	r.Settle()
	if r.doc.file.Cost != "minutes" || r.doc.maze.Graph.Arcs()[0].Cost != 30 {
		t.Errorf("read as %q", r.doc.title())
	}
}

func TestPaintingKeepsTheOtherCostsOfALayer(t *testing.T) {
	r := newRig(t, "1.5,20,30,1\n40,2.5,60,1")
	painted, _ := brush{tool: costTool, size: 1, cost: 3}.stroke(r.doc.maze, spot{1.5, 0.5}, spot{1.5, 0.5})
	if got := describeNode(painted, 1) + "; " + describeNode(painted, 5); got != "1,0, cost 3; 1,1, cost 2.5" {
		t.Error(got)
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
	r.Open(model.Source{Name: "next.txt", Data: []byte(corridor)})
	r.do("Solve")
	r.wantCost(6)
}

func TestBadFileAtLaunchLeavesTheSample(t *testing.T) {
	window := hosttest.New(t)
	panel := New(window.Host, func() {})
	panel.Open(model.Source{Name: "empty.txt"})
	window.Settle()
	if !panel.hasMaze() || !window.InDialog() {
		t.Errorf("a maze is open: %v; the dialog says %q", panel.hasMaze(), hosttest.Text(window.Dialog()))
	}
}
