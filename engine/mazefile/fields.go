package mazefile

import (
	"bytes"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A separator divides a line into fields. A space stands for any run of white space.
type separator byte

// separatorOf returns the separator that most lines of a table have.
func separatorOf(lines sample) separator {
	best, most := separator(' '), 0
	for _, sep := range []separator{'\t', ';', ',', '|'} {
		// The comma comes late and needs a clear lead, since it may be a decimal one.
		n := lines.count(func(line []byte) bool { return len(sep.split(nil, line)) > 1 })
		if 2*n >= len(lines) && n > 2*most {
			best, most = sep, n
		}
	}
	return best
}

// split appends the fields of a line, trimmed and out of their quotes. Empty
// fields at the end, which spreadsheets add, are left out.
func (sep separator) split(fields [][]byte, line []byte) [][]byte {
	filled := len(fields)
	for len(line) > 0 {
		var field []byte
		field, line = sep.cut(line)
		if fields = append(fields, field); len(field) > 0 {
			filled = len(fields)
		}
	}
	return fields[:filled]
}

func (sep separator) cut(line []byte) (field, rest []byte) {
	for len(line) > 0 && (line[0] == ' ' || line[0] == '\t' && sep != '\t') {
		line = line[1:]
	}
	if len(line) > 0 && line[0] == '"' {
		if field, rest, closed := cutQuoted(line[1:]); closed {
			_, rest = sep.cutBare(rest)
			return bytes.TrimSpace(field), rest
		}
	}
	return sep.cutBare(line)
}

func (sep separator) cutBare(line []byte) (field, rest []byte) {
	for i, b := range line {
		if b == byte(sep) || sep == ' ' && b == '\t' {
			line, rest = line[:i], line[i+1:]
			break
		}
	}
	if n := len(line); n > 0 && isPlain(line[0]) && isPlain(line[n-1]) {
		return line, rest
	}
	return bytes.TrimSpace(line), rest
}

// isPlain reports whether a byte is surely no part of any white space.
func isPlain(b byte) bool { return ' ' < b && b <= '~' }

// cutQuoted reads up to the closing quote. A doubled quote stands for one.
func cutQuoted(text []byte) (field, rest []byte, closed bool) {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if i+1 == len(text) || text[i+1] != '"' {
			return bytes.ReplaceAll(text[:i], []byte(`""`), []byte(`"`)), text[i+1:], true
		}
		i++
	}
	return nil, nil, false
}

var (
	plainNumber  = regexp.MustCompile(`^[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?$`)
	commaGroups  = regexp.MustCompile(`^[-+]?\d{1,3}((,\d{3})+\.\d+|(,\d{3}){2,})$`)
	pointGroups  = regexp.MustCompile(`^[-+]?\d{1,3}((\.\d{3})+,\d+|(\.\d{3}){2,})$`)
	oneGroup     = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)
	numberSpaces = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "", "’", "", "−", "-")
)

// parseNumber reads a number with a decimal point or comma. Thousands may be
// grouped, in any way that cannot be taken for decimals.
func parseNumber(field []byte) (float64, bool) {
	if value, ok := parseDigits(field); ok {
		return float64(value), true
	}
	if len(field) == 0 || field[0] > '9' && field[0] < 0x80 || !bytes.ContainsAny(field, digits) {
		return 0, false
	}
	value, err := strconv.ParseFloat(string(field), 64)
	if err != nil {
		text := numberSpaces.Replace(string(field))
		if commaGroups.MatchString(text) {
			text = strings.ReplaceAll(text, ",", "")
		} else if pointGroups.MatchString(text) {
			text = strings.ReplaceAll(text, ".", "")
		}
		if !plainNumber.MatchString(text) {
			return 0, false
		}
		value, err = strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	}
	return value, err == nil && !math.IsInf(value, 0)
}

// parseDigits is the quick way for the commonest kind of number.
func parseDigits(field []byte) (int64, bool) {
	var value int64
	for _, b := range field {
		if b -= '0'; b > 9 {
			return 0, false
		}
		value = 10*value + int64(b)
	}
	return value, len(field) > 0 && len(field) <= 18
}

func isNumber(field []byte) bool {
	_, ok := parseNumber(field)
	return ok
}
