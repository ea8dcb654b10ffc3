package gamefile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"edgewise/engine/reversi"
	"edgewise/internal/inputfile"
)

// A property is one NAME[value] of the notation that GGF and SGF share, or else
// the "(" or ")" of a variation.
type property struct {
	name, value string
	node, line  int
}

var (
	treeStart = regexp.MustCompile(`\(\s*;\s*[A-Za-z]+\s*\[`)
	rootStart = regexp.MustCompile(`^\(\s*;\s*(GM|FF)\[`)
	escaped   = regexp.MustCompile(`\\(.)|\\\n`)
)

// readTrees adds a game for each "(;…)" of a text, which read makes from its properties.
func readTrees(src *source, read func(*record, []property, *inputfile.Notes)) {
	trees := treeReader{rest: src.text, line: 1, notes: &src.notes}
	for src.goOn(len(src.text)-len(trees.rest), len(src.text)) {
		start := treeStart.FindStringIndex(trees.rest)
		if start == nil {
			trees.skip(len(trees.rest))
			return
		}
		trees.skip(start[0])
		r := newRecord(trees.line)
		read(r, trees.properties(r), &src.notes)
		src.add(r)
	}
}

type treeReader struct {
	rest  string
	line  int
	notes *inputfile.Notes
	room  []property // that of the last game, to be used again
}

// skip passes over text outside any game. GGF has a count of the games there.
func (t *treeReader) skip(length int) {
	number := t.line
	for line := range strings.Lines(t.take(length)) {
		if strings.Trim(line, digits+" \t\n\uFEFF") != "" && !strings.HasPrefix(strings.TrimSpace(line), "```") {
			t.notes.Skip(number, []byte(line), "outside any game")
		}
		number++
	}
}

func (t *treeReader) take(length int) (taken string) {
	taken, t.rest = t.rest[:length], t.rest[length:]
	t.line += strings.Count(taken, "\n")
	return taken
}

// atNextGame lets a game that was cut short end where the next one begins.
func atNextGame(text string) bool {
	return text[0] == '(' && rootStart.MatchString(text[:min(len(text), 16)])
}

// mainLine returns the properties before the first ")".
func mainLine(properties []property) []property {
	if end := slices.IndexFunc(properties, func(p property) bool { return p.name == ")" }); end >= 0 {
		return properties[:end]
	}
	return properties
}

// properties reads one tree. They last until the next is read.
func (t *treeReader) properties(r *record) []property {
	t.take(1)
	name, node, depth, properties := "", 0, 1, t.room[:0]
	for t.rest != "" && !atNextGame(t.rest) {
		switch c := t.rest[0]; {
		case c == '[':
			line := t.line
			if value, closed := t.value(); closed && name != "" && r.fault == nil {
				properties = append(properties, property{name, value, node, line})
			}
			continue
		case isLetter(rune(c)):
			name = propertyName(t.take(len(t.rest) - len(strings.TrimLeftFunc(t.rest, isLetter))))
			continue
		case c == '(' || c == ')':
			if c == ')' {
				depth--
			} else if depth++; depth > maxNesting+1 {
				r.reach(t.line)
				r.failNesting()
			}
			if node++; depth > 0 && r.fault == nil {
				properties = append(properties, property{name: t.rest[:1], node: node, line: t.line})
			}
		case c == ';':
			node++
		case c > ' ':
			r.reach(t.line)
			r.failf("%.8q stands outside any brackets", t.rest)
		}
		if t.take(1); depth == 0 {
			t.room = properties
			return properties
		}
	}
	r.failf(`it is cut short: there is no closing ")"`)
	return nil
}

func (t *treeReader) value() (value string, closed bool) {
	end := 1
	for ; end < len(t.rest) && !atNextGame(t.rest[end:]); end++ {
		switch t.rest[end] {
		case '\\':
			end++
		case ']':
			if value = t.take(end + 1)[1:end]; strings.Contains(value, `\`) {
				value = escaped.ReplaceAllString(value, "$1")
			}
			return strings.TrimSpace(value), true
		}
	}
	t.take(min(end, len(t.rest)))
	return "", false
}

// propertyName reads "AddBlack" as AB: up to FF[3], only the capitals count. A
// short name that was typed in the wrong case is taken as it was meant.
func propertyName(written string) string {
	if len(written) <= 2 {
		return strings.ToUpper(written)
	}
	capitals := strings.Join(strings.FieldsFunc(written, unicode.IsLower), "")
	return cmp.Or(capitals, strings.ToUpper(written))
}

func isLetter(c rune) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// describe takes the properties that mean the same in GGF and SGF.
func (r *record) describe(p property) {
	switch p.name {
	case "GM":
		if name := strings.ToLower(p.value); name != "2" && name != "othello" && name != "reversi" {
			r.failf("GM[%.20s] is another game than Reversi", p.value)
		}
	case "PB":
		r.Black = known(p.value)
	case "PW":
		r.White = known(p.value)
	case "EV":
		r.Event = known(p.value)
	case "PC":
		r.Event = cmp.Or(r.Event, known(p.value))
	case "DT":
		r.Date = known(p.value)
	case "RE":
		r.Result = strings.TrimPrefix(p.value, "?")
	}
}

// requireSize refuses a stated size, such as "10" or "6:8", other than 8×8.
func (r *record) requireSize(size string) {
	across, down, oblong := strings.Cut(strings.ReplaceAll(strings.ToLower(size), "x", ":"), ":")
	if !oblong {
		down = across
	}
	columns, errColumns := strconv.Atoi(across)
	rows, errRows := strconv.Atoi(down)
	switch {
	case errColumns != nil || errRows != nil:
		r.failf("%.12q is not a board size", size)
	case columns != 8 || rows != 8:
		r.failSize(columns, rows)
	}
}

// movers gives the colour of each property that is a move.
var movers = map[string]reversi.Colour{"B": reversi.Black, "W": reversi.White}
