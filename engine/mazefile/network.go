package mazefile

import (
	"bytes"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"edgewise/engine/maze"
)

// placeNames gives each name a node, in order of appearance.
type placeNames struct {
	nodes map[string]maze.Node
	names []string
}

func (p *placeNames) node(name []byte) maze.Node {
	name = tidyName(name)
	n, known := p.nodes[string(name)]
	if !known {
		if p.nodes == nil {
			p.nodes = map[string]maze.Node{}
		}
		n = maze.Node(len(p.names))
		p.names = append(p.names, string(name))
		p.nodes[p.names[n]] = n
	}
	return n
}

func (p *placeNames) has(name []byte) bool {
	_, known := p.nodes[string(tidyName(name))]
	return known
}

func (p *placeNames) places() maze.Places { return maze.Places{Count: len(p.names), Names: p.names} }

// tidyName gives one spelling to names that look alike: an accent may be part
// of its letter or follow it, and a space may be doubled or unbreakable.
func tidyName(name []byte) []byte {
	if isASCII(name) && !bytes.Contains(name, []byte("  ")) {
		return name
	}
	return []byte(strings.Join(strings.Fields(norm.NFC.String(string(name))), " "))
}

func parseCost(field []byte) (float64, error) {
	const dearest = 1e15 // so that no sum of costs overflows
	cost, ok := parseNumber(field)
	switch {
	case !ok:
		return 0, fmt.Errorf("the cost %q is not a number", excerpt(field))
	case cost < 0:
		return 0, fmt.Errorf("the cost %s is negative", excerpt(field))
	case cost > dearest:
		return 0, fmt.Errorf("the cost %s is more than the limit of 1e15", excerpt(field))
	}
	return cost, nil
}

// networkFile builds a road network. The clauses finish its summary.
func (in *input) networkFile(format Format, places maze.Places, arcs []maze.Arc, roads, note string) (*File, error) {
	graph, err := maze.BuildGraph(in.ctx, places, arcs)
	if err != nil {
		return nil, err
	}
	summary := sentence("road network", counted(places.Count, "place"), roads, note)
	return &File{Maze: maze.Maze{Graph: graph}, Format: format, Summary: summary}, nil
}
