package mazeimage

import (
	"context"
	"errors"
	"slices"
	"sort"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/engine/mazeimage/internal/trail"
	"edgewise/engine/search"
)

// A Trace is the result of a search, made ready to draw.
type Trace struct {
	nodes  int // of its maze
	found  bool
	path   []maze.Node // of terrain, sorted
	line   trail.Line  // the path as it is drawn
	ends   [2]Point    // of the line
	record *search.Record
	lives  *pyramid.Pyramid[life] // the record of a grid, for zoomed-out views
	drops  bool                   // whether beam search dropped any node
}

// Trace prepares a search of m, which must be the drawing's maze, with the ends
// that were searched. It is quick for a result with no record, unless the path
// runs through a large picture.
func (d *Drawing) Trace(ctx context.Context, m maze.Maze, result search.Result) (*Trace, error) {
	if !d.Shows(m) {
		return nil, errors.New("the search is of another maze than the drawing")
	}
	t := &Trace{nodes: m.Len(), found: len(result.Path) > 0, record: result.Record}
	if d.ground != nil && d.ground.walls == nil {
		t.path = slices.Sorted(slices.Values(result.Path))
	}
	if t.found {
		points, err := d.route(ctx, m, result.Path)
		if err != nil {
			return nil, err
		}
		t.ends = [2]Point{points[0], points[len(points)-1]}
		if t.line, err = trail.NewLine(ctx, points); err != nil {
			return nil, err
		}
	}
	for n := 0; t.record != nil && !t.drops && n < t.nodes; n++ {
		t.drops = t.record.State(maze.Node(n), t.record.Steps()) == search.Dropped
		if n%(1<<20) == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	var err error
	if t.record != nil && m.Grid != nil {
		t.lives, err = pyramid.New(ctx, sizeOf(m.Grid), func(dst []life, x, y int) {
			for i := range dst {
				dst[i] = lifeOf(t.record, maze.Node(y*m.Grid.Width()+x+i))
			}
		}, mergeLives)
	}
	return t, err
}

// route returns the corners of the line that shows a path.
func (d *Drawing) route(ctx context.Context, m maze.Maze, path []maze.Node) ([]Point, error) {
	if d.passage() > 1 {
		return trail.Centred(ctx, m, path, d.ground.passage)
	}
	if d.roads == nil {
		return trail.Corners(m.Grid, path), nil
	}
	points := make([]Point, len(path))
	for i, n := range path {
		points[i] = d.place(n)
	}
	return points, nil
}

// A life is when a cell joined the open list and left it. A texel of many
// cells takes the life of the first to be opened, so a search's thinnest
// tendril shows at any zoom.
type life struct {
	opened uint32
	left   uint32 // twice the step, plus 1 if the cell was dropped
}

const never = ^uint32(0)

func lifeOf(record *search.Record, n maze.Node) life {
	opened, expanded := record.OpenedAt(n), record.ExpandedAt(n)
	switch {
	case opened == search.Never:
		return life{never, never}
	case expanded != search.Never:
		return life{uint32(opened), 2 * uint32(expanded)}
	case record.State(n, record.Steps()) == search.Open:
		return life{uint32(opened), never}
	}
	dropped := sort.Search(record.Steps(), func(step int) bool { return record.State(n, step) == search.Dropped })
	return life{uint32(opened), 2*uint32(dropped) + 1}
}

func (l life) state(step uint32) search.State {
	switch {
	case l.left>>1 <= step:
		return search.Closed + search.State(l.left&1)
	case l.opened <= step:
		return search.Open
	}
	return search.Unseen
}

func mergeLives(dst, upper, lower []life) {
	first := func(a, b life) life {
		if b.opened < a.opened {
			return b
		}
		return a
	}
	for x := range dst {
		dst[x] = first(first(upper[2*x], upper[2*x+1]), first(lower[2*x], lower[2*x+1]))
	}
}
