package mazemodel

import (
	"fmt"
	"path/filepath"
	"strings"

	"edgewise/app/internal/model"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/internal/undo"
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
	history undo.History[maze.Maze]
}

func newDocument(name string, m maze.Maze) *Document {
	return &Document{Name: name, history: undo.History[maze.Maze]{Now: m, Limit: max(1, mostUndoCells/m.Len())}}
}

// Maze returns the maze as it is now.
func (d *Document) Maze() maze.Maze { return d.history.Now }

// HasMaze is false only until the first maze has loaded.
func (d *Document) HasMaze() bool { return d.HasGrid() || d.Maze().Graph != nil }

// HasGrid reports whether the maze is of cells, not of roads.
func (d *Document) HasGrid() bool { return d.Maze().Grid != nil }

// HasEnds reports whether the maze has a start and a goal.
func (d *Document) HasEnds() bool { return len(d.Maze().Starts) > 0 && len(d.Maze().Goals) > 0 }

// fileName suggests a name for a file made from the document.
func (d *Document) fileName(suffix string) string {
	return strings.TrimSuffix(d.Name, filepath.Ext(d.Name)) + suffix
}

// savedAs notes that an edition is on disk. If it is an edit, the old source no
// longer holds this maze, so there is no reading of it left to correct.
func (d *Document) savedAs(path string, edition undo.Edition) {
	d.Name = filepath.Base(path)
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
		return "Edited · " + d.Name + ": " + describeGrid(d.Maze().Grid)
	case d.File == nil:
		return d.Name + ": " + describeGrid(d.Maze().Grid)
	}
	return d.Name + ": " + d.File.Understood()
}

func describeGrid(grid *maze.Grid) string {
	kind := [...]string{maze.Flat: "wall maze", maze.Heights: "height map", maze.Costs: "cost grid", maze.Boxes: "box maze"}[grid.Terrain()]
	return fmt.Sprintf("%s, %d×%d", kind, grid.Width(), grid.Height())
}
