package mazeimage

import (
	"image"
	"math"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/paint"
	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/engine/search"
)

// crispFrom is the scale from which cells' edges are put on pixels' edges.
const crispFrom = 6

// drawGround paints the grid, tinted by the search.
func (s *scene) drawGround(dst *image.RGBA) {
	// A maze of one-cell corridors would beat against pixels any wider than
	// its cells. A scan's lines are far apart, and look sharper for the risk.
	minTexel := 1.0
	if s.passage() > 3 {
		minTexel = 0.7
	}
	size := sizeOf(s.maze.Grid)
	at := pyramid.Placement{Size: size, Origin: s.View.Origin, Scale: s.View.Scale, Ramp: 1}
	at.Level = pyramid.Level(size, at.Scale, minTexel)
	switch {
	case s.isScan() && !s.Walls:
		at.Ramp = max(1, at.Scale*0.6)
	case at.Scale >= crispFrom:
		at.Ramp = 0
	}
	s.scaler.Draw(dst, at, s.texelReader(at.Level))
}

// texelReader returns a function that colours a row of texels from x,y rightwards.
func (s *scene) texelReader(level int) func(dst []paint.Colour, x, y int) {
	read := s.colourReader(level)
	if s.ground.colours == nil {
		read = s.wallReader(level)
	}
	marksWalls, tangled := s.Walls && s.maze.Picture != nil && s.ground.walls != nil, s.tangled()
	return func(dst []paint.Colour, x, y int) {
		read(dst, x, y)
		if marksWalls {
			s.markWalls(dst, level, x, y)
		}
		if tangled {
			s.markTangle(dst, level, x, y)
		}
	}
}

// wallReader colours a ground of walls and floor.
func (s *scene) wallReader(level int) func(dst []paint.Colour, x, y int) {
	walls := s.ground.walls
	if s.ground.fences != nil && s.View.Scale < barriersFrom {
		walls = s.ground.fences
	}
	var shades [len(byState{})][256]paint.Colour
	for cover := range 256 {
		share := wallShade(float64(cover) / 255)
		for state, tint := range s.palette.tints {
			wall := share
			if search.State(state) != search.Unseen && level > 0 {
				wall *= 0.6 // or a search through narrow corridors would be lost in them
			}
			shades[state][cover] = s.palette.wall.Faded(wall).Over(tint.Over(s.palette.floor))
		}
	}
	return func(dst []paint.Colour, x, y int) {
		s.covers = resize(s.covers, len(dst))
		walls.Read(s.covers, level, x, y)
		states := s.readStates(len(dst), level, x, y)
		for i, cover := range s.covers {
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

// colourReader colours terrain or a scan.
func (s *scene) colourReader(level int) func(dst []paint.Colour, x, y int) {
	return func(dst []paint.Colour, x, y int) {
		if s.showsCliffs() {
			readHeights(s.maze.Grid, dst, x, y)
		} else {
			s.ground.colours.Read(dst, level, x, y)
		}
		colours, scan := s.palette, s.isScan()
		for i, state := range s.readStates(len(dst), level, x, y) {
			switch {
			case state == search.Unseen && colours.dusk == paint.White:
			case scan:
				dst[i] = paint.Multiply(dst[i], colours.tints[state])
			default:
				dst[i] = colours.terrain(dst[i], state)
			}
		}
	}
}

func (s *scene) readStates(count, level, x, y int) []search.State {
	s.states = resize(s.states, count)
	states, record, step := s.states, s.record, s.Step
	switch {
	case record == nil:
		clear(states)
	case level == 0:
		first := s.maze.Grid.Node(maze.Cell{X: x, Y: y})
		for i := range states {
			states[i] = record.State(first+maze.Node(i), step)
		}
	default:
		s.lives = resize(s.lives, count)
		s.Frame.Trace.lives.Read(s.lives, level, x, y)
		for i, l := range s.lives {
			states[i] = l.state(uint32(step))
		}
	}
	return states
}

// markWalls colours what a picture's tracing took for wall or for margin.
func (s *scene) markWalls(dst []paint.Colour, level, x, y int) {
	s.covers = resize(s.covers, len(dst))
	s.ground.walls.Read(s.covers, level, x, y)
	for i, cover := range s.covers {
		if s.maze.Grid.At(maze.Cell{X: (x + i) << level, Y: y << level}) == maze.Outside {
			dst[i] = tracedMargin.Over(dst[i])
		}
		dst[i] = paint.Mix(dst[i], tracedWall, uint32(cover))
	}
}

// markTangle colours each texel that the path passes through.
func (s *scene) markTangle(dst []paint.Colour, level, x, y int) {
	s.covers = resize(s.covers, len(dst))
	s.Frame.Trace.tangle.Read(s.covers, level, x, y)
	path := s.palette.path
	for i, passes := range s.covers {
		dst[i] ^= (dst[i] ^ path) & -paint.Colour(passes) // as an if, but with no branch to guess
	}
}

func resize[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }
