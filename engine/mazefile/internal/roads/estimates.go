package roads

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// An estimate is the h that a file gives a place, as it is written.
type estimate struct {
	line         int
	place, value string
}

var (
	heuristicWords = words.SetOf("heuristic heuristics sld hsld straightline heuristik luftlinie heuristica heuristique")
	// These mean h in "h(n)", "node,h" and "estimated cost", but not in "time (h)" or "estimated population".
	estimateWords  = words.SetOf("h estimate estimates estimated")
	besideEstimate = append(words.SetOf("n x value values val score cost table dist distance km to goal name place city town node state vertex id"), estimateWords...)

	estimateInLabel = regexp.MustCompile(`(?:^|\\n|[\s(\[,>])h(?:\([^()]*\))?\s*[=:]\s*([^\s\\)\],<]+)`)
)

// namesEstimate reports whether a heading, a key or a title says that h follows.
func namesEstimate(text string) bool {
	name := words.Of(text)
	return heuristicWords.HasAny(name) || strings.Contains(strings.Join(name, " "), "straight line") ||
		estimateWords.HasAny(name) && lists.All(name, besideEstimate.Has)
}

// addEstimates gives the places of a network the h that its file lists. A place
// with none has 0, which never overestimates.
func addEstimates(in *reader.Input, result *reader.Result, given []estimate) error {
	if len(given) == 0 {
		return nil
	}
	graph := result.Maze.Graph
	places := maze.Places{Count: graph.Len(), Points: graph.Points(), Estimates: make([]float64, graph.Len())}
	names := make([]string, graph.Len())
	for n := range names {
		names[n] = graph.Name(maze.Node(n))
	}
	if firstID, numbered := graph.Numbering(); numbered {
		places.FirstID = firstID
	} else {
		places.Names = names
	}
	hasH, strays, err := setEstimates(places.Estimates, names, given)
	if err != nil {
		return err
	}
	var without []string
	for n, name := range names {
		if !hasH[n] {
			without = append(without, name)
		}
	}
	if err := checkStrays(in, strays, without, len(names)); err != nil {
		return err
	}
	if len(without) > 0 {
		in.Notef("took h to be 0 where none is given: %s", words.Quoted(without))
	}
	result.Maze.Graph, err = maze.BuildGraph(in.Ctx, places, graph.Arcs())
	result.Summary = words.Clauses(result.Summary, "with h")
	return err
}

// setEstimates fills in h, and returns which places have one and the estimates that name no place.
func setEstimates(h []float64, names []string, given []estimate) (hasH []bool, strays []estimate, err error) {
	exact, folded := make(map[string]int, len(names)), map[string]int{}
	for n, name := range names {
		exact[name] = n
	}
	hasH = make([]bool, len(names))
	for _, e := range given {
		n, known := exact[e.place]
		if !known && len(folded) == 0 {
			for i, name := range slices.Backward(names) {
				folded[fold(placeKey(name))] = i
			}
		}
		if !known {
			n, known = folded[fold(placeKey(e.place))]
		}
		value, err := e.read()
		switch {
		case err != nil:
			return nil, nil, inputfile.At(e.line, err)
		case !known:
			strays = append(strays, e)
		case hasH[n] && h[n] != value:
			return nil, nil, inputfile.Errorf(e.line, "%q already has another h", words.Excerpt(e.place))
		default:
			h[n], hasH[n] = value, true
		}
	}
	return hasH, strays, nil
}

var thousandOrOne = regexp.MustCompile(`^[1-9]\d{0,2},\d{3}$`)

func (e estimate) read() (float64, error) {
	h, ok := table.Number(e.value)
	subject := fmt.Sprintf("the h of %q", words.Excerpt(e.place))
	switch {
	case table.IsInfinite(strings.TrimPrefix(e.value, "math.")), h > table.DearestCost:
		return 0, fmt.Errorf("%s is more than the limit of 1e15; for a dead end, give a large number", subject)
	case !ok:
		return 0, fmt.Errorf("%s is %q, which is not a number", subject, words.Excerpt(e.value))
	case h < 0:
		return 0, fmt.Errorf("%s is negative", subject)
	case thousandOrOne.MatchString(e.value):
		return 0, fmt.Errorf("%s is ambiguous; write %s or %s", subject, strings.Replace(e.value, ",", "", 1), strings.Replace(e.value, ",", ".", 1))
	}
	return h, nil
}

// checkStrays refuses an h whose place is misspelt, and notes one whose place is on no road.
func checkStrays(in *reader.Input, strays []estimate, without []string, places int) error {
	const mostTried = 20
	for _, e := range strays[:min(len(strays), mostTried)] {
		closest, _ := closestNames(e.place, len(without), func(i int) string { return without[i] })
		if len(closest) > 0 && len(e.place) > 3 && !strings.ContainsAny(e.place, digits) {
			return inputfile.Errorf(e.line, "unknown place %q; did you mean %q?", words.Excerpt(e.place), words.Excerpt(without[closest[0]]))
		}
	}
	if len(without) == places {
		return inputfile.Errorf(strays[0].line, "this gives an h to %q, which is on no road", words.Excerpt(strays[0].place))
	}
	if len(strays) > 0 {
		in.Notef("left out the h of %s, on no road", words.Quoted(lists.Map(strays, func(e estimate) string { return e.place })))
	}
	return nil
}
