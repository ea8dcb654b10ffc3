package textgrid

import (
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
)

// An axis is the evenly spaced columns, or rows, on which walls are drawn.
type axis struct {
	first, last int
	pitch       int // 0 until two have been seen
	seen        bool
}

// include widens or refines the axis so that it has a wall at this position.
func (a *axis) include(at int) {
	if !a.seen {
		*a = axis{first: at, last: at, seen: true}
	}
	for b := max(at-a.first, a.first-at); b != 0; {
		a.pitch, b = b, a.pitch%b
	}
	a.first, a.last = min(a.first, at), max(a.last, at)
}

func (a *axis) cells() int       { return (a.last - a.first) / a.pitch }
func (a *axis) wall(i int) int   { return a.first + i*a.pitch }
func (a *axis) cellAt(p int) int { return max(0, min(a.cells()-1, (p-a.first)/a.pitch)) }

// A lattice is a drawing whose walls run between posts:
//
//	+---+---+    ┌───┬───┐    ┌─┬─┐
//	| S     |    │ S │   │    │ ╵ │
//	+---+   +    └───┴───┘    └───┘
type lattice struct {
	*sheet
	arms          *[256]stroke
	columns, rows axis
}

func findLattice(in *reader.Input, s *sheet) (drawing, error) {
	l := &lattice{sheet: s, arms: s.strokes()}
	var isPost [256]bool
	for _, c := range s.symbols() {
		isPost[c] = strings.Contains(posts, s.text(c)) && (c == '+' || slices.Contains(s.row(0), c)) || isJoint(l.arms[c])
	}
	for y := range in.Rows("Finding the cells", s.width, s.height) {
		settled := l.columns
		l.includeRow(y, &isPost)
		// Three or more posts in the top wall leave no doubt about the cells' width.
		if y > 0 && settled.pitch > 1 && l.columns.pitch == 1 && l.hasEvenPosts(settled) {
			return nil, inputfile.Errorf(s.lineOfRow(y), "a wall on this line is out of line with the posts above it")
		}
	}
	switch {
	case l.columns.pitch < 2 || l.hasBrokenBars() || l.rows.pitch == 1 && s.counts['|'] > 0:
		return nil, errNoLattice
	case l.rows.pitch == 0 || l.rows.last < s.height-1 || l.endsEarly():
		return nil, inputfile.Errorf(s.lineOfRow(s.height-1), "the drawing is truncated: it has no bottom wall")
	}
	return l, nil
}

func (l *lattice) includeRow(y int, isPost *[256]bool) {
	row := l.row(y)
	// A row of posts has no | in it, whereas a row of cells may hold a dot or an o.
	hasPosts := !slices.Contains(row, '|') &&
		slices.ContainsFunc(row, func(c symbol) bool { return isPost[c] || l.arms[c] == horizontal })
	if hasPosts || slices.Contains(row, '+') {
		l.rows.include(y)
	}
	for x, c := range row {
		if l.arms[c] == vertical || hasPosts && isPost[c] {
			l.columns.include(x)
		}
	}
}

func (l *lattice) hasEvenPosts(columns axis) bool {
	for i := range columns.cells() + 1 {
		if l.row(0)[columns.wall(i)] != l.row(0)[columns.first] {
			return false
		}
	}
	return columns.cells() >= 2
}

// hasBrokenBars reports whether, in cells that are several lines high, some
// upright wall is on only some of those lines.
func (l *lattice) hasBrokenBars() bool {
	for y := l.rows.first + 2; l.rows.pitch > 2 && y < l.rows.last; y++ {
		for x := l.columns.first; (y-l.rows.first)%l.rows.pitch > 1 && x <= l.columns.last; x += l.columns.pitch {
			if l.armsAt(x, y) != l.armsAt(x, y-1) {
				return true
			}
		}
	}
	return false
}

// endsEarly reports whether the last row stops well short of the others.
func (l *lattice) endsEarly() bool {
	tail := l.row(l.height - 1)[max(0, l.columns.last-l.columns.pitch) : l.columns.last+1]
	return lists.All(tail, func(c symbol) bool { return c == blank })
}

func (l *lattice) size() (width, height int) { return l.columns.cells(), l.rows.cells() }

func (l *lattice) cellAt(p maze.Cell) maze.Cell {
	return maze.Cell{X: l.columns.cellAt(p.X), Y: l.rows.cellAt(p.Y)}
}

func (l *lattice) armsAt(x, y int) stroke { return l.arms[l.cells[y*l.width+x]] }

func (l *lattice) wallAbove(x, y int) bool {
	return l.armsAt(l.columns.wall(x)+l.columns.pitch/2, l.rows.wall(y)) == horizontal
}

func (l *lattice) wallLeftOf(x, y int) bool {
	// Where the rows of posts touch, the post itself reaches down.
	return l.armsAt(l.columns.wall(x), l.rows.wall(y)+l.rows.pitch/2)&down != 0
}

// underscored is a drawing in which a cell and the wall below it share a line:
//
//	 _____
//	|  _  |
//	|_|___|
type underscored struct {
	*sheet
	columns axis
}

func findUnderscored(in *reader.Input, s *sheet) (drawing, error) {
	u := &underscored{sheet: s}
	for y := range in.Rows("Finding the cells", s.width, s.height) {
		for x, c := range s.row(y) {
			if c == '|' {
				u.columns.include(x)
			}
		}
	}
	if u.columns.pitch < 2 || u.columns.pitch > 4 {
		return nil, errNoLattice
	}
	return u, nil
}

func (u *underscored) size() (width, height int) { return u.columns.cells(), u.height - 1 }
func (u *underscored) wallLeftOf(x, y int) bool  { return u.row(y + 1)[u.columns.wall(x)] == '|' }

func (u *underscored) wallAbove(x, y int) bool {
	return slices.Contains(u.row(y)[u.columns.wall(x)+1:u.columns.wall(x+1)], '_')
}

func (u *underscored) cellAt(p maze.Cell) maze.Cell {
	return maze.Cell{X: u.columns.cellAt(p.X), Y: max(0, p.Y-1)}
}
