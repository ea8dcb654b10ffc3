package mazefile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
)

// A roadList is a file of roads, and perhaps places, as far as it has been read.
type roadList struct {
	placeNames
	sep     separator
	costs   costReader
	oneWay  bool
	header  *header // of the section being read, if it has one
	titles  []title
	arcs    []maze.Arc
	roads   int
	firstAt []int // for each node, the line that first names it
	sites   []site
}

// A title is a row of words that was passed over.
type title struct {
	line   int
	fields [][]byte
}

func (in *input) readRoadList(t table) (*File, error) {
	list := &roadList{sep: t.sep, costs: t.costReader(), oneWay: in.options.OneWay}
	roads := in.mostRoads()
	list.arcs, list.nodes = make([]maze.Arc, 0, 2*roads), make(map[string]maze.Node, min(roads/2, 1<<20))
	if err := in.eachRow(t.sep, list.readRow); err != nil {
		return nil, err
	}
	if err := list.finish(); err != nil {
		return nil, err
	}
	points, note, err := list.points()
	if err != nil {
		return nil, err
	}
	places := list.places()
	places.Points = points
	kind := "two-way road"
	if len(list.arcs) == list.roads {
		kind = "one-way road"
	} else if len(list.arcs) < 2*list.roads {
		kind = "road"
	}
	return in.networkFile(Roads, places, list.arcs, counted(list.roads, kind), note)
}

func (l *roadList) readRow(line int, row [][]byte) error {
	if len(row) == 1 && isComment(row[0]) {
		l.readComment(row[0])
		return nil
	}
	if !slices.ContainsFunc(row, isNumber) && l.readHeading(line, row) {
		return nil
	}
	switch h := l.header; {
	case h != nil && h.isOfRoads():
		return l.readRoad(line, row, *h)
	case h != nil && (len(row) != 3 || isNumber(row[1]) || h.column[nameColumn] != 0):
		return l.readSite(line, row, *h)
	case len(row) < 3 && l.roads == 0 && len(l.sites) == 0:
		return nil // a title with a number in it, or a count of the rows
	case len(row) == 3 && !isNumber(row[0]) && isNumber(row[1]):
		return l.readSite(line, row, plainPlaces)
	}
	return l.readRoad(line, row, plainRoads)
}

// readComment takes a comment such as "# Cities: name, latitude, longitude" as a heading.
func (l *roadList) readComment(comment []byte) {
	comment = comment[bytes.LastIndexByte(comment, ':')+1:]
	h := readHeader(bytes.FieldsFunc(comment, func(r rune) bool { return strings.ContainsRune("#,;\t", r) }))
	if h.width == 3 && (h.isOfRoads() || h.isOfPlaces()) {
		l.setHeader(h)
	}
}

// readHeading reports whether a row with no numbers is a heading or a title.
func (l *roadList) readHeading(line int, row [][]byte) bool {
	amongRoads := l.header != nil && l.header.isOfRoads()
	if amongRoads && !l.header.has(costColumn) && len(row) == l.header.width {
		return false // these roads have no costs
	}
	if h := readHeader(row); h.isOfRoads() || h.isOfPlaces() {
		l.setHeader(h)
		return true
	}
	isWords := len(row) == 1 || len(row) > 3 && !amongRoads || l.sep == ' ' // such as END OF INPUT
	if isWords || l.roads == 0 && (!amongRoads || len(row[0]) == 0) {
		l.titles = append(l.titles, title{line, slices.Clone(row)})
		return true
	}
	return false
}

func (l *roadList) setHeader(h header) {
	if h.isOfRoads() && !h.has(costColumn) && h.width == 3 {
		h.column[costColumn] = h.spare()
	} else if h.isOfPlaces() && !h.has(nameColumn) {
		h.column[nameColumn] = h.spare()
	}
	l.header = &h
}

func (l *roadList) readRoad(line int, row [][]byte, h header) error {
	from, to, costText := h.field(row, fromColumn), h.field(row, toColumn), h.field(row, costColumn)
	switch {
	case len(row) > h.width:
		return fmt.Errorf("this row has %d fields where a road has %d; put quotes round a name or a cost with a comma in it, "+
			"or name the columns in a header", len(row), h.width)
	case len(from) == 0 || len(to) == 0 || len(costText) == 0 && h.has(costColumn):
		return errors.New("a road needs two places and a cost")
	case !h.has(costColumn) && h.width > 2:
		return errors.New(`no column of the header is named "cost"`)
	case len(l.arcs)+2 > maze.MaxArcs || len(l.names)+2 > maze.MaxPlaces:
		return fmt.Errorf("the roads are %w", errPastLimit)
	}
	arc := maze.Arc{From: l.nodeOn(line, from), To: l.nodeOn(line, to), Cost: 1}
	var err error
	if h.has(costColumn) {
		arc.Cost, err = l.costs.read(costText)
	}
	l.arcs, l.roads = append(l.arcs, arc), l.roads+1
	if !l.oneWay && !isYes(h.field(row, oneWayColumn)) {
		l.arcs = append(l.arcs, maze.Arc{From: arc.To, To: arc.From, Cost: arc.Cost})
	}
	return err
}

func isYes(field []byte) bool {
	return len(field) > 0 && slices.Contains([]string{"1", "y", "yes", "true"}, strings.ToLower(string(field)))
}

func (l *roadList) nodeOn(line int, name []byte) maze.Node {
	n := l.node(name)
	if int(n) == len(l.firstAt) {
		l.firstAt = append(l.firstAt, line)
	}
	return n
}

// finish reconsiders the rows that could be told only once all were read.
func (l *roadList) finish() error {
	// "S,1,4" has the shape of a place, but is a road if some places are numbers.
	if l.roads == 0 || slices.ContainsFunc(l.sites, func(s site) bool { return s.row != nil && l.has(s.row[1]) }) {
		for _, s := range l.sites {
			if s.row == nil {
				continue
			}
			if err := l.readRoad(s.line, s.row, plainRoads); err != nil {
				return inputfile.Errorf(s.line, "%w", err)
			}
		}
		l.sites = slices.DeleteFunc(l.sites, func(s site) bool { return s.row != nil })
	}
	for _, t := range l.titles {
		if l.has(t.fields[0]) || len(t.fields) > 1 && l.has(t.fields[1]) {
			if err := l.readRoad(t.line, t.fields, plainRoads); err != nil {
				return inputfile.Errorf(t.line, "%w", err)
			}
		}
	}
	if l.roads == 0 {
		return inputfile.Errorf(1, "there are no roads here; a road reads FROM,TO,COST")
	}
	return nil
}
