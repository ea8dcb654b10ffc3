package mazemodel

import (
	"strings"
	"testing"
	"time"

	"edgewise/app/internal/prefs"
	"edgewise/engine/search"
)

func TestFirstMazeShowsTheWorthOfAnEstimate(t *testing.T) {
	r := newRig(t, "")
	r.want(r.Sentence(), "Press Solve")
	r.do(func() { r.Solver.Compare(true) })
	astar, dijkstra := r.Solver.scene.runs[0].Result, r.Solver.scene.runs[1].Result
	if astar.Cost != dijkstra.Cost || 2*astar.Expanded >= dijkstra.Expanded {
		t.Errorf("A* expands %d for cost %v, Dijkstra %d for %v", astar.Expanded, astar.Cost, dijkstra.Expanded, dijkstra.Cost)
	}
	r.want(strings.Join(r.Pane(1).Row(), " "), "Dijkstra", "yes")
}

func TestARaceNeedsTheWholeWindow(t *testing.T) {
	r := newRig(t, corridor)
	r.do(func() { r.Solver.Compare(true) })
	for _, c := range []struct {
		alone bool
		runs  int
	}{{false, 1}, {true, 2}} {
		if r.do(func() { r.Display.SetAlone(c.alone) }); len(r.Solver.scene.runs) != c.runs {
			t.Errorf("alone %v: %d searches", c.alone, len(r.Solver.scene.runs))
		}
	}
}

func TestTheOutcomeIsSaidPlainly(t *testing.T) {
	for text, want := range map[string]string{corridor: "6 steps, 7 cells explored", "#####\n#S#E#\n#####": "No path"} {
		r := newRig(t, text)
		r.do(r.Solver.Solve)
		r.want(r.Sentence(), want)
	}
}

func TestSteppingBackGivesTheSamePicture(t *testing.T) {
	r := newRig(t, "")
	r.do(r.Solver.Solve)
	var seen []string
	for step := range 13 {
		r.do(func() { r.Playback.Seek(step) })
		seen = append(seen, r.picture())
	}
	r.want(r.Sentence()+r.Pane(0).Counts(), "12 cells explored so far", "Step 12 · ")
	if _, frame := r.Pane(0).Frame(); len(frame.Ranked) != rankedOpen {
		t.Errorf("the numbered cells are %v", frame.Ranked)
	}
	for step := 11; step >= 0; step-- {
		if r.do(func() { r.Playback.Seek(step) }); r.picture() != seen[step] || seen[step] == seen[step+1] {
			t.Fatalf("step %d differs on the way back, or is the same as the one after", step)
		}
	}
}

func TestPlaybackRunsToTheEnd(t *testing.T) {
	r := newRig(t, corridor)
	r.Playback.SetSpeed(100)
	r.Playback.Toggle()
	r.Until(r.Playback.IsPlaying)
	_, first := r.Pane(0).Frame()
	r.Settle()
	if _, last := r.Pane(0).Frame(); first.Path || !last.Path || r.Playback.Position() != "7 of 7" {
		t.Errorf("the path shows first %v and last %v, at %s", first.Path, last.Path, r.Playback.Position())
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
	r.Solver.Solve()
	r.do(r.Solver.Stop)
	r.want(r.Sentence()+r.Env.Status.Message(), "Press Solve", "cancelled")
}

func TestHoverTellsOfACell(t *testing.T) {
	r := newRig(t, corridor)
	r.do(r.Solver.Solve)
	r.Display.Hover(r.pointOn(5, 3).Node)
	r.want(r.Pane(0).Detail(), "5,3", "g 6  h 0  f 6", "parent", "explored at step 7")
}

func TestRiskyChoiceWarnsAndUselessOneFallsBack(t *testing.T) {
	r := newRig(t, corridor)
	r.Solver.Configure(func(s *Settings) { s.Algorithm = search.Greedy })
	r.want(r.Solver.Warning, "shortest")
	r.Solver.Configure(func(s *Settings) { s.Algorithm = search.JumpPoint })
	if r.paste("S,A,1\nA,E,2\nS,E,9"); r.Settings.Algorithm != search.AStar || r.Solver.Warning != "" {
		t.Errorf("roads are searched by %v, with the warning %q", r.Settings.Algorithm, r.Solver.Warning)
	}
	r.want(r.Env.Status.Message(), "Back to A*")
}

func TestSettingsAreRememberedAndChecked(t *testing.T) {
	r := newRig(t, corridor)
	r.Solver.Configure(func(s *Settings) { s.Algorithm, s.Rival, s.Compare = search.Beam, search.Greedy, true })
	prefs.Set(r.Env.Prefs, weightKey, -3)
	prefs.Set(r.Env.Prefs, speedKey, 7)
	want := Settings{Algorithm: search.Beam, Rival: search.Greedy, Compare: true, Weight: 1, BeamWidth: search.DefaultBeamWidth, ShowExplored: true}
	if got := loadSettings(r.Env.Prefs); got != want {
		t.Errorf("loaded %+v", got)
	}
}
