package trace

import (
	"image"
	"slices"

	"edgewise/engine/maze"
)

// rectangularOutline is the quick way for a maze that is drawn square and alone:
// its outer wall is the edge of its ink.
func (t *tracer) rectangularOutline(bounds image.Rectangle, corridor int, marked bool) (outline, bool) {
	var gaps [][]image.Point
	at, inGap, open, slivers := bounds.Min, false, 0, 0
	for side, length := range []int{bounds.Dx(), bounds.Dy(), bounds.Dx(), bounds.Dy()} {
		along, inwards, openBefore := sides[(side+1)%4], sides[(side+2)%4], open
		for range length - 1 {
			switch {
			case t.tiles.at(at) == maze.Wall:
				inGap = false
			case corridor > 3 && t.tiles.is(at.Add(inwards), maze.Wall):
				slivers, inGap = slivers+1, false // the wall slants away from the edge
			case inGap:
				open, gaps[len(gaps)-1] = open+1, append(gaps[len(gaps)-1], at)
			default:
				open, inGap, gaps = open+1, true, append(gaps, []image.Point{at})
			}
			at = at.Add(along)
		}
		if 2*(open-openBefore) > length {
			return outline{}, false
		}
	}
	if last := len(gaps) - 1; inGap && last > 0 && gaps[0][0] == bounds.Min {
		gaps[0], gaps = append(gaps[last], gaps[0]...), gaps[:last]
	}
	shape := outline{bounds: bounds}
	for _, gap := range gaps {
		if corridor > 1 && t.isRoundedCorner(bounds, gap) || !t.crisp && 8*len(gap) < corridor {
			continue
		}
		shape.openings = append(shape.openings, opening{gap[(len(gap)-1)/2], pixel(gap[0]).Union(pixel(gap[len(gap)-1]))})
	}
	perimeter := 2*(bounds.Dx()+bounds.Dy()) - 4
	return shape, isEnclosed(open, perimeter, marked) && slivers <= corridor && t.hasFloor(bounds)
}

// hasFloor reports whether an area is more than a solid block.
func (t *tracer) hasFloor(area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if slices.Contains(t.tiles.part(y, area), maze.Floor) {
			return true
		}
	}
	return false
}

// isRoundedCorner reports whether a gap is only paper beyond a corner of the
// outer wall, which then lies diagonally behind it.
func (t *tracer) isRoundedCorner(bounds image.Rectangle, gap []image.Point) bool {
	for _, p := range gap {
		inwards := image.Pt(1, 1)
		if p.X == bounds.Max.X-1 {
			inwards.X = -1
		} else if p.X != bounds.Min.X {
			continue
		}
		if p.Y == bounds.Max.Y-1 {
			inwards.Y = -1
		} else if p.Y != bounds.Min.Y {
			continue
		}
		for depth := 1; depth <= (len(gap)+3)/4; depth++ {
			if t.tiles.is(p.Add(inwards.Mul(depth)), maze.Wall) {
				return true
			}
		}
	}
	return false
}
