package roads

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/words"
)

// GraphML is the XML of networkx, OSMnx, Gephi and yEd.
var GraphML = reader.Format{Name: reader.GraphML, Read: readGraphML,
	Recognise: func(in *reader.Input) reader.Verdict { return reader.SureIf(in.HasElement("graphml")) }}

// A graphML is a document, as far as it has been read.
type graphML struct {
	edgeList
	reader.XML
	keys      map[string]string // the names of attributes, by their ids
	defaults  [][2]string       // of edges: a name and a value
	declared  map[maze.Node]bool
	positions map[maze.Node]position
	onGlobe   bool
	graphs    int
}

type position struct {
	maze.Point
	hasX, hasY bool
}

// A scope is what the elements round a token say.
type scope struct {
	element string
	node    maze.Node
	ways    ways // of an edge that does not say
}

func readGraphML(in *reader.Input) (*reader.Result, error) {
	g := &graphML{edgeList: edgeList{network: network{in: in}}, XML: in.XML(),
		keys: map[string]string{}, declared: map[maze.Node]bool{}, positions: map[maze.Node]position{}}
	for scopes := []scope{{}}; ; {
		token, err := g.Token()
		switch token := token.(type) {
		case xml.StartElement:
			inner := scopes[len(scopes)-1]
			if token.Name.Local == "data" || token.Name.Local == "key" {
				err = g.readText(token, inner)
			} else {
				err = g.open(token, &inner)
				scopes = append(scopes, inner)
			}
		case xml.Comment:
			if bytes.Contains(token, []byte("<edge")) {
				in.Skip(g.Line(), token, "a comment")
			}
		case xml.EndElement:
			if scopes = scopes[:len(scopes)-1]; len(scopes) == 1 {
				return g.finish()
			}
		}
		if err != nil {
			return nil, g.Fault(err)
		}
	}
}

func (g *graphML) open(element xml.StartElement, s *scope) error {
	attribute := reader.Attributes(element)
	parent := s.element
	switch s.element = element.Name.Local; s.element {
	case "graph":
		if g.graphs += oneIf(parent == "graphml"); g.graphs > 1 {
			return errors.New("this is a second graph, but a file holds one")
		}
		return s.setWays(g.in, attribute("edgedefault"))
	case "node":
		s.node = g.node(attribute("id"))
		g.declared[s.node] = true
	case "edge":
		if attribute("source") == "" || attribute("target") == "" {
			return errors.New("an edge needs a source and a target")
		}
		if directed := attribute("directed"); directed != "" {
			if err := s.setWays(g.in, directed); err != nil {
				return err
			}
		}
		err := g.addEdge(g.Line(), g.node(attribute("source")), g.node(attribute("target")), s.ways)
		for _, fallback := range g.defaults {
			err = cmp.Or(err, g.set(g.Line(), fallback[0], fallback[1]))
		}
		for _, extra := range element.Attr { // as in <edge weight="3">, which the standard lacks
			if isCostHeading(extra.Name.Local) {
				err = cmp.Or(err, g.set(g.Line(), extra.Name.Local, extra.Value))
			}
		}
		return err
	case "hyperedge":
		return errors.New("a hyperedge is not a road between two places")
	case "graphml", "desc", "port":
	default:
		g.in.Notef("skipped the element <%s> on line %d", words.Excerpt(s.element), g.Line())
	}
	return nil
}

func (s *scope) setWays(in *reader.Input, directed string) error {
	switch strings.ToLower(directed) {
	case "directed", "true", "1":
		s.ways = forward
	case "undirected", "false", "0":
		s.ways = bothWays
	case "":
		s.ways = bothWays
		in.Notef("the graph does not say whether it is directed, so each road leads both ways")
	default:
		return fmt.Errorf("%q is neither directed nor undirected", words.Excerpt(directed))
	}
	return nil
}

// readText reads a key or a value. The text may be deep inside, as yEd's labels are.
func (g *graphML) readText(element xml.StartElement, s scope) error {
	line, text, inDescription := g.Line(), []byte{}, false
	for depth := 1; depth > 0; {
		token, err := g.Token()
		switch token := token.(type) {
		case xml.StartElement:
			depth, inDescription = depth+1, token.Name.Local == "desc"
		case xml.EndElement:
			depth--
		case xml.CharData:
			if !inDescription {
				text = append(text, token...)
			}
		}
		if err != nil {
			return err
		}
	}
	attribute, value := reader.Attributes(element), strings.TrimSpace(string(text))
	name := cmp.Or(g.keys[attribute("key")], attribute("key"))
	switch {
	case element.Name.Local == "key":
		name = cmp.Or(attribute("attr.name"), strings.Replace(attribute("yfiles.type"), "edgegraphics", "label", 1), attribute("id"))
		if g.keys[attribute("id")] = name; value != "" && slices.Contains([]string{"edge", "all", ""}, attribute("for")) {
			g.defaults = append(g.defaults, [2]string{name, value})
		}
	case s.element == "edge" && (value != "" || isCostHeading(name)):
		return g.set(line, name, value)
	case s.element == "node" && value != "" && namesEstimate(name):
		g.estimates = append(g.estimates, estimate{line, g.names[s.node], value})
	case s.element == "node":
		g.place(s.node, strings.ToLower(name), value)
	case name == "crs":
		g.onGlobe = strings.HasSuffix(value, "4326")
	}
	return nil
}

func (g *graphML) place(n maze.Node, name, value string) {
	number, ok := table.Number(value)
	p := g.positions[n]
	switch {
	case ok && (name == "x" || !p.hasX && roleWords[longitudeColumn].Has(name)):
		p.X, p.hasX = number, true
	case ok && (name == "y" || !p.hasY && roleWords[latitudeColumn].Has(name)):
		p.Y, p.hasY = number, true
	default:
		return
	}
	g.positions[n] = p
}

func (g *graphML) finish() (*reader.Result, error) {
	for n, name := range g.names {
		if !g.declared[maze.Node(n)] {
			g.in.Notef("an edge names %q, which no node declares", words.Excerpt(name))
		}
	}
	points, placed := make([]maze.Point, len(g.names)), 0
	for n, p := range g.positions {
		points[n], placed = p.Point, placed+oneIf(p.hasX && p.hasY)
	}
	if placed == len(points) {
		if g.points = points; g.onGlobe {
			project(points, 1)
		}
	} else if len(g.positions) > 0 {
		g.in.Notef(somePositionsMissing)
	}
	return g.build(reader.GraphML, g.candidates())
}
