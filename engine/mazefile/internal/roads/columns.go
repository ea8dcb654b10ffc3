package roads

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// columns is what each column of a list of roads is for.
type columns struct {
	names      []string // the headings, or else numbers from 1
	isHeaded   bool
	from, to   int
	cost, back int // -1 if there is none
	// A negative number in either closes that direction, as in pgRouting.
	forwardGate, backGate int
	directions            []directionColumn
	candidates, unused    []int
	costs                 table.Costs
}

// columnsOf accounts for every column, or asks. The header may name no role,
// and may have no headings.
func columnsOf(in *reader.Input, line int, h header, rows profile) (*columns, error) {
	c := &columns{names: h.headings, isHeaded: h.headings != nil, back: -1, forwardGate: -1, backGate: -1}
	for i := 0; !c.isHeaded && i < rows.width(); i++ {
		c.names = append(c.names, strconv.Itoa(i+1))
	}
	const mostColumns = 1 << 10
	if len(c.names) < 2 || len(c.names) > mostColumns {
		return nil, errors.New("a road reads FROM,TO,COST")
	}
	c.findEnds(in, h, rows)
	for i, name := range c.names {
		if i == c.from || i == c.to {
			continue
		}
		values := rows.values(i)
		if direction, ok := directionOf(i, name, values); ok {
			c.directions = append(c.directions, direction)
			in.Notef("the directions are from column %q", words.Excerpt(name))
			continue
		}
		if !c.isHeaded && len(values) > 0 && !rows.isNumeric(i) && lists.All(values, isYesOrNo) {
			return nil, fmt.Errorf("column %d holds yes or no, perhaps for one-way roads; name the columns in a header", i+1)
		}
		if len(values) > 0 || c.isHeaded && name != "" {
			c.unused = append(c.unused, i)
		}
		if c.mayBeCost(i, rows) {
			c.candidates = append(c.candidates, i)
		}
	}
	return c, c.findCosts(in, line, rows)
}

func isYesOrNo(value string) bool { return yesWords.Names(value) || noWords.Names(value) }

func (c *columns) findEnds(in *reader.Input, h header, rows profile) {
	if c.isHeaded && h.isOfRoads() {
		c.from, c.to = h.column[fromColumn], h.column[toColumn]
		return
	}
	var all, likely []int
	for i, name := range c.names {
		isNumbering := i == 0 && len(c.names) > 3 && rows.isSerial(i) && (name == "" || c.isHeaded && len(words.Of(name)) <= 2 && isID(name))
		if all = append(all, i); len(rows.values(i)) > 0 && !isNumbering && (!isCostHeading(name) || !rows.isNumeric(i)) {
			likely = append(likely, i)
		}
	}
	if len(likely) < 2 {
		likely = all
	}
	if c.from, c.to = rows.ends(likely); c.isHeaded || c.from != 0 || c.to != 1 {
		in.Notef("took the columns %s for the places", words.Quoted(pick(c.names, []int{c.from, c.to})))
	}
}

func (c *columns) mayBeCost(i int, rows profile) bool {
	name, values := c.names[i], rows.values(i)
	switch {
	case !c.isHeaded && len(c.names) == 3:
		return true
	case !c.isHeaded:
		return rows.isNumeric(i) && (i > c.from || !rows.isSerial(i))
	case isReverse(name) || isID(name) && name != "":
		return false
	case isCostHeading(name):
		return len(values) > 0 || len(c.names) == 3
	}
	return mostly(values, table.IsNumber) && (name != "" || !rows.isSerial(i)) || len(c.names) == 3 && mostly(values, looksNumeric)
}

func (c *columns) findCosts(in *reader.Input, line int, rows profile) (err error) {
	if len(c.names) == 3 && len(c.candidates) == 1 && in.Options.Cost == "" {
		c.cost = c.candidates[0]
	} else if c.cost, err = chooseCost(in, line, "column", c.labels(), c.candidates); err != nil {
		return err
	}
	for _, i := range c.unused {
		if !c.isHeaded || !isReverse(c.names[i]) || !rows.isNumeric(i) || i == c.cost || c.back >= 0 {
			continue
		}
		c.backGate, c.forwardGate = i, c.cost
		isPartner := func(j int) bool { return j != i && undirected(c.names[j]) == undirected(c.names[i]) }
		if partner := slices.IndexFunc(c.candidates, isPartner); partner >= 0 {
			c.forwardGate = c.candidates[partner]
		}
		if c.forwardGate == c.cost && c.cost >= 0 {
			c.back = i
		}
	}
	c.unused = slices.DeleteFunc(c.unused, func(i int) bool { return i == c.cost || i == c.backGate || i == c.forwardGate })
	if c.isHeaded || len(c.names) != 3 {
		noteCost(in, "column", c.labels(), c.cost, pick(c.labels(), c.unused))
	}
	if c.back >= 0 {
		in.Notef("the way back costs %q, and a negative cost closes a direction", words.Excerpt(c.names[c.back]))
	} else if c.backGate >= 0 {
		in.Notef("a negative %q closes the way back", words.Excerpt(c.names[c.backGate]))
	}
	return nil
}

// labels returns the columns' names, with numbers for those that have none.
func (c *columns) labels() []string {
	labels := slices.Clone(c.names)
	for i, name := range labels {
		labels[i] = cmp.Or(name, strconv.Itoa(i+1))
	}
	return labels
}

// road reads all of a row but its places.
func (c *columns) road(row table.Row) (r road, err error) {
	switch {
	case len(row.Fields) > len(c.names):
		return r, fmt.Errorf("this row has %d fields where a road has %d; put quotes round a name or a cost with a comma in it, "+
			"or name the columns in a header", len(row.Fields), len(c.names))
	case row.Field(c.from) == "" || row.Field(c.to) == "" || c.cost >= 0 && row.Field(c.cost) == "":
		return r, errIncomplete
	}
	r = road{cost: 1, back: 1}
	if r.ways, err = c.ways(row); err != nil || c.cost < 0 {
		return r, err
	}
	if r.ways&forward != 0 || c.back < 0 && r.ways != closed {
		r.cost, err = c.costs.Read(row.Field(c.cost))
	}
	if r.back = r.cost; err == nil && c.back >= 0 && r.ways&backward != 0 {
		r.back, err = c.costs.Read(row.Field(c.back))
	}
	return r, err
}

func (c *columns) ways(row table.Row) (ways, error) {
	open := bothWays
	for _, column := range c.directions {
		said, err := column.read(row.Field(column.index))
		if err != nil {
			return closed, err
		}
		open &= said
	}
	for way, gate := range [...]int{forward: c.forwardGate, backward: c.backGate} {
		if cost, ok := table.Number(row.Field(gate)); way != 0 && ok && cost < 0 {
			open &^= ways(way)
		}
	}
	for _, i := range c.unused {
		if saysDirection(row.Field(i)) {
			return closed, fmt.Errorf(`%q gives a direction in column %q, which is not headed "direction"`, row.Field(i), words.Excerpt(c.names[i]))
		}
	}
	return open, nil
}
