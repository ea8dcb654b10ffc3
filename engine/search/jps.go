package search

import (
	"errors"

	"edgewise/engine/maze"
)

var jumpPoint = method{
	name:    "jps",
	title:   "Jump point search",
	summary: "A* that leaps along straight lines and stops only where a wall may force a turn, so it finds a shortest path with far fewer nodes.",

	ranksByCost: true, ranksByEstimate: true, revises: true, jumps: true,
	newList: newHeap,
	refusal: func(m maze.Maze) error {
		if m.Graph != nil || m.Grid.Terrain() != maze.Flat {
			return errors.New("jump point search needs a grid whose cells are plain floor or wall")
		}
		return nil
	},
}

// A jumper is the frontier of jump point search.
//
// Of the many equal paths across open floor it follows only one: that which
// takes its leading moves (diagonals, or with four moves north and south) as
// early as it can. Any other move therefore runs straight on, and turns only at
// a jump point, where a wall kept the path from turning sooner.
type jumper struct {
	*explorer
	grid      *gridSpace
	runways   *[4]runway
	allowed   moveSet
	leading   moveSet
	branches  [8][2]direction // the runs that each leading move spawns
	goalMarks []savedWord
}

// A savedWord is a word of a runway as it was before a goal was marked in it.
type savedWord struct {
	word *runwayWord
	was  runwayWord
}

func newJumper(m maze.Maze, o Options, grid *gridSpace, w watch) (*jumper, error) {
	runways, err := newRunways(m.Grid, grid.moves, w)
	if err != nil {
		return nil, err
	}
	j := &jumper{explorer: newExplorer(grid, m, o), grid: grid, runways: runways, allowed: allMoves, leading: allMoves &^ straightMoves}
	if !hasDiagonals(m) {
		j.allowed, j.leading = straightMoves, 1<<north|1<<south
	}
	j.branches[north], j.branches[south] = [2]direction{east, west}, [2]direction{east, west}
	for d := northEast; d <= northWest; d++ {
		j.branches[d] = [2]direction{d & 3, (d + 1) & 3}
	}
	return j, nil
}

// forcedTurns holds, for a straight move into a cell and that cell's legal
// moves, the turns that the cell before could not have made: those round the end
// of a wall.
var forcedTurns = func() (table [4][256]moveSet) {
	for ahead := range direction(4) {
		for _, side := range []direction{(ahead + 1) & 3, (ahead + 3) & 3} {
			for m := range table[ahead] {
				if moves := moveSet(m); moves.has(side) && !moves.has(between(side, ahead.opposite())) {
					table[ahead][m] |= 1<<side | 1<<between(side, ahead)
				}
			}
		}
	}
	return table
}()

// begin makes jump points of the goals, in place of the last query's.
func (j *jumper) begin(q *query) {
	for i := len(j.goalMarks) - 1; i >= 0; i-- {
		*j.goalMarks[i].word = j.goalMarks[i].was
	}
	j.goalMarks = j.goalMarks[:0]
	for _, goal := range q.goals.nodes {
		at := j.grid.grid.Cell(goal)
		for d := range j.runways {
			r := &j.runways[d]
			word := &r.words[r.position(at)/64]
			j.goalMarks = append(j.goalMarks, savedWord{word, *word})
			r.mark(at, 0, 1)
		}
	}
	j.explorer.begin(q)
}

func (j *jumper) expand(node maze.Node) {
	from, at := j.wayTo(node), j.grid.cell(node)
	for todo := j.directions(from); todo != 0; todo = todo.rest() {
		d := todo.first()
		var length int
		if j.leading.has(d) {
			length = j.lead(node, at, d)
		} else {
			r := &j.runways[d&3]
			length = r.run(r.position(at))
		}
		if length > 0 {
			j.offer(way{node + maze.Node(length)*j.grid.offsets[d], d, from.g + cost(length)*d.cost()}, node)
		}
	}
}

// directions returns the moves that may follow a way.
func (j *jumper) directions(w way) moveSet {
	moves := j.grid.moves[w.node]
	switch {
	case w.g == 0: // a start
		return moves & j.allowed
	case j.leading.has(w.via):
		return moves & (1<<w.via | 1<<j.branches[w.via][0] | 1<<j.branches[w.via][1])
	}
	return moves & j.allowed & (1<<w.via | forcedTurns[w.via&3][moves])
}

// lead repeats a leading move until a run that branches from it finds a jump
// point. It returns the number of moves, or 0 if a wall comes first.
func (j *jumper) lead(node maze.Node, at maze.Cell, d direction) int {
	a, b := j.branches[d][0]&3, j.branches[d][1]&3
	runA, runB := &j.runways[a], &j.runways[b]
	atA, atB := runA.position(at), runB.position(at)
	stepA, stepB := runA.position(steps[d])-runA.origin, runB.position(steps[d])-runB.origin
	for length := 1; ; length++ {
		node, atA, atB = node+j.grid.offsets[d], atA+stepA, atB+stepB
		moves := j.grid.moves[node]
		if moves.has(a) && runA.run(atA) > 0 || moves.has(b) && runB.run(atB) > 0 || j.query.goals.has(node) {
			return length
		}
		if !moves.has(d) {
			return 0
		}
	}
}

// stepBack retraces a jump, as far as a closed node whose cost accounts for it.
func (j *jumper) stepBack(path []maze.Node, node maze.Node) []maze.Node {
	w := j.wayTo(node)
	for {
		w.node, w.g = w.node-j.grid.offsets[w.via], w.g-w.via.cost()
		path = append(path, w.node)
		if j.state(w.node) == Closed && j.costOf(w.node) == w.g {
			return path
		}
	}
}
