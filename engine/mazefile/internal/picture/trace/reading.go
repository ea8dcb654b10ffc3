package trace

import "image"

// A tile is what a pixel is taken for.
type tile uint8

const (
	margin tile = iota // outside the maze
	floor
	wall
	figure // loose ink inside the maze, such as a letter or a cartoon
	bridge // a gap that was closed
)

// A reading is the maze that a view shows at one threshold.
type reading struct {
	*view
	threshold uint8
	tiles     plane[tile] // over the maze and a little of its margin
	bounds    image.Rectangle

	corridor, thickness float64   // the usual widths of floor and wall
	gaps                []passage // narrow enough to be closed
	figures, outliers   []blob    // loose ink inside the maze, and outside it
	rim                 []image.Point
	openings            []opening

	// How much it is like a maze.
	length     float64 // of all its corridors, in widths
	regularity float64 // the share of them that have about the usual width
	enclosure  float64 // the share of the outline that is shut
	cohesion   float64 // the share of the floor that is in one piece
	leakage    float64 // how much more open it is than a whole maze, in doors
	raggedness float64 // the square of its outline over its area
	isPart     bool    // more corridors lie just outside it
	hasRival   bool    // the picture holds another maze
}

// smallMaze is the length of the corridors in one of five cells by five.
const smallMaze = 25

// isMaze reports whether it is worth considering.
func (r *reading) isMaze() bool {
	return r != nil && r.length >= 6 && r.regularity >= 0.3 && r.enclosure >= 0.7 && r.cohesion >= 0.25
}

// isPuzzle reports whether it is surely a maze, and no map of rooms or obstacles.
func (r *reading) isPuzzle() bool { return r.regularity >= 0.6 && r.enclosure >= 0.85 }

// isDrawing reports whether it is more than the chance pattern that any photograph has.
func (r *reading) isDrawing() bool {
	return r.isPuzzle() && r.cohesion >= 0.45 && (r.length >= smallMaze && r.regularity >= 0.8 || r.levels.isLinesOnPaper()) ||
		r.cohesion >= 0.6 && r.levels.isLinesOnPaper()
}

// isClean reports whether no other view is likely to show the maze better.
func (r *reading) isClean() bool {
	return r.isPuzzle() && r.regularity >= 0.85 && r.cohesion >= 0.9 && !r.isPart && r.thickness < 2*r.corridor
}

// blocked returns the pixels that are ink, whether wall or figure.
func (r *reading) blocked() plane[bool] {
	return mapped(r.tiles, r.tiles.Rectangle, func(t tile) bool { return t >= wall })
}

// wholeReading takes all of a view for the maze.
func wholeReading(v *view, threshold uint8) *reading {
	r := &reading{view: v, threshold: threshold, bounds: v.shades.Rectangle, thickness: 1}
	tiles := mapped(v.shades, r.bounds, func(shade uint8) tile {
		if shade < threshold {
			return wall
		}
		return floor
	})
	r.tiles = tiles.over(r.bounds.Inset(-1))
	r.corridor = float64(corridorRun(mapped(tiles, r.bounds, func(t tile) bool { return t == wall })))
	r.measure(0)
	return r
}

// merit is about the area of regular corridor that is in one piece.
func (r *reading) merit() float64 {
	side := (r.corridor + min(r.thickness, r.corridor)) * float64(r.scale)
	return r.length * r.corridor * float64(r.scale) * side * r.regularity * r.cohesion
}
