package gamefile

import (
	"slices"
	"strings"

	"edgewise/engine/reversi"
)

func isSGF(src *source) bool { return treeStart.MatchString(src.head().text) }

func readSGF(src *source) { readTrees(src, readSGFGame) }

// sgfSetUps gives what each set-up property puts on its squares.
var sgfSetUps = map[string]reversi.Colour{"AB": reversi.Black, "AW": reversi.White, "AE": reversi.Empty}

func readSGFGame(r *record, properties []property) {
	// A node's properties come in any order, and the root may hold a move, so
	// the game is described and set up before anything is played.
	for _, p := range properties {
		r.reach(p.line)
		r.describe(p)
		if p.name == "SZ" {
			r.requireSize(p.value)
		}
	}
	opening := sgfOpening(properties)
	r.setUp(sgfStart(r, opening))
	for i, p := range properties {
		r.reach(p.line)
		if by, ok := movers[p.name]; ok {
			r.playWord(by, sgfMove(p.value))
		} else if _, ok := sgfSetUps[p.name]; ok && i >= len(opening) {
			r.failf("%s sets up discs after move %d", p.name, len(r.Moves))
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
