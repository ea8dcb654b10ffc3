package race_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"edgewise/engine/maze"
	"edgewise/engine/race"
	"edgewise/engine/search"
)

// detour has a direct road from 0 to 3 that costs 9, and a way round that
// costs 6. Its cheapest first step leads nowhere, and nothing leads to 5.
func detour(goal maze.Node) maze.Maze {
	graph, err := maze.NewGraph(maze.Places{Count: 6}, []maze.Arc{
		{From: 0, To: 3, Cost: 9}, {From: 0, To: 1, Cost: 2}, {From: 1, To: 2, Cost: 2}, {From: 2, To: 3, Cost: 2}, {From: 0, To: 4, Cost: 1},
	})
	if err != nil {
		log.Fatal(err)
	}
	return maze.Maze{Graph: graph, Starts: []maze.Node{0}, Goals: []maze.Node{goal}}
}

func Example() {
	options := []search.Options{{Algorithm: search.Dijkstra}, {Algorithm: search.BreadthFirst}}
	entries, err := race.Run(context.Background(), detour(3), options, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, entry := range entries {
		fmt.Println(entry.Title(), entry.Result.Cost, entry.Verdict == race.Shortest)
	}
	// Output:
	// Dijkstra 6 true
	// Breadth-first 9 false
}

func TestTheOptimumIsTrueWhenNoEntryIsOptimal(t *testing.T) {
	for goal, want := range map[maze.Node]race.Entry{
		3: {Verdict: race.Longer, Optimum: 6}, 2: {Verdict: race.Shortest, Optimum: 4}, 0: {Verdict: race.Shortest}, 5: {Verdict: race.NoPath},
	} {
		entries, err := race.Run(t.Context(), detour(goal), []search.Options{{Algorithm: search.BreadthFirst}}, nil)
		if err != nil || entries[0].Verdict != want.Verdict || entries[0].Optimum != want.Optimum {
			t.Errorf("to %d: got %+v, %v", goal, entries, err)
		}
	}
}

func TestGivingUpIsToldFromNoPath(t *testing.T) {
	for goal, want := range map[maze.Node]string{3: "Gave up, though there is a path; expanded 2", 5: "No path; expanded 2"} {
		entries := []race.Entry{{Options: search.Options{Algorithm: search.Beam}, Result: search.Result{GaveUp: true, Expanded: 2}}}
		if got := entries[0].Outcome(); got != "Gave up, though there may be a path; expanded 2" {
			t.Errorf("unjudged: %s", got)
		}
		if err := race.Judge(t.Context(), detour(goal), entries, nil); err != nil || entries[0].Outcome() != want {
			t.Errorf("to %d: got %q, %v", goal, entries[0].Outcome(), err)
		}
	}
}

func TestRunRefusesAndStops(t *testing.T) {
	if _, err := race.Run(t.Context(), detour(3), []search.Options{{}, {Algorithm: search.JumpPoint}}, nil); err == nil {
		t.Error("jump point search ran on a graph")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := race.Run(ctx, detour(3), []search.Options{{}}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func TestTable(t *testing.T) {
	got := race.Table([]race.Entry{
		{
			Options: search.Options{Algorithm: search.Dijkstra, Weight: 2}, Verdict: race.Shortest, Optimum: 100,
			Result: search.Result{Found: true, Cost: 100, Expanded: 1002003, Time: 2 * time.Second},
		},
		{
			Options: search.Options{Weight: 1.5}, Verdict: race.Longer, Optimum: 100,
			Result: search.Result{Found: true, Cost: 104.123456, LargestOpen: 1000, Time: 1500 * time.Microsecond},
		},
		{
			Options: search.Options{Algorithm: search.Beam, BeamWidth: 4}, Verdict: race.Missed, Optimum: 100,
			Result: search.Result{GaveUp: true, Time: 7 * time.Microsecond},
		},
	})
	want := [][]string{
		{"Algorithm", "Cost", "Expanded", "Largest open", "Time", "Shortest"},
		{"Dijkstra", "100", "1,002,003", "0", "2.00 s", "yes"},
		{"A*, weight 1.5", "104.12346", "0", "1,000", "1.5 ms", "no, 4.1% longer"},
		{"Beam, width 4", "none", "0", "0", "7.0 µs", "no, gave up"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
