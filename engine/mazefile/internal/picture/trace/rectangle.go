package trace

import (
	"cmp"
	"image"
	"slices"

	"edgewise/internal/lists"
)

// A door is a gap in a rectangular outer wall.
type door struct {
	middle image.Point
	bounds image.Rectangle
}

func (d door) end() end { return end{at: d.middle, sign: openingSign} }

// findDoors walks round the bounds of the walls, and reports whether they are an outer wall.
func (c *cells) findDoors() (doors []door, isEnclosed bool) {
	if c.bounds.Dx() < 3 || c.bounds.Dy() < 3 {
		return nil, false
	}
	var gaps [][]image.Point
	at, inGap, open, slivers := c.bounds.Min, false, 0, 0
	for side, length := range []int{c.bounds.Dx(), c.bounds.Dy(), c.bounds.Dx(), c.bounds.Dy()} {
		along, inwards, openBefore := sides[(side+1)%4], sides[(side+2)%4], open
		for range length - 1 {
			switch {
			case c.walls.at(at):
				inGap = false
			case c.corridor > 3 && c.walls.is(at.Add(inwards), true):
				slivers, inGap = slivers+1, false // the wall slants away from the edge
			case inGap:
				open, gaps[len(gaps)-1] = open+1, append(gaps[len(gaps)-1], at)
			default:
				open, inGap, gaps = open+1, true, append(gaps, []image.Point{at})
			}
			at = at.Add(along)
		}
		if 2*(open-openBefore) > length {
			return nil, false
		}
	}
	if last := len(gaps) - 1; inGap && last > 0 && gaps[0][0] == c.bounds.Min {
		gaps[0], gaps = append(gaps[last], gaps[0]...), gaps[:last]
	}
	for _, gap := range lists.Without(gaps, c.isRoundedCorner) {
		doors = append(doors, door{gap[(len(gap)-1)/2], boundsOf(gap)})
	}
	slices.SortFunc(doors, func(a, b door) int { return cmp.Or(a.middle.Y-b.middle.Y, a.middle.X-b.middle.X) })
	// A maze with marked ends needs no outer wall, so more is asked of one.
	mostOpen := (2*(c.bounds.Dx()+c.bounds.Dy()) - 4) / 3
	if c.isMarked {
		mostOpen = mostOpen * 3 / 7
	}
	for range c.walls.within(c.bounds, false) { // it is more than a solid block
		return doors, open <= mostOpen && slivers <= c.corridor
	}
	return nil, false
}

// isRoundedCorner reports whether a gap is only paper beyond a corner of the
// outer wall, which then lies diagonally behind it.
func (c *cells) isRoundedCorner(gap []image.Point) bool {
	last := c.bounds.Max.Sub(image.Pt(1, 1))
	for corner, inwards := range map[image.Point]image.Point{
		c.bounds.Min: {1, 1}, {last.X, c.bounds.Min.Y}: {-1, 1}, {c.bounds.Min.X, last.Y}: {1, -1}, last: {-1, -1},
	} {
		for depth := 1; depth <= (len(gap)+3)/4 && c.corridor > 1; depth++ {
			if c.walls.is(corner.Add(inwards.Mul(depth)), true) && slices.Contains(gap, corner) {
				return true
			}
		}
	}
	return false
}

// settleEnds bars the margin round an outer wall, and completes the ends from its doors.
func (c *cells) settleEnds() {
	var doors []door
	if doors, c.isRectangle = c.findDoors(); !c.isRectangle {
		return
	}
	c.barsMargin = true
	isInside := func(e end) bool { return e.exists() && e.at.In(c.bounds) }
	switch {
	case c.isMarked:
		// With a mark out in the open, the walls are only an obstacle.
		c.barsMargin = (isInside(c.start) && isInside(c.goal) || c.isIntricate()) && c.leadToDoors(doors)
	case len(doors) == 2:
		// A lone mark, or a tinted end of a drawn solution, tells only which way to go.
		in, out := doors[0], doors[1]
		if c.start.exists() && nearestDoor(doors, c.start) == out || c.goal.exists() && nearestDoor(doors, c.goal) == in {
			in, out = out, in
		}
		c.guess = guess{start: in.end(), goal: out.end()}
	case len(doors) == 1 && isInside(c.goal):
		c.start = doors[0].end()
	case len(doors) == 1 && isInside(c.start):
		c.goal = doors[0].end()
	default:
		c.doubt = cmp.Or(c.doubt, notTwoOpenings(len(doors)))
		for _, mark := range []*end{&c.start, &c.goal} {
			if !isInside(*mark) {
				*mark = end{}
			}
		}
	}
}

func nearestDoor(doors []door, e end) door {
	return slices.MinFunc(doors, func(a, b door) int { return squaredDistance(a.middle, e.at) - squaredDistance(b.middle, e.at) })
}

// leadToDoors spares the margin between a mark and the door in front of it, and
// moves a mark that is to one side into its door. It reports false if some mark in
// the margin has no door of its own.
func (c *cells) leadToDoors(doors []door) bool {
	outer := lists.Without([]*end{&c.start, &c.goal}, func(mark *end) bool { return mark.at.In(c.bounds) })
	if len(outer) > len(doors) || len(outer) == 2 && nearestDoor(doors, c.start) == nearestDoor(doors, c.goal) {
		return false
	}
	for _, mark := range outer {
		way := nearestDoor(doors, *mark)
		area := pixel(way.middle).Union(pixel(mark.at))
		switch {
		case 2*min(area.Dx(), area.Dy()) <= longSide(way.bounds)+1 && 4*longSide(area) <= longSide(c.bounds)+8:
			c.sparedMargin = append(c.sparedMargin, area.Union(way.bounds))
		case len(doors) == 1 && 4*longSide(area) > longSide(c.bounds):
			return false
		default:
			*mark = way.end()
		}
	}
	return true
}

// isIntricate reports whether the walls are a maze rather than a mere room, which
// a row crosses only two walls of.
func (c *cells) isIntricate() bool {
	walls := 0
	for y := c.bounds.Min.Y; y < c.bounds.Max.Y; y++ {
		previous := false
		for _, isWall := range c.walls.part(y, c.bounds) {
			if isWall && !previous {
				walls++
			}
			previous = isWall
		}
	}
	return 2*walls > 5*c.bounds.Dy()
}
