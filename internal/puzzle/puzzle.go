// Package puzzle makes thin-walled mazes to print: square, round or hexagonal,
// each with exactly one way through.
package puzzle

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"

	"edgewise/internal/lists"
	"edgewise/internal/paint"
	"edgewise/internal/words"
)

// A Shape is how a puzzle's cells are laid out.
type Shape string

// The shapes.
const (
	Square Shape = "square"
	Round  Shape = "round"
	Hex    Shape = "hex"
)

// Shapes returns every shape, in the order to offer them.
func Shapes() []Shape { return []Shape{Square, Round, Hex} }

// The limits on a side, in cells. Fewer hardly make a maze, and more leave
// a pencil no room on a page.
const (
	FewestCells = 4
	MostCells   = 100
)

// A Spec names one puzzle: the same spec always gives the same maze.
type Spec struct {
	Shape Shape `json:"shape"`
	// Width and Height count cells. A round puzzle has Width/2 rings, of which
	// the first is the room in its centre, and no use for Height.
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Seed   uint64 `json:"seed"`
}

// Check returns why there is no such puzzle, or nil.
func (s Spec) Check() error {
	if !slices.Contains(Shapes(), s.Shape) {
		return fmt.Errorf("the shape %q is none of %s", s.Shape, words.List(Shapes()))
	}
	if s.Shape == Round && s.Height > 0 {
		s.Height = s.Width
	}
	if min(s.Width, s.Height) < FewestCells || max(s.Width, s.Height) > MostCells {
		return fmt.Errorf("a puzzle has from %d to %d cells a side, not %d×%d", FewestCells, MostCells, s.Width, s.Height)
	}
	return nil
}

// A Puzzle is a maze as lines on a plane. Square and hexagonal ones are entered
// at the top and left at the bottom. A round one is entered at the top, and its
// goal is its centre.
type Puzzle struct {
	Spec
	Walls       []paint.Segment // arcs are cut into many
	Bounds      paint.Box       // of the walls' centre lines
	Start, Goal paint.Point     // the centres of the first cell and the last
	Solution    []paint.Point   // from Start to Goal along the middle of the corridors
	Openings    []paint.Point   // the middles of the gaps in the outer wall, the start's first
	// Corridor is the distance between the centre lines of facing walls. Where
	// two hexagons meet, the way narrows to 0.58 of it.
	Corridor float64
}

// New makes a puzzle whose corridors are 1 wide.
func New(spec Spec) (Puzzle, error) {
	if err := spec.Check(); err != nil {
		return Puzzle{}, err
	}
	t := tile(spec)
	tree := t.bestTree(rand.New(rand.NewPCG(spec.Seed, uint64(spec.Width)<<32|uint64(len(t.cells)))))
	first, last := tree.path[0], tree.path[len(tree.path)-1]
	p := Puzzle{Spec: spec, Start: t.cells[first].centre, Goal: t.cells[last].centre, Solution: t.route(tree), Corridor: 1}
	for _, s := range []side{t.entrances[first], t.exits[last]} {
		if s != noSide {
			tree.open[s] = true
			p.Openings = append(p.Openings, t.sides[s].middle())
		}
	}
	for s, border := range t.sides {
		if !tree.open[s] {
			p.Walls = append(p.Walls, paint.Chain(border.line)...)
		}
	}
	if spec.Shape == Round { // turn it until the opening is on top
		up := p.Openings[0].Unit()
		return p.moved(func(q paint.Point) paint.Point { return paint.Pt(q.Dot(up.Across()), -q.Dot(up)) }), nil
	}
	return p.moved(func(q paint.Point) paint.Point { return q }), nil
}

// Fit returns the puzzle as large as fits in the middle of a box.
func (p Puzzle) Fit(box paint.Box) Puzzle {
	scale := min(box.Size().X/p.Bounds.Size().X, box.Size().Y/p.Bounds.Size().Y)
	from, to := p.Bounds.Centre(), box.Centre()
	p.Corridor *= scale
	return p.moved(func(q paint.Point) paint.Point { return to.Add(q.Sub(from).Mul(scale)) })
}

// moved returns the puzzle with every point moved, and its new bounds.
func (p Puzzle) moved(move func(paint.Point) paint.Point) Puzzle {
	p.Start, p.Goal, p.Solution, p.Openings = move(p.Start), move(p.Goal), lists.Map(p.Solution, move), lists.Map(p.Openings, move)
	p.Walls = lists.Map(p.Walls, func(s paint.Segment) paint.Segment { return paint.Segment{A: move(s.A), B: move(s.B)} })
	p.Bounds = p.Walls[0].Box()
	for _, wall := range p.Walls {
		p.Bounds = p.Bounds.Union(wall.Box())
	}
	return p
}

// Image returns the walls alone, so many pixels thick, on a plain floor. Fit
// the puzzle to a box within the size first.
func (p Puzzle) Image(size image.Point, thickness float64, wall, floor paint.Colour) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	canvas := new(paint.Raster).On(picture)
	canvas.Fill(floor, canvas.Bounds())
	canvas.Stroke(p.Walls, thickness, wall)
	return picture
}
