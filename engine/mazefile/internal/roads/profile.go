package roads

import (
	"slices"
	"strconv"
	"strings"

	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/lists"
)

// A profile is the first rows of a list of roads, to tell what its columns hold.
type profile [][]string

// width returns the number of fields that the rows have: the most, unless the
// last are numbers that few rows have, as when a decimal comma divides a cost.
func (p profile) width() (width int) {
	for _, row := range p {
		width = max(width, len(row))
	}
	for width > 3 && 2*len(p.values(width-1)) < len(p) && (p.isNumeric(width-1) || len(p.values(width-1)) == 0) {
		width--
	}
	return width
}

// values returns the fields of a column that are not empty.
func (p profile) values(column int) (values []string) {
	for _, row := range p {
		if column < len(row) && row[column] != "" {
			values = append(values, row[column])
		}
	}
	return values
}

// looksNumeric holds for "7 km" too, which is then refused rather than left out.
func looksNumeric(field string) bool {
	field = strings.TrimLeft(field, "-−+.$€£")
	return field != "" && strings.Contains(digits, field[:1])
}

func mostly(values []string, fits func(string) bool) bool {
	n := lists.Count(values, fits)
	return n > 0 && 2*n >= len(values)
}

func (p profile) isNumeric(column int) bool { return mostly(p.values(column), table.IsNumber) }

// isSerial reports whether a column numbers the rows.
func (p profile) isSerial(column int) bool { return isSerial(p.values(column)) }

func isSerial(values []string) bool {
	for i, value := range values {
		if first, err := strconv.Atoi(values[0]); err != nil || first > 1 || value != strconv.Itoa(first+i) {
			return false
		}
	}
	return len(values) >= 2
}

// shared counts the values of one column that another has too.
func (p profile) shared(a, b int) int {
	others := lists.Distinct(p.values(b))
	return lists.Count(p.values(a), func(value string) bool {
		_, found := slices.BinarySearch(others, value)
		return found
	})
}

// ends returns the two of some columns that hold places: of those with names in
// them the two that share most, or else the first two.
func (p profile) ends(columns []int) (from, to int) {
	const mostTried = 8
	named := lists.Without(columns[:min(len(columns), mostTried)], p.isNumeric)
	from, to = columns[0], columns[1]
	most := -1
	if len(columns) > 2 && p.isNumeric(from) && p.isNumeric(to) && !p.isSerial(from) {
		most = p.shared(from, to) // numbered places, and names of something else
	}
	for i, a := range named {
		for _, b := range named[i+1:] {
			if shared := p.shared(a, b); shared > most {
				from, to, most = a, b, shared
			}
		}
	}
	return from, to
}
