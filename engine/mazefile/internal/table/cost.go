package table

import (
	"fmt"
	"iter"
	"math"
	"regexp"
	"strings"

	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

// DearestCost is the limit of a cost, so that no sum of them overflows.
const DearestCost = 1e15

// Cost reads the cost of a road or a cell.
func Cost(field string) (float64, error) {
	cost, ok := Number(field)
	switch {
	case !ok:
		return 0, fmt.Errorf("the cost %q is not a number", words.Excerpt(field))
	case cost < 0:
		return 0, fmt.Errorf("the cost %s is negative", words.Excerpt(field))
	case cost > DearestCost:
		return 0, fmt.Errorf("the cost %s is more than the limit of 1e15", words.Excerpt(field))
	}
	return math.Abs(cost), nil // not -0
}

// Costs reads the costs of one table, where 1,250 and 1.250 may each be a
// thousand and more or just over one. The table's other costs tell which.
type Costs struct {
	Separator Separator
	All       iter.Seq[string] // gone through once, and only if a cost is in doubt
	Notes     *inputfile.Notes

	style *style
}

// A style is how a table writes its numbers.
type style struct {
	decimalMark byte // 0 if no number shows it
	// Hundreds with no mark, no thousands with none, and zeros that decimals
	// would have dropped, together show that the mark groups thousands.
	hundreds, thousands, endsInZero bool
}

var oneGroup = regexp.MustCompile(`^\+?[1-9]\d{0,2}[.,]\d{3}$`)

func isInDoubt(field string) bool {
	at := len(field) - len(".000")
	return at > 0 && (field[at] == '.' || field[at] == ',') && oneGroup.MatchString(field)
}

// Read reads one cost.
func (c *Costs) Read(field string) (float64, error) {
	if !isInDoubt(field) {
		return Cost(field)
	}
	if c.style == nil {
		c.style = styleOf(c.All)
	}
	at := len(field) - len(".000")
	whole, fraction := field[:at]+field[at+1:], field[:at]+"."+field[at+1:]
	switch s, mark := c.style, field[at]; {
	case s.decimalMark == mark:
		return Cost(fraction)
	case s.decimalMark != 0:
		return Cost(whole)
	case s.hundreds && !s.thousands && s.endsInZero:
		c.Notes.Notef("read %s as %s, with a mark between its thousands", field, whole)
		return Cost(whole)
	case mark == ',' && c.Separator != ';':
		return 0, fmt.Errorf("the cost %s is ambiguous; write %s or %s", field, whole, fraction)
	}
	c.Notes.Notef("read %s with decimals, not as the thousands %s", field, whole)
	return Cost(fraction)
}

func styleOf(fields iter.Seq[string]) *style {
	s := &style{}
	for field := range fields {
		value, ok := Number(field)
		last := strings.LastIndexAny(field, ".,")
		switch {
		case !ok:
		case isInDoubt(field):
			s.endsInZero = s.endsInZero || strings.HasSuffix(field, "0")
		case last < 0:
			s.hundreds, s.thousands = s.hundreds || value >= 100, s.thousands || value >= 1000
		case strings.Count(field, field[last:last+1]) > 1: // it groups, so the other mark is the decimal one
			return &style{decimalMark: '.' + ',' - field[last]}
		default:
			return &style{decimalMark: field[last]}
		}
	}
	return s
}
