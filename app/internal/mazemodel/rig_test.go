package mazemodel

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"edgewise/app/internal/model"
	"edgewise/app/internal/model/modeltest"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const corridor = `#######
#S....#
#.###.#
#....E#
#######`

// A rig is a model, and the listener that stands in for its views.
type rig struct {
	*Model
	*modeltest.Loop
	t        *testing.T
	user     *modeltest.User
	previews []Preview
	failure  error
	retry    func(mazefile.Options)
}

func (r *rig) Changed()                                        {}
func (r *rig) AskWhichReading(_, _ string, previews []Preview) { r.previews = previews }
func (r *rig) OfferCorrection(err error, retry func(mazefile.Options)) {
	r.failure, r.retry = err, retry
}

// newRig returns a model that has the window to itself, and whose searches end at once.
func newRig(t *testing.T, text string) *rig {
	r := &rig{t: t}
	r.Loop, r.user = modeltest.New(t)
	r.Model = New(r.Env, r)
	r.Display.SetAlone(true)
	r.Playback.SetSpeed(instantSpeed)
	if text != "" {
		r.paste(text)
	}
	r.Settle()
	return r
}

func (r *rig) Sentence() string { return r.Pane(0).Sentence() }

// do runs some acts, and waits for the jobs of each.
func (r *rig) do(acts ...func()) {
	for _, act := range acts {
		act()
		r.Settle()
	}
}

func (r *rig) paste(text string) {
	r.do(func() { r.Files.Open(model.Source{Name: "pasted.txt", Data: []byte(text)}) })
}

func (r *rig) pointOn(x, y int) Point {
	return Point{Node: r.Document.Maze().Grid.Node(maze.Cell{X: x, Y: y}), Marker: maze.NoNode, X: float64(x) + 0.5, Y: float64(y) + 0.5}
}

func (r *rig) paint(tool Tool, from, to Point) {
	r.Editor.Use(tool)
	r.Editor.Grab(from)
	r.Editor.Drag(to)
	r.do(r.Editor.Release)
}

// pick answers the file dialog with a new file, and returns its path.
func (r *rig) pick(name string) string {
	path := filepath.Join(r.t.TempDir(), name)
	r.do(func() { r.user.Pick(path) })
	return path
}

func (r *rig) read(path string) string {
	r.t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		r.t.Fatal(err)
	}
	return string(data)
}

func (r *rig) want(text string, parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			r.t.Errorf("%q is not in %q", part, text)
		}
	}
}

func (r *rig) wantCost(cost float64) {
	r.t.Helper()
	if first, _ := r.Pane(0).run(); first == nil || !first.Result.Found || first.Result.Cost != cost {
		r.t.Errorf("the sentence is %q, want the cost %v", r.Sentence(), cost)
	}
}

func (r *rig) picture() string {
	picture := image.NewRGBA(image.Rect(0, 0, 300, 200))
	drawing, frame := r.Pane(0).Frame()
	drawing.Draw(picture, frame)
	return string(picture.Pix)
}
