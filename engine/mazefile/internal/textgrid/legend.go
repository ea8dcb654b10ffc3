package textgrid

import (
	"regexp"
	"strings"

	"edgewise/internal/words"
)

// A legend is what the captions of a maze say that its marks mean.
type legend struct{ starts, goals, items []string }

var (
	startWords = words.SetOf("start starting entrance entry player")
	goalWords  = words.SetOf("goal exit end finish target destination")
	itemWords  = words.SetOf("food fruit fuel fire flower gold gem ghost guard gate enemy energy egg bomb bonus box " +
		"door dragon trap treasure teleport key potion portal apple sword")

	// The entries read "E = exit" or "exit: E".
	markFirst = regexp.MustCompile(`(?:^|[\s,;(])['"]?([^\s,;:=])['"]?(?:\s*[=:–-]\s*|\s+(?:is |marks )?)(?:the |an? )?(\pL+)`)
	wordFirst = regexp.MustCompile(`(\pL+)\s*[=:]\s*['"]?([^\s,;:='"])['"]?(?:$|[\s,;.)])`)
	// A line of the second kind begins with a word.
	beginsWithWord = regexp.MustCompile(`^\s*(?:(?i:legend|key):\s*)?\pL{3,}\s*[=:]\s*\S{1,3}(?:$|[,;]|\s+\pL+\s*[=:])`)
)

func legendOf(captions [][]byte) (l legend) {
	for _, line := range captions {
		entry, mark, word := markFirst, 1, 2
		if beginsWithWord.Match(line) {
			entry, mark, word = wordFirst, 2, 1
		}
		for _, found := range entry.FindAllStringSubmatch(string(line), -1) {
			switch meaning := strings.ToLower(found[word]); {
			case startWords.Has(meaning):
				l.starts = append(l.starts, found[mark])
			case goalWords.Has(meaning):
				l.goals = append(l.goals, found[mark])
			case itemWords.Has(strings.TrimSuffix(meaning, "s")):
				l.items = append(l.items, found[mark])
			}
		}
	}
	if len(l.starts)+len(l.goals) == 0 {
		return legend{} // a title such as "A dragon's lair"
	}
	return l
}
