package native

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/lists"
)

// A graph is saved as two tables under a stamp, which says that every name and
// number is to be taken exactly as it stands:
//
//	edgewise-maze 3 format=roads places=2 roads=1
//	name,x,y,h,end
//	Arad,91,492,366,start
//	Sibiu,207,457,253,goal
//
//	from,to,cost,oneway
//	Arad,Sibiu,140,no
//
// The columns x, y and h are there only if the places have them.
const graphStamp = stampName + " 3 format=roads places=%d roads=%d"

// twinMark ends a name, and begins a number that tells it from an equal or an empty one.
const twinMark = `\#`

var (
	roadHeadings = []string{"from", "to", "cost", "oneway"}
	yesOrNo      = map[bool]string{true: "yes", false: "no"}

	errOutOfRange = errors.New("a graph cannot be saved with a cost or an h above 1e15, or a position that is not finite")
)

func placeHeadings(hasPoints, hasEstimates bool) []string {
	headings := []string{"name"}
	if hasPoints {
		headings = append(headings, "x", "y")
	}
	if hasEstimates {
		headings = append(headings, "h")
	}
	return append(headings, "end")
}

// WriteGraph writes a graph with its ends.
func WriteGraph(ctx context.Context, w io.Writer, m maze.Maze) error {
	graph, count := m.Graph, 0
	if !isInRange(graph) {
		return errOutOfRange
	}
	for range roadsOf(ctx, graph) {
		count++
	}
	// The writer keeps its first error for the end.
	out, names := csv.NewWriter(w), spellNames(graph)
	_ = out.Write([]string{fmt.Sprintf(graphStamp, graph.Len(), count)})
	_ = out.Write(placeHeadings(graph.Points() != nil, graph.Estimates() != nil))
	ends := map[maze.Node][]string{}
	for i, nodes := range [][]maze.Node{m.Starts, m.Goals} {
		for _, n := range lists.Distinct(nodes) {
			ends[n] = append(ends[n], []string{"start", "goal"}[i])
		}
	}
	for n, name := range names {
		row := []string{name}
		if points := graph.Points(); points != nil {
			row = append(row, spellNumber(points[n].X), spellNumber(points[n].Y))
		}
		if estimates := graph.Estimates(); estimates != nil {
			row = append(row, spellNumber(estimates[n]))
		}
		_ = out.Write(append(row, strings.Join(ends[maze.Node(n)], " ")))
	}
	_ = out.Write(nil)
	_ = out.Write(roadHeadings)
	for arc, oneWay := range roadsOf(ctx, graph) {
		_ = out.Write([]string{names[arc.From], names[arc.To], spellNumber(arc.Cost), yesOrNo[oneWay]})
	}
	out.Flush()
	return errors.Join(ctx.Err(), out.Error())
}

func isInRange(graph *maze.Graph) bool {
	return lists.All(graph.Arcs(), func(arc maze.Arc) bool { return arc.Cost <= table.DearestCost }) &&
		lists.All(graph.Estimates(), func(h float64) bool { return h <= table.DearestCost }) &&
		lists.All(graph.Points(), func(p maze.Point) bool { return isFinite(p.X) && isFinite(p.Y) })
}

func isFinite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// spellNumber writes the fewest digits that read back as the same number.
func spellNumber(x float64) string {
	if size := math.Abs(x); size == 0 || size >= 1e-6 && size < 1e21 {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// spellNames returns a field for each place, no two alike.
func spellNames(graph *maze.Graph) []string {
	names, seen := make([]string, graph.Len()), map[string]int{"": 1}
	for n := range names {
		name := spellName(graph.Name(maze.Node(n)))
		if seen[name]++; seen[name] > 1 {
			name += twinMark + strconv.Itoa(seen[name])
		}
		names[n] = name
	}
	return names
}

// spellName writes as \xNN whatever could not be seen, would be trimmed, or could
// begin a quotation, a formula or a code fence.
func spellName(name string) string {
	var spelt strings.Builder
	for at := 0; at < len(name); {
		r, size := utf8.DecodeRuneInString(name[at:])
		if r == utf8.RuneError || !unicode.IsPrint(r) || strings.ContainsRune("\\\"`", r) ||
			at == 0 && strings.ContainsRune(" =+-@", r) || at+size == len(name) && r == ' ' {
			for _, b := range []byte(name[at : at+size]) {
				fmt.Fprintf(&spelt, `\x%02x`, b)
			}
		} else {
			spelt.WriteRune(r)
		}
		at += size
	}
	return spelt.String()
}

// roadsOf yields every arc, and whether it is one-way or stands for its reverse
// too. The arcs out of each place keep their order, since that settles the ties
// of a search; a road that cannot keep it at both ends is two one-way roads.
// It stops short once the context ends.
func roadsOf(ctx context.Context, graph *maze.Graph) iter.Seq2[maze.Arc, bool] {
	const lookAhead = 1024 // bounds the work at a place with very many roads
	return func(yield func(maze.Arc, bool) bool) {
		written, isWaiting := make([]int, graph.Len()), make([]bool, graph.Len())
		var waiting []maze.Node // each for the next to reach the road between them
		for first := range maze.Node(graph.Len()) {
			for written[first] < len(graph.From(first)) && ctx.Err() == nil {
				if len(waiting) == 0 {
					waiting = append(waiting, first)
				}
				from := waiting[len(waiting)-1]
				arc := graph.From(from)[written[from]]
				isWaiting[from] = true
				rest := graph.From(arc.To)[written[arc.To]:]
				back := slices.Index(rest[:min(len(rest), lookAhead)], maze.Arc{From: arc.To, To: from, Cost: arc.Cost})
				if back > 0 && !isWaiting[arc.To] {
					waiting = append(waiting, arc.To)
					continue
				}
				oneWay := back != 0 || arc.To == from
				if written[from]++; !oneWay {
					written[arc.To]++
				}
				// The place below may have had its turn in this road.
				for _, n := range waiting[max(0, len(waiting)-2):] {
					isWaiting[n] = false
				}
				if waiting = waiting[:max(0, len(waiting)-2)]; !yield(arc, oneWay) {
					return
				}
			}
		}
	}
}
