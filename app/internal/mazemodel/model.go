// Package mazemodel is the state of the maze half, and all that a user can do to
// it. It has no toolkit in it.
//
// The [Document] is what the user has. The scene is what is on screen, made from
// the document by the [Solver]'s background jobs, and the [Playback] chooses which
// moment of it to show. A view reads all this through a [Pane].
package mazemodel

import (
	"edgewise/app/internal/model"
	"edgewise/app/internal/recovery"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
)

// A Model is the maze half. Views read its fields, and change them only through methods.
type Model struct {
	Document *Document
	Settings Settings
	Display  *Display
	Files    *Files
	Editor   *Editor
	Graph    *GraphEditor
	Solver   *Solver
	Playback *Playback
	Quiz     *Quiz

	env      *model.Env
	listener Listener
	checker  *checker
}

// A Listener shows a model.
type Listener interface {
	// Changed is called after any change, up to once a frame during playback.
	Changed()
	// AskWhichReading lets the user choose among the ways to read a file.
	AskWhichReading(name, question string, previews []Preview)
	// OfferCorrection says why a file did not open, and offers to read it another way.
	OfferCorrection(err error, retry func(mazefile.Options))
}

// New returns a model that has started to load its first sample.
func New(env *model.Env, listener Listener) *Model {
	m := &Model{env: env, listener: listener, Document: &Document{}, Settings: loadSettings(env.Prefs)}
	m.Display = &Display{m: m, Hovered: maze.NoNode}
	m.Files = &Files{m: m, loading: env.NewTask(), saving: env.NewTask(), exporting: env.NewTask(), keeper: env.Recovery.NewKeeper(recovery.Maze)}
	env.Protect(func() model.Origin { return m.Document.origin })
	m.Editor = &Editor{m: m, Brush: Brush{Size: 1, height: 1, cost: 5}}
	m.Graph = &GraphEditor{m: m}
	m.Solver = &Solver{m: m, solving: env.NewTask(), following: env.Runner.NewSlot()}
	m.Playback = &Playback{m: m, ticker: env.Runner.NewSlot(), ranking: env.Runner.NewSlot()}
	m.Quiz = &Quiz{m: m}
	m.checker = &checker{m: m, task: env.NewTask(), between: (*mazefile.File).Between}
	m.Files.loadFirstSample()
	return m
}

func (m *Model) say(message string) { m.env.Status.Say(message) }

// redraw follows a change that needs no new search.
func (m *Model) redraw() {
	m.Files.keepCopy()
	m.Playback.rank()
	m.listener.Changed()
}
