package roads

import (
	"math"
	"slices"
	"strings"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// A distanceLayout is where a table of distances has its names and its numbers.
type distanceLayout struct {
	skipped   int // rows of title above it
	hasHeader bool
	corner    int // fields of the header before the first name
	lead      int // fields of a row before its distances
	stub      int // the one of those that names the row, or noStub or onDiagonal
	start     rowStart
}

const noStub, onDiagonal = -1, -2

// A rowStart is the column of a row's first distance.
type rowStart int

const (
	atLeft rowStart = iota
	atSecondColumn
	atDiagonal
	pastDiagonal
)

var (
	missingValue = words.SetOf("x na n/a nan none null") // which may as well be a distance that was lost
	noRoad       = append(words.SetOf("- -- – — inf infinity ∞"), missingValue...)
)

func isNoRoad(field string) bool {
	if cost, ok := table.Number(field); ok {
		return cost == -1 || cost > table.DearestCost
	}
	return field == "" || len(field) <= 8 && noRoad.Has(strings.ToLower(field))
}

func isDistance(field string) bool { return table.IsNumber(field) || isNoRoad(field) }

// isNil reports whether a field can be the distance from a place to itself.
func isNil(field string) bool {
	cost, ok := table.Number(field)
	return ok && (cost == 0 || isNines(cost) && cost > 999) || isNoRoad(field)
}

// distanceLayout reports whether the sample is a table of distances, whole or half.
// If it is not, the layout is that of a table with no names.
func (s sample) distanceLayout() (distanceLayout, bool) {
	all := s.all
	if s.separator == table.Space && slices.ContainsFunc(all, func(row []string) bool { return isName(row[0]) || isName(row[len(row)-1]) }) {
		all = lists.Map(all, withNamesJoined)
	}
	mostSkipped := min(6, len(all)-2)
	for skipped := range mostSkipped {
		top, rows := s.all[skipped], lists.Without(s.all[skipped+1:], func(row []string) bool { return len(row) < 2 })
		if l, ok := headedLayout(top, rows); ok {
			l.skipped = skipped
			return l, true
		}
	}
	for skipped := range mostSkipped {
		if top := s.all[skipped]; len(top) > 1 && table.IsNumber(top[0]) {
			continue // no triangle begins so
		}
		if l, ok := triangleLayout(all[skipped:]); ok && !s.hasHeader() {
			l.skipped = skipped
			return l, true
		}
	}
	// With no names, only costs too large or fine for a digit tell a table from a grid.
	l := distanceLayout{stub: noStub, skipped: slices.IndexFunc(s.all, func(row []string) bool { return len(row) > 1 })}
	return l, len(s.rows) > 3 && isSquare(s.rows) && slices.ContainsFunc(slices.Concat(s.rows...), isNoDigit)
}

func isNoDigit(field string) bool {
	cost, _ := table.Number(field)
	return cost > 9 && !table.IsRun(field) || cost != math.Trunc(cost)
}

// withNamesJoined makes one field of "New York", where spaces divide the fields.
func withNamesJoined(row []string) (joined []string) {
	for i, field := range row {
		if i > 0 && !isDistance(field) && !isDistance(row[i-1]) {
			joined[len(joined)-1] += " " + field
		} else {
			joined = append(joined, field)
		}
	}
	return joined
}

// headedLayout finds a table with names along its top.
func headedLayout(top []string, rows [][]string) (distanceLayout, bool) {
	if len(top) < 2 || len(rows) < 2 || hasRepeatedNames(top) {
		return distanceLayout{}, false
	}
	const mostLead = 3
	for corner := range min(mostLead+1, len(top)-1) {
		for lead := max(1, corner); lead <= mostLead && (lead == corner || corner == 0); lead++ {
			for stub := range lead {
				if l, ok := (distanceLayout{hasHeader: true, corner: corner, lead: lead, stub: stub}).fitted(top, rows); ok {
					return l, true
				}
			}
		}
	}
	areNames := isName(top[0]) && isName(top[1]) || isSerial(top) && slices.ContainsFunc(slices.Concat(rows...), isNoDigit)
	return distanceLayout{hasHeader: true, stub: noStub},
		len(top) > 3 && areNames && len(top) == len(rows[len(rows)-1]) && (isSquare(rows) || isSquare(append([][]string{{"0"}}, rows...)))
}

// fitted reports whether the names along the top mostly recur down the side, with
// no distance from a place to itself, and settles where the rows start.
func (l distanceLayout) fitted(top []string, rows [][]string) (distanceLayout, bool) {
	names := map[string]int{}
	for i, name := range top[l.corner:] {
		names[placeKey(name)] = i
	}
	size := len(top) - l.corner
	recurring, flush, hasNumbers := map[int]bool{}, 0, false
	for _, row := range rows {
		n, known := names[placeKey(table.Row{Fields: row}.Field(l.stub))]
		if cells := row[min(l.lead, len(row)):]; known && mostly(cells, isDistance) {
			isFlush := n > 0 && len(cells) == size-n && isNil(cells[0]) && !isNil(cells[len(cells)-1])
			if isFlush {
				flush++
			}
			if n >= len(cells) || isNil(cells[n]) || isFlush {
				recurring[n], hasNumbers = true, hasNumbers || hasNumber(cells)
			}
		}
	}
	if 2*flush >= len(rows) && len(rows[len(rows)-1]) == l.lead+1 {
		l.start = atDiagonal
	}
	lacksFirstRow := l.lead == 1 && len(rows[0]) == 2 && !isNil(rows[0][1])
	// Numbered places could as well be a matrix of walls, so they need a corner or many rows.
	hasCorner := l.corner >= 1 && len(top[0]) != 1 && !table.IsNumber(top[0])
	isClear := isName(top[l.corner]) && isName(top[len(top)-1]) || l.lead == 1 && (hasCorner || len(recurring) > 4)
	return l, isClear && hasNumbers && len(recurring) >= 2 && 3*len(recurring) >= 2*min(len(rows), size) &&
		(recurring[0] || l.corner >= 1 || lacksFirstRow)
}

// triangleLayout finds a table with no header, as in a road atlas: its names are
// beside it or down its diagonal, or it is a triangle with none.
func triangleLayout(rows [][]string) (distanceLayout, bool) {
	var beside, diagonal, nameless int
	cells := make([][]string, len(rows))
	for i, row := range rows {
		at := slices.IndexFunc(row, func(field string) bool { return !isDistance(field) })
		if cells[i] = row[min(1, len(row)):]; at < 0 {
			nameless++
		} else if isName(row[at]) && (len(row) == 1 || mostly(slices.Concat(row[:at], row[at+1:]), isDistance)) {
			beside, diagonal = beside+oneIf(at == 0), diagonal+oneIf(at == i)
		}
	}
	start, isShaped := shapeOf(cells)
	switch hasNumbers := slices.ContainsFunc(rows, hasNumber); {
	case len(rows) < 3 || !hasNumbers:
		return distanceLayout{}, false
	case isMost(diagonal, rows) && !isDistance(rows[0][0]):
		return distanceLayout{stub: onDiagonal}, true
	case isMost(beside, rows) && !isDistance(rows[0][0]) && !hasRepeats(profile(rows).values(0)):
		return distanceLayout{lead: 1, start: start}, isShaped
	}
	return distanceLayout{stub: noStub}, nameless == len(rows) && len(rows) > 3 && len(rows[0]) == 1 && len(rows[1]) == 2 && isSquare(rows)
}

// shapeOf reports whether most rows of distances are those of a lower triangle,
// an upper one or a square, and where they start.
func shapeOf(rows [][]string) (rowStart, bool) {
	var growing, growingToNil, shrinking, shrinkingFromNil, square int
	first := len(rows[0])
	for i, row := range rows {
		growing, growingToNil = growing+oneIf(len(row) == i), growingToNil+oneIf(len(row) == i+1 && isNil(row[i]))
		shrinking += oneIf(len(row) == first-i)
		shrinkingFromNil += oneIf(len(row) == first-i && len(row) > 0 && isNil(row[0]))
		square += oneIf((i >= len(row) || isNil(row[i])) && (len(row) <= len(rows) || len(rows) >= reader.SampleLines/2))
	}
	isWhole := len(rows) >= reader.SampleLines/2 || first >= len(rows)-1
	switch {
	case isMost(growing, rows) && first == 0, isMost(growingToNil, rows) && first == 1:
		return atLeft, true
	case isMost(shrinkingFromNil, rows) && isWhole:
		return atDiagonal, true
	case isMost(shrinking, rows) && isWhole:
		return pastDiagonal, true
	}
	return atLeft, square == len(rows) && isWhole && first >= 3
}

func isMost(count int, rows [][]string) bool { return 4*count >= 3*len(rows) }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// hasRepeatedNames lets a late name be repeated, so that the table is refused for it.
func hasRepeatedNames(top []string) bool {
	names := lists.Without(top, func(name string) bool { return name == "" })
	if mostly(names, isName) {
		names = names[:min(len(names), 4)]
	}
	return hasRepeats(names) || !mostly(names, isName) && slices.Contains(top[1:], "")
}

func hasRepeats(fields []string) bool { return len(lists.Distinct(fields)) < len(fields) }

// isSquare reports whether the rows are distances up to a diagonal that has none,
// and all stop there or all go on to the end.
func isSquare(rows [][]string) bool {
	for i, row := range rows {
		isFull := len(row) == len(rows) || len(rows) >= reader.SampleLines-1 || len(row) == i+1 && len(rows[0]) == 1
		if !isFull || i < len(row) && !isNil(row[i]) || !lists.All(row[:len(row)-1], isDistance) {
			return false
		}
	}
	return len(rows) > 1
}
