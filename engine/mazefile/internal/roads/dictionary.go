package roads

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/literal"
	"edgewise/internal/words"
)

// Dictionary maps each place to its neighbours, in JSON or Python.
var Dictionary = withEstimateTable(reader.Format{Name: reader.Adjacency, Read: readDictionary, Recognise: func(in *reader.Input) reader.Verdict {
	return reader.SureIf(in.BeginsObject() && isDictionary(placesIn(in.PeekJSON())))
}})

var neighbourKeys = []string{"to", "target", "node", "neighbor", "neighbour", "dest", "destination", "id", "name", "city"}

// placesIn returns the dictionary that a document wraps, or else the document.
func placesIn(document literal.Value) literal.Value {
	if inner := document.Member("graph", "adjacency", "adjacencylist", "adj", "network", "edges", "roads"); inner.IsObject() && isDictionary(inner) {
		return inner
	}
	return document
}

// isDictionary reports whether most members list neighbours, and one of those is
// a member too, or all have costs.
func isDictionary(v literal.Value) bool {
	const enough = 1000
	if !v.IsObject() || v.Member("edges", "links").IsArray() {
		return false
	}
	places, lists, costed := map[string]bool{}, []literal.Value{}, 0
	for name, member := range v.Parts() {
		if places[name] = true; !member.IsScalar() && len(lists) < enough {
			lists = append(lists, member)
			costed += oneIf(member.IsObject() && looksNumeric(member.First().Text()) && !member.Member("x", "row", "width").Exists())
		}
	}
	for _, list := range lists {
		for key, entry := range list.Parts() {
			if name, _, _ := neighbourOf(list, key, entry); places[name] && 2*len(lists) > min(len(places), enough) {
				return true
			}
		}
	}
	return costed > 0 && costed == len(places)
}

// neighbourOf reads one entry of a place's neighbours: its name, and its cost or
// its attributes, if it has any.
func neighbourOf(list literal.Value, key string, entry literal.Value) (name string, cost literal.Value, err error) {
	if list.IsObject() {
		return key, entry, nil
	}
	if entry.IsScalar() {
		return entry.Text(), cost, nil
	}
	if named := entry.Member(neighbourKeys...); named.IsScalar() {
		return named.Text(), entry, nil
	}
	var parts []literal.Value
	for key, part := range entry.Parts() {
		if name, parts = key, append(parts, part); len(parts) > 2 {
			break
		}
	}
	switch {
	case entry.IsObject() && len(parts) == 1:
		return name, parts[0], nil
	case entry.IsObject() || len(parts) != 2 || !parts[0].IsScalar():
		return "", cost, fmt.Errorf(`%q is not a neighbour, such as "B" or ["B", 5]`, words.Excerpt(entry.Text()))
	case parts[1].IsString() && !parts[0].IsString() && !looksNumeric(parts[1].Text()):
		return parts[1].Text(), parts[0], nil // the cost first, as for a heap
	}
	return parts[0].Text(), parts[1], nil
}

func readDictionary(in *reader.Input) (*reader.Result, error) {
	document, err := in.JSON()
	if err != nil {
		return nil, err
	}
	l, places := &edgeList{network: network{in: in}}, placesIn(document)
	for name := range places.Parts() {
		if l.has(name) {
			in.Notef("%q has two entries, and both were read", words.Excerpt(name))
		}
		l.node(name)
	}
	listed, counter := len(l.names), in.Counter("Reading the roads", len(in.Text.Text))
	for name, neighbours := range places.Parts() {
		if err := cmp.Or(l.addNeighbours(l.node(name), neighbours), counter.Add(len(in.Text.Text)/listed)); err != nil {
			return nil, inputfile.At(neighbours.Line, err)
		}
	}
	l.noteListing(listed)
	for key, value := range document.Parts() {
		if !places.Is(document) && isEstimates(key, value) {
			l.estimates = append(l.estimates, estimatesIn(value)...)
		}
	}
	result, err := l.build(reader.Adjacency, l.candidates())
	if err != nil || places.Is(document) {
		return result, err
	}
	return l.withEnds(result, document, places), nil
}

func isEstimates(key string, value literal.Value) bool { return namesEstimate(key) && value.IsObject() }

func (l *edgeList) addNeighbours(from maze.Node, list literal.Value) error {
	if list.IsScalar() && list.Exists() {
		return fmt.Errorf("%q is not a list of neighbours", words.Excerpt(list.Text()))
	}
	isOfNames := list.IsArray() && list.First().IsString()
	for key, entry := range list.Parts() {
		name, cost, err := neighbourOf(list, key, entry)
		if isOfNames && entry.IsScalar() && !entry.IsString() {
			err = errors.New(`a neighbour and its cost go in brackets of their own, as [["B", 5]]`)
		}
		if text := strings.ToLower(cost.Text()); strings.HasSuffix(text, "inf") || text == "infinity" {
			l.in.Notef("took %q on line %d for no road", words.Excerpt(cost.Text()), cost.Line)
		} else if err == nil {
			err = cmp.Or(l.addEdge(entry.Line, from, l.node(name), forward), l.setCosts(cost))
		}
		if err != nil {
			return inputfile.At(entry.Line, err)
		}
	}
	return nil
}

func (l *edgeList) setCosts(cost literal.Value) (err error) {
	if !cost.IsObject() && cost.Text() != "" {
		return l.set(cost.Line, "cost", cost.Text())
	}
	for name, value := range cost.Parts() {
		if !words.Set(neighbourKeys).Names(name) {
			err = cmp.Or(err, l.set(value.Line, name, value.Text()))
		}
	}
	return err
}

// withEnds takes the start and the goal from beside a wrapped dictionary.
func (l *edgeList) withEnds(result *reader.Result, document, graph literal.Value) *reader.Result {
	var start, goal reader.End
	var unused []string
	for key, value := range document.Parts() {
		n, isPlace := l.nodes[value.Text()]
		switch end := reader.EndAt(n, words.Excerpt(value.Text())); {
		case isPlace && reader.StartKeys.Names(key):
			start = end
		case isPlace && reader.GoalKeys.Names(key):
			goal = end
		case !value.Is(graph) && !isEstimates(key, value):
			unused = append(unused, key)
		}
	}
	if len(unused) > 0 {
		l.in.Notef("left out the keys %s", words.Quoted(unused))
	}
	if start.Missing() && goal.Missing() {
		return result
	}
	return result.SetEnds(start, goal)
}
