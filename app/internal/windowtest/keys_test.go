//go:build window && linux

package windowtest

import (
	"bytes"
	"os/exec"
	"testing"
)

func TestAltTabOpensNoMenu(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.start(exec.Command("xev", "-name", "Another", "-geometry", "20x20-0-0"))
	d.findWindow("Another")
	p := d.launch(sample(t, "labyrinth.txt"))
	p.waitForMaze()
	before := p.lookWhenStill()

	p.run("xdotool", "keydown", "alt", "sleep", "0.3", "key", "Tab", "sleep", "0.3", "keyup", "alt")
	p.waitFor("the other window", func() bool { return p.run("xdotool", "getactivewindow") != p.window+"\n" })
	p.findWindow("Edgewise")
	if !bytes.Equal(p.lookWhenStill().Pix, before.Pix) {
		t.Error("Alt+Tab changed the window")
	}
	p.press("alt")
	p.waitFor("Alt alone to open the menu", func() bool { return !bytes.Equal(p.look().Pix, before.Pix) })
}

func TestEveryPlusAndMinusZooms(t *testing.T) {
	t.Parallel()
	p := newDesktop(t).launch(sample(t, "labyrinth.txt"))
	p.waitForMaze()
	width := func() int { return boundsOf(p.lookWhenStill(), wallColour).Dx() }
	last := width()
	for i, keys := range []string{"ctrl+plus", "ctrl+minus", "ctrl+KP_Add", "ctrl+KP_Subtract", "ctrl+equal"} {
		p.press(keys)
		p.waitFor(keys+" to zoom", func() bool {
			now := width()
			zoomed := now != last && now > last == (i%2 == 0)
			last = now
			return zoomed
		})
	}
}

// waitForMaze waits until a maze of walls has the whole window.
func (p *program) waitForMaze() {
	p.t.Helper()
	p.waitFor("the maze to have the window", func() bool {
		screen := p.look()
		return boundsOf(screen, felt).Empty() && countNear(screen, screen.Rect, wallColour) > 20_000
	})
}
