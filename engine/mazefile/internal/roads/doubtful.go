package roads

import (
	"cmp"
	"slices"

	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// settleSites reads "S,1,4" as a road, not a place, if some places are numbers.
func (l *roadList) settleSites() error {
	areRoads := len(l.arcs) == 0 || slices.ContainsFunc(l.sites, func(s site) bool { return s.isUnheaded && l.has(s.row.Field(1)) })
	for _, s := range l.sites {
		if areRoads && s.isUnheaded {
			if err := l.readRoad(s.row); err != nil {
				return inputfile.At(s.line, err)
			}
		}
	}
	l.sites = slices.DeleteFunc(l.sites, func(s site) bool { return areRoads && s.isUnheaded })
	return nil
}

// settleComments reads a row that begins with # as a road if that is part of a
// name: another road has it, or it is like "#2 Dock" among places that are no numbers.
func (l *roadList) settleComments() error {
	waiting := map[string][]*table.Row{}
	var roads []*table.Row
	for i := range l.comments {
		row := &l.comments[i]
		name := row.Fields[0]
		isNumbered := name[0] == '#' && looksNumeric(name[1:]) && !l.has(name[1:]) && l.table.Separator != table.Space &&
			!table.IsNumber(row.Field(1)) && hasNumber(row.Fields[1:]) && (l.columns == nil || l.columns.from == 0)
		if l.has(name) || isNumbered {
			roads = append(roads, row)
		} else {
			waiting[name] = append(waiting[name], row)
		}
	}
	read := map[int]bool{}
	for i := 0; i < len(roads); i++ {
		row := *roads[i]
		if err := l.readRoad(row); err != nil {
			return inputfile.At(row.Line, err)
		}
		l.in.Notef("took line %d for a road from %q, not for a comment", row.Line, words.Excerpt(row.Field(l.columns.from)))
		to := row.Field(l.columns.to)
		read[row.Line], roads = true, append(roads, waiting[to]...)
		delete(waiting, to)
	}
	for _, row := range l.comments {
		if !read[row.Line] {
			l.in.Skip(row.Line, row.Text(), "a comment")
		}
	}
	return nil
}

// settleTitles refuses a row of words that is a damaged road.
func (l *roadList) settleTitles() error {
	for _, row := range l.titles {
		if !l.namesPlaces(row.Fields) {
			l.in.Skip(row.Line, row.Text(), "a title")
			continue
		}
		_, err := l.columns.road(row)
		return inputfile.At(row.Line, cmp.Or(err, errIncomplete))
	}
	return nil
}

// namesPlaces reports whether a row begins with a place, or is a road with another separator.
func (l *roadList) namesPlaces(fields []string) bool {
	isPlace := func(field string) bool { return l.has(field) && !table.IsNumber(field) }
	if len(fields) == 1 && !isPlace(fields[0]) {
		parts := textfile.SplitAny(fields[0], ",;\t| ")
		return l.columns != nil && len(parts) >= 3 && l.has(parts[0]) && l.has(parts[1])
	}
	if l.columns == nil || l.table.Separator == table.Space && len(fields) > len(l.columns.names) {
		return false // a sentence
	}
	return slices.ContainsFunc(fields[:min(len(fields), 2)], isPlace)
}
