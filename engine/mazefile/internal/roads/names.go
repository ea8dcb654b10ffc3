package roads

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/words"
)

const digits = "0123456789"

// placeNames gives each name a node, in order of appearance.
type placeNames struct {
	nodes map[string]maze.Node
	names []string
}

func (p *placeNames) node(name string) maze.Node {
	n, known := p.nodes[name]
	if !known {
		if p.nodes == nil {
			p.nodes = map[string]maze.Node{}
		}
		n, name = maze.Node(len(p.names)), strings.Clone(name) // or it would keep its whole row
		p.nodes[name], p.names = n, append(p.names, name)
	}
	return n
}

func (p *placeNames) has(name string) bool {
	_, known := p.nodes[name]
	return known
}

func isASCII(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf })
}

// isWord tells a name from a code such as "a" or "x9Q", in which case counts.
func isWord(name string) bool {
	return len(name) >= 3 && (!strings.ContainsAny(name, digits) || strings.Contains(name, " "))
}

// placeKey is the same for the spellings of a name that no one would take for two places.
func placeKey(name string) string {
	if !isASCII(name) || strings.Contains(name, "  ") {
		name = strings.Join(strings.Fields(norm.NFKC.String(name)), " ")
	}
	if isWord(name) {
		return strings.ToLower(strings.TrimSuffix(name, "."))
	}
	return name
}

// twins returns, for each name that shares a key with another, the first to have it.
func (p *placeNames) twins(keyOf func(string) string) map[maze.Node]maze.Node {
	twins, first := map[maze.Node]maze.Node{}, map[string]maze.Node{}
	for i, name := range p.names {
		n, key := maze.Node(i), keyOf(name)
		twin, seen := first[key]
		if !seen && key != name { // a name that is its own key is in p.nodes already
			if twin, seen = p.nodes[key]; !seen || twin >= n {
				twin, seen = n, false
			}
			first[key] = twin
		}
		if seen {
			twins[n] = twin
		}
	}
	return twins
}

// mergeSpellings makes one place of the spellings of a name, as typed by hand.
// Names of three letters stay apart if all are as short, or a road joins them.
func (n *network) mergeSpellings() {
	twins := n.twins(placeKey)
	if len(twins) == 0 {
		return
	}
	isLong := func(name string) bool { return len(name) > 3 }
	if !slices.ContainsFunc(n.names, isLong) {
		return
	}
	for _, arc := range n.arcs {
		later, earlier := max(arc.From, arc.To), min(arc.From, arc.To)
		if twin, has := twins[later]; has && !isLong(n.names[later]) && twin == earlier {
			delete(twins, later)
		}
	}
	renamed, kept := make([]maze.Node, len(n.names)), []string{}
	for i, name := range n.names {
		if twin, has := twins[maze.Node(i)]; has {
			renamed[i] = renamed[twin]
			n.in.Notef("took %q and %q for one place", words.Excerpt(n.names[twin]), words.Excerpt(name))
		} else {
			renamed[i], kept = maze.Node(len(kept)), append(kept, name)
		}
		n.nodes[name] = renamed[i]
	}
	for i, arc := range n.arcs {
		n.arcs[i].From, n.arcs[i].To = renamed[arc.From], renamed[arc.To]
	}
	n.names = kept
}

// noteLookalikes notes places whose names differ only by case or accents.
func (p *placeNames) noteLookalikes(in *reader.Input) {
	twins := p.twins(func(name string) string {
		if isASCII(name) {
			return strings.ToLower(name)
		}
		return fold(name)
	})
	for n := 0; n < len(p.names) && len(twins) > 0; n++ {
		if twin, has := twins[maze.Node(n)]; has {
			in.Notef("kept %q and %q as two places", words.Excerpt(p.names[twin]), words.Excerpt(p.names[n]))
		}
	}
}
