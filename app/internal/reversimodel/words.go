package reversimodel

import (
	"fmt"
	"math"
	"strings"
)

// listed returns "a", "a and b" or "a, b and c".
func listed(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// signed writes a value with its sign, unless it rounds to zero.
func signed(value float64, decimals int) string {
	if math.Abs(value) <= math.Pow10(-decimals)/2 {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+.*f", decimals, value), "-", "–", 1) // the font has no minus sign
}

// oneLine makes text from a file fit for a label of one line.
func oneLine(text string) string {
	const longest = 120
	runes := []rune(strings.Join(strings.Fields(text), " "))
	return string(runes[:min(len(runes), longest)])
}
