//go:build window && linux

package windowtest

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func (p *program) waitForPosition(what string, fits func(position string) bool) {
	p.t.Helper()
	p.waitFor(what, func() bool {
		p.press("ctrl+c")
		position := p.clipboard()
		return len(position) == 64+len(" X") && fits(position)
	})
}

func TestReviewTryAVariationSaveReopenAndDoALesson(t *testing.T) {
	t.Parallel()
	const lessonOne = "-OOOOOOX-XOXXXXXX-XOOXOXXXOXXOOX-XOXXOOXOOOXOOOX--OOOOOO--OOOOOO X"
	isFull := func(position string) bool { return !strings.Contains(position[:64], "-") }
	hasH1 := func(position string) bool {
		return strings.HasPrefix(position, "XXOOOOOO") && strings.Count(position, "-") == 12
	}

	p := newDesktop(t).launch(sample(t, "wedge.pgn"))
	p.waitForPosition("the end of the game", isFull)
	p.waitForPosition("a mistake that the review has found", func(position string) bool {
		p.press("x")
		return !isFull(position)
	})
	p.press(slices.Concat([]string{"Escape", "End"}, slices.Repeat([]string{"Left"}, 13), []string{"h", "1"})...)
	p.waitForPosition("the trial move", hasH1)
	p.press("n")
	p.waitFor("the note to be typed", func() bool {
		p.press("ctrl+a", "o", "h", "ctrl+a", "ctrl+c")
		return p.clipboard() == "oh"
	})
	p.press("shift+Return", "ctrl+s")
	path := p.save("game.pgn")
	if saved, err := os.ReadFile(path); !strings.Contains(strings.Join(strings.Fields(string(saved)), " "), "d8 (24... h1 {oh}) 25. f8") {
		t.Fatalf("saved %s, %v", saved, err)
	}

	p.press("ctrl+o")
	p.answerFileDialog("Open File", path)
	p.waitForPosition("the main line of the saved game", isFull)
	p.press(append(slices.Repeat([]string{"Left"}, 12), "Next")...) // Next is X11's name for Page Down
	p.waitForPosition("the saved variation", hasH1)

	p.press("F5")
	p.click(findBoard(p.lookWhenStill()).at(10, 1.55)) // the first lesson
	p.waitForPosition("the lesson", func(position string) bool { return position == lessonOne })
	p.press("a", "1")
	p.waitForPosition("the answer, played out", func(position string) bool { return strings.HasPrefix(position, "XXXXXXXX") && isFull(position) })
	p.press("Escape")
	p.waitForPosition("the user's game", hasH1)
}
