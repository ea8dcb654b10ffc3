package mazemodel

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"edgewise/app/internal/background"
	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/words"
)

const (
	rankedOpen = 3 // how many of the open list are numbered on the maze while paused

	// Up to so many nodes the list is made at once, so it keeps up with the playback.
	mostInstantNodes = 1 << 11
	// Sorting a longer list would take seconds, so only its best are shown.
	mostListed, bestListed = 100_000, 1000

	// rankingDelay lets a scrub pass over a moment without ranking it.
	rankingDelay = 30 * time.Millisecond
)

// An OpenList is a step of a search, ready to show. It never changes.
type OpenList struct {
	step    race.Step
	maze    maze.Maze
	record  *search.Record
	isMixed bool // it is not in order, since that would give away the guess
}

// An OpenRow is a node of an open list, in words.
type OpenRow struct {
	Node                maze.Node
	Rank, Name, G, H, F string
	Change              string // what the step did to it, or ""
	IsReopened          bool
}

// A moment is a step of the scene that has this first trace, and how its open
// lists are wanted. The zero value is none.
type moment struct {
	trace            *mazeimage.Trace
	step             int
	isWhole, isMixed bool
}

// rank finds the open lists of the moment on show. That reads a whole record,
// which for a large maze is too slow for a frame.
func (p *Playback) rank() {
	scene, isWhole := p.m.Solver.scene, p.m.Display.Drawer == StepsDrawer
	isInstant := len(scene.runs) > 0 && isWhole && scene.maze.Len() <= mostInstantNodes
	var now moment
	if p.Steps() > 0 && (isInstant || !p.IsPlaying() && (isWhole || !p.clock.isAtEnd())) {
		now = moment{scene.runs[0].trace, p.Step(), isWhole, p.m.Quiz.IsOn()}
	}
	if now == p.ranked {
		return
	}
	p.ranking.Cancel()
	if now.trace != p.ranked.trace || now.isMixed != p.ranked.isMixed { // otherwise the last lists stand in, which spares a flicker
		p.lists = [mostPanes]*OpenList{}
	}
	switch p.ranked = now; {
	case now.trace == nil:
	case isInstant:
		p.lists = scene.openLists(now)
	default:
		background.Run(p.ranking, func(ctx context.Context, _ func(struct{})) (lists [mostPanes]*OpenList, err error) {
			if !waitFor(ctx, rankingDelay) {
				return lists, ctx.Err()
			}
			return scene.openLists(now), nil
		}, nil, func(lists [mostPanes]*OpenList, _ error) {
			p.lists = lists
			p.m.redraw()
		})
	}
}

func (s scene) openLists(now moment) (lists [mostPanes]*OpenList) {
	for i, r := range s.runs {
		record := r.Result.Record
		list := &OpenList{step: race.Step{Number: min(now.step, record.Steps())}, maze: s.maze, record: record, isMixed: now.isMixed}
		switch {
		case !now.isWhole:
			list.step.Open = record.BestOpen(now.step, rankedOpen)
		case record.OpenCount(now.step) > mostListed:
			list.step.Open, list.step.Taken.Node = record.BestOpen(now.step, bestListed), maze.NoNode
			list.step.Sentence = "The open list is too long to follow, so only its best " + words.Count(bestListed) + " are shown."
		default:
			for list.step = range r.Steps(s.maze, now.step) {
				break
			}
		}
		if lists[i] = list; now.isMixed {
			slices.SortFunc(list.step.Open, list.byName)
		}
	}
	return lists
}

func (l *OpenList) byName(a, b search.Visit) int {
	if l.maze.Grid != nil {
		return cmp.Compare(a.Node, b.Node)
	}
	return strings.Compare(l.maze.Name(a.Node), l.maze.Name(b.Node))
}

// Len returns the number of rows. The list may be nil.
func (l *OpenList) Len() int {
	if l == nil {
		return 0
	}
	return len(l.step.Open)
}

// Row returns a row, from 0.
func (l *OpenList) Row(i int) OpenRow {
	v := l.step.Open[i]
	row := OpenRow{Node: v.Node, Name: words.Excerpt(l.maze.Name(v.Node)), G: narrow(v.G), H: narrow(v.H), F: narrow(v.F), IsReopened: v.Reopened}
	if !l.isMixed {
		row.Rank = words.Count(i + 1)
	}
	switch {
	case v.Reopened:
		row.Change = "reopened"
	case l.record.OpenedAt(v.Node) == l.step.Number:
		row.Change = "new"
	case v.Parent != maze.NoNode && v.Parent == l.step.Taken.Node && v.G < l.record.Visit(v.Node, l.step.Number-1).G:
		row.Change = "better"
	}
	return row
}

// narrow writes a cost with no more decimals than fit a column.
func narrow(cost float64) string {
	switch {
	case cost >= 10_000:
		return race.Cost(math.Round(cost))
	case cost >= 1000:
		return race.Cost(math.Round(cost*10) / 10)
	}
	return amount(cost)
}

// OpenList returns the whole open list while the Steps drawer is open, or nil.
func (l Pane) OpenList() *OpenList { return l.m.Playback.lists[l.index] }

// ranked returns the best open nodes, to be numbered on the maze.
func (l Pane) ranked() (nodes []maze.Node) {
	p, list := l.m.Playback, l.OpenList()
	if _, isOver := l.run(); list == nil || isOver || list.isMixed || p.IsPlaying() || list.step.Number != p.Step() {
		return nil
	}
	for _, visit := range list.step.Open[:min(list.Len(), rankedOpen)] {
		nodes = append(nodes, visit.Node)
	}
	return nodes
}

// StepSentence tells what the step on show did, or why there is nothing to tell.
func (l Pane) StepSentence() string {
	switch r, _ := l.run(); {
	case l.OpenList() != nil:
		return l.OpenList().step.Sentence
	case r == nil && l.m.Document.HasEnds():
		return "Press the right arrow key to begin, and again for each step."
	case r == nil:
		return "Place the start and the goal first."
	case r.Result.Record == nil:
		return "This maze is too large to step through."
	case l.m.Playback.IsPlaying():
		return "Pause to see the open list."
	}
	return ""
}

// Counts tells the step on show, and the size of the open list.
func (l Pane) Counts() string {
	r, _ := l.run()
	if r == nil || r.Result.Record == nil {
		return ""
	}
	step := min(l.m.Playback.Step(), r.Result.Record.Steps())
	return "Step " + words.Count(step) + " · " + words.Count(r.Result.Record.OpenCount(step)) + " open"
}
