package mazeimage

import (
	"context"
	"errors"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/engine/mazeimage/internal/trail"
	"edgewise/engine/search"
	"edgewise/internal/lists"
	"edgewise/internal/paint"
	"edgewise/internal/progress"
)

// A Trace is the result of a search, made ready to draw.
type Trace struct {
	shape  shape // of its maze
	found  bool
	onPath nodeSet                 // of a grid
	line   trail.Line              // the path as it is drawn
	ends   [2]paint.Point          // of the line
	tangle *pyramid.Pyramid[uint8] // 1 where a very long path passes; or nil
	record *search.Record
	lives  *pyramid.Pyramid[life] // the record of a grid, for zoomed-out views
	drops  bool                   // whether beam search dropped any node

	reopened map[maze.Node]int // of a graph: the places closed too soon, and when each was closed again

	landmarks []maze.Node

	reach   *search.Reach           // where a grid has no path; or nil
	reached *pyramid.Pyramid[uint8] // 1 where a texel holds any of it
}

// Trace prepares a search of m, which must be the drawing's maze, with the ends
// that were searched. It is quick for a result with no record, unless the path
// runs through a large picture.
func (d *Drawing) Trace(ctx context.Context, m maze.Maze, result search.Result) (*Trace, error) {
	if !d.Shows(m) {
		return nil, errors.New("the search is of another maze than the drawing")
	}
	t := &Trace{shape: d.shape(), found: len(result.Path) > 0, record: result.Record, landmarks: result.Landmarks}
	if t.found {
		if err := t.addPath(ctx, d, m, result.Path); err != nil {
			return nil, err
		}
	}
	if result.Reach != nil {
		if err := t.addReach(ctx, m.Grid, result.Reach); err != nil {
			return nil, err
		}
	}
	if t.record != nil {
		if err := t.addRecord(ctx, m); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func (t *Trace) addPath(ctx context.Context, d *Drawing, m maze.Maze, path []maze.Node) error {
	points, err := d.route(ctx, m, path)
	if err != nil {
		return err
	}
	t.ends = [2]paint.Point{points[0], points[len(points)-1]}
	if t.line, err = trail.NewLine(ctx, points); err != nil || m.Grid == nil {
		return err
	}
	t.onPath = newNodeSet(m.Len(), path)
	if len(path) > tangleLoad/4 {
		t.tangle, err = pyramid.New(ctx, sizeOf(m.Grid), func(dst []uint8, x, y int) {
			first := m.Grid.Node(maze.Cell{X: x, Y: y})
			for i := range dst {
				dst[i] = t.onPath.bit(first + maze.Node(i))
			}
		}, mergeCovers)
	}
	return err
}

func (t *Trace) addRecord(ctx context.Context, m maze.Maze) (err error) {
	record, last := t.record, t.record.Steps()
	err = progress.Silent(ctx).Stretches("", m.Len(), func(from, to int) {
		for n := from; n < to && !t.drops; n++ {
			t.drops = record.State(maze.Node(n), last) == search.Dropped
		}
	})
	if m.Graph != nil {
		t.reopened = reopenings(record, m.Len())
	}
	if err == nil && m.Grid != nil {
		read := byNode(m.Grid, func(n maze.Node) life { return lifeOf(record, n) })
		t.lives, err = pyramid.New(ctx, sizeOf(m.Grid), read, mergeLives)
	}
	return err
}

// A nodeSet has a bit for each node.
type nodeSet []uint8

func newNodeSet(size int, nodes []maze.Node) nodeSet {
	set := make(nodeSet, size/8+1)
	for _, n := range nodes {
		set[n>>3] |= 1 << (n & 7)
	}
	return set
}

func (s nodeSet) bit(n maze.Node) uint8 { return s[n>>3] >> (n & 7) & 1 }

// route returns the corners of the line that shows a path.
func (d *Drawing) route(ctx context.Context, m maze.Maze, path []maze.Node) ([]paint.Point, error) {
	if d.passage() > 1 {
		return trail.Centred(ctx, m, path, d.ground.passage)
	}
	if d.roads == nil {
		return trail.Corners(m.Grid, path), nil
	}
	return lists.Map(path, d.place), nil
}
