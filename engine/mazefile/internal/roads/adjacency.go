package roads

import (
	"bytes"
	"cmp"
	"errors"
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

// Adjacency is a line for each place, such as "A: B 5, C 3".
var Adjacency = withEstimateTable(reader.Format{Name: reader.Adjacency, Recognise: recogniseAdjacency, Read: readAdjacency})

var (
	adjacencyLine = regexp.MustCompile(`^\s*(?:[-*•] +)?["']?([\pL\pN][^:,;=<>|{}\[\]"\t]*?)["']?\s*(?::|-+>|→|=>|=)(.*)$`)
	// What lies between the words of such a line is its punctuation.
	adjacencyWord = regexp.MustCompile(`\d[\d.]*[eE][-+]?\d+\b|[\pL\pN_.][\pL\pM\pN_.]*(?:['’-]\pL[\pL\pM\pN_.]*)*`)
	units         = words.SetOf("km m mi miles min mins minutes h s")
	nothing       = words.SetOf("none null nil")
)

// recogniseAdjacency asks that some place be the neighbour of another.
func recogniseAdjacency(in *reader.Input) reader.Verdict {
	lines := in.Sample.Without(isCommentLine)
	if 2*lines.Count(func(line []byte) bool { return bytes.ContainsAny(line, ":=>→") }) < len(lines) {
		return reader.No
	}
	heads, entries := map[string]bool{}, [][2]string{}
	for _, line := range lines {
		if parts := adjacencyLine.FindSubmatch(line); parts != nil {
			heads[string(parts[1])], entries = true, append(entries, [2]string{string(parts[1]), string(parts[2])})
		}
	}
	isJoined := slices.ContainsFunc(entries, func(entry [2]string) bool {
		return slices.ContainsFunc(wordsOf(entry[1], heads), func(w word) bool { return heads[w.text] && w.text != entry[0] })
	})
	// Names such as "stop:12" in a table of roads have no space after their colons.
	isTable := lists.All(entries, func(entry [2]string) bool { return !strings.HasPrefix(entry[1], " ") }) && len(heads) < len(entries)
	return reader.SureIf(2*len(entries) > len(lines) && !isTable && (isJoined || len(lines) == reader.SampleLines))
}

// An adjacencyList is a file of neighbours, as far as it has been read.
type adjacencyList struct {
	network
	entries            []entry
	heads              map[string]bool
	hasSpacedNames     bool
	isNumbered, isBare bool // some places are numbers; and then, no number is a cost
	costed, uncosted   int  // roads
	uncostedLine       int
}

// An entry is a place, and the text that lists its neighbours.
type entry struct {
	line int
	from maze.Node
	tail string
}

func readAdjacency(in *reader.Input) (*reader.Result, error) {
	text := in.Keep(in.Text.Trim(func(line []byte) bool {
		return reader.IsProse(line) && (!adjacencyLine.Match(line) || listTitle.Match(line))
	}))
	l := &adjacencyList{network: network{in: in}, heads: map[string]bool{}}
	err := in.EachLine("Reading the places", text, func(number int, line []byte) error {
		parts := adjacencyLine.FindSubmatch(line)
		switch {
		case parts != nil:
			name := string(parts[1])
			tail, _, _ := strings.Cut(string(parts[2]), " #")
			l.heads[name], l.entries = true, append(l.entries, entry{number, l.node(name), tail})
			l.isNumbered, l.hasSpacedNames = l.isNumbered || table.IsNumber(name), l.hasSpacedNames || strings.Contains(name, " ")
		case isCommentLine(bytes.TrimSpace(line)):
			in.Skip(number, line, "a comment")
		case len(line) > 0:
			return errors.New(`a line reads "PLACE: NEIGHBOUR COST, NEIGHBOUR COST"`)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if l.isNumbered {
		l.settleNumbers()
	}
	listed, counter := len(l.names), in.Counter("Reading the roads", len(text.Text))
	for _, e := range l.entries {
		if err := cmp.Or(l.readNeighbours(e.line, e.from, wordsOf(e.tail, l.heads)), counter.Add(len(e.tail))); err != nil {
			return nil, inputfile.At(e.line, err)
		}
	}
	switch {
	case len(l.arcs) == 0:
		return nil, inputfile.Errorf(text.First, "no place here has a neighbour")
	case l.costed == 0:
		in.Notef(eachCostsOne)
	case l.uncosted > 0:
		in.Notef("%s no cost, as on line %d, and so cost 1", words.Counted(l.uncosted, "road")+" had", l.uncostedLine)
	}
	l.noteListing(listed)
	l.mergeSpellings()
	return l.result(reader.Adjacency)
}

var listTitle = regexp.MustCompile(`(?i)^[^:]*\b(graph|list|adjacency|network|map|roads|edges|example)\b[^:]*:$`)

// noteListing says how a list of neighbours is read, given how many of the places have an entry.
func (n *network) noteListing(listed int) {
	n.in.Notef("each road leads one way, as listed")
	if unlisted := n.names[listed:]; len(unlisted) > 0 {
		n.in.Notef("no roads are listed from %s", words.Quoted(unlisted))
	}
}
