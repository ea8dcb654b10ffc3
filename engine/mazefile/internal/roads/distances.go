package roads

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// A distanceTable is a table of distances, as far as it has been read.
type distanceTable struct {
	distanceLayout
	in      *reader.Input
	table   table.Table
	costs   table.Costs
	names   []string
	byKey   map[string]maze.Node
	rows    []distanceRow
	hasRow  map[maze.Node]bool
	arcs    []maze.Arc
	markers [2]int // cells that say "no road", in each half
	blanks  bool
	padding int // empty fields after the header, and so perhaps after every row
}

type distanceRow struct {
	line, reach int // reach is the column after its last field
	from        maze.Node
}

func readDistances(in *reader.Input, separator table.Separator, layout distanceLayout) (*reader.Result, error) {
	d := &distanceTable{distanceLayout: layout, in: in, table: table.New(in.Text, separator),
		byKey: map[string]maze.Node{}, hasRow: map[maze.Node]bool{}}
	d.costs = table.Costs{Separator: separator, Notes: &in.Notes, All: d.allDistances}
	if err := d.table.Each(in, "Reading the distances", d.readRow); err != nil {
		return nil, err
	}
	size := max(len(d.names), len(d.rows))
	if err := d.checkShape(size); err != nil {
		return nil, err
	}
	if d.lead > 1 {
		in.Notef("took the names from column %d, and left out the other column beside it", d.stub+1)
	}
	roads := d.settle(size)
	return graphResult(in, reader.Roads, maze.Places{Count: size, Names: d.names}, d.arcs, "a table of "+words.Counted(roads, "distance"), "")
}

func (d *distanceTable) allDistances(yield func(string) bool) {
	for row := range d.table.Peek {
		if row.Line >= d.rows[0].line && !lists.All(row.Fields[min(d.lead, len(row.Fields)):], yield) {
			return
		}
	}
}

func (d *distanceTable) readRow(row table.Row) error {
	if d.table.Separator == table.Space {
		if !d.hasHeader {
			row.Fields = withNamesJoined(row.Fields)
		}
		row.Width = len(row.Fields)
	}
	_, isPlace := d.byKey[placeKey(row.Fields[0])]
	switch isWords := len(row.Fields) == 1 && !isPlace && !isDistance(row.Fields[0]); {
	case isCommentLine(row.Text()) && !isPlace:
		d.in.Skip(row.Line, row.Text(), "a comment")
	case d.skipped > 0:
		d.skipped--
		d.in.Skip(row.Line, row.Text(), "a title")
	case d.hasHeader && len(d.names) == 0:
		d.padding = row.Width - len(row.Fields)
		return d.readNames(row.Fields)
	case isWords && (d.hasHeader || d.stub == noStub || len(d.rows) > 0 && !d.expectsRow()):
		d.in.Skip(row.Line, row.Text(), "a remark")
	default:
		return d.readDistances(row)
	}
	return nil
}

// expectsRow reports whether the rows so far reach past the places so far.
func (d *distanceTable) expectsRow() bool { return d.rows[0].reach > len(d.rows) }

func (d *distanceTable) readNames(fields []string) error {
	// The sample was trimmed, and so lacks the empty corner of a table of tabs.
	for d.table.Separator == '\t' && fields[0] == "" {
		fields = fields[1:]
	}
	for _, name := range fields[min(d.corner, len(fields)):] {
		if _, err := d.addPlace(name); err != nil {
			return err
		}
	}
	return nil
}

func (d *distanceTable) addPlace(name string) (maze.Node, error) {
	if n, known := d.byKey[placeKey(name)]; known && (d.names[n] == name || len(name) > 3) || name == "" {
		return 0, fmt.Errorf("the place %q is blank or named twice", words.Excerpt(name))
	}
	n := maze.Node(len(d.names))
	if _, known := d.byKey[placeKey(name)]; !known {
		d.byKey[placeKey(name)] = n
	}
	d.byKey[name], d.names = n, append(d.names, name)
	return n, nil
}

// addFirstPlace adds a place whose column, left of the others, is left out.
func (d *distanceTable) addFirstPlace(name string) (err error) {
	names := append([]string{name}, d.names...)
	d.names, d.byKey, d.start = nil, map[string]maze.Node{}, atSecondColumn
	for _, name := range names {
		_, fault := d.addPlace(name)
		err = cmp.Or(err, fault)
	}
	return err
}

// placeOf returns the place that a row is from.
func (d *distanceTable) placeOf(row table.Row) (maze.Node, error) {
	name := row.Field(d.stub)
	n, known := d.byKey[name]
	if !known {
		n, known = d.byKey[placeKey(name)]
	}
	switch {
	case d.stub == noStub:
		return maze.Node(len(d.rows)), nil
	case d.stub == onDiagonal && isDistance(row.Field(len(d.rows))):
		return 0, fmt.Errorf("this row has no name on the diagonal, in column %d", len(d.rows)+1)
	case d.stub == onDiagonal:
		return d.addPlace(row.Field(len(d.rows)))
	case !d.hasHeader, !known && len(d.rows) == len(d.names)-1 && !d.hasRow[0] && d.rows[0].from == 1:
		return d.addPlace(name) // a triangle needs no column for its last place
	case !known && len(d.rows) == 0 && len(row.Fields) == d.lead+len(d.names) && !isNil(row.Field(d.lead)):
		return 0, d.addFirstPlace(name) // nor an upper one for its first
	case !known:
		hint := ""
		if closest, _ := closestNames(name, len(d.names), func(i int) string { return d.names[i] }); len(closest) > 0 {
			hint = fmt.Sprintf("; did you mean %q?", words.Excerpt(d.names[closest[0]]))
		}
		return 0, fmt.Errorf("unknown place %q, which heads no column%s", words.Excerpt(name), hint)
	case d.hasRow[n]:
		return 0, fmt.Errorf("%q has a row already", words.Excerpt(name))
	}
	return n, nil
}

func (d *distanceTable) readDistances(row table.Row) error {
	from, err := d.placeOf(row)
	if err != nil {
		return err
	}
	first := [...]int{atLeft: 0, atSecondColumn: 1, atDiagonal: int(from), pastDiagonal: int(from) + 1}[d.start]
	cells := row.Fields[min(d.lead, len(row.Fields)):]
	d.rows, d.hasRow[from] = append(d.rows, distanceRow{row.Line, first + max(len(cells), row.Width-d.padding-d.lead), from}), true
	if len(d.arcs)+len(cells) > maze.MaxArcs/2 {
		return errTooManyRoads
	}
	for i, field := range cells {
		switch to := maze.Node(first + i); {
		case to == from && (isNil(field) || d.stub == onDiagonal):
		case to == from && !d.hasHeader:
			return fmt.Errorf("the distance from a place to itself is %q, so the row is out of line", words.Excerpt(field))
		case to == from:
			d.in.Notef("left out %q on line %d, the distance from a place to itself", words.Excerpt(field), row.Line)
		case field == "":
			d.blanks = true
		case isNoRoad(field):
			if d.markers[halfOf(from, to)]++; missingValue.Has(strings.ToLower(field)) {
				d.in.Notef("took %q on line %d for no road", field, row.Line)
			}
		default:
			cost, err := d.costs.Read(field)
			if err != nil {
				return err
			}
			d.arcs = append(d.arcs, maze.Arc{From: from, To: to, Cost: cost})
		}
		if d.hasHeader && (first+i >= len(d.names) || len(d.rows) > len(d.names)) {
			return fmt.Errorf("the table has more rows or columns than its %s", words.Counted(len(d.names), "place"))
		}
	}
	return nil
}

// checkShape refuses a table that lacks a row, or has one out of line with the others.
func (d *distanceTable) checkShape(size int) error {
	if len(d.rows) == 0 {
		return errors.New("the table of distances has no rows")
	}
	isLower := lists.All(d.arcs, func(arc maze.Arc) bool { return arc.To <= arc.From })
	isUpper := lists.All(d.arcs, func(arc maze.Arc) bool { return arc.To >= arc.From })
	for _, arc := range d.arcs {
		size = max(size, int(arc.To)+1)
	}
	hasEmptyRow := isLower && !d.hasRow[0] || isUpper && !d.hasRow[maze.Node(size-1)]
	if rows := len(d.rows); rows < size && (rows < size-1 || !hasEmptyRow || !d.hasHeader) {
		return inputfile.Errorf(d.rows[rows-1].line, "the table is truncated: it has %s for %s", words.Counted(rows, "row"), words.Counted(size, "place"))
	}
	// The rows of a triangle all stop at the diagonal, or all just before it.
	past := func(row distanceRow) int { return row.reach - int(row.from) }
	middle := d.rows[len(d.rows)/2]
	isTriangular := isLower && past(middle) <= 1 && slices.ContainsFunc(d.rows, func(row distanceRow) bool { return row.reach != middle.reach })
	for _, row := range d.rows {
		if isTriangular && past(row) == past(middle) || !isTriangular && row.reach >= size-oneIf(isLower && row.reach == middle.reach) {
			continue
		}
		if !d.blanks {
			return inputfile.Errorf(row.line, "this row is not as long as its place in the table calls for")
		}
		d.in.Notef("took the missing end of line %d for no roads", row.line)
	}
	return nil
}
