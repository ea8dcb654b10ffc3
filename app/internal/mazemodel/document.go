package mazemodel

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"edgewise/app/internal/model"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/internal/undo"
	"edgewise/internal/words"
)

// mostUndoCells bounds the memory that the history of a large maze takes.
const mostUndoCells = 256 << 20

// A Document is the open maze with its origin and its history. Trying other ends
// or moves can be undone, but is no edit: it is not work that anyone would miss.
// The zero value has no maze.
type Document struct {
	Name    string
	File    *mazefile.File // nil unless the maze can be read again from its source
	Reading mazefile.Options

	source  model.Source
	origin  model.Origin
	history undo.History[state]
	earlier []mazefile.Options // a picture's readings before this one, to which undo goes on
	aims    [2]*aim            // on streets, by End
}

// A state is what a step of undo restores.
type state struct {
	maze.Maze
	tracing            // of a picture
	selected selection // in a graph
}

func newDocument(name string, m maze.Maze) *Document {
	now := state{Maze: m}
	if m.Picture != nil {
		now.traced = m.Grid
	}
	return &Document{Name: name, history: undo.History[state]{Now: now, Limit: max(1, mostUndoCells/m.Len())}}
}

// Maze returns the maze as it is now.
func (d *Document) Maze() maze.Maze { return d.history.Now.Maze }

// Understood returns File as it is understood now: the ends clicked in a picture can change that.
func (d *Document) Understood() *mazefile.File { return cmp.Or(d.history.Now.understood, d.File) }

// HasMaze is false only until the first maze has loaded.
func (d *Document) HasMaze() bool { return d.HasGrid() || d.Maze().Graph != nil }

// HasGrid reports whether the maze is of cells, not of roads.
func (d *Document) HasGrid() bool { return d.Maze().Grid != nil }

// CanSave reports whether a saved maze can hold all of it, as it cannot a street map.
func (d *Document) CanSave() bool { return d.HasMaze() && d.Maze().Streets() == nil }

// HasEnds reports whether the maze has a start and a goal.
func (d *Document) HasEnds() bool { return len(d.Maze().Starts) > 0 && len(d.Maze().Goals) > 0 }

// fileName suggests a name for a file made from the document.
func (d *Document) fileName(suffix string) string {
	return strings.TrimSuffix(d.Name, filepath.Ext(d.Name)) + suffix
}

// savedAs notes that an edition is on disk. If it is an edit, the old source no
// longer holds this maze, so there is no reading of it left to correct.
func (d *Document) savedAs(path string, edition undo.Edition) {
	d.Name, d.origin.Own = filepath.Base(path), append(d.origin.Own, path)
	if d.history.MarkSaved(edition); edition > 0 {
		d.File = nil
	}
}

// Title says what is open: how it was read, or what it has since become.
func (d *Document) Title() string {
	switch {
	case !d.HasMaze():
		return ""
	case d.history.IsUnsaved():
		return "Edited · " + d.Name + ": " + describe(d.Maze())
	case d.File == nil:
		return d.Name + ": " + describe(d.Maze())
	}
	return d.Name + ": " + d.Understood().Understood()
}

func describe(m maze.Maze) string {
	if m.Graph != nil {
		return "road network, " + words.Counted(m.Len(), "place")
	}
	grid := m.Grid
	kind := [...]string{maze.Flat: "wall maze", maze.Heights: "height map", maze.Costs: "cost grid", maze.Boxes: "box maze", maze.Elevations: "terrain"}[grid.Terrain()]
	if m.Picture != nil {
		kind = "picture"
	}
	return fmt.Sprintf("%s, %d×%d", kind, grid.Width(), grid.Height())
}
