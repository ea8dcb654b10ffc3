package mazepanel

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"edgewise/app/internal/model"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
)

// Undo forgets its oldest steps beyond these, but always keeps one.
const (
	mostUndoSteps = 500
	mostUndoCells = 256 << 20
)

// A document is the open maze with its origin and its history. Mazes are
// immutable, so the history is a list of them.
type document struct {
	name string

	source  model.Source
	reading mazefile.Options
	file    *mazefile.File // nil for a maze that was not read from a source

	revision
	past, future []revision
	lastEdit     int // counts edits, to number them
	savedEdit    int
}

// A revision is a maze and the number of the latest edit in it. Trying other
// ends or moves is not an edit: it is not work that anyone would miss.
type revision struct {
	maze maze.Maze
	edit int
}

func (d *document) isUnsaved() bool { return d.edit != d.savedEdit }

// checkpoint makes the present maze one that undo returns to.
func (d *document) checkpoint() {
	d.past, d.future = append(d.past, d.revision), nil
	cells := 0
	for i := len(d.past) - 2; i >= 0; i-- {
		if d.past[i].maze.Grid != d.past[i+1].maze.Grid {
			cells += d.past[i].maze.Len()
		}
		if cells > mostUndoCells || len(d.past)-i > mostUndoSteps {
			d.past = slices.Delete(d.past, 0, i+1)
			return
		}
	}
}

func (d *document) markEdited() {
	d.lastEdit++
	d.edit = d.lastEdit
}

func (d *document) undo() { d.revision, d.past, d.future = travel(d.revision, d.past, d.future) }

func (d *document) redo() { d.revision, d.future, d.past = travel(d.revision, d.future, d.past) }

// travel makes the last of ahead the present, which goes on the end of behind.
func travel(present revision, ahead, behind []revision) (revision, []revision, []revision) {
	last := len(ahead) - 1
	next := ahead[last]
	return next, slices.Delete(ahead, last, last+1), append(behind, present)
}

// fileName suggests a name for a file made from the document.
func (d *document) fileName(suffix string) string {
	return strings.TrimSuffix(d.name, filepath.Ext(d.name)) + suffix
}

// savedAs notes that an edit is on disk. The old source no longer holds this
// maze, so there is no reading of it left to correct.
func (d *document) savedAs(path string, edit int) {
	d.name, d.savedEdit = filepath.Base(path), edit
	if edit > 0 {
		d.file = nil
	}
}

// title says what is open: how it was read, or what it has since become.
func (d *document) title() string {
	switch {
	case d.isUnsaved():
		return "Edited · " + d.name + ": " + describeGrid(d.maze.Grid)
	case d.file == nil:
		return d.name + ": " + describeGrid(d.maze.Grid)
	}
	return d.name + ": " + d.file.Understood()
}

func describeGrid(grid *maze.Grid) string {
	kind := map[maze.Terrain]string{
		maze.Flat: "wall maze", maze.Heights: "height map", maze.Costs: "cost grid", maze.Boxes: "box maze",
	}[grid.Terrain()]
	return fmt.Sprintf("%s, %d×%d", kind, grid.Width(), grid.Height())
}
