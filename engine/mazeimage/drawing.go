// Package mazeimage draws a maze and its search, for the screen and for every
// export alike.
//
// The slow work is done once: [Prepare] makes a [Drawing] of a maze, and
// [Drawing.Trace] a [Trace] of a search on it. After that, [Drawing.Draw] paints
// any moment of the search, at any zoom, for the cost of the viewport alone.
// Drawings and traces never change, so any goroutines may share them.
package mazeimage

import (
	"context"
	"errors"
	"image"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/trail"
	"edgewise/internal/paint"
	"edgewise/internal/progress"
)

// A Drawing is a maze made ready to draw. It does not hold the maze's ends, so
// it serves wherever they are moved.
type Drawing struct {
	maze    maze.Maze
	size    paint.Point // in cells; a road network counts a typical road as one
	ground  *ground     // of a grid
	roads   *roadMap    // of a graph
	streets *streetMap  // of a street map, whose roads then has only the places
}

// Prepare makes the drawing of a maze. A road network without positions is
// laid out here.
func Prepare(ctx context.Context, m maze.Maze, report func(engine.Progress)) (*Drawing, error) {
	return prepare(progress.New(ctx, report), m)
}

func prepare(work progress.Tracker, m maze.Maze) (*Drawing, error) {
	d := &Drawing{maze: maze.Maze{Grid: m.Grid, Graph: m.Graph, Picture: m.Picture}}
	err := work.Report("Drawing", 0, 0)
	switch {
	case err != nil:
	case m.Streets() != nil:
		if d.streets, d.roads, err = newStreetMap(work, m.Graph); err == nil {
			d.size = d.roads.size
		}
	case m.Graph != nil:
		if d.roads, err = newRoadMap(work, m.Graph, nil); err == nil {
			d.size = d.roads.size
		}
	case m.Grid != nil:
		d.size = sizeInPixels(sizeOf(m.Grid))
		d.ground, err = newGround(work, m.Grid, m.Picture)
	default:
		err = errors.New("there is no maze to draw")
	}
	if err != nil {
		return nil, err
	}
	return d, nil
}

// Shows reports whether this is a drawing of m, whatever its ends and moves.
func (d *Drawing) Shows(m maze.Maze) bool {
	return d.maze.Grid == m.Grid && d.maze.Graph == m.Graph
}

// A shape is what an edit leaves unchanged, so that the trace of a maze can be
// drawn on its successor until a new one is ready.
type shape struct {
	graph   *maze.Graph
	size    paint.Point
	terrain maze.Terrain
}

func (d *Drawing) shape() shape {
	if d.roads != nil {
		return shape{graph: d.maze.Graph}
	}
	return shape{size: d.size, terrain: d.maze.Grid.Terrain()}
}

// place returns the middle of a node, in cells.
func (d *Drawing) place(n maze.Node) paint.Point {
	if d.roads != nil {
		return d.roads.places[n]
	}
	return trail.Place(d.maze.Grid, n)
}

func (d *Drawing) has(n maze.Node) bool { return n >= 0 && int(n) < d.maze.Len() }

// isNetwork reports whether the maze is a graph other than a street map.
func (d *Drawing) isNetwork() bool { return d.roads != nil && d.streets == nil }

// isScan reports whether the ground is a picture drawn as it is.
func (d *Drawing) isScan() bool { return d.ground != nil && d.ground.scan }

// passage returns the width in cells of the ways through the maze.
func (d *Drawing) passage() float64 {
	if d.ground == nil {
		return 1
	}
	return float64(d.ground.passage)
}

func sizeOf(grid *maze.Grid) image.Point { return image.Pt(grid.Width(), grid.Height()) }
