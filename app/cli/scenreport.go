package cli

import (
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/engine/mazefile"
	"edgewise/engine/search"
)

// A scenarioReport is what scen prints.
type scenarioReport struct {
	Algorithm      string     `json:"algorithm"`
	Queries        int        `json:"queries"`
	Wrong          int        `json:"wrong"`
	Costs          []*float64 `json:"costs"` // null where no path was found
	Expanded       int64      `json:"expanded"`
	Seconds        float64    `json:"seconds"`
	PrepareSeconds float64    `json:"prepare_seconds"`

	title   string
	queries []mazefile.Query
}

func newScenarioReport(algorithm search.Algorithm, queries []mazefile.Query) *scenarioReport {
	return &scenarioReport{Algorithm: algorithm.String(), Queries: len(queries), Costs: make([]*float64, len(queries)),
		title: algorithm.Title(), queries: queries}
}

func (r *scenarioReport) add(query int, result search.Result) {
	if result.Found {
		r.Costs[query] = new(result.Cost)
	}
	if r.isWrong(query) {
		r.Wrong++
	}
	r.Expanded += int64(result.Expanded)
	r.Seconds += result.Time.Seconds()
}

// isWrong allows for files that round their lengths to six digits, or to a
// few decimals.
func (r *scenarioReport) isWrong(query int) bool {
	cost, length := r.Costs[query], r.queries[query].Length
	sixthDigit := math.Pow(10, math.Floor(math.Log10(length))-5)
	return cost == nil || math.Abs(*cost-length) > max(0.0001, sixthDigit, r.queries[query].Rounding*(1+1e-9))
}

// print prints the report, and returns errNo if any length was wrong.
func (r *scenarioReport) print(cmd *cobra.Command, asJSON bool) (err error) {
	if asJSON {
		err = printJSON(cmd, r)
	} else {
		err = printf(cmd, "%s", r.text())
	}
	if err == nil && r.Wrong > 0 {
		return errNo
	}
	return err
}

func (r *scenarioReport) text() string {
	const mostListed = 10
	var text strings.Builder
	listed := 0
	for i, q := range r.queries {
		if listed == mostListed || !r.isWrong(i) {
			continue
		}
		listed++
		found := "no path"
		if r.Costs[i] != nil {
			found = fmt.Sprintf("%.5f", *r.Costs[i])
		}
		fmt.Fprintf(&text, "line %d: from %v to %v the file says %v, but found %s\n", q.Line, q.Start, q.Goal, q.Length, found)
	}
	if r.Wrong > listed {
		fmt.Fprintf(&text, "and %d more\n", r.Wrong-listed)
	}
	fmt.Fprintf(&text, "algorithm  %s\nqueries    %d\nwrong      %d\nexpanded   %d\n", r.title, r.Queries, r.Wrong, r.Expanded)
	fmt.Fprintf(&text, "searching  %.3f ms (%.1f µs a query)\n", r.Seconds*1e3, r.Seconds*1e6/float64(r.Queries))
	fmt.Fprintf(&text, "preparing  %.3f ms\n", r.PrepareSeconds*1e3)
	return text.String()
}
