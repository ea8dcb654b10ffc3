//go:build window && linux

package windowtest

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAGameOutlastsTheProgram(t *testing.T) {
	t.Parallel()
	_, stop := signal.NotifyContext(t.Context(), syscall.SIGHUP) // or under nohup the program would ignore it
	defer stop()
	d := newDesktop(t)
	game := filepath.Join(d.home, "game.txt")
	d.check(os.WriteFile(game, []byte("f5d6\n"), 0o600))
	copies := func() (games string) {
		paths, _ := filepath.Glob(filepath.Join(d.home, ".config", "edgewise", "recovery", "*", "game.pgn"))
		for _, path := range paths {
			text, _ := os.ReadFile(path)
			games += string(text)
		}
		return games
	}
	args := []string{game}
	for _, step := range []struct {
		move   string
		signal syscall.Signal
	}{{"c3", syscall.SIGKILL}, {"d3", syscall.SIGHUP}, {"c4", syscall.SIGTERM}} {
		cmd := exec.Command(binary, args...)
		d.start(cmd)
		p := &program{d, d.findWindow("Edgewise")}
		p.waitFor("the move "+step.move, func() bool {
			if p.lookWhenStill(); args == nil {
				p.press("Return") // Restore
				p.lookWhenStill()
			}
			p.press(step.move[:1], step.move[1:])
			p.lookWhenStill()
			return strings.Contains(copies(), step.move)
		})
		d.check(cmd.Process.Signal(step.signal))
		if err := cmd.Wait(); (err != nil) != (step.signal == syscall.SIGKILL) {
			t.Errorf("%v ended the program with %v", step.signal, err)
		}
		args = nil
	}
	p := d.launch()
	p.lookWhenStill()
	p.press("Return")
	p.lookWhenStill()
	p.press("ctrl+s")
	if saved, err := os.ReadFile(p.save("game.pgn")); !strings.Contains(string(saved), "1. f5 d6 2. c3 d3 3. c4") {
		t.Errorf("saved %q, %v", saved, err)
	}
	p.waitFor("the copy to go", func() bool { return copies() == "" })
}
