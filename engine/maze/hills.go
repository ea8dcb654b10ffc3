package maze

import "slices"

// hills raises a terraced mountain among rolling ground. If its summit cannot
// be reached, it builds a ramp for as much of the way as it must.
func hills(s *site) Maze {
	s.terrain = Heights
	route := s.route()
	start, summit := route[0], route[len(route)-1]
	s.raiseLand(summit)
	top := Tile(min(int(MaxHeight), len(route)-1))
	s.levelRound(start, summit, top)

	reached := s.reachableFrom(start)
	if reached[s.Node(summit)] {
		return s.finish(start, summit)
	}
	// The ramp begins at the last cell that can be reached and leaves room to climb.
	foot := 0
	for i, c := range route {
		if reached[s.Node(c)] && int(s.At(c))+len(route)-1-i >= int(top) {
			foot = i
		}
	}
	s.grade(route[foot:], top)
	if !s.reachableFrom(start)[s.Node(summit)] { // the ramp cut across the way to its foot
		s.grade(route, top)
	}
	return s.finish(start, summit)
}

// levelRound sinks the ground about the start to the lowest level, and builds
// that about the summit up to the top.
func (s *site) levelRound(start, summit Cell, top Tile) {
	const reach = 6
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			fall := Tile((dx*dx + dy*dy + 3) / 4)
			if c := start.Add(Cell{dx, dy}); s.Contains(c) {
				s.set(c, min(s.At(c), fall))
			}
			if c := summit.Add(Cell{dx, dy}); s.Contains(c) && fall < top {
				s.set(c, max(s.At(c), top-fall))
			}
		}
	}
	s.set(start, 0)
	s.set(summit, top)
}

// route returns a way from the start to the summit, with room to climb every
// level if the site allows.
func (s *site) route() []Cell {
	at, summit := Cell{s.width / 12, s.height - 1 - s.height/5}, Cell{s.width - 1 - s.width/4, s.height / 3}
	route := []Cell{at}
	for at != summit {
		if across, up := summit.X-at.X, max(0, at.Y-summit.Y); across+up == 0 {
			break
		} else if s.below(across+up) < across {
			at.X++
		} else {
			at.Y--
		}
		route = append(route, at)
	}
	if len(route) > int(MaxHeight) {
		return route
	}
	route = nil // too short, so go to and fro over every cell
	for y := range s.height {
		for x := range s.width {
			route = append(route, Cell{x, y})
		}
		if y%2 == 1 {
			slices.Reverse(route[len(route)-s.width:])
		}
	}
	return route
}

// grade cuts and fills a route so that it climbs to the top a level at a time.
func (s *site) grade(route []Cell, top Tile) {
	for i := 1; i < len(route); i++ {
		toGo := len(route) - 1 - i
		s.set(route[i], Tile(max(int(min(s.At(route[i]), s.At(route[i-1])+1)), int(top)-toGo)))
	}
}

func (s *site) reachableFrom(start Cell) []bool {
	reached := make([]bool, len(s.tiles))
	reached[s.Node(start)] = true
	for ring, done := []Cell{start}, 0; len(ring) > 0 && s.goOn(len(ring), done, len(reached)); {
		var next []Cell
		for _, c := range ring {
			for _, step := range steps {
				if to := c.Add(step); s.At(to) <= s.At(c)+1 && !reached[s.Node(to)] {
					reached[s.Node(to)], next = true, append(next, to)
				}
			}
		}
		ring, done = next, done+len(ring)
	}
	return reached
}

// unit stands for 1 in the fixed-point sums below. Floating point would give
// different land on machines that fuse a multiply with an add.
const unit = 1 << 12

func (s *site) raiseLand(summit Cell) {
	size := max(s.width, s.height)
	rolling, rough, passes := s.newNoise(max(4, size/4)), s.newNoise(max(3, min(size/8, 24))), s.newNoise(max(3, min(size/7, 28)))
	for y := 0; y < s.height && s.goOn(s.width, y, s.height); y++ {
		for x := range s.width {
			c := Cell{x, y}
			dx, dy := (x-summit.X)*unit/size, (y-summit.Y)*unit/size
			mountain := unit * unit / (unit + 14*(dx*dx+dy*dy)/unit)
			bumps := 7*(2*rolling.at(c)-unit) + 3*(2*rough.at(c)-unit)
			slope := max(0, 27*mountain-2*unit+bumps*(5*unit/4-mountain)/unit)
			// The slope is cut into terraces, except where a pass has worn them away.
			worn := max(0, min(unit, 12*passes.at(c)-7*unit))
			level := (slope*worn + terraced(slope)*(unit-worn)) / unit
			s.set(c, Tile(min(int(MaxHeight), (level+unit/2)/unit)))
		}
	}
}

// terraced turns an even slope into gentle ones with cliffs between them.
func terraced(level int) int {
	const step = 5 * unit
	return level - level%step + step/4 + level%step*2/5
}

// noise is a smooth random surface from 0 to unit, with a bump every period cells.
type noise struct {
	seed   uint64
	period int
}

func (s *site) newNoise(period int) noise { return noise{s.random.Uint64(), period} }

func (n noise) at(c Cell) int {
	// Two lattices at a slant to each other hide the squareness of either.
	return (n.lattice(c.X, c.Y, n.period) + n.lattice(4*c.X+3*c.Y, 3*c.X-4*c.Y+4*MaxCells, 5*n.period)) / 2
}

func (n noise) lattice(x, y, period int) int {
	blend := func(a, b, offset int) int {
		t := offset * unit / period
		return a + (b-a)*(t*t/unit*(3*unit-2*t)/unit)/unit
	}
	i, j := x/period, y/period
	return blend(blend(n.corner(i, j), n.corner(i+1, j), x%period), blend(n.corner(i, j+1), n.corner(i+1, j+1), x%period), y%period)
}

func (n noise) corner(i, j int) int {
	hash := n.seed + uint64(i)*0x9e3779b97f4a7c15 + uint64(j)*0xc2b2ae3d27d4eb4f
	hash = (hash ^ hash>>31) * 0xbf58476d1ce4e5b9
	return int((hash ^ hash>>29) * 0x94d049bb133111eb >> 52)
}
