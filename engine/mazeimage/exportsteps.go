package mazeimage

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"edgewise/engine/maze"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/lists"
)

// hasSteps reports whether the export lists every step of its searches.
func (o ExportOptions) hasSteps() bool {
	return o.Format == CSV || o.Format == Markdown || o.Trace && (o.Format == Text || o.Format == JSON)
}

var stepHeadings = []string{"Step", "Take", "g", "h", "f", "Open list afterwards, best first", "What happens"}

// eachStep passes every expansion of a search to use.
func (e *export) eachStep(entry race.Entry, use func(race.Step)) error {
	for step := range entry.Steps(e.maze, 1) {
		if err := e.checkpoint(step.Number, entry.Result.Expanded); err != nil {
			return err
		}
		use(step)
	}
	return nil
}

// stepRow returns a step's cells. With sums, each open node has its g and h as well as its f.
func (e *export) stepRow(step race.Step, sums bool) []string {
	open := lists.Map(step.Open, func(v search.Visit) string {
		text := e.nodeName(v.Node) + " " + race.Cost(v.F)
		if sums {
			text += " = " + race.Cost(v.G) + " + " + race.Cost(v.H)
		}
		if v.Reopened {
			text += " (reopened)"
		}
		return text
	})
	taken := step.Taken
	name := e.nodeName(taken.Node)
	if taken.Reopened {
		name += " (again)"
	}
	return []string{strconv.Itoa(step.Number), name, race.Cost(taken.G), race.Cost(taken.H), race.Cost(taken.F), strings.Join(open, "; "), step.Sentence}
}

// nodeName writes a cell so that no spreadsheet takes it for a number.
func (e *export) nodeName(n maze.Node) string {
	if e.maze.Grid == nil {
		return e.maze.Name(n)
	}
	cell := e.maze.Grid.Cell(n)
	return fmt.Sprintf("(%d, %d)", cell.X, cell.Y)
}

// addsUp reports whether a search ranks by g + h.
func addsUp(entry race.Entry) bool {
	return entry.Options.Algorithm == search.AStar || entry.Options.Algorithm == search.JumpPoint
}

// oneLine keeps a name from breaking a row, or from giving a terminal orders.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// writeStepsAsText writes a table for each search, less the sentences, which would not fit.
func (e *export) writeStepsAsText() error {
	out := tabwriter.NewWriter(e.out, 0, 0, 2, ' ', 0)
	line := func(cells []string) {
		fmt.Fprintln(out, strings.TrimRight(strings.Join(lists.Map(cells[:len(cells)-1], oneLine), "\t"), "\t"))
	}
	for i, entry := range e.entries {
		if i > 0 {
			fmt.Fprintln(out)
		}
		if len(e.entries) > 1 {
			fmt.Fprintln(out, entry.Title())
		}
		line(stepHeadings)
		if err := e.eachStep(entry, func(step race.Step) { line(e.stepRow(step, false)) }); err != nil {
			return err
		}
	}
	e.writeCredit(out, "%s\n", oneLine)
	return out.Flush()
}

// writeCSV writes one table, whose first column names the search if there are several.
func (e *export) writeCSV() error {
	out := csv.NewWriter(e.out)
	write := func(search string, cells []string) {
		if len(e.entries) > 1 {
			cells = slices.Concat([]string{search}, cells)
		}
		_ = out.Write(lists.Map(cells, noFormula)) // Error reports it
	}
	write("Algorithm", stepHeadings)
	for _, entry := range e.entries {
		if err := e.eachStep(entry, func(step race.Step) { write(entry.Title(), e.stepRow(step, addsUp(entry))) }); err != nil {
			return err
		}
	}
	if credit := e.credit(); credit != "" {
		write("", append(make([]string, len(stepHeadings)-1), credit))
	}
	out.Flush()
	return out.Error()
}

// noFormula marks as text a cell that a spreadsheet would work out.
func noFormula(cell string) string {
	if start := strings.TrimSpace(cell); start != "" && strings.ContainsAny(start[:1], "=+-@") {
		return "'" + cell
	}
	return cell
}

var markdownEscapes = func() *strings.Replacer {
	var pairs []string
	for _, mark := range strings.Split("\\`*_[]<>|&~$", "") {
		pairs = append(pairs, mark, `\`+mark)
	}
	return strings.NewReplacer(pairs...)
}()

func markdownText(text string) string { return markdownEscapes.Replace(oneLine(text)) }

// writeMarkdown writes a section for each search: its table and its outcome.
func (e *export) writeMarkdown() error {
	out := bufio.NewWriter(e.out)
	row := func(cells []string) { fmt.Fprintln(out, "|", strings.Join(lists.Map(cells, markdownText), " | "), "|") }
	for i, entry := range e.entries {
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintf(out, "## %s\n\n", markdownText(entry.Title()))
		for _, note := range []string{entry.Options.Warning(e.maze), entry.Options.Note(e.work, e.maze)} {
			if note != "" {
				fmt.Fprintf(out, "%s\n\n", markdownText(note))
			}
		}
		row(stepHeadings)
		fmt.Fprintln(out, "|--:|---|--:|--:|--:|---|---|")
		if err := e.eachStep(entry, func(step race.Step) { row(e.stepRow(step, addsUp(entry))) }); err != nil {
			return err
		}
		fmt.Fprintf(out, "\n%s", markdownText(entry.Outcome()))
		if entry.Result.Found && e.maze.Graph != nil {
			fmt.Fprintf(out, ": %s", markdownText(strings.Join(lists.Map(entry.Result.Path, e.maze.Name), " → ")))
		}
		fmt.Fprintln(out, ".")
	}
	e.writeCredit(out, "\n%s\n", markdownText)
	return out.Flush()
}

// A scoredNode is a node as the trace in JSON gives it: as in the path, with its figures.
type scoredNode[Node any] struct {
	Node     Node    `json:"node"`
	G        float64 `json:"g"`
	H        float64 `json:"h"`
	F        float64 `json:"f"`
	Reopened bool    `json:"reopened,omitempty"`
}

type tracedStep[Node any] struct {
	scoredNode[Node]
	Open []scoredNode[Node] `json:"open"`
}

// traceOf returns the steps of a search for JSON, or nil if they are not wanted.
func traceOf[Node any](e *export, entry race.Entry, name func(maze.Node) Node) (trace []tracedStep[Node], err error) {
	if !e.Trace {
		return nil, nil
	}
	scored := func(v search.Visit) scoredNode[Node] {
		return scoredNode[Node]{name(v.Node), v.G, v.H, v.F, v.Reopened}
	}
	err = e.eachStep(entry, func(step race.Step) {
		trace = append(trace, tracedStep[Node]{scored(step.Taken), lists.Map(step.Open, scored)})
	})
	return trace, err
}
