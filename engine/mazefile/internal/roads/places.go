package roads

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// Locate returns the place with a name, in any case and with or without accents.
func Locate(graph *maze.Graph, name string) ([]maze.Node, error) {
	if firstID, numbered := graph.Numbering(); numbered {
		id, err := strconv.Atoi(name)
		if err != nil || id < firstID || id-firstID >= graph.Len() {
			return nil, fmt.Errorf("unknown place %q; the places are numbered %d to %d",
				words.Excerpt(name), firstID, firstID+graph.Len()-1)
		}
		return []maze.Node{maze.Node(id - firstID)}, nil
	}
	for n := range maze.Node(graph.Len()) {
		if graph.Name(n) == name {
			return []maze.Node{n}, nil
		}
	}
	closest, slips := closestNames(name, graph.Len(), func(i int) string { return graph.Name(maze.Node(i)) })
	if len(closest) == 1 && slips == 0 {
		return []maze.Node{maze.Node(closest[0])}, nil
	}
	if len(closest) == 0 {
		return nil, fmt.Errorf("unknown place %q; the network has %s, such as %q",
			words.Excerpt(name), words.Counted(graph.Len(), "place"), words.Excerpt(graph.Name(0)))
	}
	suggestions := lists.Map(closest, func(n int) string { return strconv.Quote(words.Excerpt(graph.Name(maze.Node(n)))) })
	return nil, fmt.Errorf("unknown place %q; did you mean %s?", words.Excerpt(name), strings.Join(suggestions, " or "))
}

// closestNames returns the indexes of up to three names that are most like the
// given one, and by how many letters they differ, apart from case and accents.
func closestNames(name string, count int, nameAt func(int) string) (closest []int, slips int) {
	wanted := []rune(fold(words.Excerpt(name)))
	slips = 1 + len(wanted)/4
	for n := range count {
		candidate := []rune(fold(words.Excerpt(nameAt(n))))
		distance := slips + 1
		if len(wanted) >= 3 && len(candidate) > len(wanted) && slices.Equal(candidate[:len(wanted)], wanted) {
			distance = 1 // only the beginning was typed
		} else if max(len(candidate)-len(wanted), len(wanted)-len(candidate)) <= slips {
			distance = editDistance(wanted, candidate)
		}
		if distance < slips {
			closest, slips = nil, distance
		}
		if distance == slips && len(closest) < 3 {
			closest = append(closest, n)
		}
	}
	return closest, slips
}

// plainLetters covers the letters that Unicode does not take apart into a base
// and an accent.
var plainLetters = strings.NewReplacer("ß", "ss", "ø", "o", "ł", "l", "đ", "d", "æ", "ae", "œ", "oe", "ı", "i",
	"_", " ", "-", " ", "’", "'")

// fold returns a name without case, accents or odd spacing.
func fold(name string) string {
	return strings.Join(strings.Fields(plainLetters.Replace(words.Fold(name))), " ")
}

// editDistance counts the insertions, deletions and changes that turn a into b.
func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			change := diagonal
			if a[i] != b[j] {
				change++
			}
			diagonal = row[j+1]
			row[j+1] = min(change, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
