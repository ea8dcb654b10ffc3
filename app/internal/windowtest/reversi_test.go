//go:build window && linux

package windowtest

import (
	"slices"
	"testing"

	"edgewise/engine/reversi"
)

func squares(t testing.TB, names ...string) (set reversi.Squares) {
	for _, name := range names {
		s, err := reversi.ParseSquare(name)
		if err != nil {
			t.Fatal(err)
		}
		set |= s.Set()
	}
	return set
}

func (p *program) waitForVerdict(want string) {
	p.t.Helper()
	p.waitFor("the verdict "+want, func() bool {
		p.press("ctrl+shift+c")
		return p.clipboard() == want
	})
}

func (p *program) clickAnEdge() {
	board := findBoard(p.look())
	p.click(board.at(-0.3, 4))
	p.waitForVerdict("xxo--o-o -> XXo--o-O")
	if marked := squaresShowing(p.lookWhenStill(), board, 0.5, gold); marked != squares(p.t, "a1", "a2", "a8") {
		p.t.Errorf("the discs marked stable are %v", slices.Collect(marked.All()))
	}
}

func TestLoadAGameAndReplayAFlipLine(t *testing.T) {
	p := newDesktop(t).launch()
	board := findBoard(p.look())
	p.press("ctrl+o")
	p.answerFileDialog("Open File", sample(t, "wedge.pgn"))
	topRow := squares(t, "a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1")
	waitForWhite := func(what string, want reversi.Squares) {
		p.waitFor(what, func() bool { return squaresShowing(p.look(), board, 0.25, whiteDisc)&topRow == want })
	}
	p.waitFor("the end of the game", func() bool { return squaresShowing(p.look(), board, 0.25, felt) == 0 })

	p.press(slices.Repeat([]string{"Left"}, 13)...)
	p.waitForVerdict("xxox-xxo -> XXOx-xxO")
	waitForWhite("move 47", squares(t, "c1", "h1"))
	p.press("space", "Right")
	waitForWhite("the flips", squares(t, "c1", "d1", "e1", "f1", "g1", "h1"))
	p.press("Escape")
	waitForWhite("the game's own board", squares(t, "c1", "h1"))
}
