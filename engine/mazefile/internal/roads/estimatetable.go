package roads

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/literal"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// withEstimateTable returns a format whose files may also hold a table of h,
// above or below the roads. The table is taken out, and the format reads the rest.
// Rows under no heading are taken for one only if they would be skipped or refused otherwise.
func withEstimateTable(format reader.Format) reader.Format {
	recognise, read := format.Recognise, format.Read
	format.Recognise = func(in *reader.Input) reader.Verdict {
		verdict := recognise(in)
		if verdict == reader.Sure || len(findEstimates(textfile.Whole(bytes.Join(in.Sample, []byte("\n"))), true).given) == 0 {
			return verdict
		}
		found := findEstimates(in.Text, true)
		if rest := in.WithText(found.rest()); len(rest.Sample) > 0 && found.unheaded == 0 {
			return max(verdict, recognise(rest))
		} else if len(rest.Sample) > 0 {
			return max(verdict, min(recognise(rest), reader.Maybe))
		}
		return verdict
	}
	format.Read = func(in *reader.Input) (*reader.Result, error) {
		attempt, result, err := findEstimates(in.Text, false).readRest(in, read)
		isSkip := func(note string) bool {
			return strings.HasPrefix(note, "skipped line") && !strings.Contains(note, "as a comment")
		}
		if in.Ctx.Err() == nil && (err != nil || slices.ContainsFunc(attempt.List(), isSkip)) {
			if found := findEstimates(in.Text, true); found.unheaded > 0 {
				second, other, fault := found.readRest(in, read)
				if err != nil || fault == nil && len(other.Maze.Graph.Arcs()) == len(result.Maze.Graph.Arcs()) {
					attempt, result, err = second, other, fault
				}
			}
		}
		in.Notes = attempt.Notes
		return result, err
	}
	return format
}

// An estimateTable is the lines of a text that give places their h.
type estimateTable struct {
	text     textfile.Span
	given    []estimate
	cuts     [][2]int // the offsets at which each part of the table begins and ends
	unheaded int      // the first line of rows that have no heading, or 0
	notes    inputfile.Notes
}

func (t *estimateTable) readRest(in *reader.Input, read func(*reader.Input) (*reader.Result, error)) (*reader.Input, *reader.Result, error) {
	rest := in.Fork()
	if len(t.cuts) > 0 {
		if rest = in.WithText(t.rest()); len(rest.Sample) == 0 {
			return rest, nil, inputfile.Errorf(in.Text.First, "this gives h but no roads; put the roads in the same file")
		}
	}
	if rest.Add(t.notes); t.unheaded > 0 {
		rest.Notef("took the rows of a name and one number, such as line %d, for h", t.unheaded)
	}
	result, err := read(rest)
	if err == nil {
		err = addEstimates(rest, result, t.given)
	}
	return rest, result, err
}

// rest returns the text without the table, and with its lines numbered as they were.
func (t *estimateTable) rest() textfile.Span {
	var rest []byte
	from := 0
	for _, cut := range t.cuts {
		rest = append(rest, t.text.Text[from:cut[0]]...)
		rest, from = append(rest, bytes.Repeat([]byte("\n"), bytes.Count(t.text.Text[cut[0]:cut[1]], []byte("\n")))...), cut[1]
	}
	return textfile.Span{Text: append(rest, t.text.Text[from:]...), First: t.text.First}
}

// offset returns where a span begins that runs to the end of the text.
func (t *estimateTable) offset(tail textfile.Span) int { return len(t.text.Text) - len(tail.Text) }

const estimateValue = `"?(-?[\d.]+(?:,\d+)?(?:[eE][-+]?\d+)?|(?i:inf|infinity)|∞)"?`

var (
	// A pair is "Arad,366", "Arad: 366", "h(Arad) = 366" or the like.
	estimatePair = regexp.MustCompile(`^[-*•|\s]*(?:[hH]\(([^()]+)\)|"([^"]+)"|'([^']+)'|([\pL\pN][^:=,;|\t<>()"]*?))` +
		`\s*([:=,;|\t ]|-+>|→)\s*` + estimateValue + `(?:\s*[,;|\t ]\s*|$)`)
	estimateBesideName = regexp.MustCompile(`^\s*([\pL\pN][^:=,;|\t<>()"]*?)(\s*[(\[]\s*h\s*[=:]\s*` + estimateValue + `\s*[)\]])\s*(?::|-+>|→|=)`)
	assignedDictionary = regexp.MustCompile(`^\s*(?:\w+ )?([A-Za-z_][\w.]*)\s*=\s*\{`)
)

func findEstimates(text textfile.Span, unheaded bool) *estimateTable {
	const mostTyped, longestRow = 1 << 20, 200 // bytes; a larger file has its headings
	t, unheaded := &estimateTable{text: text}, unheaded && len(text.Text) <= mostTyped
	var above []textfile.Span // from each of the last two lines, if they have no digits
	for at := text; len(at.Text) > 0; {
		line, below := at.CutFirst()
		if bytes.IndexByte(line, '=') >= 0 {
			if end, found := t.readAssignment(at, line); found {
				at, above = end, nil
				continue
			}
		}
		switch {
		case len(line) == 0:
		case !bytes.ContainsAny(line, digits):
			above = append(above[max(0, len(above)-1):], at)
		case len(above) > 0 || unheaded && len(line) <= longestRow || bytes.Contains(line, []byte("h(")):
			if end, found := t.readRows(above, at, unheaded); found {
				below = end
			}
			above = nil
		}
		at = below
	}
	return t
}

// readAssignment reads "heuristic = {...}" or the h in "A (h=5): B 3", and returns what follows.
func (t *estimateTable) readAssignment(at textfile.Span, line []byte) (below textfile.Span, found bool) {
	start := t.offset(at)
	if parts := estimateBesideName.FindSubmatchIndex(line); parts != nil {
		t.given = append(t.given, estimate{at.First, string(line[parts[2]:parts[3]]), string(line[parts[6]:parts[7]])})
		t.cuts = append(t.cuts, [2]int{start + parts[4], start + parts[5]})
		_, below = at.CutFirst()
		return below, true
	}
	parts := assignedDictionary.FindSubmatch(line)
	if parts == nil || !namesEstimate(string(parts[1])) {
		return at, false
	}
	dictionary, below, err := literal.Parse(at.From(len(parts[0])-1), &t.notes)
	if err != nil || !dictionary.First().IsScalar() {
		return at, false
	}
	t.given, t.cuts = append(t.given, estimatesIn(dictionary)...), append(t.cuts, [2]int{start, t.offset(below)})
	return below, true
}

func estimatesIn(dictionary literal.Value) (given []estimate) {
	for place, value := range dictionary.Parts() {
		given = append(given, estimate{value.Line, place, value.Text()})
	}
	return given
}

// readRows reads a table whose first row is at hand, and returns what follows it.
func (t *estimateTable) readRows(above []textfile.Span, first textfile.Span, unheaded bool) (below textfile.Span, found bool) {
	var given []estimate
	listed := map[string]bool{}
	for below = first; len(below.Text) > 0; {
		line, next := below.CutFirst()
		row := estimatesOn(below.First, string(line), listed)
		if row == nil && len(line) > 0 {
			break
		}
		for _, e := range row {
			given, listed[e.place] = append(given, e), true
		}
		below = next
	}
	if len(given) == 0 {
		return first, false
	}
	line, _ := first.CutFirst()
	areNamed := isName(given[0].place)
	heading := slices.IndexFunc(above, func(s textfile.Span) bool { return headsEstimates(s, areNamed) })
	switch {
	case heading >= 0 && len(given) >= 2:
		first = above[heading]
	case bytes.Contains(line, []byte("h(")):
	case unheaded && areNamed && len(given) >= 3 && len(listed) == len(given):
		if t.unheaded == 0 {
			t.unheaded = first.First
		}
	default:
		return below, true // no table begins within these rows either
	}
	t.given, t.cuts = append(t.given, given...), append(t.cuts, [2]int{t.offset(first), t.offset(below)})
	return below, true
}

// headsEstimates reports whether the first line of a text is a heading of h. Over
// bare numbers it must be brief, since those could be roads under a title.
func headsEstimates(text textfile.Span, areNamed bool) bool {
	line, _ := text.CutFirst()
	name := words.Of(string(line))
	saysDistanceTo := strings.Contains(strings.Join(name, " "), "distance to")
	return (namesEstimate(string(line)) || saysDistanceTo) && (areNamed || len(name) <= 3)
}

// estimatesOn returns the places and their h that make up a line, or nil. With
// only spaces between its words, "Arad Sibiu 140" is told from "New York 140" by
// the places that are listed already.
func estimatesOn(number int, line string, listed map[string]bool) (row []estimate) {
	for line != "" {
		parts := estimatePair.FindStringSubmatch(line)
		if parts == nil {
			return nil
		}
		place, between, value := strings.Join(parts[1:5], ""), parts[5], parts[6]
		name := strings.Fields(parts[4])
		isListed := func(word string) bool { return listed[word] }
		if between == " " && len(name) > 1 && (len(listed)+len(row) == 0 || slices.ContainsFunc(name, isListed) || hasNumber(name)) ||
			between == "," && strings.Contains(value, ",") && !strings.Contains(parts[0], `"`+value) ||
			!table.IsNumber(value) && !table.IsInfinite(value) {
			return nil
		}
		row, line = append(row, estimate{number, strings.TrimSpace(place), value}), line[len(parts[0]):]
	}
	if len(row) > 1 && !lists.All(row, func(e estimate) bool { return isName(e.place) }) {
		return nil // a row of numbers
	}
	return row
}
