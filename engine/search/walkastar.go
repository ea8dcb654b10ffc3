package search

import (
	"cmp"
	"math"
	"math/bits"

	"edgewise/engine/internal/tobler"
	"edgewise/engine/maze"
	"edgewise/internal/progress"
)

// walkAStar is A* and Dijkstra tuned for a grid of elevations. It takes 8 bytes a cell.
type walkAStar struct {
	space
	labels    []walkLabel
	isUsed    bool // whether the labels need clearing
	times     timeTable
	estimator *estimator
	open      *batchQueue

	query      *query
	goal       maze.Cell
	isUsual    bool         // whether the estimate is the automatic one, to one goal
	offers     [8]walkLabel // to the neighbours of the cell being expanded
	prefetched uint64       // never read; it keeps the compiler from removing the reads of sift
}

// A walkLabel holds all that the search knows of a cell: from the top, whether it
// is closed, the bits of its g counted downwards, and the direction it was reached by.
// So one comparison tells whether an offer improves a cell: any beats the 0 of an
// unseen cell, and none beats a closed one.
type walkLabel uint64

const (
	walkVia    walkLabel = 0b111
	walkClosed walkLabel = 1 << 63

	// A walk takes 0 seconds, or from 2⁻¹¹ to 2²⁰³. Scaled by this, it loses no digit,
	// and the top of its exponent is free to make room for the direction.
	walkScale = 0x1p-1000
)

// walkLabelOf returns the label of an open cell, without its direction.
func walkLabelOf(scaled float64) walkLabel {
	return walkLabel(math.Float64bits(scaled))<<3 ^ ^(walkClosed | walkVia)
}

func (l walkLabel) scaled() float64 { return math.Float64frombits(uint64(^l&^walkClosed) >> 3) }

func (l walkLabel) g() float64 { return l.scaled() * (1 / walkScale) }

func scaledTime(distance, rise float64) float64 { return tobler.Seconds(distance, rise) * walkScale }

// A timeTable spares a move its exponential. It has the scaled time of each kind of move
// for every rise in whole metres, modulo its length, which is a power of two.
type timeTable []struct{ across, down, diagonal float64 }

// newTimeTable returns nil unless all elevations are whole, as in an SRTM tile.
func newTimeTable(h *hillside, t progress.Tracker) (timeTable, error) {
	const mostMetres = 1 << 14
	lowest, highest, isWhole := int32(mostMetres), int32(-mostMetres), true
	err := t.Stretches(preparing, len(h.elevations), func(from, to int) {
		for _, elevation := range h.elevations[from:to] {
			if metres := int32(elevation); float32(metres) == elevation {
				lowest, highest = min(lowest, metres), max(highest, metres)
			} else if !math.IsNaN(float64(elevation)) {
				isWhole = false
			}
		}
	})
	if !isWhole || lowest <= -mostMetres || highest >= mostMetres || highest < lowest {
		return nil, err
	}
	spread := int(highest - lowest)
	times := make(timeTable, 2<<bits.Len(uint(spread)))
	for rise := -spread; rise <= spread; rise++ {
		row, metres := &times[rise&(len(times)-1)], float64(rise)
		row.across, row.down, row.diagonal = scaledTime(h.across, metres), scaledTime(h.down, metres), scaledTime(h.diagonal, metres)
	}
	return times, err
}

func newWalkAStar(solver *Solver, t progress.Tracker) (s *walkAStar, err error) {
	cells := solver.maze.Len()
	s = &walkAStar{space: *solver.space, estimator: solver.estimator, labels: allocate[walkLabel](t, cells)}
	// A longer frontier needs narrower batches, to keep each to a few dozen cells.
	s.open = newBatchQueue(s.hillside.diagonal*96/math.Sqrt(float64(cells)), s.isOpen, s.sift)
	s.times, err = newTimeTable(s.hillside, t)
	return s, cmp.Or(err, t.Err())
}

func (s *walkAStar) search(q *query) ([]maze.Node, float64) {
	if s.isUsed {
		clear(s.labels)
	}
	s.query, s.isUsed = q, true
	s.goal, s.isUsual = s.cell(q.goals.first), s.estimator.climbs && len(q.goals.nodes) == 1
	s.open.clear()
	for start := range q.eachStart {
		s.labels[start] = walkLabelOf(0)
		s.open.push(entry{fromFloat(q.weight * q.h(start).float()), start})
		q.noteFound(start, true)
	}
	return q.run(s)
}

func (s *walkAStar) isOpen(node maze.Node) bool { return s.labels[node] < walkClosed }

// sift keeps the entries of open cells, and reads all that expanding those will need.
// With no branch between them, the reads wait for memory together and not in turn.
func (s *walkAStar) sift(batch []entry) []entry {
	kept := 0
	for _, e := range batch {
		batch[kept] = e
		kept += int(bit(s.isOpen(e.node)))
	}
	labels, width := s.labels, int(s.width)
	elevations, moves := s.hillside.elevations[:len(labels)], s.moves[:len(labels)]
	var read uint64
	for _, e := range batch[:kept] {
		if above, below := int(e.node)-width, int(e.node)+width; above > 0 && below+1 < len(labels) {
			for _, row := range [...]int{above, int(e.node), below} {
				read |= uint64(labels[row-1]|labels[row+1]) | uint64(math.Float32bits(elevations[row-1])|math.Float32bits(elevations[row+1]))
			}
			read |= uint64(moves[e.node])
		}
	}
	s.prefetched = read
	return batch[:kept]
}

func (s *walkAStar) closeBest() maze.Node {
	for {
		node := s.open.pop()
		if node == maze.NoNode {
			return node
		}
		// A revised node is in the list twice, and its worse entry comes too late.
		if label := &s.labels[node]; *label < walkClosed {
			*label |= walkClosed
			return node
		}
	}
}

func (s *walkAStar) expand(node maze.Node) {
	q, improved := s.query, s.moves[node]
	if cell, width := int(node), int(s.width); s.times != nil && cell > width && cell+width+1 < len(s.labels) {
		improved &= s.offerAll(cell, width)
	} else {
		improved = s.offerEach(node)
	}
	at := s.cell(node)
	for ; improved != 0; improved = improved.rest() {
		d := improved.first()
		next, offer := node+s.offsets[d], s.offers[d]
		q.noteFound(next, s.labels[next] == 0)
		s.labels[next] = offer | walkLabel(d)
		var h float64
		if s.isUsual { // q.h, with no loop or division
			to := at.Add(steps[d])
			h = tobler.LeastSeconds(s.estimator.ruler.distance(abs(to.X-s.goal.X), abs(to.Y-s.goal.Y)), s.hillside.rise(next, q.goals.first))
		} else {
			h = q.h(next).float()
		}
		s.open.push(entry{fromFloat(offer.g() + q.weight*h), next})
	}
}

// offerEach sets the offers, and returns the moves whose cell they improve.
func (s *walkAStar) offerEach(node maze.Node) (improved moveSet) {
	here := s.labels[node].scaled()
	for todo := s.moves[node]; todo != 0; todo = todo.rest() {
		d := todo.first()
		if next := node + s.offsets[d]; s.isOpen(next) {
			s.offers[d] = walkLabelOf(here + scaledTime(s.hillside.length(steps[d]), s.hillside.rise(node, next)))
			improved |= moveSet(bit(s.offers[d] > s.labels[next])) << d
		}
	}
	return improved
}

// offerAll is offerEach from the table, for all eight moves whether legal or not. It
// has no branch, which is quicker than guessing wrong about half of them.
func (s *walkAStar) offerAll(cell, width int) moveSet {
	above, level, below := rowsRound(s.labels, cell, width)
	up, across, down := rowsRound(s.hillside.elevations, cell, width)
	here, base, times, o := level[1].scaled(), int(across[1]), s.times, &s.offers
	row := func(elevation float32) int { return (int(elevation) - base) & (len(times) - 1) }
	o[north], o[south] = walkLabelOf(here+times[row(up[1])].down), walkLabelOf(here+times[row(down[1])].down)
	o[west], o[east] = walkLabelOf(here+times[row(across[0])].across), walkLabelOf(here+times[row(across[2])].across)
	o[northWest], o[northEast] = walkLabelOf(here+times[row(up[0])].diagonal), walkLabelOf(here+times[row(up[2])].diagonal)
	o[southWest], o[southEast] = walkLabelOf(here+times[row(down[0])].diagonal), walkLabelOf(here+times[row(down[2])].diagonal)
	var c comparisons
	and := func(held walkLabel, d direction) { c = c.and(label(held), label(o[d])) }
	and(above[0], northWest)
	and(below[0], southWest)
	and(below[2], southEast)
	and(above[2], northEast)
	and(level[0], west)
	and(below[1], south)
	and(level[2], east)
	and(above[1], north)
	return moveSet(c)
}

// rowsRound returns the three by three items round a cell that is not in the first or last row.
func rowsRound[T any](items []T, cell, width int) (above, level, below *[3]T) {
	return (*[3]T)(items[cell-width-1:]), (*[3]T)(items[cell-1:]), (*[3]T)(items[cell+width-1:])
}

func (s *walkAStar) costOf(node maze.Node) cost { return fromFloat(s.labels[node].g()) }

func (s *walkAStar) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	return append(path, node-s.offsets[s.labels[node]&walkVia])
}
