package mazefile

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
)

// A site is a row that gives a place its position.
type site struct {
	line    int
	name    []byte
	point   maze.Point
	onGlobe bool     // the point is a longitude and a latitude
	row     [][]byte // kept if there was no heading to say what it is
}

func (l *roadList) readSite(line int, row [][]byte, h header) error {
	across, along := xColumn, yColumn
	if h.isOnGlobe() {
		across, along = longitudeColumn, latitudeColumn
	}
	x, okX := parseNumber(h.field(row, across))
	y, okY := parseNumber(h.field(row, along))
	s := site{line: line, name: h.field(row, nameColumn), point: maze.Point{X: x, Y: y}, onGlobe: h.isOnGlobe()}
	switch {
	case !okX || !okY || len(s.name) == 0:
		return errors.New("a place needs a name and two numbers for its position")
	case s.onGlobe && (math.Abs(y) > 90 || math.Abs(x) > 360):
		return fmt.Errorf("latitude %v, longitude %v is not on the globe", y, x)
	case l.header == nil:
		s.row = slices.Clone(row)
	}
	l.sites = append(l.sites, s)
	return nil
}

// looksLikeDegrees reports whether a row with no heading is a latitude and a longitude.
func (s site) looksLikeDegrees() bool {
	return s.row != nil && math.Abs(s.point.X) <= 90 && math.Abs(s.point.Y) <= 180 &&
		bytes.ContainsAny(s.row[1], ".,") && bytes.ContainsAny(s.row[2], ".,")
}

// points returns the position of every place, or nil, and a note for the summary.
func (l *roadList) points() (points []maze.Point, note string, err error) {
	if len(l.sites) == 0 {
		return nil, "", nil
	}
	if !slices.ContainsFunc(l.sites, func(s site) bool { return !s.looksLikeDegrees() }) {
		for i, s := range l.sites {
			l.sites[i].point, l.sites[i].onGlobe = maze.Point{X: s.point.Y, Y: s.point.X}, true
		}
	}
	nodes := make([]maze.Node, len(l.sites))
	for i, s := range l.sites {
		nodes[i] = l.nodeOn(s.line, s.name)
	}
	points, placed := make([]maze.Point, len(l.names)), make([]bool, len(l.names))
	for i, n := range nodes {
		if placed[n] && points[n] != l.sites[i].point {
			return nil, "", inputfile.Errorf(l.sites[i].line, "%q already has another position", excerpt(l.names[n]))
		}
		points[n], placed[n] = l.sites[i].point, true
	}
	if n := slices.Index(placed, false); n >= 0 {
		return nil, somePositionsMissing, l.misspelling(maze.Node(n), nodes)
	}
	if l.sites[0].onGlobe {
		project(points, 1)
		return points, "placed by latitude and longitude", nil
	}
	return points, "with positions", nil
}

// misspelling returns an error if a road's place is nearly one of those listed.
func (l *roadList) misspelling(unplaced maze.Node, listed []maze.Node) error {
	name := l.names[unplaced]
	closest, slips := closestNames(name, len(listed), func(i int) string { return l.names[listed[i]] })
	if len(closest) == 0 || slips > 0 && (len(name) < 4 || strings.ContainsAny(name, digits)) {
		return nil
	}
	return inputfile.Errorf(l.firstAt[unplaced], "unknown place %q; did you mean %q?",
		excerpt(name), excerpt(l.names[listed[closest[0]]]))
}
