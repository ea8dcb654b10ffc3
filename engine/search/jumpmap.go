package search

import "edgewise/engine/maze"

// forcedTurns holds, for a cell's legal moves and a straight move into it, the
// turns that the cell before could not have made: those round the end of a wall.
// A cell with any is a jump point for that direction.
var forcedTurns = func() (table [256][4]moveSet) {
	for m := range table {
		for ahead := range direction(4) {
			for _, side := range [2]direction{(ahead + 1) & 3, (ahead + 3) & 3} {
				if moves := moveSet(m); moves.has(side) && !moves.has(between(side, ahead.opposite())) {
					table[m][ahead] |= 1<<side | 1<<between(side, ahead)
				}
			}
		}
	}
	return table
}()

// A jumpMap knows where a grid's jump points are, in a byte and a half a cell.
type jumpMap struct {
	*gridSpace
	leading, running moveSet // the two kinds of move: see jumper
	// jumpsFor holds, for a cell's legal moves, the runs that stop at it.
	jumpsFor [256]moveSet
	runways  [4]runway
	// promising holds each cell's legal moves, less the runs that meet a wall
	// before any jump point.
	promising []moveSet

	goals   []maze.Node // that are marked as jump points
	changes []change    // that they made to promising
}

type change struct {
	node maze.Node
	was  moveSet
}

func newJumpMap(grid *gridSpace, diagonals bool, w watch) (jumpMap, error) {
	j := jumpMap{gridSpace: grid, leading: 1<<north | 1<<south, running: 1<<east | 1<<west}
	if diagonals {
		j.leading, j.running = diagonalMoves, straightMoves
	}
	for m, turns := range forcedTurns {
		for d, turn := range turns {
			j.jumpsFor[m] |= moveSet(bit(turn != 0)) << d & j.running
		}
	}
	cells := len(grid.moves)
	var err error
	if j.runways, err = newRunways(grid.grid.Width(), grid.grid.Height(), w); err != nil {
		return j, err
	}
	if j.promising, err = allocate[moveSet](w, cells); err != nil {
		return j, err
	}
	if err := w.inStretches(preparing, cells, j.lookNorthAndWest); err != nil {
		return j, err
	}
	return j, w.inStretches(preparing, cells, func(from, to int) { j.lookSouthAndEast(cells-to, cells-from) })
}

// lookNorthAndWest finds the jump points, and which runs north and west meet one.
func (j *jumpMap) lookNorthAndWest(from, to int) {
	moves, promising, width := j.moves, j.promising, int(j.width)
	before := j.stopsAhead(from - 1)
	for n := from; n < to; n++ {
		jumps := j.jumpsFor[moves[n]]
		promising[n] = moves[n] & (^j.running | j.stopsAhead(n-width)&(1<<north) | before&(1<<west))
		before = promising[n] | jumps
		if jumps != 0 {
			j.flip(maze.Node(n), jumps)
		}
	}
}

func (j *jumpMap) lookSouthAndEast(from, to int) {
	moves, promising, width := j.moves, j.promising, int(j.width)
	after := j.stopsAhead(to)
	for n := to - 1; n >= from; n-- {
		promising[n] |= moves[n] & (j.stopsAhead(n+width)&(1<<south) | after&(1<<east))
		after = promising[n] | j.jumpsFor[moves[n]]
	}
}

// stopsAhead returns the runs that, entering a cell, stop there or further on.
func (j *jumpMap) stopsAhead(n int) moveSet {
	if uint(n) >= uint(len(j.moves)) {
		return 0
	}
	return j.promising[n] | j.jumpsFor[j.moves[n]]
}

// flip changes whether some runs stop at a cell.
func (j *jumpMap) flip(node maze.Node, runs moveSet) {
	for at := j.cell(node); runs != 0; runs = runs.rest() {
		j.runways[runs.first()&3].flip(at)
	}
}

// setGoals makes jump points of some goals, in place of the last ones.
func (j *jumpMap) setGoals(goals []maze.Node) {
	for i := len(j.changes) - 1; i >= 0; i-- {
		j.promising[j.changes[i].node] = j.changes[i].was
	}
	j.flipGoals()
	j.goals, j.changes = goals, j.changes[:0]
	j.flipGoals()
	for _, goal := range goals {
		// This stops a leading move at the goal, and no run ever starts there.
		j.promise(goal, j.running)
		for runs := j.running; runs != 0; runs = runs.rest() {
			j.promiseBehind(goal, runs.first())
		}
	}
}

func (j *jumpMap) flipGoals() {
	for _, goal := range j.goals {
		j.flip(goal, j.running&^j.jumpsFor[j.moves[goal]])
	}
}

// promiseBehind tells the cells from which a run reaches a goal.
func (j *jumpMap) promiseBehind(node maze.Node, run direction) {
	// A legal diagonal implies the straight moves beside it, and is nearer to hand.
	back := run.opposite()
	beside := moveSet(1)<<between(back, (back+1)&3) | 1<<between(back, (back+3)&3)
	for j.promising[node]&beside != 0 || j.moves[node].has(back) {
		if node -= j.offsets[run]; j.promising[node].has(run) {
			return
		}
		j.promise(node, 1<<run)
	}
}

func (j *jumpMap) promise(node maze.Node, runs moveSet) {
	j.changes = append(j.changes, change{node, j.promising[node]})
	j.promising[node] |= runs
}
