package mazefile

import (
	"container/heap"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/internal/corpus"
)

func TestCorpusHasItsExpectedAnswers(t *testing.T) {
	for _, row := range corpus.Table(t, "mazes/expected.tsv") {
		t.Run(row["file"]+" "+row["flags"], func(t *testing.T) {
			t.Parallel()
			checkAnswer(t, corpus.Path(t, "mazes/"+row["file"]), row["flags"], row["want"])
		})
	}
}

// checkAnswer solves a file as the flags say. Want is a cost, a range such as
// "1..3", "none" or "refuse".
func checkAnswer(t *testing.T, path, flags, want string) {
	t.Helper()
	flag := map[string]string{}
	for words := strings.Fields(flags); len(words) >= 2; words = words[2:] {
		flag[words[0]] = words[1]
	}
	file, err := Load(t.Context(), path, Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	m, err := file.WithEnds(flag["--from"], flag["--to"])
	if (err != nil) != (want == "refuse") {
		t.Fatalf("want %s, but the ends gave %v (%s)", want, err, file.Summary)
	} else if err != nil {
		return
	}
	if flag["--moves"] == "8" {
		m.Moves = maze.EightMoves
	}
	lowText, highText, isRange := strings.Cut(strings.Replace(want, "none", "inf", 1), "..")
	low, _ := strconv.ParseFloat(lowText, 64)
	high := low
	if isRange {
		high, _ = strconv.ParseFloat(highText, 64)
	}
	got := shortest(m)
	if got < low-1e-4 || got > high+1e-4 {
		t.Errorf("cost %v, want %s (%s)", got, want, file.Summary)
	}
}

// shortest is a plain Dijkstra. It returns infinity if there is no path.
func shortest(m maze.Maze) float64 {
	if m.Grid != nil && m.Grid.Terrain() == maze.Flat && m.Moves != maze.EightMoves {
		return fewestSteps(m)
	}
	best, isGoal := slices.Repeat([]float64{math.Inf(1)}, m.Len()), make([]bool, m.Len())
	for _, n := range m.Goals {
		isGoal[n] = true
	}
	open := &frontier{}
	for _, n := range m.Starts {
		heap.Push(open, maze.Arc{To: n})
	}
	for open.Len() > 0 {
		at := heap.Pop(open).(maze.Arc)
		if isGoal[at.To] {
			return at.Cost
		}
		if at.Cost > best[at.To] {
			continue
		}
		for _, arc := range arcsFrom(m, at.To) {
			if cost := at.Cost + arc.Cost; cost < best[arc.To] {
				best[arc.To] = cost
				heap.Push(open, maze.Arc{To: arc.To, Cost: cost})
			}
		}
	}
	return math.Inf(1)
}

// fewestSteps is a breadth-first search, for pictures too large for a heap.
func fewestSteps(m maze.Maze) float64 {
	seen := make([]bool, m.Len())
	for ring, steps := m.Starts, 0.0; len(ring) > 0; steps++ {
		var next []maze.Node
		for _, n := range ring {
			if slices.Contains(m.Goals, n) {
				return steps
			}
			from := m.Grid.Cell(n)
			for _, step := range [...]maze.Cell{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
				if to := from.Add(step); !m.Grid.At(to).Blocked() && !seen[m.Grid.Node(to)] {
					seen[m.Grid.Node(to)], next = true, append(next, m.Grid.Node(to))
				}
			}
		}
		ring = next
	}
	return math.Inf(1)
}

func arcsFrom(m maze.Maze, n maze.Node) []maze.Arc {
	if m.Graph != nil {
		return m.Graph.From(n)
	}
	grid, from := m.Grid, m.Grid.Cell(n)
	steps := []maze.Cell{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
	arcs := make([]maze.Arc, 0, 8)
	for side, step := range steps {
		to := from.Add(step)
		here, there, cost := grid.At(from), grid.At(to), 1.0
		if there.Blocked() || grid.Terrain() == maze.Heights && there > here+1 ||
			grid.Terrain() == maze.Boxes && here&(1<<side) != 0 {
			continue
		}
		if grid.Terrain() == maze.Costs {
			cost = grid.Cost(grid.Node(to))
		}
		arcs = append(arcs, maze.Arc{To: grid.Node(to), Cost: cost})
		turn := steps[(side+1)%4]
		if m.Moves == maze.EightMoves && !grid.At(from.Add(turn)).Blocked() && !grid.At(to.Add(turn)).Blocked() {
			arcs = append(arcs, maze.Arc{To: grid.Node(to.Add(turn)), Cost: math.Sqrt2})
		}
	}
	return arcs
}

type frontier []maze.Arc

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].Cost < f[j].Cost }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(x any)        { *f = append(*f, x.(maze.Arc)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
