package mazepanel

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"edgewise/app/internal/background"
	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
	"edgewise/engine/search"
	"edgewise/widgets"
)

const (
	mostLanes  = 2
	rankedOpen = 3 // how many of the open list are shown while paused

	// rankingDelay lets a scrub pass over a moment without ranking it.
	rankingDelay = 30 * time.Millisecond
)

// The lanes are the views of the maze, one for each search, and their legend.
type lanes struct {
	panel   *Panel
	content fyne.CanvasObject
	footer  fyne.CanvasObject
	each    [mostLanes]*lane
	legend  *widgets.MazeLegend
	ranked  ranking
}

// A ranking is the best few of each open list, at a moment of a scene.
type ranking struct {
	of   *mazeimage.Trace // the scene's first; nil for no moment
	step int
	best [mostLanes][]search.Visit
}

func newLanes(p *Panel) *lanes {
	l := &lanes{panel: p, legend: widgets.NewMazeLegend()}
	grid := container.NewGridWithRows(1)
	for i := range l.each {
		l.each[i] = newLane(p)
		grid.Add(l.each[i].content)
	}
	l.content = grid
	a, h := p.actions, p.host
	zoom := container.NewHBox(h.Button(p, a.zoomOut, ""), h.Button(p, a.zoomToFit, ""), h.Button(p, a.zoomIn, ""))
	l.footer = container.NewBorder(nil, nil, inset(), zoom, l.legend)
	return l
}

// inset lines a widget up with the text of labels above it.
func inset() fyne.CanvasObject { return container.NewGridWrap(fyne.NewSize(2, 0)) }

func (l *lanes) first() *widgets.MazeView { return l.each[0].view }

func (l *lanes) sync() {
	p := l.panel
	searches := p.settings.searches()
	for i, lane := range l.each {
		p.setVisible(lane.content, i < len(searches))
		if i < len(searches) {
			lane.describe(searches[i])
		}
	}
	if p.hasMaze() {
		l.legend.SetFrame(p.scene.drawing, l.frame(0))
	}
}

func (l *lanes) showMoment() {
	p := l.panel
	if !p.hasMaze() {
		return
	}
	l.rank()
	for i, lane := range l.each[:len(p.settings.algorithms)] {
		lane.view.SetFrame(p.scene.drawing, l.frame(i))
		lane.showCounts(p.runOf(i), p.playback.clock.step())
		lane.showDetail(p, p.runOf(i), l.ranked.best[i])
	}
}

// runOf returns the search that a lane shows, or nil.
func (p *Panel) runOf(lane int) *run {
	if lane >= len(p.scene.runs) {
		return nil
	}
	return &p.scene.runs[lane]
}

func (l *lanes) frame(lane int) mazeimage.Frame {
	p := l.panel
	frame := mazeimage.Frame{
		View: p.view, Starts: p.doc.maze.Starts, Goals: p.doc.maze.Goals,
		Step: p.playback.clock.step(), Explored: p.settings.showExplored, Walls: p.showWalls,
	}
	if r := p.runOf(lane); r != nil {
		frame.Trace, frame.Path = r.trace, r.isOverAt(frame.Step)
	}
	if p.hovered != maze.NoNode {
		frame.Highlights = []maze.Node{p.hovered}
	}
	for _, visit := range l.ranked.best[lane] {
		frame.Ranked = append(frame.Ranked, visit.Node)
	}
	return frame
}

// rank finds the best open nodes of a paused moment. That reads a whole record,
// which is too slow for a frame.
func (l *lanes) rank() {
	p := l.panel
	var moment ranking
	if runs := p.scene.runs; len(runs) > 0 && !p.playback.isPlaying() && !p.playback.clock.isAtEnd() {
		moment = ranking{of: runs[0].trace, step: p.playback.clock.step()}
	}
	if moment.of == l.ranked.of && moment.step == l.ranked.step {
		return
	}
	p.ranking.Cancel()
	if l.ranked = moment; moment.of == nil {
		return
	}
	runs := p.scene.runs
	background.Run(p.ranking, func(ctx context.Context, _ func(struct{})) (ranking, error) {
		select {
		case <-time.After(rankingDelay):
		case <-ctx.Done():
			return ranking{}, ctx.Err()
		}
		for i, r := range runs {
			if !r.isOverAt(moment.step) {
				moment.best[i] = r.Result.Record.BestOpen(moment.step, rankedOpen)
			}
		}
		return moment, nil
	}, nil, func(ranked ranking, err error) {
		if err == nil {
			l.ranked = ranked
			l.showMoment()
		}
	})
}
