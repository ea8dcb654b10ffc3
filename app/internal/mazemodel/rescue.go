package mazemodel

import (
	"context"
	"errors"
	"fmt"

	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/internal/words"
)

// A tracing is how a picture stands with the ends that the user gave it.
type tracing struct {
	traced      *maze.Grid     // the grid before any painting
	understood  *mazefile.File // the file as read for the clicks; or nil
	clicks      [2]click       // by End
	isUnchecked bool           // the reader has yet to see the clicks
	doubt       string         // why it does not trust a path between them
}

// A click is where the user put an end in a picture, which may be on a wall or an
// arrow. It outlasts a reading, since another may find another corridor for it.
type click struct {
	text string    // as for mazefile.Locate; "" leaves the file's own end
	node maze.Node // where to mark it while it is in no corridor
}

// Doubt says why no path is shown between the ends clicked in a picture, or is "".
func (d *Document) Doubt() string { return d.history.Now.doubt }

// NeedsRescue reports whether a picture awaits its ends, or a correction.
func (d *Document) NeedsRescue() bool { return d.IsPicture() && (!d.HasEnds() || d.Doubt() != "") }

// marked returns the nodes at which an end is drawn.
func (s state) marked(which End) []maze.Node {
	nodes := *which.of(&s.Maze)
	if len(nodes) == 0 && s.clicks[which].text != "" {
		return []maze.Node{s.clicks[which].node}
	}
	return nodes
}

// snap moves a clicked end into the nearest corridor, or leaves it missing if there is none.
func (s *state) snap(which End) {
	if text := s.clicks[which].text; text != "" {
		*which.of(&s.Maze), _ = mazefile.Locate(s.Maze, text)
	}
}

// canCheck reports whether the reader could read the picture again for other clicks.
// It knows nothing of what was painted.
func (d *Document) canCheck() bool { return d.CanRetrace() && d.Maze().Grid == d.history.Now.traced }

// noteClicks has the reader check the clicks once they complete the ends. One
// end moved in a picture that it could read unaided needs no check.
func (d *Document) noteClicks() {
	now := &d.history.Now
	if now.isUnchecked, now.doubt = false, ""; !d.canCheck() {
		return
	}
	hasFrom, hasTo := now.clicks[Start].text != "", now.clicks[Goal].text != ""
	hasStart, hasGoal := len(d.File.Maze.Starts) > 0, len(d.File.Maze.Goals) > 0
	now.isUnchecked = hasFrom && hasTo || hasFrom && hasGoal && !hasStart || hasTo && hasStart && !hasGoal
}

// dragClick moves a click with its end. That leaves the walls as they are, unless they are in doubt.
func (d *Document) dragClick(which End, node maze.Node) {
	now := &d.history.Now
	if now.clicks[which] = (click{d.Maze().Name(node), node}); now.doubt != "" {
		d.noteClicks()
	}
}

// paint takes a painted maze. The user now answers for its walls, and may have opened a corridor for a click.
func (s *state) paint(painted maze.Maze) {
	s.Maze, s.isUnchecked, s.doubt = painted, false, ""
	for _, which := range []End{Start, Goal} {
		if len(*which.of(&s.Maze)) == 0 {
			s.snap(which)
		}
	}
}

// takeClicks gives a new reading of a picture the clicks of the old one.
func (d *Document) takeClicks(old *Document) {
	if d.IsPicture() && old.IsPicture() && d.bounds() == old.bounds() && max(d.Reading.Page, 1) == max(old.Reading.Page, 1) {
		now := &d.history.Now
		for which, clicked := range old.history.Now.clicks {
			if !d.cropsOut(clicked.node) {
				now.clicks[which] = clicked
				now.snap(End(which))
			}
		}
		d.noteClicks()
	}
}

// clickEnd places an end of a picture. A pixel with no corridor near it will do
// while the reader can still find one.
func (e *Editor) clickEnd(which End, text string) error {
	doc := e.m.Document
	nodes, err := mazefile.Locate(doc.Maze(), text)
	clicked := click{text: text}
	var cell maze.Cell
	_, _ = fmt.Sscanf(text, "%d,%d", &cell.X, &cell.Y) // other text differs from the cell's
	switch {
	case err == nil:
		clicked.node = nodes[0]
	case cell.String() == text && doc.Maze().Grid.Contains(cell) && doc.canCheck():
		clicked.node = doc.Maze().Grid.Node(cell)
	default:
		return err
	}
	if doc.cropsOut(clicked.node) {
		return errors.New(text + " is outside the crop")
	}
	e.history().Checkpoint()
	e.history().Now.clicks[which], e.nextEnd, e.m.Solver.wantsPath = clicked, Goal-which, true
	e.m.Display.Hovered = maze.NoNode // its outline would hide the mark
	doc.noteClicks()
	e.moveEnd(which, nodes)
	return nil
}

// A checker has the reader trace a picture between the user's clicks.
type checker struct {
	m       *Model
	task    *model.Task
	between func(*mazefile.File, context.Context, string, string) (*mazefile.File, error)
	clicks  [2]click // that the task is checking
	awaited []func() // what the user asked of the maze meanwhile
}

// follow keeps the task up with the document. Undo and Redo need no more, as each state says whether it is checked.
func (c *checker) follow() {
	doc, now := c.m.Document, &c.m.Document.history.Now
	now.isUnchecked = now.isUnchecked && doc.canCheck() // its file may have been saved over
	isWanted := now.isUnchecked && !c.m.Editor.isDragging()
	if isWanted && c.task.Busy() && c.clicks == now.clicks {
		return
	}
	c.task.Cancel()
	if c.clicks, c.awaited = now.clicks, nil; !isWanted {
		return
	}
	file, clicks := doc.File, now.clicks
	model.RunTask(c.task, "Tracing", func(ctx context.Context, _ func(engine.Progress)) (*mazefile.File, error) {
		return c.between(file, ctx, clicks[Start].text, clicks[Goal].text)
	}, func(between *mazefile.File, err error) {
		awaited := c.awaited
		now.adopt(file, between, err)
		if c.m.Solver.update(); err != nil && c.m.Display.Drawer == NoDrawer {
			c.m.Display.offerRescue()
		}
		for _, act := range awaited {
			act()
		}
	})
}

// adopt takes the reader's answer. A doubt leaves the file's first reading, for the user to correct.
func (s *state) adopt(file, between *mazefile.File, err error) {
	if err == nil {
		file = between
	} else if fault, ok := errors.AsType[*mazefile.EndError](err); ok {
		err = fault // without the file's name
	}
	s.Grid, s.Starts, s.Goals = file.Maze.Grid, file.Maze.Starts, file.Maze.Goals
	s.tracing = tracing{traced: s.Grid, understood: file, clicks: s.clicks}
	if err != nil {
		s.doubt = words.Sentence(err.Error())
		s.snap(Start)
		s.snap(Goal)
	}
}
