package mazemodel

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"edgewise/app/internal/model"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
	"edgewise/engine/search"
)

func (r *rig) openSample(title string) {
	cards := r.Files.Samples()
	r.do(cards[slices.IndexFunc(cards, func(s model.Sample) bool { return strings.Contains(s.Title, title) })].Open)
}

func (r *rig) openRows() string {
	var rows []string
	for i := range r.Pane(0).OpenList().Len() {
		row := r.Pane(0).OpenList().Row(i)
		rows = append(rows, strings.TrimSpace(fmt.Sprintf("%s %s %s+%s=%s %s", row.Rank, row.Name, row.G, row.H, row.F, row.Change)))
	}
	return "[" + strings.Join(rows, ", ") + "]"
}

func (r *rig) guess(name string) string {
	nodes, err := mazefile.Locate(r.Document.Maze(), name)
	if err != nil {
		r.t.Fatal(err)
	}
	r.do(func() { r.Pane(0).Tap(Point{Node: nodes[0], Marker: maze.NoNode}, false) })
	return r.Quiz.Verdict().Text + " " + r.Playback.Position()
}

func TestEachStepHasItsSentenceAndItsOpenList(t *testing.T) {
	r := newRig(t, "")
	r.openSample("reopens")
	r.want(r.Solver.Note(), "inconsistent from Ferry to Cross")
	for _, want := range []string{
		"Put Home on the open list, f = 0 + 4. [1 Home 0+4=4 new]",
		"Take Home, f = 0 + 4. Open Marsh at 4 and Ferry at 6. [1 Marsh 1+3=4 new, 2 Ferry 1+5=6 new]",
		"Take Marsh, f = 1 + 3. Open Cross at 5. [1 Cross 4+1=5 new, 2 Ferry 1+5=6]",
		"Take Cross, f = 4 + 1. Open Town at 8. [1 Ferry 1+5=6, 2 Town 8+0=8 new]",
		"Take Ferry, f = 1 + 5. Cross was closed, but improves from 5 to 3: reopen it. [1 Cross 2+1=3 reopened, 2 Town 8+0=8]",
		"Take Cross again, f = 2 + 1. Town improves from 8 to 6. [1 Town 6+0=6 better]",
		"Take Town, f = 6 + 0. It is the goal, and the path costs 6. []",
	} {
		r.want(r.Pane(0).StepSentence()+" "+r.openRows(), want)
		r.do(r.Playback.StepForward)
	}
}

func TestTheOverestimateLosesBesideDijkstra(t *testing.T) {
	r := newRig(t, "")
	r.openSample("overestimate")
	r.do(func() { r.Playback.Seek(r.Playback.Steps()) })
	r.want(r.Solver.Warning+fmt.Sprint(r.Pane(0).Row(), r.Pane(1).Row()), "overestimates at Bridge", "no, 33% longer", "[Dijkstra 6 ")
}

func TestGuessingTheNext(t *testing.T) {
	r := newRig(t, "")
	r.openSample("textbook")
	r.do(r.Quiz.Toggle)
	r.want(r.guess("Ashby"), "Correct: Ashby. 1 of")
	r.want(r.openRows(), "[Brook 40+100=140 new, Cliff 50+80=130 new, Dale")
	if _, frame := r.Pane(0).Frame(); frame.Ranked != nil {
		t.Errorf("the maze gives the answer away: %v", frame.Ranked)
	}
	r.want(r.guess("Brook"), "Not Brook: its f is 140, and another is less. 1 of")
	r.want(r.guess("Ashby"), "it is closed. 1 of")
	r.want(r.guess("Haven"), "it is not on the open list. 1 of")
	r.want(r.guess("Cliff"), "Correct: Cliff. 2 of")
	r.want(r.Quiz.Score()+r.Document.EndName(Start), "1 of 2 at the first tryAshby")

	r.paste("#####\n#S..#\n#...#\n#..E#\n#####")
	r.do(r.Playback.StepForward, r.Playback.StepForward)
	first := r.guess("2,1")
	r.do(func() { r.Playback.Seek(1) })
	r.want(first+r.guess("1,2"), "Correct: 2,1", "Correct: 1,2", " ties with ")

	r.paste("A,B,1\nB,C,1\n")
	r.guess("A")
	r.guess("C")
	r.want(r.Document.EndName(Start)+r.Document.EndName(Goal), "AC") // these clicks are no guesses
}

func TestALargeOpenListIsWholeAndCanBeExported(t *testing.T) {
	r := newRig(t, "#S"+strings.Repeat(strings.Repeat(".", 109)+"#\n#.", 109)+strings.Repeat(".", 108)+"E#\n")
	r.do(func() { r.Display.Toggle(StepsDrawer) }, r.Playback.StepForward, func() { r.Playback.Seek(100) })
	r.want(r.Pane(0).Counts(), fmt.Sprintf("Step 100 · %d open", r.Pane(0).OpenList().Len()))
	r.Files.ExportWith(func(e *Export) { e.Format = mazeimage.CSV; e.Confirm() })
	r.want(r.read(r.pick("steps.csv")), "\n100,", r.Pane(0).StepSentence())

	r.do(func() { r.Solver.Configure(func(s *Settings) { s.Algorithm = search.Dijkstra }) })
	r.Files.ExportWith(func(e *Export) { r.want(fmt.Sprint(e.Check()), "past the limit of 10,000") })
}
