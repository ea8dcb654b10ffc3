package mazepanel

import (
	"context"
	"errors"

	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
)

// A loadRequest is a source and how to read it.
type loadRequest struct {
	source   model.Source
	reading  mazefile.Options
	quiet    bool // leave the status bar alone
	isReread bool // the same source, corrected: keep the view
	then     func()
}

// A loaded is a document with its first scene.
type loaded struct {
	doc   *document
	scene scene
}

// Open implements host.Panel.
func (p *Panel) Open(source model.Source) {
	p.ConfirmDiscard(func() { p.load(loadRequest{source: source}) })
}

// reread reads the open maze's source again in another way.
func (p *Panel) reread(change func(*mazefile.Options)) {
	request := loadRequest{source: p.doc.source, reading: p.doc.reading, isReread: true}
	change(&request.reading)
	p.refresh() // the controls show the reading in force until the new one is
	p.ConfirmDiscard(func() { p.load(request) })
}

func (p *Panel) load(request loadRequest) {
	p.replaceDocument(request, func(ctx context.Context, report func(engine.Progress)) (*document, error) {
		file, err := read(ctx, request, report)
		if err != nil {
			return nil, err
		}
		return &document{
			name: request.source.Name, source: request.source, reading: request.reading,
			file: file, revision: revision{maze: file.Maze},
		}, nil
	})
}

func read(ctx context.Context, request loadRequest, report func(engine.Progress)) (*mazefile.File, error) {
	if source := request.source; source.Path == "" {
		return mazefile.Read(ctx, source.Name, source.Data, request.reading, report)
	}
	return mazefile.Load(ctx, request.source.Path, request.reading, report)
}

// replaceDocument makes a document in the background, and shows it in place of
// the open one only if that succeeds.
func (p *Panel) replaceDocument(request loadRequest, produce func(context.Context, func(engine.Progress)) (*document, error)) {
	agreed := p.latestEdit()
	p.awaited = nil
	model.RunTask(p.loading, "Opening", func(ctx context.Context, report func(engine.Progress)) (loaded, error) {
		doc, err := produce(ctx, report)
		if err != nil {
			return loaded{}, err
		}
		first, err := scene{}.build(doc.maze, nil)(ctx, report)
		return loaded{doc, first}, err
	}, func(result loaded, err error) {
		switch {
		case err != nil:
			p.explainFailure(request, err)
			if !p.hasMaze() && !request.quiet { // a file given at launch took the sample's place
				p.loadFirstSample()
			}
		case p.latestEdit() != agreed: // the user went on painting while it loaded
			p.ConfirmDiscard(func() { p.adopt(request, result) })
		default:
			p.adopt(request, result)
		}
	})
}

func (p *Panel) latestEdit() int {
	if !p.hasMaze() {
		return 0
	}
	return p.doc.lastEdit
}

func (p *Panel) adopt(request loadRequest, result loaded) {
	keepsPath := request.isReread && p.follower.wantsPath
	p.solving.Cancel()
	p.follower.stop()
	if !request.isReread || result.doc.maze.Len() != p.doc.maze.Len() {
		p.view, p.showWalls, p.editor.isOpen = mazeimage.View{}, false, false
	}
	p.doc, p.hovered, p.drag, p.nextEnd = result.doc, maze.NoNode, drag{}, startEnd
	notice := sentence(p.settings.fit(p.doc.maze))
	p.show(result.scene, nil)
	p.host.Opened(request.source.Path)

	switch {
	case request.quiet:
	case !p.hasEnds():
		p.askForEnds()
	default:
		p.host.Status.Say("Opened " + p.doc.name + ". Press Solve, or click the maze to move the start and the goal. " + notice)
	}
	if keepsPath {
		p.follower.wantsPath = true
		p.changed()
	}
	if request.then != nil {
		request.then()
	}
	for _, act := range p.awaited {
		act()
	}
	p.awaited = nil
}

// onceLoaded returns an act that waits for a maze that is loading, since that
// is the one the user means, not the one still on screen.
func (p *Panel) onceLoaded(act func()) func() {
	return func() {
		if p.loading.Busy() {
			p.awaited = append(p.awaited, act)
		} else {
			act()
		}
	}
}

func (p *Panel) explainFailure(request loadRequest, err error) {
	doubt, isAmbiguous := errors.AsType[*mazefile.AmbiguityError](err)
	if !isAmbiguous || len(doubt.Readings) == 0 {
		p.offerCorrection(request, err)
		return
	}
	p.askWhichReading(request, doubt)
}
