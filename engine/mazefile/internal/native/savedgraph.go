package native

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

var escapedByte = regexp.MustCompile(`\\x[0-9a-f]{2}`)

// A savedGraph is what [WriteGraph] wrote, as far as it has been read.
type savedGraph struct {
	headings      []string // of the table being read
	places        maze.Places
	nodes         map[string]maze.Node // by name, as it is spelt
	starts, goals []maze.Node
	arcs          []maze.Arc
	roads         int
}

func isGraphStamp(line []byte) bool {
	fields := strings.Fields(string(line))
	return len(fields) > 1 && fields[1] == "3"
}

// readGraph reads a text whose stamp [isGraphStamp].
func readGraph(in *reader.Input) (*reader.Result, error) {
	// A row can look like a sentence, but has separators.
	text := in.Text.From(len(in.Text.Before(withoutCaptions(in.Text)).Text))
	text = in.Keep(text.Trim(func(line []byte) bool { return isCaption(line) && !bytes.ContainsAny(bytes.TrimSpace(line), ",;\t") }))
	line, rows := text.CutFirst()
	var places, roads int
	if _, err := fmt.Sscanf(strings.TrimSpace(string(line)), graphStamp, &places, &roads); err != nil {
		return nil, inputfile.Errorf(text.First, "the first line of a saved graph is like %q", fmt.Sprintf(graphStamp, 4, 5))
	}
	g := &savedGraph{nodes: map[string]maze.Node{}}
	header, _ := rows.CutFirst()
	if err := table.New(rows, table.SeparatorOf(reader.Sample{bytes.TrimSpace(header)})).Each(in, "Reading the graph", g.addRow); err != nil {
		return nil, err
	}
	if !slices.Equal(g.headings, roadHeadings) {
		return nil, inputfile.Errorf(text.Last(), "the saved graph is truncated: it has no table of roads")
	}
	if g.places.Count != places || g.roads != roads {
		in.Notef("it was saved with %s and %s, and has since been changed or cut short", words.Counted(places, "place"), words.Counted(roads, "road"))
	}
	graph, err := maze.BuildGraph(in.Ctx, g.places, g.arcs)
	if err != nil {
		return nil, inputfile.At(text.First, err)
	}
	result := &reader.Result{Maze: maze.Maze{Graph: graph}, Format: reader.Roads,
		Summary: words.Clauses(reader.Nouns[reader.Roads]+" saved by Edgewise", words.Counted(graph.Len(), "place"), words.Counted(g.roads, "road"))}
	return result.SetEnds(endAmong(result.Maze, "start", g.starts), endAmong(result.Maze, "goal", g.goals)), nil
}

func (g *savedGraph) addRow(row table.Row) error {
	switch {
	case g.headings == nil:
		g.headings = lists.Map(row.Fields, strings.ToLower)
		wanted := placeHeadings(slices.Contains(g.headings, "x"), slices.Contains(g.headings, "h"))
		if !slices.Equal(slices.Sorted(slices.Values(g.headings)), lists.Distinct(wanted)) {
			return errors.New("the places of a saved graph are headed name,x,y,h,end, of which x,y and h may be left out")
		}
		return nil
	case slices.EqualFunc(row.Fields, roadHeadings, strings.EqualFold):
		g.headings = roadHeadings
		return nil
	case len(row.Fields) > len(g.headings):
		return fmt.Errorf("this row has %d fields, but the columns are %s", len(row.Fields), strings.Join(g.headings, ","))
	case slices.Equal(g.headings, roadHeadings):
		return g.addRoad(row)
	}
	return g.addPlace(row)
}

func (g *savedGraph) addPlace(row table.Row) error {
	spelt, n := strings.Clone(g.field(row, "name")), maze.Node(g.places.Count)
	if _, isKnown := g.nodes[spelt]; isKnown || spelt == "" {
		return fmt.Errorf("each place needs a name of its own, which %q is not", words.Excerpt(spelt))
	}
	g.nodes[spelt], g.places.Count, g.places.Names = n, g.places.Count+1, append(g.places.Names, nameOf(spelt))
	if slices.Contains(g.headings, "x") {
		x, err := g.number(row, "x")
		y, yErr := g.number(row, "y")
		if err = cmp.Or(err, yErr); err != nil {
			return err
		}
		g.places.Points = append(g.places.Points, maze.Point{X: x, Y: y})
	}
	if slices.Contains(g.headings, "h") {
		h, err := g.amount(row, "h")
		if err != nil {
			return err
		}
		g.places.Estimates = append(g.places.Estimates, h)
	}
	for _, end := range strings.Fields(g.field(row, "end")) {
		switch end {
		case "start":
			g.starts = append(g.starts, n)
		case "goal":
			g.goals = append(g.goals, n)
		default:
			return fmt.Errorf("an end is start or goal, not %q", words.Excerpt(end))
		}
	}
	return nil
}

// nameOf is the reverse of spellNames.
func nameOf(spelt string) string {
	spelt, _, _ = strings.Cut(spelt, twinMark)
	return escapedByte.ReplaceAllStringFunc(spelt, func(escape string) string {
		text, _ := strconv.Unquote(`"` + escape + `"`)
		return text
	})
}

func (g *savedGraph) addRoad(row table.Row) error {
	var ends [2]maze.Node
	for i := range ends {
		var isKnown bool
		if ends[i], isKnown = g.nodes[row.Field(i)]; !isKnown {
			return fmt.Errorf("%q is not in the table of places", words.Excerpt(row.Field(i)))
		}
	}
	cost, err := g.amount(row, "cost")
	if err != nil {
		return err
	}
	g.roads, g.arcs = g.roads+1, append(g.arcs, maze.Arc{From: ends[0], To: ends[1], Cost: cost})
	if oneWay := g.field(row, "oneway"); oneWay == yesOrNo[false] {
		g.arcs = append(g.arcs, maze.Arc{From: ends[1], To: ends[0], Cost: cost})
	} else if oneWay != yesOrNo[true] {
		return fmt.Errorf("oneway is yes or no, not %q", words.Excerpt(oneWay))
	}
	return nil
}

func (g *savedGraph) field(row table.Row, heading string) string {
	return row.Field(slices.Index(g.headings, heading))
}

func (g *savedGraph) number(row table.Row, heading string) (float64, error) {
	field := g.field(row, heading)
	x, err := strconv.ParseFloat(field, 64)
	if err != nil || !isFinite(x) {
		return 0, fmt.Errorf("the %s %q is not a plain number, such as 1250.5", heading, words.Excerpt(field))
	}
	return x, nil
}

// amount reads a cost or an h.
func (g *savedGraph) amount(row table.Row, heading string) (float64, error) {
	x, err := g.number(row, heading)
	if x < 0 || x > table.DearestCost {
		return 0, fmt.Errorf("the %s %v is not from 0 to 1e15", heading, x)
	}
	return x, err
}
