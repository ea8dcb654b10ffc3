package mazefile

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/maze"
)

const savedGraph = `edgewise-maze 3 format=roads places=4 roads=3
name,x,y,h,end
Arad,91,492.5,366,start
Râmnicu Vâlcea,-233,410,193,
"Washington, DC",400,327,0,goal
\x3d1+1,0,0,0.1,

from,to,cost,oneway
Arad,Râmnicu Vâlcea,220,no
Râmnicu Vâlcea,"Washington, DC",1250000,yes
"Washington, DC","Washington, DC",0.25,yes
`

// contentOf spells out all that a graph holds, with its arcs in their order.
func contentOf(m maze.Maze) string {
	var names []string
	for n := range maze.Node(m.Len()) {
		names = append(names, m.Name(n))
	}
	return fmt.Sprintf("%q at %v h %v roads %v from %v to %v", names, m.Graph.Points(), m.Graph.Estimates(), m.Graph.Arcs(),
		slices.Sorted(slices.Values(m.Starts)), slices.Sorted(slices.Values(m.Goals)))
}

func anyGraph(t *testing.T, random *rand.Rand) maze.Maze {
	places := maze.Places{Count: 1 + random.IntN(9), FirstID: random.IntN(2)}
	node := func() maze.Node { return maze.Node(random.IntN(places.Count)) }
	amount := func() float64 {
		return oneOf(random, 0, 1, 1, 0.1, 1.25, 1250, 1e15, math.SmallestNonzeroFloat64, random.Float64()*1e6)
	}
	pieces := []string{"", "A", "a", "from", "to,cost,oneway", "name", " ", `"`, "\n", "\r", "\t", "\x00", "\xff", "\ufeff", "\u00a0", "\ufffd",
		"=", "#", "```", "~~~", `\`, `\#2`, `\x41`, "東京", "שלום", "Iași", "Ias\u0326i", "12", "the end: here", "edgewise-maze 1"}
	hasNames, hasPoints, hasEstimates := random.IntN(5) > 0, random.IntN(2) > 0, random.IntN(2) > 0
	for range places.Count {
		if hasNames {
			places.Names = append(places.Names, oneOf(random, pieces...)+oneOf(random, "", "", oneOf(random, pieces...)))
		}
		if hasPoints {
			places.Points = append(places.Points, maze.Point{X: amount() - amount(), Y: random.NormFloat64() * oneOf(random, 1, 1e300)})
		}
		if hasEstimates {
			places.Estimates = append(places.Estimates, amount())
		}
	}
	var arcs []maze.Arc
	for range random.IntN(16) {
		arc := maze.Arc{From: node(), To: node(), Cost: amount()}
		if arcs = append(arcs, arc); random.IntN(3) > 0 {
			arcs = append(arcs, maze.Arc{From: arc.To, To: arc.From, Cost: arc.Cost})
		}
	}
	if random.IntN(2) == 0 {
		random.Shuffle(len(arcs), func(i, j int) { arcs[i], arcs[j] = arcs[j], arcs[i] })
	}
	graph, err := maze.NewGraph(places, arcs)
	if err != nil {
		t.Fatal(err)
	}
	ends := func() []maze.Node { return slices.Compact([]maze.Node{node(), node()})[random.IntN(2):] }
	return maze.Maze{Graph: graph, Starts: ends(), Goals: ends()}
}

func TestAnyGraphIsSavedAndOpenedWhole(t *testing.T) {
	eachSeed(t, 500, func(t *testing.T, random *rand.Rand) {
		m := anyGraph(t, random)
		text := written(t, WriteText, m)
		if file := read(t, text); contentOf(file.Maze) != contentOf(m) || len(file.Notes) > 0 {
			t.Fatalf("saved %s\nas\n%s\nopened %s: %s", contentOf(m), text, contentOf(file.Maze), file.Understood())
		}
	})
}

func TestAListOfTwoWayRoadsIsSavedWithARowForEach(t *testing.T) {
	eachSeed(t, 100, func(t *testing.T, random *rand.Rand) {
		text, count := "from,to,cost\n", 1+random.IntN(30)
		for i := range count {
			ends := random.Perm(8)
			text += fmt.Sprintf("P%d,P%d,%d\n", ends[0], ends[1], i)
		}
		if saved := string(written(t, WriteText, read(t, text).Maze)); strings.Count(saved, ",no\n") != count || strings.Contains(saved, ",yes") {
			t.Fatalf("%s\nis saved as\n%s", text, saved)
		}
	})
}

// This text must open as the same graph in every release.
func TestASavedGraphIsPlainToRead(t *testing.T) {
	const want = `["Arad" "Râmnicu Vâlcea" "Washington, DC" "=1+1"] at [{91 492.5} {-233 410} {400 327} {0 0}] h [366 193 0 0.1] ` +
		`roads [{0 1 220} {1 0 220} {1 2 1.25e+06} {2 2 0.25}] from [0] to [2]`
	eachSeed(t, 20, func(t *testing.T, random *rand.Rand) {
		text := asPeopleSave(random, savedGraph)
		if m := read(t, text).Maze; contentOf(m) != want || string(written(t, WriteText, m)) != savedGraph {
			t.Errorf("%s\nopens as %s\nand is saved as\n%s", text, contentOf(m), written(t, WriteText, m))
		}
	})
}

func TestASavedGraphSurvivesASpreadsheet(t *testing.T) {
	const text = "edgewise-maze 3 format=roads places=2 roads=1;;;\nH;Name;End;\n4;New Town;start;\n0;Old Town;goal;\n;;;\n" +
		"From;To;Cost;Oneway\nNew Town;Old Town;5;yes\n"
	for _, separator := range []string{";", ",", "\t"} {
		got := contentOf(read(t, strings.ReplaceAll(text, ";", separator)).Maze)
		if got != `["New Town" "Old Town"] at [] h [4 0] roads [{0 1 5}] from [0] to [1]` {
			t.Errorf("with %q: %s", separator, got)
		}
	}
}

func TestADamagedSavedGraphGetsTheLineAndTheCause(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"places=4", "places", "maze:1: the first line of a saved graph"},
		{"x,y,h", "x,h", "maze:2: the places of a saved graph are headed"},
		{"492.5", "NaN", `maze:3: the y "NaN" is not a plain number`},
		{"366,start", "-1,start", "maze:3: the h -1 is not from 0"},
		{"366,start", "366,begin", `maze:3: an end is start or goal, not "begin"`},
		{"366,start", "366,start,7", "maze:3: this row has 6 fields"},
		{`\x3d1+1`, "Arad", `maze:6: each place needs a name of its own`},
		{"Arad,Râmnicu", "Arda,Râmnicu", `maze:9: "Arda" is not in the table of places`},
		{"220,no", "220,", `maze:9: oneway is yes or no`},
		{strings.SplitAfter(savedGraph, "\n\n")[1], "", "maze:6: the saved graph is truncated"},
	} {
		_, err := Read(t.Context(), "maze", []byte(strings.Replace(savedGraph, c.from, c.to, 1)), Options{}, nil)
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %s", c.to, err, c.want)
		}
	}
	cut := read(t, savedGraph[:strings.LastIndex(savedGraph, "\n\"Wash")])
	if !strings.Contains(cut.Understood(), "saved with 4 places and 3 roads, and has since been changed or cut short") {
		t.Errorf("a file without its last road is understood as %s", cut.Understood())
	}
}

func FuzzSavedGraph(f *testing.F) {
	f.Add([]byte(savedGraph))
	f.Fuzz(func(t *testing.T, data []byte) { checkAnyInput(t, data, "") })
}
