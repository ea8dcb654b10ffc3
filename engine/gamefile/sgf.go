package gamefile

import (
	"cmp"
	"slices"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

// isSGF says no to a tree that is only quoted in PGN.
func isSGF(src *source) bool {
	start := treeStart.FindStringIndex(src.head().text)
	return start != nil && !pgnMark.MatchString(src.text[:start[0]])
}

// readSGF keeps variations, comments and all other properties. Discs may be set up
// only before the first move.
//
//	(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B];B[f5];W[d6])
func readSGF(src *source) { readTrees(src, readSGFGame) }

// sgfSetUps gives what each set-up property puts on its squares.
var sgfSetUps = map[string]reversi.Colour{"AB": reversi.Black, "AW": reversi.White, "AE": reversi.Empty}

// sgfTagNames gives the PGN tag for each property of a game that has one.
var sgfTagNames = map[string]string{"PC": "Site", "RO": "Round", "BR": "BlackElo", "WR": "WhiteElo", "AN": "Annotator", "ON": "Opening"}

// sgfOtherTag is a property of our own, "TG[Name:value]", for a tag that SGF has no name for.
const sgfOtherTag = "TG"

// sgfUnderstood are the properties that are not kept as tags.
var sgfUnderstood = words.SetOf("B W C AB AW AE PL FF GM SZ CA PB PW EV DT RE")

func readSGFGame(r *record, properties []property, notes *inputfile.Notes) {
	// A node's properties come in any order, and the root may hold a move, so
	// the game is described and set up before anything is played.
	for _, p := range mainLine(properties) {
		r.reach(p.line)
		r.describe(p)
		if p.name == "SZ" {
			r.requireSize(p.value)
		}
	}
	opening := sgfOpening(mainLine(properties))
	r.setUp(sgfStart(r, opening))

	// A branch is a "(…)" being read. The first one inside it goes on with its
	// line, and the others are variations from the same ply.
	type branch struct {
		*record
		ply      int
		hasFirst bool
	}
	open := []branch{{record: r}}
	for at := 0; at < len(properties); {
		node, top := sgfNode(properties[at:]), &open[len(open)-1]
		switch name := node[0].name; {
		case name == "(" && !top.hasFirst:
			top.ply, top.hasFirst = len(top.Moves), true
			open = append(open, branch{record: top.record})
		case name == "(":
			open = append(open, branch{record: top.variation(top.ply)})
		case name == ")":
			if open = open[:len(open)-1]; open[len(open)-1].record != top.record {
				open[len(open)-1].adopt(top.record, notes)
			}
		default:
			readSGFNode(top.record, node, at < len(opening))
		}
		at += len(node)
	}
}

// sgfNode returns the properties of the first node.
func sgfNode(properties []property) []property {
	end := 1
	for properties[0].name != "(" && properties[0].name != ")" && end < len(properties) && properties[end].node == properties[0].node {
		end++
	}
	return properties[:end]
}

func readSGFNode(r *record, node []property, isOpening bool) {
	for _, p := range node {
		r.reach(p.line)
		if by, ok := movers[p.name]; ok {
			r.playWord(by, sgfMove(p.value))
		} else if _, ok := sgfSetUps[p.name]; ok && !isOpening {
			r.failf("%s sets up discs after move %d", p.name, len(r.Moves))
		}
	}
	for _, p := range node {
		name, value, isNamed := strings.Cut(p.value, ":")
		switch {
		case p.name == "C":
			r.note(p.value)
		case sgfUnderstood.Has(p.name):
		case p.node > 1:
			r.tagMove(p.name, p.value)
		case p.name != sgfOtherTag || !isNamed:
			r.tagGame(cmp.Or(sgfTagNames[p.name], p.name), p.value)
		case name == "Result":
			r.Result = value
		default:
			r.tagGame(name, value)
		}
	}
}

// sgfOpening returns the properties up to the end of the first move's node.
func sgfOpening(properties []property) []property {
	end := slices.IndexFunc(properties, func(p property) bool { return movers[p.name] != reversi.Empty })
	if end < 0 {
		return properties
	}
	for node := properties[end].node; end < len(properties) && properties[end].node == node; {
		end++
	}
	return properties[:end]
}

// sgfStart returns the board that AB and AW set up, or else the usual one. The
// side to move is that of PL, or else that of the first move.
func sgfStart(r *record, opening []property) (start reversi.Position) {
	for _, p := range opening {
		r.reach(p.line)
		if colour, ok := sgfSetUps[p.name]; ok {
			start.Board = start.With(sgfSquares(r, p), colour)
		} else if p.name == "PL" {
			if start.Turn = sideNamed(strings.NewReplacer("1", "B", "2", "W").Replace(p.value)); start.Turn == reversi.Empty {
				r.failf("PL[%.8s] is not a side to move", p.value)
			}
		} else if start.Turn == reversi.Empty {
			start.Turn = movers[p.name]
		}
	}
	if start.Board == (reversi.Board{}) {
		start.Board = reversi.Start().Board
	}
	if start.Turn == reversi.Empty && start.Board == reversi.Start().Board {
		start.Turn = reversi.Black
	}
	return start
}

// sgfSquares reads one square, or a rectangle such as "a1:c2".
func sgfSquares(r *record, p property) (squares reversi.Squares) {
	first, last, isRectangle := strings.Cut(p.value, ":")
	if !isRectangle {
		last = first
	}
	from, errFrom := reversi.ParseSquare(sgfMove(first))
	to, errTo := reversi.ParseSquare(sgfMove(last))
	if errFrom != nil || errTo != nil {
		r.failf("%s[%.8s] is not on the 8×8 board", p.name, p.value)
		return 0
	}
	for row := min(from.Row(), to.Row()); row <= max(from.Row(), to.Row()); row++ {
		for column := min(from.Column(), to.Column()); column <= max(from.Column(), to.Column()); column++ {
			squares |= reversi.SquareAt(column, row).Set()
		}
	}
	return squares
}

// sgfMove respells the forms that SGF has from Go: "fe" for f5, and nothing or
// "tt" for a pass.
func sgfMove(value string) string {
	switch {
	case value == "" || value == "tt":
		return "pass"
	case len(value) == 2 && value[0]-'a' < 8 && value[1]-'a' < 8:
		return string([]byte{value[0], value[1] - 'a' + '1'})
	}
	return value
}
