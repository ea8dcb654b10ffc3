package mazefile

import (
	"slices"
	"strings"

	"edgewise/internal/words"
)

// nouns name the formats of grids in a summary.
var nouns = map[Format]string{
	HeightMap: "height map", Walls: "wall maze", Matrix: "matrix", Costs: "grid of costs", Boxes: "box-drawn maze",
}

// counted returns a number with its noun, as "1 cell" or "1,200 cells".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return words.Count(n) + " " + noun + "s"
}

// sentence joins the clauses that are not empty.
func sentence(clauses ...string) string {
	return strings.Join(slices.DeleteFunc(clauses, func(clause string) bool { return clause == "" }), ", ")
}

// excerpt returns a user's text, cut short if it would swamp a message.
func excerpt[T string | []byte](text T) string {
	const longest = 40
	runes := []rune(string(text[:min(len(text), 4*longest+1)]))
	if len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return string(runes)
}
