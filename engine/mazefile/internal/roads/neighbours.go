package roads

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// longestName is the most words that a name may have.
const longestName = 6

// A word is a name, part of one, or a number.
type word struct {
	text string
	gap  string // the punctuation before it
}

// wordsOf splits a list of neighbours. Each known name is one word, whatever is in it.
func wordsOf(text string, known map[string]bool) (list []word) {
	found, end := adjacencyWord.FindAllStringIndex(text, -1), 0
	for i := 0; i < len(found); i++ {
		start := found[i][0]
		for last := min(i+longestName, len(found)) - 1; last > i; last-- {
			if known[text[start:found[last][1]]] {
				i = last
			}
		}
		w := word{text[start:found[i][1]], text[end:start]}
		if isSign := strings.HasSuffix(w.gap, "-") && len(w.gap) > 1 && !strings.HasSuffix(w.gap, "--"); isSign && table.IsNumber(w.text) {
			w.text, w.gap = "-"+w.text, strings.TrimSuffix(w.gap, "-")
		}
		if w.gap, end = strings.Trim(w.gap, " \t\"'"), found[i][1]; w.text != "." {
			list = append(list, w)
		}
	}
	return list
}

// settleNumbers decides whether every second number is a cost, where places are
// numbers too. It is if punctuation pairs them, or if only the first of each pair is a place.
func (l *adjacencyList) settleNumbers() {
	areEven, firstsArePlaces, secondsArePlaces := true, true, true
	for _, e := range l.entries {
		list := wordsOf(e.tail, l.heads)
		areEven = areEven && len(list)%2 == 0
		for i, w := range list {
			if i > 0 && (w.gap != list[1].gap || strings.ContainsAny(w.gap, "([{:=/")) {
				return
			}
			firstsArePlaces = firstsArePlaces && (i%2 == 1 || l.heads[w.text])
			secondsArePlaces = secondsArePlaces && (i%2 == 0 || l.heads[w.text])
		}
	}
	if l.isBare = !areEven || !firstsArePlaces || secondsArePlaces; areEven {
		l.in.Notef("took %s", map[bool]string{true: "every number for a neighbour", false: "every second number for a cost"}[l.isBare])
	}
}

func (l *adjacencyList) readNeighbours(line int, from maze.Node, list []word) error {
	hasCommas := slices.ContainsFunc(list, func(w word) bool { return strings.ContainsAny(w.gap, ",;") })
	named := map[string]bool{}
	for len(list) > 0 {
		name, rest := l.cutName(list, hasCommas)
		switch {
		case len(list) == 1 && nothing.Has(strings.ToLower(name)) && !l.heads[name]:
			return nil
		case !l.heads[name] && !l.isNumbered && looksNumeric(name):
			return fmt.Errorf("%q is neither a neighbour nor its cost", words.Excerpt(name))
		case named[name] && l.isBare:
			return fmt.Errorf("%q is listed twice", words.Excerpt(name))
		}
		r := road{from: from, to: l.node(name), ways: forward, cost: 1}
		var err error
		if named[name], list = true, rest; !l.isBare && len(list) > 0 && looksNumeric(list[0].text) && (l.isNumbered || !l.heads[list[0].text]) {
			r.cost, err = table.Cost(list[0].text)
			if l.costed, list = l.costed+1, list[1:]; len(list) > 0 && list[0].gap == "" && units.Has(list[0].text) && !l.heads[list[0].text] {
				list = list[1:]
			}
		} else if l.isNumbered && !l.isBare {
			err = fmt.Errorf("the neighbour %q has no cost, where others have", words.Excerpt(name))
		} else if l.uncosted++; l.uncosted == 1 {
			l.uncostedLine = line
		}
		if err := cmp.Or(err, l.add(r)); err != nil {
			return err
		}
	}
	return nil
}

// cutName returns the first neighbour. One that has no line of its own may be
// several words, where those cannot be several neighbours.
func (l *adjacencyList) cutName(list []word, hasCommas bool) (name string, rest []word) {
	length := 1
	isPart := func(w word) bool { return !l.heads[w.text] && !looksNumeric(w.text) }
	for isPart(list[0]) && length < min(len(list), longestName) && list[length].gap == "" && isPart(list[length]) {
		length++
	}
	if hasCost := length < len(list) && looksNumeric(list[length].text); !hasCost && !hasCommas && !l.hasSpacedNames {
		length = 1
	}
	parts := lists.Map(list[:length], func(w word) string { return w.text })
	return strings.Join(parts, " "), list[length:]
}
