package mazeimage

import (
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

// grid returns the ground, tinted by the search.
func (s *scene) grid() paint.Grid {
	return paint.Grid{
		Size: sizeOf(s.maze.Grid), Origin: paint.Point(s.View.Origin), Scale: s.View.Scale, Rows: s.rows,
		Usual: s.palette.floor, Photo: s.isScan() && !s.Walls || s.isHillshade() && s.zoom() < rulesFrom, Sparse: s.passage() > 3,
	}
}

// A texelReader colours one level of a scene's ground, for one goroutine.
type texelReader struct {
	*scene
	level  int
	covers []uint8
	before []uint8 // the covers before any painting
	states []search.State
	lives  []life
}

func (s *scene) rows(level int) paint.RowReader {
	r := &texelReader{scene: s, level: level}
	read := r.readColours
	if s.ground.colours == nil {
		read = r.wallReader()
	}
	marksWalls, tangled := s.Walls && s.maze.Picture != nil && s.ground.walls != nil, s.tangled()
	return func(dst []paint.Colour, x, y int) {
		r.covers, r.states = resize(r.covers, len(dst)), resize(r.states, len(dst))
		r.readStates(x, y)
		read(dst, x, y)
		if marksWalls {
			r.markWalls(dst, x, y)
		}
		if tangled {
			r.markTangle(dst, x, y)
		}
	}
}

// wallReader colours a ground of walls and floor.
func (r *texelReader) wallReader() paint.RowReader {
	walls := r.ground.walls
	if r.ground.fences != nil && r.View.Scale < barriersFrom {
		walls = r.ground.fences
	}
	var shades [len(byState{})][256]paint.Colour
	for cover := range 256 {
		share := wallShade(float64(cover) / 255)
		for state, tint := range r.palette.tints {
			wall := share
			if search.State(state) != search.Unseen && r.level > 0 {
				wall *= 0.6 // or a search through narrow corridors would be lost in them
			}
			shades[state][cover] = r.palette.wall.Faded(wall).Over(tint.Over(r.palette.floor))
		}
	}
	return func(dst []paint.Colour, x, y int) {
		walls.Read(r.covers, r.level, x, y)
		states := r.states
		for i, cover := range r.covers {
			dst[i] = shades[states[i]&3][cover]
		}
	}
}

// wallShade returns how much of the wall's colour a texel takes for the share
// of it that is wall. A little is overstated, so that thin walls last, and
// half is understated, so that a maze of corridors is not gloomy from afar.
func wallShade(share float64) float64 {
	const atHalf = 0.4
	if share < 0.5 {
		return atHalf * math.Pow(2*share, 0.4)
	}
	return atHalf + (1-atHalf)*(2*share-1)
}

// readColours colours terrain or a scan.
func (r *texelReader) readColours(dst []paint.Colour, x, y int) {
	if r.showsCliffs() {
		r.ground.unlit(dst, x, y)
	} else {
		r.ground.colours.Read(dst, r.level, x, y)
	}
	colours, scan := r.palette, r.isScan()
	if scan && r.ground.walls != r.ground.tracedWalls {
		r.retouch(dst, x, y)
	}
	if scan && r.Walls {
		for i, colour := range dst {
			dst[i] = tracingPaper.Over(colour)
		}
	}
	for i, state := range r.states {
		switch {
		case state == search.Unseen && colours.dusk == paint.White:
		case scan && !dst[i].IsLight() && r.reach != nil:
			dst[i] = paint.Mix(dst[i], colours.solids[state], paint.Whole/3) // a tint alone is lost on a dark floor
		case scan:
			dst[i] = paint.Multiply(dst[i], colours.tints[state])
		default:
			dst[i] = colours.terrain(dst[i], state)
		}
	}
}

func (r *texelReader) readStates(x, y int) {
	states, record, step := r.states, r.record, r.Step
	switch {
	case r.reach != nil:
		r.readReach(x, y)
	case record == nil:
		clear(states)
	case r.level == 0:
		first := r.maze.Grid.Node(maze.Cell{X: x, Y: y})
		for i := range states {
			states[i] = record.State(first+maze.Node(i), step)
		}
	default:
		r.lives = resize(r.lives, len(states))
		r.Frame.Trace.lives.Read(r.lives, r.level, x, y)
		for i, l := range r.lives {
			states[i] = l.state(uint32(step))
		}
	}
}

// markTangle colours each texel that the path passes through.
func (r *texelReader) markTangle(dst []paint.Colour, x, y int) {
	r.Frame.Trace.tangle.Read(r.covers, r.level, x, y)
	path := r.palette.path
	for i, passes := range r.covers {
		dst[i] ^= (dst[i] ^ path) & -paint.Colour(passes) // as an if, but with no branch to guess
	}
}

func resize[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }
