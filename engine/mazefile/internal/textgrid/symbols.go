package textgrid

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// What symbols usually mean. 0 and 1 can be either, and are settled apart.
var (
	usualWalls = strings.Fields("# █ % -1 @ X x * ▓ ■ ▒ ⬛ 🧱 W w + | =")
	usualFloor = append(strings.Fields(". _ - o O ░ □ · • ⬜ < > ^ v ← → ↑ ↓ ↖ ↗ ↘ ↙"), " ")
	usualMarks = strings.Fields("S E G F A B P s e g f a b p $ 2 3 🟩 🟢 🟥 🔴 🏁")
	// lineWalls draw walls together, as in "+--+" above "|  |".
	lineWalls = strings.Fields("+ - |")
)

// A symbolSet is a few symbols of one sheet.
type symbolSet []symbol

// tiles returns the table in which these symbols are walls and all else is floor.
func (set symbolSet) tiles() *[256]maze.Tile {
	var tiles [256]maze.Tile
	for _, c := range set {
		tiles[c] = maze.Wall
	}
	return &tiles
}

// among returns the symbols of the sheet that are in a list, the commonest first.
func (s *sheet) among(list []string) symbolSet {
	return lists.Filter(s.symbols(), func(c symbol) bool { return slices.Contains(list, s.text(c)) })
}

// without returns the symbols that are in none of the other sets.
func (set symbolSet) without(others ...symbolSet) symbolSet {
	unwanted := slices.Concat(others...)
	return lists.Without(set, func(c symbol) bool { return slices.Contains(unwanted, c) })
}

// named returns the symbols that a value of Options.Walls names: values between
// commas, or else single characters.
func (s *sheet) named(walls string) symbolSet {
	var list []string
	for value := range strings.SplitSeq(walls, ",") {
		_, err := strconv.Atoi(value)
		if len(s.among([]string{value})) > 0 || len(value) > 1 && err == nil && (value[0] == '-' || len(s.others) > 0) {
			list = append(list, value)
		} else {
			list = append(list, strings.Split(value, "")...)
		}
	}
	return s.among(list)
}

// spell is the reverse of named.
func (s *sheet) spell(walls symbolSet) string {
	texts, separator := lists.Map(walls, s.text), ""
	for i, c := range walls {
		if utf8.RuneCountInString(texts[i]) > 1 || unicode.IsDigit(rune(c)) {
			separator = ","
		}
	}
	return strings.Join(texts, separator)
}

// chooseWalls returns the symbols that are walls, or asks which they are.
func chooseWalls(in *reader.Input, s *sheet, stated statement) (symbolSet, error) {
	if in.Options.Walls != "" {
		walls := s.named(in.Options.Walls)
		if len(walls) == 0 {
			return nil, inputfile.Errorf(s.firstLine, "no cell is %q, which is named as a wall; the symbols here are %q",
				in.Options.Walls, words.Excerpt(s.spell(s.symbols())))
		}
		return walls, nil
	}
	walls, err := mainWalls(in, s, stated)
	unexplained := s.unexplained(walls)
	switch {
	case err == nil && len(unexplained) == 0:
		return walls, nil
	case s.isJumble(walls, unexplained) && (err == nil || len(unexplained) > mostUnexplained):
		return nil, inputfile.At(s.firstLine, reader.ErrNotAMaze)
	case err != nil:
		return nil, err
	}
	line := s.firstLineWith(unexplained[0])
	choices := []string{s.spell(slices.Concat(walls, unexplained))}
	if len(walls) > 0 {
		choices = slices.Insert(choices, 0, s.spell(walls))
	} else if len(unexplained) > 1 {
		choices = []string{s.text(unexplained[0]), s.text(unexplained[1])}
	}
	return nil, askWalls(in, line, fmt.Sprintf("is %q a wall or floor?", s.text(unexplained[0])), choices...)
}

func askWalls(in *reader.Input, line int, question string, choices ...string) error {
	return reader.Ask(line, question, reader.WallSetting, lists.Map(choices, in.Options.WithWalls)...)
}

// mostUnexplained is how many strange symbols are still worth asking about.
const mostUnexplained = 5

// isJumble reports whether a sheet is too unlike a maze for any question to help.
func (s *sheet) isJumble(walls, unexplained symbolSet) bool {
	isFeatureless := len(walls) == 0 && len(s.among(usualFloor)) == 0
	isRagged, isVaried := s.ragged != nil, len(unexplained) > mostUnexplained
	return isRagged && isVaried || isFeatureless && (s.height == 1 || isRagged || isVaried)
}

// mainWalls returns the symbols that are surely walls.
func mainWalls(in *reader.Input, s *sheet, stated statement) (symbolSet, error) {
	border, length := s.borderCounts()
	candidates := s.among(usualWalls)
	slices.SortStableFunc(candidates, func(a, b symbol) int { return border[b] - border[a] })
	// A lone X or @ beside a floor of 0 or a wall of 1 is a mark.
	hasDigits := s.counts['0'] > 1 && s.counts['1'] > 1
	if len(candidates) > 0 && (s.counts[candidates[0]] > 1 || !hasDigits) {
		if slices.Contains(lineWalls, s.text(candidates[0])) && s.counts['|'] > 0 {
			return s.among(lineWalls), nil
		}
		return candidates[:1], nil
	}
	hasFloor := len(s.among(usualFloor)) > 0
	switch zeros, ones := s.counts['0'], s.counts['1']; {
	case zeros > 0 && ones > 0:
		return zeroOrOne(in, s, stated)
	case ones > 0:
		return symbolSet{'1'}, nil
	case zeros > 0 && hasFloor:
		return symbolSet{'0'}, nil
	}
	for _, c := range s.symbols() {
		if text := s.text(c); 10*border[c] >= 8*length && min(s.width, s.height) >= 3 && c != '0' &&
			(!slices.Contains(usualFloor, text) || strings.EqualFold(text, "o") && s.counts[blank] > 0) {
			return symbolSet{c}, nil // whatever encloses the maze
		}
	}
	return nil, nil
}

// unexplained returns the symbols that could be either wall or floor.
func (s *sheet) unexplained(walls symbolSet) symbolSet {
	hasFloor := len(s.among(usualFloor)) > 0
	rest := slices.DeleteFunc(s.symbols(), func(c symbol) bool {
		text := s.text(c)
		isLabel := s.counts[c] == 1 && len(walls) > 0 &&
			(c < utf8.RuneSelf && (unicode.IsLetter(rune(c)) || unicode.IsDigit(rune(c))) || text == "@" || text == "*")
		isMark := slices.Contains(usualMarks, text) && s.isRare(c)
		return isLabel || isMark || slices.Contains(walls, c) || slices.Contains(usualFloor, text) || c == '0' && !hasFloor
	})
	// With no usual floor, the one symbol that is left must be the floor.
	if len(rest) == 1 && len(walls) > 0 && !hasFloor && (s.counts['0'] == 0 || slices.Contains(walls, '0')) {
		return nil
	}
	return rest
}

// mostGaps is how many cells of an outer wall may be openings or marks.
const mostGaps = 4

// encloses reports whether a symbol makes an outer wall.
func (s *sheet) encloses(c symbol) bool {
	border, length := s.borderCounts()
	return length-border[c] <= min(mostGaps, length/4)
}

// borderCounts counts each symbol round the edge of the sheet.
func (s *sheet) borderCounts() (counts [256]int, length int) {
	for cell := range border(s.width, s.height) {
		counts[s.cells[cell.Y*s.width+cell.X]]++
		length++
	}
	return counts, length
}
