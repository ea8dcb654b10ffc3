package textgrid

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// The marks for each end, in upper case, the likeliest first. Those in one
// string rank alike, so a maze with two of them has two ends.
var (
	startMarks = []string{"S", "A", "P", "@", "🟩 🟢"}
	goalMarks  = []string{"E G F", "B", "T", "D", "$", "🟥 🔴 🏁"}
)

// endMarks returns the symbols, other than walls, that mark the start and the
// goal. A legend outranks custom.
func endMarks(in *reader.Input, s *sheet, walls symbolSet) (starts, goals symbolSet) {
	l := legendOf(in.Captions)
	named := func(texts []string) symbolSet {
		return lists.Filter(s.among(texts).without(walls), s.isRare)
	}
	namedStarts, namedGoals := named(l.starts), named(l.goals)
	starts, goals = s.customaryMarks(slices.Concat(walls, named(l.items)))
	if starts = starts.without(namedGoals); len(namedStarts) > 0 {
		starts = namedStarts
	}
	if goals = goals.without(namedStarts); len(namedGoals) > 0 {
		goals = namedGoals
	}
	return starts, goals
}

func (s *sheet) customaryMarks(walls symbolSet) (starts, goals symbolSet) {
	starts, goals = s.firstMarks(walls, startMarks...), s.firstMarks(walls, goalMarks...)
	if len(starts) == 0 && len(goals) == 0 {
		return s.numberMarks(walls)
	}
	isPacman := len(starts) > 0 && strings.EqualFold(s.text(starts[0]), "P") && !slices.Contains(walls, '.')
	switch {
	case isPacman && s.counts['.'] > 0 && s.counts[blank] > 0:
		goals = symbolSet{'.'} // the food; any G is a ghost
	case isPacman && slices.Contains(walls, '%'):
		goals = s.firstMarks(walls, "E F", ".")
	case len(goals) == 0:
		goals = slices.DeleteFunc(s.firstMarks(walls, "X", "*"), func(c symbol) bool { return s.counts[c] > 1 })
	}
	return starts, goals
}

// numberMarks finds ends written as 2 and 3, or as 1 and 2. A lone 2 is as
// often the goal as the start, so it is neither.
func (s *sheet) numberMarks(walls symbolSet) (starts, goals symbolSet) {
	one, two, three := s.firstMarks(walls, "1"), s.firstMarks(walls, "2"), s.firstMarks(walls, "3")
	switch {
	case len(three) > 0:
		return two, three
	case len(one) > 0 && len(two) > 0 && s.counts['1'] == 1:
		return one, two
	}
	return nil, nil
}

// firstMarks returns the symbols of the first rank that the sheet has any of.
func (s *sheet) firstMarks(walls symbolSet, ranks ...string) symbolSet {
	for _, rank := range ranks {
		found := lists.Filter(s.symbols(), func(c symbol) bool {
			return words.SetOf(rank).Has(strings.ToUpper(s.text(c))) && !slices.Contains(walls, c) && s.isRare(c)
		})
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// isRare reports whether a symbol is in few enough cells to be a mark, not the floor.
func (s *sheet) isRare(c symbol) bool { return s.counts[c] <= max(4, len(s.cells)/10) }

// marked returns the one cell that holds any of the marks. If there are more,
// the end is in doubt. The role is "start" or "goal".
func (s *sheet) marked(role string, marks ...symbol) reader.End {
	var nodes []maze.Node
	for _, mark := range marks {
		nodes = append(nodes, s.find(mark, 2)...)
	}
	slices.Sort(nodes)
	switch len(nodes) {
	case 0:
		return reader.End{}
	case 1:
		return reader.EndAt(nodes[0], s.text(s.cells[nodes[0]]))
	}
	return reader.InDoubt(s.lineOf(nodes[1]), fmt.Sprintf("there is more than one %s (%s at %v and %s at %v)",
		role, s.text(s.cells[nodes[0]]), s.cell(nodes[0]), s.text(s.cells[nodes[1]]), s.cell(nodes[1])))
}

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
