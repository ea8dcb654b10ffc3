package mazepanel

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/hosttest"
)

func TestStepsOpenOnASolvedMazeAndARowIsAGuess(t *testing.T) {
	r := newRig(t, "#####\n#.S.#\n#.#E#\n#####")
	r.Window.Resize(fyne.NewSize(1200, 600))
	r.do("Solve")
	r.do("Steps")
	r.wantShown(r.Content, "It is the goal, and the path costs 2.", "Click what")
	r.do("Guess the Next")
	list := hosttest.Find[*widget.List](r.Content)[0]
	list.Select(0)
	r.wantShown(r.Content, "Correct: 2,1.", "It is the goal")
	list.Select(0)
	r.wantShown(r.Content, "Not 1,1: its f is 4", "Correct")
}
