//go:build window && linux

package windowtest

import (
	"bufio"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	screen = "1366x768"

	timeout  = 90 * time.Second // software rendering on a busy machine is slow
	pollTime = 100 * time.Millisecond
)

// A desktop is an X server of its own with a window manager and an empty home.
type desktop struct {
	t    testing.TB
	home string
	env  []string

	preferences map[string]json.RawMessage
}

func newDesktop(t testing.TB) *desktop {
	d := &desktop{t: t, home: t.TempDir(), preferences: map[string]json.RawMessage{}}
	d.prefer("window.theme", `"light"`)
	d.env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + d.home, "LANG=C.UTF-8",
		"GSETTINGS_BACKEND=memory", "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:",
		"EDGEWISE_CHECK_THREADS=1",
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", screen+"x24", "-dpi", "96", "-nolisten", "tcp", "-noreset")
	announcement, err := server.StdoutPipe()
	d.check(err)
	d.start(server)
	number, err := bufio.NewReader(announcement).ReadString('\n')
	d.check(err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))

	d.start(exec.Command("openbox", "--sm-disable"))
	d.waitFor("the window manager", func() bool {
		out, _ := d.try("xprop", "-root", "_NET_SUPPORTING_WM_CHECK")
		return strings.Contains(out, "window id")
	})
	return d
}

func (d *desktop) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// start runs a program on the desktop until the test ends.
func (d *desktop) start(cmd *exec.Cmd) {
	d.t.Helper()
	cmd.Env, cmd.Dir = d.env, d.home
	d.check(cmd.Start())
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		stubborn := time.AfterFunc(5*time.Second, func() { _ = cmd.Process.Kill() })
		defer stubborn.Stop()
		_ = cmd.Wait()
	})
}

// try runs a tool to its end and returns its output.
func (d *desktop) try(tool string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(d.t.Context(), timeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, tool, args...)
	cmd.Env = d.env
	out, err := cmd.Output()
	return string(out), err
}

func (d *desktop) run(tool string, args ...string) string {
	d.t.Helper()
	out, err := d.try(tool, args...)
	if err != nil {
		d.t.Fatalf("%s %q: %v", tool, args, err)
	}
	return out
}

func (d *desktop) waitFor(what string, condition func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(timeout); !condition(); time.Sleep(pollTime) {
		if time.Now().After(deadline) {
			picture := filepath.Join(os.TempDir(), "edgewise-failure.png")
			_, _ = d.try("import", "-silent", "-window", "root", picture)
			d.t.Fatalf("gave up waiting for %s; the screen is in %s", what, picture)
		}
	}
}

// findWindow waits for a visible window whose title matches, and focuses it.
func (d *desktop) findWindow(title string) (id string) {
	d.t.Helper()
	d.waitFor("a window called "+title, func() bool {
		out, _ := d.try("xdotool", "search", "--onlyvisible", "--name", title)
		id, _, _ = strings.Cut(out, "\n")
		return id != ""
	})
	d.run("xdotool", "windowactivate", "--sync", id)
	return id
}

func (d *desktop) press(keys ...string) {
	d.t.Helper()
	d.run("xdotool", append([]string{"key", "--delay", "60"}, keys...)...)
}

func (d *desktop) clipboard() string {
	text, _ := d.try("xclip", "-out", "-selection", "clipboard")
	return text
}
