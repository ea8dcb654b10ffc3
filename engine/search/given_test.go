package search_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// withErraticH returns a random graph whose h is up to so many times the true cost.
func withErraticH(random *rand.Rand, most float64) maze.Maze {
	m := withRandomEnds(random, randomGraph(random))
	estimate, places := erratic(random, m, most), maze.Places{Count: m.Len(), Points: m.Graph.Points()}
	for node := range maze.Node(m.Len()) {
		places.Estimates = append(places.Estimates, min(max(estimate(node), 0), 1000))
	}
	m.Graph = graphMaze(places, m.Graph.Arcs()).Graph
	return m
}

func TestAGivenHThatNeverOverestimatesFindsDijkstrasCost(t *testing.T) {
	reopened := 0
	for seed := range seeds(300) {
		m := withErraticH(rand.New(rand.NewPCG(seed, 21)), 1)
		dijkstra := solve(t, m, search.Options{Algorithm: search.Dijkstra})
		for _, estimate := range []search.Estimate{search.Given, search.Automatic} {
			o := search.Options{Estimate: estimate, Record: true}
			result := solve(t, m, o)
			if result.Found != dijkstra.Found || !near(result.Cost, dijkstra.Cost) || o.Warning(m) != "" {
				t.Fatalf("seed %d, %v: got %+v and %q, and Dijkstra %+v", seed, estimate, result, o.Warning(m), dijkstra)
			}
			if start := result.Record.Visit(m.Starts[0], 0); start.H != m.Graph.Estimates()[start.Node] {
				t.Fatalf("seed %d, %v: the start is %+v, which is not the given h", seed, estimate, start)
			}
			if err := checkRecord(m, o, result, true); err != nil {
				t.Fatalf("seed %d, %v: %v", seed, estimate, err)
			}
			for open := range result.Record.OpenLists(0) {
				if slices.ContainsFunc(open, func(v search.Visit) bool { return v.Reopened }) {
					if reopened++; !strings.Contains(o.Note(t.Context(), m), "is inconsistent") {
						t.Fatalf("seed %d: a place was reopened, but the note is %q", seed, o.Note(t.Context(), m))
					}
				}
			}
		}
	}
	if reopened == 0 {
		t.Error("no case reopened a place")
	}
}

func TestAnOverestimateIsNamedAndNeverChosenUnasked(t *testing.T) {
	longer := 0
	for seed := range seeds(300) {
		m := withErraticH(rand.New(rand.NewPCG(seed, 22)), 3)
		overestimates := false
		for node, h := range m.Graph.Estimates() {
			from := m
			from.Starts = []maze.Node{maze.Node(node)}
			if overestimates = h > shortest(from, byCost)+1e-9; overestimates {
				break
			}
		}
		warning, note := search.Options{Estimate: search.Given}.Warning(m), search.Options{}.Note(t.Context(), m)
		if overestimates != (warning != "") || overestimates != strings.Contains(note, "is not used") {
			t.Fatalf("seed %d: overestimates is %v, with the warning %q and the note %q", seed, overestimates, warning, note)
		}
		best := shortest(m, byCost)
		if err := checkResult(m, search.Options{}, solve(t, m, search.Options{}), best); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if solve(t, m, search.Options{Estimate: search.Given}).Cost > best+1e-9 {
			longer++
		}
	}
	if longer == 0 {
		t.Error("no overestimate lost the shortest path")
	}
}

func TestWhatIsSaidOfAGivenH(t *testing.T) {
	arcs := []maze.Arc{{From: 0, To: 1, Cost: 0.1}, {From: 1, To: 2, Cost: 0.7}}
	for _, c := range []struct {
		h                   []float64
		warning, note, auto string
	}{
		{h: []float64{0.8, 0.7, math.Copysign(0, -1)}, note: "The estimate is the given h, which never overestimates and is consistent."},
		{h: []float64{0.8, 0.2, 0}, note: "The estimate is the given h, which never overestimates but is inconsistent from A to B: " +
			"h falls from 0.8 to 0.2 along a road that costs 0.1. A* may have to reopen closed places."},
		{[]float64{1, 5, 0}, "The given h overestimates at 2 places, most at B: h is 5, but the best way from there costs 0.7. The path may not be the shortest.",
			"The given h is inconsistent from B to C: h falls from 5 to 0 along a road that costs 0.7.", "The given h is not used, as it overestimates at 2 places"},
		{[]float64{0, 0, 1}, "The given h overestimates at C: h is 1, but it costs nothing to reach the goal from there. The path may not be the shortest.",
			"", "The given h is not used, as it overestimates at C"},
	} {
		m := graphMaze(maze.Places{Count: 3, Names: []string{"A", "B", "C"}, Estimates: c.h}, arcs)
		m.Starts, m.Goals = []maze.Node{0}, []maze.Node{2}
		given, auto := search.Options{Estimate: search.Given}, search.Options{}.Note(t.Context(), m)
		if warning, note := given.Warning(m), given.Note(t.Context(), m); warning != c.warning || note != c.note ||
			c.auto == "" && auto != note || !strings.HasPrefix(auto, c.auto) {
			t.Errorf("h = %v gives\n%q\n%q\nand unasked %q", c.h, warning, note, auto)
		}
		if note := (search.Options{Algorithm: search.Dijkstra}).Note(t.Context(), m); note != "" {
			t.Errorf("Dijkstra has the note %q", note)
		}
	}
	if err := (search.Options{Estimate: search.Given}).Check(graphMaze(maze.Places{Count: 3}, arcs)); err == nil {
		t.Error("places with no h have a given estimate")
	}
}

// In Martelli's graphs each further place doubles the expansions.
func TestEndlessReopeningIsRefused(t *testing.T) {
	const last = 24
	places, arcs := maze.Places{Count: last + 1, Estimates: make([]float64, last+1)}, []maze.Arc{{From: 1, To: 0, Cost: 1<<(last-1) + last - 2}}
	for i := 2; i <= last; i++ {
		places.Estimates[i] = float64(int(1)<<(i-1) + 2*i - 3)
		for j := 1; j < i; j++ {
			arcs = append(arcs, maze.Arc{From: maze.Node(i), To: maze.Node(j), Cost: float64(int(1)<<(i-2) + i - int(1)<<(j-1) - j)})
		}
	}
	m := graphMaze(places, arcs)
	m.Starts, m.Goals = []maze.Node{last}, []maze.Node{0}
	if _, err := search.Solve(t.Context(), m, search.Options{Estimate: search.Given}, nil); err == nil || !strings.Contains(err.Error(), "reopened") {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestOpenListsAgreeWithEachMoment(t *testing.T) {
	for seed := range seeds(40) {
		random := rand.New(rand.NewPCG(seed, 23))
		m := oneOf(random, withRandomEnds(random, randomMaze(random)), withErraticH(random, 1))
		for _, o := range everyChoice(m) {
			o.Record = true
			record := solve(t, m, o).Record
			step := max(0, record.Steps()-random.IntN(12))
			for open := range record.OpenLists(step) {
				if want := record.BestOpen(step, m.Len()); !slices.Equal(open, want) {
					t.Fatalf("seed %d, %+v, step %d: got %v, want %v", seed, o, step, open, want)
				}
				step++
			}
			if step != record.Steps()+1 {
				t.Fatalf("seed %d, %+v: the lists end before step %d of %d", seed, o, step, record.Steps())
			}
		}
	}
}
