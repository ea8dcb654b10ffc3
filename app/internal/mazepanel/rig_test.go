package mazepanel

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"go.uber.org/goleak"

	"edgewise/app/internal/host"
	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/model"
	"edgewise/engine/maze"
	"edgewise/widgets"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const corridor = `#######
#S....#
#.###.#
#....E#
#######`

// A rig is the panel in a headless window.
type rig struct {
	*hosttest.Rig
	*Panel
	t *testing.T
}

// newRig returns a panel with a maze open, whose searches end at once.
func newRig(t *testing.T, text string) rig {
	t.Helper()
	r := rig{Rig: hosttest.New(t), t: t}
	r.Panel = New(r.Host, func() {})
	r.Window.SetContent(r.Content())
	r.settings.speed = instantSpeed
	r.Settle()
	if text != "" {
		r.paste(text)
	}
	return r
}

func (r rig) paste(text string) {
	r.Open(model.Source{Name: "pasted.txt", Data: []byte(text)})
	r.Settle()
}

// do runs a menu item and waits for its jobs.
func (r rig) do(label string) {
	r.t.Helper()
	commands := r.Commands()
	for _, menu := range [][]*host.Action{commands.File, commands.Own, {commands.Undo, commands.Redo}} {
		for _, action := range host.Flatten(menu) {
			if action.Label == label && action.IsEnabled() {
				action.Do()
				r.Settle()
				return
			}
		}
	}
	r.t.Fatalf("no menu has %q enabled", label)
}

func (r rig) pointOn(cell maze.Cell) widgets.MazePoint {
	return widgets.MazePoint{Node: r.doc.maze.Grid.Node(cell), Marker: maze.NoNode, X: float64(cell.X) + 0.5, Y: float64(cell.Y) + 0.5}
}

func (r rig) paint(from, to maze.Cell) {
	r.grabbed(r.pointOn(from))
	r.dragged(r.pointOn(to))
	r.released()
	r.Settle()
}

func (r rig) fill(f *field, text string) {
	r.Window.Canvas().Focus(f)
	f.SetText(text)
	f.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	r.Settle()
}

func (r rig) wantShown(root fyne.CanvasObject, parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		if text := hosttest.Text(root); !strings.Contains(text, part) {
			r.t.Errorf("%q is not shown in:\n%s", part, text)
		}
	}
}

func (r rig) wantCost(cost float64) {
	r.t.Helper()
	if first := r.runOf(0); first == nil || !first.Result.Found || first.Result.Cost != cost {
		r.t.Errorf("the first lane shows %+v, want the cost %v", first, cost)
	}
}

func (r rig) picture() string {
	picture := image.NewRGBA(image.Rect(0, 0, 300, 200))
	r.scene.drawing.Draw(picture, r.lanes.frame(0))
	return string(picture.Pix)
}

// willPick answers the next file dialog with a new file, and returns its path.
func (r rig) willPick(name string) string {
	path := filepath.Join(r.t.TempDir(), name)
	r.Pick(path)
	return path
}

func (r rig) read(path string) string {
	r.t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		r.t.Fatal(err)
	}
	return string(data)
}
