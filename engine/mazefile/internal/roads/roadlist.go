package roads

import (
	"cmp"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/textfile"
)

// A roadList is a file of roads, and perhaps places, as far as it has been read.
type roadList struct {
	network
	table      table.Table
	hasNumbers bool     // so a row without any is no road, unless a header says so
	places     *header  // of the section being read, if it is of places
	columns    *columns // of the latest section of roads
	hasHeader  bool     // that names its ends
	sites      []site

	estimateColumn int // of the section of places
	// These rows can be told from roads only once all the places are known.
	titles, comments []table.Row
}

func readRoadList(in *reader.Input, s sample) (*reader.Result, error) {
	l := &roadList{network: network{in: in}, table: table.New(in.Text, s.separator), hasNumbers: slices.ContainsFunc(s.rows, hasNumber)}
	roads := likelyRoads(in.Text.Text)
	l.arcs, l.nodes = make([]maze.Arc, 0, 2*roads), make(map[string]maze.Node, roads/2)
	if err := l.table.Each(in, "Reading the roads", l.readRow); err != nil {
		return nil, err
	}
	for _, settle := range []func() error{l.settleSites, l.settleComments, l.settleTitles} {
		if err := settle(); err != nil {
			return nil, err
		}
	}
	if l.oneWay+l.twoWay == 0 && len(l.sites) > 0 {
		return nil, inputfile.Errorf(l.sites[0].line, "this is a list of coordinates with no roads; a road reads FROM,TO,COST")
	} else if l.oneWay+l.twoWay == 0 {
		return nil, inputfile.Errorf(in.Text.First, "there are no roads here; a road reads FROM,TO,COST")
	}
	for _, s := range l.sites {
		l.node(s.name)
	}
	l.mergeSpellings()
	if err := l.place(); err != nil {
		return nil, err
	}
	result, err := l.result(reader.Roads)
	if err == nil {
		result.Cost, result.Costs = table.Row{Fields: l.columns.names}.Field(l.columns.cost), pick(l.columns.names, l.columns.candidates)
		result.Cost = cmp.Or(result.Cost, noCost)
	}
	return result, err
}

func hasNumber(fields []string) bool { return slices.ContainsFunc(fields, table.IsNumber) }

func kept(row table.Row) table.Row {
	row.Fields = slices.Clone(row.Fields)
	return row
}

func (l *roadList) readRow(row table.Row) error {
	fields := row.Fields
	if row.LastLine() > row.Line {
		l.in.Notef("took lines %d to %d for one row, as quotes enclose a line break", row.Line, row.LastLine())
	}
	if isComment(fields[0]) {
		return l.readComment(row)
	}
	if !hasNumber(fields) {
		if isHeading, err := l.readHeading(row); isHeading {
			return err
		}
	}
	switch h := l.places; {
	case l.hasHeader:
	case h != nil && !h.isOfPlaces():
		l.estimates = append(l.estimates, estimate{row.Line, row.Field(h.column[nameColumn]), row.Field(l.estimateColumn)})
		return nil
	case h != nil && (len(fields) != 3 || table.IsNumber(fields[1]) || h.column[nameColumn] != 0):
		return l.readSite(row, *h)
	case l.columns == nil && len(l.sites) == 0 && l.isAboveRoads(row):
		l.titles = append(l.titles, kept(row))
		return nil
	case len(fields) == 3 && !table.IsNumber(fields[0]) && table.IsNumber(fields[1]) && table.IsNumber(fields[2]) && l.columns.isPlain():
		return l.readSite(row, plainPlaces)
	}
	return l.readRoad(row)
}

// isPlain reports whether no heading has said what the rows are. The columns may be nil.
func (c *columns) isPlain() bool { return c == nil || len(c.names) == 3 && c.from == 0 && c.to == 1 }

// isAboveRoads reports whether a row is too short for a road, as a count of the
// rows is, or stands right above a header.
func (l *roadList) isAboveRoads(row table.Row) bool {
	if len(row.Fields) == 1 {
		return true
	}
	rows, endsAtHeader := l.rowsBelow(row)
	return len(rows) == 0 && endsAtHeader || len(row.Fields) == 2 && len(rows) > 0 && rows.width() > 2
}

func (l *roadList) profileBelow(row table.Row) profile {
	rows, _ := l.rowsBelow(row)
	return rows
}

// rowsBelow returns the first rows after one, up to the next header.
func (l *roadList) rowsBelow(row table.Row) (rows profile, endsAtHeader bool) {
	seen := 0
	for next := range l.table.Below(row).Peek {
		if seen++; seen > reader.SampleLines {
			break
		}
		if len(next.Fields) < 2 || isComment(next.Fields[0]) {
			continue
		}
		if !hasNumber(next.Fields) && readHeader(next.Fields).isKnown() {
			return rows, true
		}
		rows = append(rows, slices.Clone(next.Fields))
	}
	return rows, false
}

// readComment takes a comment such as "# Cities: name, latitude, longitude" as a header.
func (l *roadList) readComment(row table.Row) error {
	text := strings.Join(row.Fields, string(l.table.Separator))
	text = text[strings.LastIndexByte(text, ':')+1:]
	if headings := textfile.SplitAny(text, "#,;\t"); !hasNumber(row.Fields) {
		if l.table.Separator == table.Space && len(headings) == 1 {
			headings = strings.Fields(headings[0])
		}
		if h := readHeader(headings); h.isKnown() && (len(headings) == 3 && l.table.Separator != table.Space ||
			len(headings) == l.profileBelow(row).width() && (h.isOfPlaces() || h.column[fromColumn] == 0 || l.table.Separator != table.Space)) {
			h.headings = lists.Map(headings, strings.TrimSpace)
			return l.setHeader(row, h)
		}
	}
	if len(row.Fields) > 1 {
		l.comments = append(l.comments, kept(row))
	} else if !strings.HasPrefix(row.Fields[0], "sep=") {
		l.in.Skip(row.Line, row.Text(), "a comment")
	}
	return nil
}

// readHeading reports whether a row with no numbers is a header or a title.
func (l *roadList) readHeading(row table.Row) (bool, error) {
	fields := row.Fields
	if c := l.columns; c != nil && c.cost < 0 && len(fields) > max(c.from, c.to) && !slices.Equal(fields, c.names) &&
		(l.table.Separator != table.Space || len(fields) <= len(c.names)) && !readHeader(fields).isOfPlaces() {
		return false, nil // these roads have no costs
	}
	if h := readHeader(fields); h.isKnown() || h.isOfEstimates() && l.table.Separator != table.Space {
		if len(l.profileBelow(row)) > 0 {
			return true, l.setHeader(row, h)
		}
		l.in.Skip(row.Line, row.Text(), "a remark")
		return true, nil
	}
	isWords := len(fields) == 1 || len(fields) > 3 && !l.hasHeader && l.columns == nil || l.table.Separator == table.Space // such as END OF INPUT
	if len(fields) == 1 || l.hasNumbers && (isWords || len(l.arcs) == 0 && (!l.hasHeader || fields[0] == "")) {
		l.titles = append(l.titles, kept(row))
		return true, nil
	}
	return false, nil
}

func (l *roadList) setHeader(row table.Row, h header) error {
	if l.hasHeader = h.isOfRoads(); l.hasHeader {
		if l.places = nil; l.columns != nil && slices.Equal(h.headings, l.columns.names) {
			return nil // two files were joined
		}
		return l.setColumns(row.Line, h, l.profileBelow(row))
	}
	if !h.has(nameColumn) {
		h.column[nameColumn] = h.spare()
	}
	l.places, l.estimateColumn = &h, h.estimateColumn()
	h.noteUnused(l.in)
	return nil
}

func (l *roadList) setColumns(line int, h header, rows profile) error {
	c, err := columnsOf(l.in, line, h, rows)
	if err != nil {
		return err
	}
	l.columns, c.costs = c, table.Costs{Separator: l.table.Separator, Notes: &l.in.Notes, All: func(yield func(string) bool) {
		for row := range l.table.Peek {
			if row.Line >= line && (!yield(row.Field(c.cost)) || !yield(row.Field(c.back))) {
				return
			}
		}
	}}
	return nil
}

// guessColumns settles the columns at the first road, where no header names its
// ends. A row of as many words above it is a header in other terms.
func (l *roadList) guessColumns(first table.Row) error {
	rows, h := append(profile{slices.Clone(first.Fields)}, l.profileBelow(first)...), header{}
	line := first.Line
	if last := len(l.titles) - 1; last >= 0 && len(l.sites) == 0 {
		title := l.titles[last]
		isPlace := func(name string) bool {
			return name != "" && slices.ContainsFunc(rows, func(row []string) bool { return slices.Contains(row, name) })
		}
		if len(title.Fields) >= max(3, rows.width()) && !hasNumber(title.Fields) && !slices.ContainsFunc(title.Fields, isPlace) &&
			(l.table.Separator != table.Space || slices.ContainsFunc(title.Fields, isCostHeading) && len(title.Fields) == rows.width()) &&
			title.Width <= first.Width {
			h, line, l.titles = readHeader(title.Fields), title.Line, l.titles[:last]
		}
	}
	return l.setColumns(line, h, rows)
}

func (l *roadList) readRoad(row table.Row) error {
	if l.columns == nil {
		if err := l.guessColumns(row); err != nil {
			return err
		}
	}
	r, err := l.columns.road(row)
	if err != nil {
		return err
	}
	r.from, r.to = l.node(row.Field(l.columns.from)), l.node(row.Field(l.columns.to))
	return l.add(r)
}
