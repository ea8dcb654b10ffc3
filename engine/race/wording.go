package race

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/words"
)

// Title names the algorithm with whatever tunes it, such as "A*, weight 2".
func (e Entry) Title() string {
	o := e.Options
	parts := []string{o.Algorithm.Title()}
	if o.Algorithm.UsesEstimate() && o.Estimate != search.Automatic {
		parts = append(parts, o.Estimate.Title())
	}
	if o.Algorithm.UsesWeight() && o.Weight != 0 && o.Weight != 1 {
		parts = append(parts, fmt.Sprintf("weight %g", o.Weight))
	}
	if o.Algorithm.UsesBeamWidth() {
		parts = append(parts, "width "+words.Count(cmp.Or(o.BeamWidth, search.DefaultBeamWidth)))
	}
	return strings.Join(parts, ", ")
}

// Outcome says in a line what the search found, and with how much work.
func (e Entry) Outcome() string {
	expanded := "expanded " + words.Count(e.Result.Expanded)
	if w := e.Result.Walk; w != nil {
		expanded = fmt.Sprintf("%s, %s up and %s down, %s", words.Distance(w.Distance), words.Metres(w.Climb), words.Metres(w.Descent), expanded)
	}
	switch {
	case e.Verdict == Longer:
		return fmt.Sprintf("%s (%s), %s", e.found(), e.excess(), expanded)
	case e.Result.Found:
		return fmt.Sprintf("%s, %s", e.found(), expanded)
	case e.Verdict == Missed:
		return "Gave up, though there is a path; " + expanded
	case e.Result.GaveUp && e.Verdict != NoPath:
		return "Gave up, though there may be a path; " + expanded
	}
	return "No path; " + expanded
}

// found gives the cost of the path, which needs no label if it has a unit.
func (e Entry) found() string {
	if e.Unit == maze.NoUnit {
		return "Cost " + e.cost()
	}
	return e.cost()
}

func (e Entry) cost() string {
	switch e.Unit {
	case maze.Metres:
		return words.Kilometres(e.Result.Cost)
	case maze.Seconds:
		return words.WalkingTime(e.Result.Cost)
	}
	return Cost(e.Result.Cost)
}

// excess says by how much a path is longer than the shortest.
func (e Entry) excess() string {
	switch percent := 100 * (e.Result.Cost/e.Optimum - 1); {
	case e.Optimum == 0:
		return "the shortest is free"
	case percent < 0.1:
		return "under 0.1% longer"
	case percent < 10:
		return fmt.Sprintf("%.1f%% longer", percent)
	default:
		return words.Count(int(min(percent+0.5, 1e15))) + "% longer"
	}
}

// Table returns a row of headings, then a row for each entry.
func Table(entries []Entry) [][]string {
	rows := [][]string{{"Algorithm", "Cost", "Expanded", "Largest open", "Time", "Shortest"}}
	for _, e := range entries {
		cost := "none"
		if e.Result.Found {
			cost = e.cost()
		}
		rows = append(rows, []string{
			e.Title(), cost, words.Count(e.Result.Expanded), words.Count(e.Result.LargestOpen), Duration(e.Result.Time), e.shortest(),
		})
	}
	return rows
}

func (e Entry) shortest() string {
	switch e.Verdict {
	case Shortest:
		return "yes"
	case Longer:
		return "no, " + e.excess()
	case Missed:
		return "no, gave up"
	case NoPath:
		return "no path"
	}
	return "not known"
}

// Cost writes a cost to at most five decimal places.
func Cost(cost float64) string {
	if cost != 0 && (cost < 1e-3 || cost >= 1e15) {
		return strconv.FormatFloat(cost, 'g', 6, 64)
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(cost, 'f', 5, 64), "0"), ".")
}

// Duration writes a time briefly, in the unit that suits it.
func Duration(d time.Duration) string {
	switch {
	case d == 0: // Windows has a clock too coarse to see a small search
		return "too quick"
	case d < 10*time.Microsecond:
		return fmt.Sprintf("%.1f µs", max(0.1, d.Seconds()*1e6))
	case d < time.Millisecond:
		return fmt.Sprintf("%d µs", d.Microseconds())
	case d < time.Second:
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}
