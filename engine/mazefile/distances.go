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

// A distanceGrid is the layout of a square table of the costs between places.
type distanceGrid struct {
	skipped            int  // rows of title above it
	corner             int  // fields of the header before the first name
	hasHeader, hasStub bool // names along the top; names down the side
}

var noRoad = strings.Fields("- – — x inf infinity ∞ na n/a nan none null")

func isNoRoad(field []byte) bool {
	if cost, ok := parseNumber(field); ok {
		return cost == -1
	}
	return len(field) == 0 || len(field) <= 8 && slices.Contains(noRoad, strings.ToLower(string(field)))
}

func isDistance(field []byte) bool { return isNumber(field) || isNoRoad(field) }

func areDistances(fields [][]byte) bool {
	return !slices.ContainsFunc(fields, func(field []byte) bool { return !isDistance(field) })
}

// distanceGrid reports whether the table is one of distances between named places.
func (t table) distanceGrid() (distanceGrid, bool) {
	for skipped := 0; skipped < 4 && skipped+2 < len(t.rows); skipped++ {
		top, rows := t.rows[skipped], t.rows[skipped+1:]
		if hasRepeats(top[:min(len(top), 4)]) {
			continue
		}
		for corner := range 2 {
			if isStubbed(top, corner, rows) {
				return distanceGrid{skipped, corner, true, true}, true
			}
		}
		if len(top) > 3 && len(top) == len(rows[0]) && isName(top[0]) && isName(top[1]) && (table{rows: rows}).isSquare() {
			return distanceGrid{skipped, 0, true, false}, true
		}
	}
	if !t.isSquare() {
		return distanceGrid{}, false
	}
	// With no names, only costs too large or fine for a grid of cells tell.
	return distanceGrid{}, len(t.rows) > 3 && slices.ContainsFunc(slices.Concat(t.rows...), func(field []byte) bool {
		cost, _ := parseNumber(field)
		return cost > 9 && !isRun(field) || cost != math.Trunc(cost)
	})
}

// isStubbed reports whether the names along the top, after so many fields of
// corner, mostly recur down the side, with no distance from a place to itself.
func isStubbed(top [][]byte, corner int, rows [][][]byte) bool {
	var names placeNames
	for _, name := range top[corner:] {
		names.node(name)
	}
	recurring, hasNumbers := map[maze.Node]bool{}, false
	for _, row := range rows {
		if names.has(row[0]) {
			if n := names.node(row[0]); int(n)+1 >= len(row) || isNil(row[n+1]) {
				recurring[n], hasNumbers = true, hasNumbers || slices.ContainsFunc(row[1:], isNumber)
			}
		}
	}
	// Numbered places could as well be a matrix of walls, so they need a corner or many rows.
	hasCorner := corner == 1 && len(top[0]) != 1 && !isNumber(top[0])
	isClear := isName(top[corner]) && isName(top[len(top)-1]) || hasCorner || len(recurring) > 4
	return isClear && hasNumbers && len(recurring) >= 2 && 3*len(recurring) >= 2*min(len(rows), len(top)-corner) &&
		(recurring[0] || corner == 1)
}

func hasRepeats(fields [][]byte) bool {
	return len(slices.CompactFunc(slices.SortedFunc(slices.Values(fields), bytes.Compare), bytes.Equal)) < len(fields)
}

func isNil(field []byte) bool {
	cost, ok := parseNumber(field)
	return ok && cost == 0 || isNoRoad(field)
}

// isSquare reports whether the rows are distances, with none down the diagonal.
func (t table) isSquare() bool {
	for i, row := range t.rows {
		isFull := len(row) == len(t.rows) || len(t.rows) == sampleLines
		if !isFull || i < len(row) && !isNil(row[i]) || !areDistances(row[:len(row)-1]) {
			return false
		}
	}
	return len(t.rows) > 1
}

// A distanceTable is a distance grid, as far as it has been read.
type distanceTable struct {
	distanceGrid
	placeNames
	costs               costReader
	size, rows          int
	line                int
	arcs                []maze.Arc
	explicit, hasBlanks bool // whether a missing road is ever marked, or left blank
	upper, lower        bool // whether each side of the diagonal has roads
	rowWasRead          []bool
}

func (in *input) readDistances(t table, grid distanceGrid) (*File, error) {
	d := &distanceTable{distanceGrid: grid, costs: t.costReader()}
	if err := in.eachRow(t.sep, d.readRow); err != nil {
		return nil, err
	}
	if d.rows < d.size {
		return nil, inputfile.Errorf(d.line, "the table is truncated: it has %s for %s",
			counted(d.rows, "row"), counted(d.size, "place"))
	}
	note := ""
	if all := len(d.arcs); !d.explicit {
		if d.arcs = slices.DeleteFunc(d.arcs, func(arc maze.Arc) bool { return arc.Cost == 0 }); len(d.arcs) < all {
			note = "0 taken as no road"
		}
	}
	roads := "a table of " + counted(len(d.arcs), "distance")
	if d.upper != d.lower && !d.explicit && note == "" && !in.options.OneWay {
		for _, arc := range d.arcs { // only half of the table was filled in
			d.arcs = append(d.arcs, maze.Arc{From: arc.To, To: arc.From, Cost: arc.Cost})
		}
	}
	return in.networkFile(Roads, maze.Places{Count: d.size, Names: d.names}, d.arcs, roads, note)
}

func (d *distanceTable) readRow(line int, row [][]byte) error {
	switch {
	case len(row) == 1 && (!d.hasStub || !d.has(row[0])):
		return nil
	case d.skipped > 0:
		d.skipped--
		return nil
	case d.hasHeader && d.size == 0:
		d.line = line
		return d.readNames(row)
	case d.size == 0:
		d.size = len(row)
	}
	from := maze.Node(d.rows)
	if d.hasStub {
		var err error
		if from, err = d.rowNamed(row[0]); err != nil {
			return err
		}
		row = row[1:]
	}
	if d.line, d.rows = line, d.rows+1; d.rows > d.size || len(row) > d.size {
		return fmt.Errorf("the table has more rows or columns than its %s", counted(d.size, "place"))
	}
	return d.readCosts(from, row)
}

func (d *distanceTable) readNames(row [][]byte) error {
	for _, name := range row[d.corner:] {
		if d.has(name) || len(name) == 0 {
			return fmt.Errorf("the place %q is blank or named twice", excerpt(name))
		}
		d.node(name)
	}
	d.size, d.rowWasRead = len(d.names), make([]bool, len(d.names))
	return nil
}

func (d *distanceTable) rowNamed(name []byte) (maze.Node, error) {
	if !d.has(name) {
		hint := ""
		if closest, _ := closestNames(string(name), d.size, func(i int) string { return d.names[i] }); len(closest) > 0 {
			hint = fmt.Sprintf("; did you mean %q?", excerpt(d.names[closest[0]]))
		}
		return 0, fmt.Errorf("unknown place %q, which heads no column%s", excerpt(name), hint)
	}
	n := d.node(name)
	if d.rowWasRead[n] {
		return 0, fmt.Errorf("%q has a row already", excerpt(name))
	}
	d.rowWasRead[n] = true
	return n, nil
}

func (d *distanceTable) readCosts(from maze.Node, row [][]byte) error {
	if len(d.arcs)+len(row) > maze.MaxArcs {
		return fmt.Errorf("the roads are %w", errPastLimit)
	}
	if len(row) < d.size && len(row) > int(from)+1 && d.explicit && !d.hasBlanks {
		return errors.New("this row is shorter than the others")
	}
	for i, field := range row {
		to := maze.Node(i)
		if to == from {
			continue
		}
		if isNoRoad(field) {
			d.explicit, d.hasBlanks = d.explicit || len(field) > 0, d.hasBlanks || len(field) == 0
			continue
		}
		cost, err := d.costs.read(field)
		if err != nil {
			return err
		}
		d.arcs = append(d.arcs, maze.Arc{From: from, To: to, Cost: cost})
		d.upper, d.lower = d.upper || to > from, d.lower || to < from
	}
	return nil
}
