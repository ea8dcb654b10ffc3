package table

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	plainNumber = regexp.MustCompile(`^[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?$`)
	commaGroups = regexp.MustCompile(`^[-+]?\d{1,3}((,\d{3})+\.\d+|(,\d{3}){2,})$`)
	pointGroups = regexp.MustCompile(`^[-+]?\d{1,3}((\.\d{3})+,\d+|(\.\d{3}){2,})$`)
	spaceGroups = regexp.MustCompile(`^[-+]?\d{1,3}([ \x{A0}\x{202F}'’]\d{3})+([.,]\d+)?$`)
	groupSpaces = strings.NewReplacer(" ", "", "\u00a0", "", "\u202f", "", "'", "", "’", "")
)

// Number reads a number with a decimal point or comma. Thousands may be grouped,
// in any way that cannot be taken for decimals.
func Number(field string) (float64, bool) {
	if value, ok := Digits(field); ok {
		return float64(value), true
	}
	if field == "" || field[0] > '9' && field[0] < 0x80 || !strings.ContainsAny(field, "0123456789") {
		return 0, false
	}
	value, err := strconv.ParseFloat(field, 64)
	if err != nil {
		text := strings.Replace(field, "−", "-", 1)
		switch {
		case commaGroups.MatchString(text):
			text = strings.ReplaceAll(text, ",", "")
		case pointGroups.MatchString(text):
			text = strings.ReplaceAll(text, ".", "")
		case spaceGroups.MatchString(text):
			text = groupSpaces.Replace(text)
		}
		if !plainNumber.MatchString(text) {
			return 0, false
		}
		value, err = strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	}
	return value, err == nil && !math.IsInf(value, 0)
}

// Digits is the quick way for the commonest kind of number.
func Digits[T string | []byte](field T) (int64, bool) {
	var value int64
	for i := range len(field) {
		digit := field[i] - '0'
		if digit > 9 {
			return 0, false
		}
		value = 10*value + int64(digit)
	}
	return value, len(field) > 0 && len(field) <= 18
}

// IsNumber reports whether [Number] reads a field.
func IsNumber(field string) bool {
	_, ok := Number(field)
	return ok
}

// IsRun reports whether a field is one digit repeated, as a wall drawn in 0 or 1 is.
func IsRun(field string) bool {
	return len(field) > 2 && strings.Count(field, field[:1]) == len(field) || field == "00"
}

// IsInfinite reports whether a field is a word for infinity.
func IsInfinite(field string) bool {
	return strings.EqualFold(field, "inf") || strings.EqualFold(field, "infinity") || field == "∞"
}
