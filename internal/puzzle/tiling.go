package puzzle

import (
	"math"
	"slices"

	"edgewise/internal/paint"
)

// A cell and a side are indices into a tiling.
type (
	cell int
	side int
)

const (
	outside cell = -1
	noSide  side = -1
)

// A tiling is a maze with all its walls standing.
type tiling struct {
	shape Shape
	cells []room
	sides []border
	// Each cell's side that may be opened as the way in or out, or noSide.
	entrances, exits []side
}

type room struct {
	centre paint.Point
	sides  []side // those that it shares with another cell
}

// A border is the wall between two cells, or between a cell and the outside.
type border struct {
	between [2]cell
	line    []paint.Point // two points, or more along an arc
}

func (b border) middle() paint.Point {
	return paint.Segment{A: b.line[(len(b.line)-1)/2], B: b.line[len(b.line)/2]}.At(0.5)
}

func (b border) beyond(c cell) cell { return b.between[0] + b.between[1] - c }

func tile(spec Spec) *tiling {
	t := &tiling{shape: spec.Shape}
	if spec.Shape == Round {
		t.addRings(spec.Width / 2)
	} else {
		t.addRows(spec.Width, spec.Height)
	}
	return t
}

func (t *tiling) addCell(centre paint.Point) cell {
	t.cells, t.entrances, t.exits = append(t.cells, room{centre: centre}), append(t.entrances, noSide), append(t.exits, noSide)
	return cell(len(t.cells) - 1)
}

func (t *tiling) addSide(a, b cell, line ...paint.Point) side {
	s := side(len(t.sides))
	t.sides = append(t.sides, border{[2]cell{a, b}, line})
	if b != outside {
		t.cells[a].sides, t.cells[b].sides = append(t.cells[a].sides, s), append(t.cells[b].sides, s)
	}
	return s
}

// addRows lays squares, or hexagons that stand on a corner with every other row shifted right.
func (t *tiling) addRows(width, height int) {
	corners, pitch, shift := 4, 1.0, 0.0
	if t.shape == Hex {
		corners, pitch, shift = 6, math.Sqrt(3)/2, 0.5
	}
	centre := func(x, y int) paint.Point { return paint.Pt(float64(x)+shift*float64(y&1), pitch*float64(y)) }
	half := math.Pi / float64(corners) // of the angle that a side takes up
	for y := range height {
		for x := range width {
			c := t.addCell(centre(x, y))
			for i := range corners {
				angle := 2 * half * float64(i)
				corner := func(turn float64) paint.Point { return centre(x, y).Add(polar(0.5/math.Cos(half), angle+turn)) }
				next := centre(x, y).Add(polar(1, angle))
				row := int(math.Round(next.Y / pitch))
				column := int(math.Round(next.X - centre(0, row).X))
				switch other := cell(row*width + column); {
				case row < 0:
					t.entrances[c] = t.addSide(c, outside, corner(-half), corner(half))
				case row == height:
					t.exits[c] = t.addSide(c, outside, corner(-half), corner(half))
				case column < 0 || column == width:
					t.addSide(c, outside, corner(-half), corner(half))
				case other < c:
					t.addSide(c, other, corner(-half), corner(half))
				}
			}
		}
	}
}

// addRings lays rings round one central cell. A ring has twice the cells of the
// one within it wherever those would still be wide enough.
func (t *tiling) addRings(rings int) {
	const firstRing, narrowest, wallStep = 6, 0.85, math.Pi / 90
	inner, count := []cell{t.addCell(paint.Point{})}, firstRing
	for r := 1; r < rings; r++ {
		radius := float64(r)
		if 2*math.Pi*radius/float64(2*count) >= narrowest {
			count *= 2
		}
		step, ring := 2*math.Pi/float64(count), make([]cell, count)
		for i := range ring {
			ring[i] = t.addCell(polar(radius+0.5, step*(float64(i)+0.5)))
		}
		for i, c := range ring {
			from := step * float64(i)
			t.addSide(c, inner[i*len(inner)/count], arc(radius, from, step, wallStep)...)
			t.addSide(c, ring[(i+count-1)%count], polar(radius, from), polar(radius+1, from))
			if r == rings-1 {
				// The opening is no wider than a corridor, or the outline would hardly be a circle.
				gap := min(step, 1/(radius+1))
				flank := (step - gap) / 2
				t.addSide(c, outside, arc(radius+1, from, flank, wallStep)...)
				t.entrances[c] = t.addSide(c, outside, arc(radius+1, from+flank, gap, wallStep)...)
				t.addSide(c, outside, arc(radius+1, from+flank+gap, flank, wallStep)...)
			}
		}
		inner = ring
	}
}

func polar(radius, angle float64) paint.Point {
	sin, cos := math.Sincos(angle)
	return paint.Pt(radius*cos, radius*sin)
}

// arc returns points round the origin, at most a step's angle apart.
func arc(radius, from, sweep, step float64) []paint.Point {
	points := make([]paint.Point, 1+max(1, int(math.Ceil(math.Abs(sweep)/step))))
	for i := range points {
		points[i] = polar(radius, from+sweep*float64(i)/float64(len(points)-1))
	}
	return points
}

// route returns the line along a tree's path. In a ring it follows the ring
// from door to door, since a chord would cut the wall.
func (t *tiling) route(tree tree) []paint.Point {
	line := []paint.Point{t.cells[tree.path[0]].centre}
	for i, c := range tree.path[1:] {
		if t.shape != Round {
			line = append(line, t.cells[c].centre)
			continue
		}
		here, door := line[len(line)-1], t.sides[tree.back[tree.path[i]]].middle()
		from, to := math.Atan2(here.Y, here.X), math.Atan2(door.Y, door.X)
		line = append(line, arc(here.Len(), from, math.Remainder(to-from, 2*math.Pi), math.Pi/8)[1:]...)
		line = append(line, polar(t.cells[c].centre.Len(), to))
	}
	return slices.CompactFunc(line, func(a, b paint.Point) bool { return a.Sub(b).Len() < 1e-9 })
}
