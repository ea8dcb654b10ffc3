package mazemodel

import (
	"context"
	"errors"
	"slices"

	"edgewise/app/internal/model"
	"edgewise/app/internal/recovery"
	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
	"edgewise/internal/inputfile"
)

// Files opens, makes, saves and exports mazes.
type Files struct {
	m                          *Model
	loading, saving, exporting *model.Task
	awaited                    []func() // what the user asked of the maze that is loading

	keeper *recovery.Keeper
	copied maze.Maze // what the keeper was last given
}

// A request is a source and how to read it.
type request struct {
	source   model.Source
	reading  mazefile.Options
	isReread bool // the same source, corrected: keep the view
	earlier  []mazefile.Options
	then     func()
}

// Open loads a source, once no unsaved work is at stake.
func (f *Files) Open(source model.Source) {
	f.ConfirmDiscard(func() { f.load(request{source: source}) })
}

// Reread reads the open maze's source again in another way.
func (f *Files) Reread(change func(*mazefile.Options)) {
	r := request{source: f.m.Document.source, reading: f.m.Document.Reading, isReread: true}
	if doc := f.m.Document; doc.IsPicture() {
		r.earlier = append(slices.Clip(doc.earlier), doc.Reading)
	}
	change(&r.reading)
	f.m.redraw() // the controls show the reading in force until the new one is
	f.ConfirmDiscard(func() { f.load(r) })
}

// HasOrAwaitsMaze reports whether a maze is open or on its way.
func (f *Files) HasOrAwaitsMaze() bool { return f.m.Document.HasMaze() || f.loading.Busy() }

func (f *Files) load(r request) { f.replaceDocument(r, r.read) }

func (r request) read(ctx context.Context, report func(engine.Progress)) (doc *Document, err error) {
	opened := inputfile.StartLog()
	defer opened.Stop()
	var file *mazefile.File
	if r.source.Path == "" {
		file, err = mazefile.Read(ctx, r.source.Name, r.source.Data, r.reading, report)
	} else {
		file, err = mazefile.Load(ctx, r.source.Path, r.reading, report)
	}
	if err != nil {
		return nil, err
	}
	doc = newDocument(r.source.Name, file.Maze)
	doc.source, doc.Reading, doc.File, doc.earlier = r.source, r.reading, file, r.earlier
	if doc.origin.Read = opened.Paths(); !doc.IsPicture() { // a saved maze cannot hold the picture
		doc.origin.Own = []string{r.source.Path}
	}
	return doc, nil
}

// replaceDocument makes a document in the background, and shows it in place of
// the open one only if that succeeds.
func (f *Files) replaceDocument(r request, produce func(context.Context, func(engine.Progress)) (*Document, error)) {
	type loaded struct {
		doc   *Document
		scene scene
	}
	agreed := f.m.Document.history.Edition()
	f.awaited = nil
	model.RunTask(f.loading, "Opening", func(ctx context.Context, report func(engine.Progress)) (l loaded, err error) {
		if l.doc, err = produce(ctx, report); err == nil {
			l.scene, err = scene{}.build(l.doc.history.Now, nil)(ctx, report)
		}
		return l, err
	}, func(l loaded, err error) {
		switch {
		case err != nil:
			f.explainFailure(r, err)
		case f.m.Document.history.Edition() != agreed: // the user went on painting while it loaded
			f.ConfirmDiscard(func() { f.adopt(r, l.doc, l.scene) })
		default:
			f.adopt(r, l.doc, l.scene)
		}
	})
}

func (f *Files) adopt(r request, doc *Document, first scene) {
	m, display := f.m, f.m.Display
	keepsPath := r.isReread && m.Solver.wantsPath
	if !r.isReread || doc.Maze().Len() != m.Document.Maze().Len() {
		display.View, display.ShowWalls = mazeimage.View{}, false
		// Half the window is too little for a picture, whose two searches look alike anyway.
		m.Settings.Compare = m.Settings.Compare && doc.Maze().Picture == nil
	}
	if r.isReread {
		doc.takeClicks(m.Document)
		doc.takeStreetEnds(m.Document)
	}
	if display.Drawer == EditDrawer && (!r.isReread || !doc.IsPicture()) {
		display.Drawer = NoDrawer
	}
	f.dropCopy()
	m.Document, display.Hovered, m.Editor.nextEnd = doc, maze.NoNode, doc.MissingEnd()
	m.Editor.reset()
	m.Solver.restart(first)
	if !r.isReread || display.Drawer != OptionsDrawer {
		display.offerRescue()
	}
	m.env.User.Opened(r.source.Path)
	if keepsPath || doc.history.Now.clicks != ([2]click{}) {
		m.Solver.wantsPath = true
		m.Solver.update()
	}
	if r.then != nil {
		r.then()
	}
	for _, act := range f.awaited {
		act()
	}
	f.awaited = nil
}

// onceReady does an act that needs both ends. It waits for a maze that is loading,
// since that is the one the user means, not the one still on screen.
func (f *Files) onceReady(act func()) {
	switch doc := f.m.Document; {
	case f.loading.Busy():
		f.awaited = append(f.awaited, func() { f.onceReady(act) })
	case doc.history.Now.isUnchecked && doc.canCheck():
		f.m.checker.follow() // it may have been cancelled
		f.m.checker.awaited = append(f.m.checker.awaited, func() { f.onceReady(act) })
	case doc.Doubt() != "" && (!f.m.Solver.scene.isOf(doc.Maze()) || !f.m.Solver.scene.hasNoPath()):
		f.m.say("No path is shown until the picture or its ends are corrected.")
	case !doc.HasEnds():
		f.m.Editor.nextEnd = doc.MissingEnd()
		f.m.say(doc.Name + " has no " + doc.MissingEnd().String() + " yet.")
	default:
		act()
	}
}

func (f *Files) explainFailure(r request, err error) {
	f.awaited = nil
	retry := func(reading mazefile.Options) {
		r.reading = reading
		f.load(r)
	}
	if doubt, isAmbiguous := errors.AsType[*mazefile.AmbiguityError](err); isAmbiguous && len(doubt.Readings) > 0 {
		f.askWhichReading(r, doubt, retry)
		return
	}
	if r.isReread || r.source.Name == "" {
		f.m.env.User.ShowError("Cannot open the maze", err)
	} else {
		f.m.listener.OfferCorrection(err, retry)
	}
	f.ensureMaze()
}

// ensureMaze brings back the sample, whose place a file given at launch took.
func (f *Files) ensureMaze() {
	if !f.m.Document.HasMaze() {
		f.loadFirstSample()
	}
}
