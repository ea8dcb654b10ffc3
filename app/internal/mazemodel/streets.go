package mazemodel

import (
	"cmp"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// An aim is where an end was before a change of travel moved it onto another road.
type aim struct {
	wanted maze.LatLon
	placed maze.Node
}

// IsStreets reports whether the maze is a street map.
func (d *Document) IsStreets() bool { return d.Maze().Streets() != nil }

// Travel returns whose rules apply on streets.
func (d *Document) Travel() mazefile.Travel { return cmp.Or(d.Reading.Travel, mazefile.Car) }

// SetTravel reads a street map again for a car or a walker.
func (f *Files) SetTravel(travel mazefile.Travel) {
	if f.m.Document.IsStreets() && (travel != f.m.Document.Travel() || f.loading.Busy()) {
		f.Reread(func(o *mazefile.Options) { o.Travel = travel })
	}
}

// takeStreetEnds puts the ends of another reading of the map on the nearest roads
// of this one. An end that is moved so goes back when the travel does.
func (d *Document) takeStreetEnds(old *Document) {
	if !d.IsStreets() || !old.IsStreets() {
		return
	}
	for _, which := range []End{Start, Goal} {
		for _, n := range old.history.Now.marked(which) {
			wanted := old.Maze().Streets().Position(n)
			if earlier := old.aims[which]; earlier != nil && earlier.placed == n {
				wanted = earlier.wanted
			}
			d.aims[which] = &aim{wanted, d.Maze().Streets().Snap(wanted, which == Goal)}
			*which.of(&d.history.Now.Maze) = []maze.Node{d.aims[which].placed}
		}
	}
}

// offFragments moves an end on streets to a road that leads somewhere, if one is near.
func offFragments(m maze.Maze, which End, nodes []maze.Node) []maze.Node {
	if s := m.Streets(); s != nil {
		return lists.Map(nodes, func(n maze.Node) maze.Node { return s.Snap(s.Position(n), which == Goal) })
	}
	return nodes
}

// Legs returns the streets of the pane's route, once its search is over.
func (l Pane) Legs() []maze.Leg {
	if r, isOver := l.run(); isOver && l.m.Solver.scene.maze.Streets() != nil {
		return l.m.Solver.scene.maze.Streets().Legs(r.Result.Path)
	}
	return nil
}

// Via names, in order, the few streets that make up most of the route.
func (l Pane) Via() string {
	const few = 3
	var names []string
	metres := map[string]float64{}
	for _, leg := range l.Legs() {
		if _, isKnown := metres[leg.Street]; !isKnown && leg.Street != "" {
			names = append(names, leg.Street)
		}
		metres[leg.Street] += leg.Metres
	}
	if len(names) == 0 {
		return ""
	}
	longest := slices.SortedStableFunc(slices.Values(names), func(a, b string) int { return cmp.Compare(metres[b], metres[a]) })[:min(few, len(names))]
	return "Via " + strings.Join(lists.Filter(names, func(name string) bool { return slices.Contains(longest, name) }), ", ")
}

// routeSentence says how a search on streets ended.
func routeSentence(m maze.Maze, r *run, explored string) string {
	if !r.Result.Found {
		return "No route: " + m.Streets().WhyNoRoute(m.Starts[0], m.Goals[0])
	}
	return words.Kilometres(r.Result.Cost) + ", " + explored
}
