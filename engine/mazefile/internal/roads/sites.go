package roads

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// A site is a row that gives a place its position.
type site struct {
	line       int
	name       string
	point      maze.Point
	onGlobe    bool // the point is a longitude and a latitude
	isUnheaded bool
	row        table.Row // kept if there was no heading to say what it is
}

// axes returns the roles of the columns that give x and y.
func (h header) axes() (across, along role) {
	if h.isOnGlobe() {
		return longitudeColumn, latitudeColumn
	}
	return xColumn, yColumn
}

// estimateColumn returns the column of a list of places that gives their h, or -1.
func (h header) estimateColumn() int { return slices.IndexFunc(h.headings, namesEstimate) }

// isOfEstimates reports whether a header lists places and their h, in any order and among other columns.
func (h header) isOfEstimates() bool {
	return h.has(nameColumn) && h.estimateColumn() >= 0 && h.estimateColumn() != h.column[nameColumn]
}

// noteUnused notes the columns of a list of places that give no name, position or h.
func (h header) noteUnused(in *reader.Input) {
	across, along := h.axes()
	var unused []string
	for i, heading := range h.headings {
		isAxis := h.isOfPlaces() && (i == h.column[across] || i == h.column[along])
		if i != h.column[nameColumn] && !isAxis && i != h.estimateColumn() {
			unused = append(unused, heading)
		}
	}
	if len(unused) > 0 {
		in.Notef("left out the places' %s", words.Quoted(unused))
	}
}

func (l *roadList) readSite(row table.Row, h header) error {
	across, along := h.axes()
	x, okX := table.Number(row.Field(h.column[across]))
	y, okY := table.Number(row.Field(h.column[along]))
	s := site{line: row.Line, name: row.Field(h.column[nameColumn]), point: maze.Point{X: x, Y: y}, onGlobe: h.isOnGlobe()}
	switch {
	case !okX || !okY || s.name == "" || len(row.Fields) > len(h.headings):
		return errors.New("a place needs a name and two numbers for its position, and no more fields than its header")
	case s.onGlobe && (math.Abs(y) > 90 || math.Abs(x) > 360):
		return fmt.Errorf("latitude %v, longitude %v is not on the globe", y, x)
	case l.places == nil:
		s.isUnheaded, s.row = true, kept(row)
	}
	if value := row.Field(l.estimateColumn); l.places != nil && value != "" {
		l.estimates = append(l.estimates, estimate{row.Line, s.name, value})
	}
	l.sites = append(l.sites, s)
	return nil
}

// looksLikeDegrees reports whether a row with no heading is a latitude and a longitude.
func (s site) looksLikeDegrees() bool {
	return s.isUnheaded && math.Abs(s.point.X) <= 90 && math.Abs(s.point.Y) <= 180 &&
		strings.ContainsAny(s.row.Field(1), ".,") && strings.ContainsAny(s.row.Field(2), ".,")
}

// place gives every place its position, if all have one.
func (l *roadList) place() error {
	if len(l.sites) == 0 {
		return nil
	}
	if i := slices.IndexFunc(l.sites, func(s site) bool { return s.isUnheaded }); i >= 0 {
		l.in.Notef("took the rows of a name and two numbers, such as line %d, for positions", l.sites[i].line)
	}
	if lists.All(l.sites, site.looksLikeDegrees) {
		for i, s := range l.sites {
			l.sites[i].point, l.sites[i].onGlobe = maze.Point{X: s.point.Y, Y: s.point.X}, true
		}
	}
	nodes := lists.Map(l.sites, func(s site) maze.Node { return l.node(s.name) })
	points, placed := make([]maze.Point, len(l.names)), make([]bool, len(l.names))
	for i, n := range nodes {
		if placed[n] && points[n] != l.sites[i].point {
			return inputfile.Errorf(l.sites[i].line, "%q already has another position", words.Excerpt(l.names[n]))
		}
		points[n], placed[n] = l.sites[i].point, true
	}
	if n := slices.Index(placed, false); n >= 0 {
		l.in.Notef(somePositionsMissing)
		return l.misspelling(maze.Node(n), nodes)
	}
	if l.points = points; l.sites[0].onGlobe {
		project(points, 1)
		l.clause = "placed by latitude and longitude"
	}
	return nil
}

// misspelling returns an error if a road's place is nearly one of those listed.
func (l *roadList) misspelling(unplaced maze.Node, listed []maze.Node) error {
	name := l.names[unplaced]
	closest, slips := closestNames(name, len(listed), func(i int) string { return l.names[listed[i]] })
	if len(closest) == 0 || slips > 0 && (len(name) < 4 || strings.ContainsAny(name, digits)) {
		return nil
	}
	line := 0
	for row := range l.table.Peek {
		if line = row.Line; slices.Contains(row.Fields, name) {
			break
		}
	}
	return inputfile.Errorf(line, "unknown place %q; did you mean %q?",
		words.Excerpt(name), words.Excerpt(l.names[listed[closest[0]]]))
}
