package stability

import "edgewise/engine/reversi"

// Quick returns discs of the whole board that can never be flipped. It takes
// microseconds and is never wrong, but may miss some; [Refine] finds them all.
//
// It plays the edge game on every row, column and diagonal. A square that one
// line can flip becomes wild in the lines that cross it, which may let them flip
// more, and so on until nothing changes. What no line can flip is stable.
func Quick(b reversi.Board) reversi.Squares {
	discs := b.Black | b.White
	if (reversi.Position{Board: b}).Over() {
		return discs
	}
	return discs &^ flippableByLines(b, discs)
}

// flippableByLines returns the squares that the line games can flip. It may
// stop short once they include all the wanted ones.
func flippableByLines(b reversi.Board, wanted reversi.Squares) reversi.Squares {
	var byOwnLine [len(boardLines)]Mask
	var byOneLine, byTwoLines reversi.Squares
	for changed := b.Of(reversi.Empty); changed != 0 && wanted&^byOneLine != 0; {
		revisit := changed
		changed = 0
		for i := range boardLines {
			l := &boardLines[i]
			if l.squares&(revisit|changed) == 0 || l.squares&b.Of(reversi.Empty) == 0 {
				continue
			}
			wild := l.gather(byOneLine)&^byOwnLine[i] | l.gather(byTwoLines)
			black, white := l.gather(b.Black), l.gather(b.White)
			game := lineGame{black | white&wild, white | black&wild, wild, bit(l.length) - 1}
			if more := game.flippable() &^ byOwnLine[i]; more != 0 {
				byOwnLine[i] |= more
				squares := l.scatter(more)
				changed |= squares &^ byTwoLines
				byTwoLines |= byOneLine & squares
				byOneLine |= squares
			}
		}
	}
	return byOneLine
}
