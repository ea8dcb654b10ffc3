package roads

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// A dotGraph is a graph as far as it has been walked.
type dotGraph struct {
	edgeList
	lines     []int          // of the edge operators that are still to come
	nodeLines map[string]int // of each node's attributes
	isStrict  bool
	seen      map[[2]maze.Node]bool // the ends of the edges, in a strict graph
	mostArcs  int
}

// walk reads statements, and returns the places that they name.
func (g *dotGraph) walk(statements []ast.Stmt, defaults map[string]string) (places []maze.Node, err error) {
	for _, statement := range statements {
		var named []maze.Node
		switch s := statement.(type) {
		case *ast.NodeStmt:
			named, err = g.vertex(s.Node, defaults)
			g.readEstimate(s)
		case *ast.Subgraph:
			named, err = g.vertex(s, defaults)
		case *ast.AttrStmt:
			if s.Kind == ast.EdgeKind {
				defaults = g.with(defaults, s.Attrs)
			}
		case *ast.EdgeStmt:
			named, err = g.chain(s, defaults)
		}
		if err = cmp.Or(err, g.in.Ctx.Err()); err != nil {
			return nil, err
		}
		places = append(places, named...)
	}
	return places, nil
}

// readEstimate takes a node's h from an attribute of that name, or from a label such as "A\nh=5".
func (g *dotGraph) readEstimate(s *ast.NodeStmt) {
	value := ""
	for _, attribute := range s.Attrs {
		key, text := unquoted(attribute.Key), unquoted(attribute.Val)
		if namesEstimate(key) {
			value = text
		} else if parts := estimateInLabel.FindStringSubmatch(text); parts != nil && strings.HasSuffix(key, "label") && looksNumeric(parts[1]) {
			value = cmp.Or(value, parts[1])
		}
	}
	if name := unquoted(s.Node.ID); value != "" {
		g.estimates = append(g.estimates, estimate{cmp.Or(g.nodeLines[name], g.in.Text.First), name, value})
	}
}

// with adds the attributes that can matter to a road. The rest are for drawing it.
func (g *dotGraph) with(attributes map[string]string, more []*ast.Attr) map[string]string {
	if len(more) > 0 {
		attributes = maps.Clone(attributes)
	}
	for _, attribute := range more {
		if key := unquoted(attribute.Key); len(attributes) < 32 && (costWords.Has(strings.ToLower(key)) || key == g.in.Options.Cost ||
			words.SetOf("label xlabel dir style").Has(key)) {
			attributes[key] = strings.TrimSpace(unquoted(attribute.Val))
		}
	}
	return attributes
}

func unquoted(id string) string {
	if len(id) >= 2 && (id[0] == '"' || id[0] == '<') {
		return strings.ReplaceAll(id[1:len(id)-1], `\"`, `"`)
	}
	return id
}

func (g *dotGraph) vertex(v ast.Vertex, defaults map[string]string) ([]maze.Node, error) {
	if node, ok := v.(*ast.Node); ok {
		return []maze.Node{g.node(unquoted(node.ID))}, nil
	}
	places, err := g.walk(v.(*ast.Subgraph).Stmts, defaults)
	return lists.Distinct(places), err
}

// chain reads "a -> b -> {c d}".
func (g *dotGraph) chain(s *ast.EdgeStmt, defaults map[string]string) ([]maze.Node, error) {
	attributes := g.with(defaults, s.Attrs)
	tails, err := g.vertex(s.From, defaults)
	places := slices.Clone(tails)
	for link := s.To; link != nil && err == nil; link = link.To {
		line := 0
		if len(g.lines) > 0 {
			line, g.lines = g.lines[0], g.lines[1:]
		}
		var heads []maze.Node
		if heads, err = g.vertex(link.Vertex, defaults); err == nil {
			err = inputfile.At(line, g.join(line, tails, heads, link.Directed, attributes))
		}
		tails, places = heads, append(places, heads...)
	}
	return places, err
}

func (g *dotGraph) join(line int, tails, heads []maze.Node, directed bool, attributes map[string]string) error {
	leads, known := map[string]ways{"": forward, "forward": forward, "back": backward, "both": bothWays, "none": bothWays}[attributes["dir"]]
	switch {
	case !known:
		return fmt.Errorf("dir is forward, back, both or none, not %q", words.Excerpt(attributes["dir"]))
	case len(g.edges)+len(tails)*len(heads) > g.mostArcs:
		return errors.New("the subgraphs make more edges than a file of this size describes")
	case strings.Contains(attributes["style"], "invis"):
		g.in.Notef("left out the invisible edge on line %d", line)
		return nil
	case attributes["dir"] != "":
		g.in.Notef("the direction of the edge on line %d is from its dir", line)
	case !directed:
		leads = bothWays
	}
	for _, tail := range tails {
		for _, head := range heads {
			if g.isStrict {
				g.noteRepeat(tail, head, directed)
			}
			err := g.addEdge(line, tail, head, leads)
			for _, name := range slices.Sorted(maps.Keys(attributes)) {
				if name != "dir" && name != "style" && attributes[name] != "" {
					err = cmp.Or(err, g.set(line, name, attributes[name]))
				}
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// noteRepeat notes a second edge between two places, which Graphviz merges in a strict graph.
func (g *dotGraph) noteRepeat(tail, head maze.Node, directed bool) {
	ends := [2]maze.Node{tail, head}
	if !directed {
		ends = [2]maze.Node{min(tail, head), max(tail, head)}
	}
	if g.seen[ends] {
		g.in.Notef("kept both edges between %q and %q, though the graph is strict", words.Excerpt(g.names[tail]), words.Excerpt(g.names[head]))
	}
	g.seen[ends] = true
}

// costCandidates passes over a weight that is only a hint for the layout, where
// more edges have a number for a label.
func (g *dotGraph) costCandidates() []int {
	candidates, most := g.candidates(), 0
	for _, i := range candidates {
		most = max(most, len(g.attributes[i].costs)*oneIf(!isCostHeading(g.attributeNames[i])))
	}
	return slices.DeleteFunc(candidates, func(i int) bool { return len(g.attributes[i].costs) < most && g.attributes[i].fault == nil })
}
