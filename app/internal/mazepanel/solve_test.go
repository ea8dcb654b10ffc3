package mazepanel

import (
	"strings"
	"testing"
	"time"

	"edgewise/app/internal/prefs"
	"edgewise/engine/maze"
	"edgewise/engine/search"
)

func TestFirstMazeShowsTheWorthOfAnEstimate(t *testing.T) {
	r := newRig(t, "")
	r.do("Solve")
	astar, dijkstra := r.runOf(0).Result, r.runOf(1).Result
	if astar.Cost != dijkstra.Cost || 2*astar.Expanded >= dijkstra.Expanded {
		t.Errorf("A* expands %d for cost %v, Dijkstra %d for %v", astar.Expanded, astar.Cost, dijkstra.Expanded, dijkstra.Cost)
	}
	r.wantShown(r.results.content, "A*", "Dijkstra", count(dijkstra.Expanded), "yes")
}

func TestEverySampleIsSolved(t *testing.T) {
	r := newRig(t, "")
	for _, s := range samples {
		r.do(s.label)
		if r.doc.name != s.file || len(r.scene.runs) != len(s.algorithms) || !r.runOf(0).Result.Found {
			t.Errorf("%s shows %s with %d searches; the status is %q", s.label, r.doc.name, len(r.scene.runs), r.Status.Message())
		}
	}
}

func TestNoPathIsSaidPlainly(t *testing.T) {
	r := newRig(t, "#####\n#S#E#\n#####")
	r.do("Solve")
	r.wantShown(r.lanes.content, "No path")
}

func TestSteppingBackGivesTheSamePicture(t *testing.T) {
	r := newRig(t, "")
	r.do("Solve")
	r.do("Go to the Start")
	var seen []string
	for range 12 {
		seen = append(seen, r.picture())
		r.do("Step Forward")
	}
	r.wantShown(r.lanes.content, "12 expanded", "Next:")
	for step := len(seen) - 1; step >= 0; step-- {
		r.do("Step Back")
		if r.picture() != seen[step] || step > 0 && seen[step] == seen[step-1] {
			t.Fatalf("step %d differs on the way back, or is the same as the one before", step)
		}
	}
}

func TestPlaybackRunsToTheEnd(t *testing.T) {
	r := newRig(t, corridor)
	r.settings.speed = 100
	r.solve()
	r.Until(r.playback.isPlaying)
	if r.lanes.frame(0).Path {
		t.Error("the path is shown before it is found")
	}
	r.Settle()
	if !r.lanes.frame(0).Path || !r.playback.clock.isAtEnd() {
		t.Errorf("playback stopped at %+v", r.playback.clock)
	}
}

func TestClockKeepsItsSpeed(t *testing.T) {
	c := clock{end: 1000}
	for range 150 {
		c.advance(time.Second/60, 1)
	}
	if c.step() != 2 {
		t.Errorf("2.5 s at one step a second reach step %d", c.step())
	}
	if slower, faster := c.nextSpeed(automaticSpeed, false), c.nextSpeed(automaticSpeed, true); slower != 100 || faster != 300 {
		t.Errorf("250 a second lies between %v and %v", slower, faster)
	}
}

func TestCancelledSearchNeverShows(t *testing.T) {
	r := newRig(t, corridor)
	r.solve()
	r.stop()
	r.Settle()
	if r.scene.runs != nil || !strings.Contains(r.Status.Message(), "cancelled") {
		t.Errorf("%d searches show, and the status is %q", len(r.scene.runs), r.Status.Message())
	}
}

func TestClicksPlaceTheEndsInTurn(t *testing.T) {
	r := newRig(t, corridor)
	r.do("Solve")
	for _, cell := range []maze.Cell{{X: 2, Y: 1}, {X: 3, Y: 2}, {X: 5, Y: 2}} { // the second is a wall
		r.tapped(r.pointOn(cell), false)
	}
	r.Settle()
	r.wantCost(4)
	if r.doc.isUnsaved() {
		t.Error("trying other ends counts as unsaved work")
	}
}

func TestThePathFollowsADraggedEnd(t *testing.T) {
	r := newRig(t, corridor)
	goal := r.pointOn(maze.Cell{X: 5, Y: 3})
	goal.Marker = goal.Node
	r.grabbed(goal)
	for x := 4; x >= 2; x-- {
		r.dragged(r.pointOn(maze.Cell{X: x, Y: 3}))
	}
	r.Settle()
	r.wantCost(3)
	r.released()
	r.do("Undo")
	r.wantCost(6)
}

func TestHoverTellsOfACell(t *testing.T) {
	r := newRig(t, corridor)
	r.do("Solve")
	r.lanes.first().OnHovered(r.pointOn(maze.Cell{X: 5, Y: 3}).Node)
	r.wantShown(r.lanes.each[0].content, "5,3", "g 6  h 0  f 6", "parent", "expanded at 7")
}

func TestRiskyChoiceWarnsAndUselessOneFallsBack(t *testing.T) {
	r := newRig(t, corridor)
	r.do(search.Greedy.Title())
	r.wantShown(r.toolbar.content, r.settings.searches()[0].Warning(r.doc.maze))
	r.do(search.JumpPoint.Title())
	r.paste("S,A,1\nA,E,2\nS,E,9")
	if r.settings.algorithms[0] != search.AStar {
		t.Errorf("roads are searched by %v", r.settings.algorithms[0])
	}
	if item := r.toolbar.algorithm.menu().Items[search.JumpPoint]; !item.Disabled || !strings.Contains(item.Label, "(") {
		t.Errorf("the entry is %+v, want it disabled with a reason", item)
	}
}

func TestSettingsAreRememberedAndChecked(t *testing.T) {
	r := newRig(t, corridor)
	r.do(search.Beam.Title())
	r.do("Nothing")
	prefs.Set(r.Prefs, weightKey, -3)
	prefs.Set(r.Prefs, speedKey, 7)
	got := loadSettings(r.Prefs)
	if got.isRace() || got.algorithms[0] != search.Beam || got.weight != 1 || got.speed != automaticSpeed {
		t.Errorf("loaded %+v", got)
	}
}
