//go:build window && linux

package windowtest

import (
	"os"
	"slices"
	"strings"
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
	board := findBoard(p.lookWhenStill())
	p.click(board.at(-0.3, 4))
	p.waitForVerdict("xooxxx-- -> Xooxxx--")
	if marked := squaresShowing(p.lookWhenStill(), board, 0.5, gold); marked != squares(p.t, "a1") {
		p.t.Errorf("the discs marked stable are %v", slices.Collect(marked.All()))
	}
}

func TestLoadAGameReplayItsLinesAndPlay(t *testing.T) {
	t.Parallel()
	p := newDesktop(t).launch(sample(t, "wedge.pgn"))
	var board lattice
	p.waitFor("the end of the game", func() bool {
		screen := p.lookWhenStill()
		board = findBoard(screen)
		return squaresShowing(screen, board, 0.25, felt) == 0
	})
	whiteDiscs := func() reversi.Squares { return squaresShowing(p.lookWhenStill(), board, 0.25, whiteDisc) }
	p.press(slices.Repeat([]string{"Left"}, 13)...)
	p.click(board.at(4, -0.3))
	p.waitForVerdict("xxooxxx- -> XXOOxxx-")
	before := whiteDiscs()

	if p.press("space", "Right"); whiteDiscs() != before {
		t.Error("a line of the edge alone was replayed on the board")
	}
	p.press("Escape", "h", "1")
	topRow := squares(t, "a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1")
	p.waitFor("the move h1", func() bool { return whiteDiscs()&topRow == topRow&^squares(t, "a1", "b1") })
	p.press("ctrl+s")
	if saved, err := os.ReadFile(p.save("game.pgn")); !strings.Contains(string(saved), "(24... h1)") {
		t.Errorf("saved %q, %v", saved, err)
	}
	p.press("ctrl+z")
	p.waitFor("the move to be undone", func() bool { return whiteDiscs() == before })
}
