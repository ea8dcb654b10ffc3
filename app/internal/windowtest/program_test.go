//go:build window && linux

package windowtest

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// binary is the program under test. EDGEWISE_BINARY names an installed one.
var binary = os.Getenv("EDGEWISE_BINARY")

func TestMain(m *testing.M) {
	if binary == "" {
		folder, err := os.MkdirTemp("", "edgewise")
		if err != nil {
			panic(err)
		}
		defer os.RemoveAll(folder)
		binary = filepath.Join(folder, "edgewise")
		if out, err := exec.Command("go", "build", "-o", binary, "edgewise").CombinedOutput(); err != nil {
			panic(fmt.Sprintf("%v\n%s", err, out))
		}
	}
	m.Run()
}

// A program is Edgewise, running on a desktop.
type program struct {
	*desktop
	window string
}

// launch opens the window. The test fails if the program logs anything of
// Fyne's, such as a call from the wrong thread, or panics.
func (d *desktop) launch(args ...string) *program {
	d.t.Helper()
	var log strings.Builder
	d.t.Cleanup(func() {
		if text := log.String(); strings.Contains(text, "Fyne") || strings.Contains(text, "goroutine ") {
			d.t.Errorf("the program logged:\n%s", text)
		}
	})
	cmd := exec.Command(binary, args...)
	cmd.Stderr, cmd.WaitDelay = &log, time.Second
	d.start(cmd)
	p := &program{d, d.findWindow("Edgewise")}
	p.waitFor("the first frame", func() bool {
		screen := p.look()
		return countNear(screen, screen.Rect, screen.RGBAAt(0, 0)) < screen.Rect.Dx()*screen.Rect.Dy()*99/100
	})
	return p
}

func (p *program) look() *image.RGBA {
	p.t.Helper()
	return p.decode(strings.NewReader(p.run("import", "-silent", "-window", p.window, "-define", "png:compression-level=1", "png24:-")))
}

func (d *desktop) decode(r io.Reader) *image.RGBA {
	d.t.Helper()
	decoded, err := png.Decode(r)
	d.check(err)
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, decoded.Bounds().Min, draw.Src)
	return picture
}

// lookWhenStill waits until the window has stopped changing.
func (p *program) lookWhenStill() (picture *image.RGBA) {
	p.t.Helper()
	const enough = 4
	same := 0
	p.waitFor("the window to be still", func() bool {
		previous := picture
		if picture = p.look(); previous != nil && string(previous.Pix) == string(picture.Pix) {
			same++
		} else {
			same = 0
		}
		return same == enough
	})
	return picture
}

func (p *program) moveTo(at image.Point) {
	p.t.Helper()
	p.run("xdotool", "mousemove", "--window", p.window, strconv.Itoa(at.X), strconv.Itoa(at.Y), "sleep", "0.2")
}

func (p *program) click(at image.Point) {
	p.t.Helper()
	p.moveTo(at)
	p.run("xdotool", "click", "1")
}

// answerFileDialog types a path into the GTK dialog with the given title.
func (p *program) answerFileDialog(title, path string) {
	p.t.Helper()
	dialog := p.findWindow(title)
	p.run("xdotool", "sleep", "0.5")
	if title == "Open File" {
		p.press("ctrl+l")
	}
	p.press("ctrl+a")
	p.run("xdotool", "type", "--delay", "15", path)
	isGone := func() bool {
		out, _ := p.try("xdotool", "search", "--onlyvisible", "--name", title)
		return !strings.Contains(out, dialog)
	}
	p.waitFor("the dialog to close", func() bool {
		// GTK ignores Return while it is still completing the path.
		if p.run("xdotool", "sleep", "0.7"); isGone() {
			return true
		}
		p.press("Return")
		return false
	})
	p.run("xdotool", "windowactivate", "--sync", p.window)
}

// save answers the Save dialog and returns the file that the program writes.
func (p *program) save(name string) (path string) {
	p.t.Helper()
	path = filepath.Join(p.home, name)
	p.answerFileDialog("Save File", path)
	p.waitFor(name, func() bool {
		_, err := os.Stat(path)
		return err == nil
	})
	return path
}
