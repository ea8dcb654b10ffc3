package mazefile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"edgewise/engine/maze"
)

// placeNames gives each name a node, in order of appearance.
type placeNames struct {
	nodes map[string]maze.Node // by placeKey
	names []string
}

func (p *placeNames) node(name []byte) maze.Node {
	key := placeKey(name)
	n, known := p.nodes[string(key)]
	if !known {
		if p.nodes == nil {
			p.nodes = map[string]maze.Node{}
		}
		n = maze.Node(len(p.names))
		p.names = append(p.names, string(name))
		if bytes.Equal(key, name) {
			p.nodes[p.names[n]] = n // one string serves for both
		} else {
			p.nodes[string(key)] = n
		}
	}
	return n
}

func (p *placeNames) has(name []byte) bool {
	_, known := p.nodes[string(placeKey(name))]
	return known
}

func (p *placeNames) places() maze.Places { return maze.Places{Count: len(p.names), Names: p.names} }

// placeKey is the same for the spellings of a name that no one would take for
// two places. Case counts only in codes, such as "a" or "x9Q".
func placeKey(name []byte) []byte {
	if !isASCII(name) || bytes.Contains(name, []byte("  ")) {
		name = []byte(strings.Join(strings.Fields(norm.NFKC.String(string(name))), " "))
	}
	const longestCode = 3
	if len(name) > longestCode && !slices.ContainsFunc(name, isDigit) {
		return bytes.ToLower(bytes.TrimSuffix(name, []byte(".")))
	}
	return name
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// mostRoads returns how many roads the text has room for, at one a line. Making
// that room at once spares the pauses of copying an ever longer list.
func (in *input) mostRoads() int {
	const shortestLine = len("A,B,1\n")
	return min(bytes.Count(in.text.Text, []byte("\n"))+1, len(in.text.Text)/shortestLine+1, maze.MaxArcs/2)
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
